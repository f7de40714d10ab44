//! A word list that is a Word document: a table, typed lines, or both.

use super::sheet::{Sheet, SheetRow};
use super::{numbering, text_file};
use crate::decks::import::spreadsheets::{Line, UNREADABLE};
use crate::toolkit::sort_by_key;

/// Beside a table, fewer typed pairs are likelier a title and a remark.
const FEWEST_TYPED_PAIRS: usize = 3;
/// Sentences seldom have these.
const SURE_SEPARATORS: [&str; 3] = ["\t", " - ", " = "];

/// The first cell of a line is typed text. Any others are a row of a table.
pub(super) fn sheet(lines: Vec<Line>) -> Sheet {
    let mut typed_lines = Vec::new();
    let mut table = Vec::new();
    let mut crowded_line = None;
    for (number, cells) in lines {
        match &cells[..] {
            [] => {}
            [text] => typed_lines.push((number, numbering::without_tab_after_mark(text))),
            [_, row @ ..] => {
                if is_crowded(row) {
                    crowded_line.get_or_insert(number);
                }
                table.push(SheetRow::new(number, row));
            }
        }
    }

    let mut sheet = text_file::sheet(&as_text(&typed_lines), false);
    if !is_a_list(&sheet, &table) {
        // Left whole, each line is named as a title or as skipped.
        let whole = |(number, text): &(usize, String)| SheetRow::new(*number, [text]);
        sheet = Sheet::new("", typed_lines.iter().map(whole).collect());
    }
    let odd_line = first_of_the_fewer(&sheet.rows, &table);
    sheet.format = "document".to_owned();
    sheet.rows.extend(table);
    sheet.rows.retain(|row| row.filled_cells() > 0);
    sort_by_key(&mut sheet.rows, |row| row.line);

    let unreadable_line = first_unreadable(&sheet.rows);
    let doubts = [unreadable_line, crowded_line, odd_line, sheet.doubtful_line];
    sheet.doubtful_line = doubts.into_iter().flatten().next();
    sheet
}

/// Each line keeps its number, with empty lines where the tables are.
fn as_text(lines: &[(usize, String)]) -> String {
    let mut text = String::new();
    let mut last_number = 1;
    for (number, line) in lines {
        text += &"\n".repeat(number.saturating_sub(last_number));
        text += line;
        last_number = *number;
    }
    text
}

/// Whether the typed lines hold pairs, and are not just sentences around the table.
fn is_a_list(typed: &Sheet, table: &[SheetRow]) -> bool {
    let typed_pairs = pairs(&typed.rows).count();
    let is_sure = SURE_SEPARATORS.contains(&typed.separator.as_str());
    typed_pairs > pairs(table).count() || (is_sure && typed_pairs >= FEWEST_TYPED_PAIRS)
}

/// Where there are pairs of both kinds, the fewer may be something else, such as a box for a name.
fn first_of_the_fewer(typed: &[SheetRow], table: &[SheetRow]) -> Option<usize> {
    let fewer = match pairs(typed).count() < pairs(table).count() {
        true => typed,
        false => table,
    };
    pairs(fewer).next().map(|row| row.line)
}

/// Two of its cells have several lines, so it may hold several pairs.
fn is_crowded(cells: &[String]) -> bool {
    cells.iter().filter(|cell| cell.contains('\n')).count() >= 2
}

fn first_unreadable(rows: &[SheetRow]) -> Option<usize> {
    let is_unreadable = |row: &&SheetRow| row.cells.iter().any(|cell| cell.contains(UNREADABLE));
    pairs(rows).find(is_unreadable).map(|row| row.line)
}

fn pairs(rows: &[SheetRow]) -> impl Iterator<Item = &SheetRow> {
    rows.iter().filter(|row| row.has_sides())
}
