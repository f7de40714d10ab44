//! From a sheet to its pairs: what is a title, what is a heading, and which columns are the sides.

use std::collections::HashSet;

use super::sheet::{MOST_ROWS, Sheet, SheetRow, tidy};
use super::side_by_side::Lists;
use super::{headings, side_by_side, sides, version_1};
use crate::decks::{Pair, Reading};
use crate::toolkit::Message;

/// In characters. More would not fit the smallest window.
pub(crate) const LONGEST_SIDE: usize = 400;

/// What the player has said of a list. All else is guessed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice<'a> {
    /// The front and the back, each by its number or its heading.
    pub columns: Option<(&'a str, &'a str)>,
    pub has_heading: Option<bool>,
}

/// Whether it is a value for `--columns`.
pub(crate) fn are_columns(text: &str) -> bool {
    let names: Vec<&str> = text.split(',').map(str::trim).collect();
    matches!(names[..], [front, back] if !front.is_empty() && !back.is_empty() && front != back)
}

pub(crate) fn reading(sheet: &Sheet, choice: Choice) -> Result<Reading, Message> {
    let mut reading = Reading {
        guesses: how_it_was_read(sheet),
        ..Reading::default()
    };
    let (titles, rows) = sheet.rows.split_at(count_titles(sheet));
    for title in titles {
        let guess = Message::new("deck-title").with("line", title.line);
        reading.guesses.push(guess);
        reading.title_lines.push(title.line);
    }
    let Some((first, below_first)) = rows.split_first() else {
        return Ok(reading);
    };

    let (has_heading, is_heading_doubtful) = judge_first_row(first, below_first, sheet, choice);
    let (heading, rows, guess) = match has_heading {
        true => (Some(first), below_first, Message::new("deck-heading")),
        false => (None, rows, Message::new("deck-no-heading")),
    };
    reading.guesses.push(guess.with("line", first.line));

    let lists = choose_lists(heading, rows, sheet, choice)?;
    for [front, back] in &lists.columns {
        let guess = Message::new("deck-columns").with("front", front + 1);
        reading.guesses.push(guess.with("back", back + 1));
    }
    reading.columns = lists.columns[0];
    let [front, back] = reading.columns;
    if let Some(heading) = heading {
        reading.headings = Some([front, back].map(|column| heading.cell(column).to_owned()));
        reading.languages = [0, 1].map(|side| shared_language(heading, &lists, side));
    }
    add_pairs(&mut reading, rows, &lists, sheet);

    if lists.columns.len() > 1 {
        let doubt = Message::new("deck-side-by-side").with("count", lists.columns.len());
        reading.doubts.push(doubt);
    }
    let doubt = |id: &'static str, row: &SheetRow| {
        Message::new(id)
            .with("front", abridged(row.cell(front)))
            .with("back", abridged(row.cell(back)))
    };
    let split_by_guess = rows
        .iter()
        .find(|row| Some(row.line) == sheet.doubtful_line);
    if let Some(row) = split_by_guess {
        let doubt = doubt("deck-doubtful-split", row).with("line", row.line);
        reading.doubts.push(doubt);
    }
    if let Some(row) = rows.first().filter(|_| lists.is_doubtful) {
        let doubt = doubt("deck-doubtful-columns", row).with("first", front + 1);
        reading.doubts.push(doubt.with("second", back + 1));
    } else if is_heading_doubtful && has_heading {
        reading.doubts.push(doubt("deck-doubtful-heading", first));
    } else if is_heading_doubtful {
        reading.doubts.push(doubt("deck-doubtful-pair", first));
    }
    Ok(reading)
}

fn how_it_was_read(sheet: &Sheet) -> Vec<Message> {
    let format = Message::new("deck-read")
        .with("format", sheet.format.as_str())
        .with("signs", sheet.separator.as_str());
    let encoding = Message::new("deck-encoding").with("name", sheet.encoding.as_str());
    match sheet.encoding.is_empty() {
        true => vec![format],
        false => vec![format, encoding],
    }
}

fn count_titles(sheet: &Sheet) -> usize {
    let is_heading = match sheet.is_of_version_1 {
        true => version_1::is_heading,
        false => headings::is_heading,
    };
    let rows = &sheet.rows;
    let lone_cells = rows.iter().take_while(|row| row.filled_cells() < 2).count();
    match &rows[lone_cells..] {
        // The heading of a second list, which begins a row lower.
        [first, second, ..]
            if !sheet.is_of_version_1 && is_heading(first) && first.is_within(second) =>
        {
            lone_cells
        }
        // A title with a comma in it has two cells, but the heading below gives it away.
        [first, second, ..]
            if first.filled_cells() < second.filled_cells() && is_heading(second) =>
        {
            lone_cells + 1
        }
        _ => lone_cells,
    }
}

/// Whether it is a heading, and whether that is in doubt.
fn judge_first_row(
    first: &SheetRow,
    below: &[SheetRow],
    sheet: &Sheet,
    choice: Choice,
) -> (bool, bool) {
    let is_a_word = |name: &str| name.trim().parse::<usize>().is_err();
    let columns = choice.columns;
    let uses_headings = columns.is_some_and(|(front, back)| is_a_word(front) || is_a_word(back));
    if let Some(has_heading) = choice.has_heading.or(sheet.has_heading) {
        return (has_heading, false);
    }
    if sheet.is_of_version_1 {
        return (uses_headings || version_1::is_heading(first), false);
    }
    if uses_headings || sides::heads_row_numbers(first, below) {
        return (true, false);
    }
    if headings::is_heading(first) {
        return (true, headings::may_be_a_pair(first));
    }
    if side_by_side::repeats_itself(first) {
        return (true, true);
    }
    match headings::is_likely_heading(first, below) {
        // A list of two pairs has no row to spare.
        Some(is_likely) => (is_likely && below.len() >= 2, true),
        None => (false, false),
    }
}

fn choose_lists(
    heading: Option<&SheetRow>,
    rows: &[SheetRow],
    sheet: &Sheet,
    choice: Choice,
) -> Result<Lists, Message> {
    let Some((front, back)) = choice.columns else {
        return Ok(guess_lists(heading, rows, sheet));
    };
    let front = find(front, heading, rows)?;
    let back = find(back, heading, rows)?;
    if front == back {
        return Err(Message::new("deck-same-column"));
    }
    // Swap Sides names the columns of the first list, and must not lose the other lists.
    let guessed = guess_lists(heading, rows, sheet).columns;
    let columns = if guessed[0] == [front, back] {
        guessed
    } else if guessed[0] == [back, front] {
        let swapped = |[front, back]: [usize; 2]| [back, front];
        guessed.into_iter().map(swapped).collect()
    } else {
        vec![[front, back]]
    };
    Ok(Lists {
        columns,
        is_doubtful: false,
    })
}

fn guess_lists(heading: Option<&SheetRow>, rows: &[SheetRow], sheet: &Sheet) -> Lists {
    let (columns, is_doubtful) = if sheet.is_of_version_1 {
        (version_1::sides(heading, rows), false)
    } else if sheet.format == "anki" {
        // Each row is one note, whatever fields it leaves empty.
        let sides = sides::guess(heading, rows, 0..sheet.width());
        (sides.columns, sides.is_doubtful)
    } else {
        return side_by_side::guess(heading, rows);
    };
    Lists {
        columns: vec![columns],
        is_doubtful,
    }
}

/// The language of the fronts or of the backs, if the headings of all lists agree on it.
fn shared_language(heading: &SheetRow, lists: &Lists, side: usize) -> Option<&'static str> {
    let language = |columns: &[usize; 2]| headings::language(heading.cell(columns[side]));
    let first = language(&lists.columns[0]);
    first.filter(|_| {
        lists
            .columns
            .iter()
            .all(|columns| language(columns) == first)
    })
}

/// A column by its number or its heading.
fn find(name: &str, heading: Option<&SheetRow>, rows: &[SheetRow]) -> Result<usize, Message> {
    let name = name.trim();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let headings = heading.map_or(&[][..], |row| &row.cells);
    let wanted = tidy(name).to_lowercase();
    let found = match name.parse::<usize>() {
        Ok(number) if (1..=width).contains(&number) => Some(number - 1),
        _ => headings
            .iter()
            .position(|cell| cell.to_lowercase() == wanted),
    };
    let fault = match headings.is_empty() {
        true => Message::new("deck-no-column").with("count", width),
        false => Message::new("deck-no-such-heading").with("headings", headings.join(", ")),
    };
    found.ok_or(fault.with("name", name))
}

fn add_pairs(reading: &mut Reading, rows: &[SheetRow], lists: &Lists, sheet: &Sheet) {
    // Each lesson or table may have the heading again. Version 1 played that as a pair.
    let heading = reading.headings.clone().filter(|_| !sheet.is_of_version_1);
    let mut seen = HashSet::with_capacity(rows.len());
    for columns in &lists.columns {
        // A sheet that is so far over the limit is refused, so there is no need to read on.
        if reading.pairs.len() + reading.skipped.len() > 2 * MOST_ROWS {
            break;
        }
        for row in rows {
            let sides = columns.map(|column| row.cell(column));
            let is_of_another_list = lists.columns.len() > 1 && sides == ["", ""];
            if is_of_another_list {
                continue;
            }
            let fault = if sides.contains(&"") {
                Message::new("deck-one-side")
            } else if heading.as_ref().is_some_and(|heading| *heading == sides) {
                let guess = Message::new("deck-heading").with("line", row.line);
                reading.guesses.push(guess);
                continue;
            } else if sides.iter().any(|side| side.chars().count() > LONGEST_SIDE) {
                Message::new("deck-too-long").with("most", LONGEST_SIDE)
            } else if !seen.insert(sides) {
                Message::new("deck-repeat")
            } else {
                reading.pairs.push(Pair::of_words(sides[0], sides[1]));
                continue;
            };
            reading.skipped.push(fault.with("line", row.line));
        }
    }
}

/// Short enough for a notice.
fn abridged(words: &str) -> String {
    const MOST_LETTERS: usize = 30;
    match words.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}
