//! Several tabs in a row. A spreadsheet means empty cells by them, and a typist lines up the backs.

use super::sheet::SheetRow;

/// In letters, as editors have them.
const TAB_WIDTHS: [usize; 2] = [8, 4];

/// Takes each run for one tab, if the runs were typed. Returns a line on which that was a guess.
pub(super) fn close_up(rows: &mut [SheetRow]) -> Option<usize> {
    let pairs: Vec<&SheetRow> = rows.iter().filter(|row| row.has_sides()).collect();
    if is_a_grid(&pairs) || !look_typed(&pairs) {
        return None;
    }
    let is_sure = TAB_WIDTHS.iter().any(|&width| line_up(&pairs, width));
    let first_with_a_run = pairs.iter().find(|row| has_a_run(row));
    let guessed_line = first_with_a_run.filter(|_| !is_sure).map(|row| row.line);
    for row in rows.iter_mut().filter(|row| row.has_sides()) {
        row.cells.retain(|cell| !cell.is_empty());
    }
    guessed_line
}

/// A spreadsheet writes as many tabs on each line. Only those that end the whole text are lost.
fn is_a_grid(rows: &[&SheetRow]) -> bool {
    let Some((last, others)) = rows.split_last() else {
        return true;
    };
    let width = rows[0].cells.len();
    let are_even = others.iter().all(|row| row.cells.len() == width);
    let ends_empty = |row: &&SheetRow| row.cell(width - 1).is_empty();
    let may_be_cut = last.cells.len() < width && others.iter().any(ends_empty);
    are_even && (last.cells.len() == width || may_be_cut)
}

fn look_typed(rows: &[&SheetRow]) -> bool {
    let filled: Vec<Vec<usize>> = rows.iter().map(|row| filled_columns(row)).collect();
    let all_agree = |on: fn(&[usize]) -> usize| filled.iter().all(|own| on(own) == on(&filled[0]));
    if !all_agree(|columns| columns[0]) {
        return false;
    }
    if all_agree(|columns| columns.len()) {
        return filled.iter().any(|columns| *columns != filled[0]);
    }
    // Some rows have more to say. One that fills three columns shows that a gap is an empty cell.
    let shows_columns = |row: &&SheetRow| row.filled_cells() > 2 && !has_a_run(row);
    !all_agree(|columns| columns[1]) && !rows.iter().any(shows_columns)
}

fn filled_columns(row: &SheetRow) -> Vec<usize> {
    let columns = 0..row.cells.len();
    columns
        .filter(|&column| !row.cell(column).is_empty())
        .collect()
}

fn has_a_run(row: &SheetRow) -> bool {
    filled_columns(row)
        .windows(2)
        .any(|two| two[1] > two[0] + 1)
}

/// Whether an editor with such tabs shows the words of all rows right below each other.
fn line_up(rows: &[&SheetRow], tab_width: usize) -> bool {
    let first = starts(rows[0], tab_width);
    rows.iter().all(|row| starts(row, tab_width) == first)
}

/// How far from the left each filled cell begins.
fn starts(row: &SheetRow, tab_width: usize) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut position = 0;
    for cell in &row.cells {
        if !cell.is_empty() {
            starts.push(position);
        }
        let end = position + cell.chars().count();
        position = (end / tab_width + 1) * tab_width;
    }
    starts
}
