//! Cuts text into cells, once it is known what separates them.

use std::collections::BTreeMap;

use super::headings;
use super::sheet::{MOST_COLUMNS, SheetRow};

/// A word processor turns some hyphens into dashes, so one list may have them all.
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '―'];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Separator {
    /// As a spreadsheet writes it: between any number of cells, which quotes can protect.
    Signs(String),
    /// As people type them: once, between the two sides. The back may have more.
    Equals,
    Dash,
}

/// A line, or several if a quoted cell runs on.
pub(super) struct Record {
    pub line: usize,
    /// With their spaces still around them.
    pub cells: Vec<String>,
    has_quoted_cell: bool,
}

impl Record {
    pub(super) fn row(&self) -> SheetRow {
        SheetRow::new(self.line, &self.cells)
    }

    pub(super) fn filled_cells(&self) -> usize {
        filled(&self.cells)
    }
}

/// Up to `most` that are not empty. `first_line` is the number in the file of the text's first.
pub(super) fn records(
    text: &str,
    separator: &Separator,
    first_line: usize,
    most: usize,
) -> Vec<Record> {
    let mut records = Vec::new();
    let mut rest = text;
    let mut line = first_line;
    while !rest.is_empty() && records.len() < most {
        let (record, after) = match separator {
            Separator::Signs(signs) => separated_record(rest, signs, line),
            Separator::Equals => typed_record(rest, line, |line| line.split_once(" = ")),
            Separator::Dash => typed_record(rest, line, split_at_dash),
        };
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
        if record.filled_cells() > 0 && !is_a_rule(&record) {
            records.push(record);
        }
    }
    records
}

/// The line of dashes under a table's heading.
fn is_a_rule(record: &Record) -> bool {
    let signs = record.cells.concat();
    signs.contains("---") && signs.chars().all(|sign| "-:+| ".contains(sign))
}

fn typed_record(
    text: &str,
    line: usize,
    split: impl Fn(&str) -> Option<(&str, &str)>,
) -> (Record, &str) {
    let (own, rest) = text.split_once('\n').unwrap_or((text, ""));
    let cells = match split(own) {
        Some((front, back)) => vec![front.to_owned(), back.to_owned()],
        None => vec![own.to_owned()],
    };
    let record = Record {
        line,
        cells,
        has_quoted_cell: false,
    };
    (record, rest)
}

/// At the first of the dashes that look most like a separator. A hyphen within a word is none.
fn split_at_dash(line: &str) -> Option<(&str, &str)> {
    let mut best = None;
    let mut best_merit = 0;
    for (at, dash) in line.match_indices(DASHES) {
        let before = &line[..at];
        let after = &line[at + dash.len()..];
        let is_long = matches!(dash, "–" | "—" | "―");
        let merit = match (before.ends_with(' '), after.starts_with(' ')) {
            _ if before.trim_end().is_empty() || after.trim_start().is_empty() => 0,
            (true, true) if stands_between_numbers(before, after) => 3,
            (true, true) => 4,
            (true, false) | (false, true) => 2,
            (false, false) => usize::from(is_long),
        };
        if merit > best_merit {
            best = Some((before, after));
            best_merit = merit;
        }
    }
    best
}

/// As a minus does, or a decimal comma.
pub(super) fn stands_between_numbers(before: &str, after: &str) -> bool {
    before.trim_end().ends_with(char::is_numeric)
        && after.trim_start().starts_with(char::is_numeric)
}

fn separated_record<'a>(text: &'a str, signs: &str, line: usize) -> (Record, &'a str) {
    let mut record = Record {
        line,
        cells: Vec::new(),
        has_quoted_cell: false,
    };
    let mut rest = text;
    while record.cells.len() < MOST_COLUMNS {
        let quoted = quoted_cell(rest, signs);
        record.has_quoted_cell |= quoted.is_some();
        let (cell, after) = quoted.unwrap_or_else(|| plain_cell(rest, signs));
        record.cells.push(cell);
        rest = after;
        match rest.strip_prefix(signs) {
            Some(next_cell) => rest = next_cell,
            None => break,
        }
    }
    let (_, next_line) = rest.split_once('\n').unwrap_or_default();
    (record, next_line)
}

fn plain_cell<'a>(text: &'a str, signs: &str) -> (String, &'a str) {
    let ends_here = |&(at, letter): &(usize, char)| letter == '\n' || text[at..].starts_with(signs);
    let end = text.char_indices().find(ends_here);
    let (cell, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    (cell.to_owned(), rest)
}

/// Quotes protect a cell only if they are around all of it. Any others are part of its words.
fn quoted_cell<'a>(text: &'a str, signs: &str) -> Option<(String, &'a str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (words, after_quote) = rest.split_once('"')?;
        cell += words;
        rest = after_quote;
        match rest.strip_prefix('"') {
            Some(after_doubled_quote) => rest = after_doubled_quote,
            None => break,
        }
        cell.push('"');
    }
    let (spare, rest) = plain_cell(rest, signs);
    spare.trim().is_empty().then_some((cell, rest))
}

/// Quizlet quotes nothing, so a side may hold the separator. This joins such a side again.
/// Returns a line on which that was a guess.
pub(super) fn mend_torn_sides(records: &mut [Record], signs: &str) -> Option<usize> {
    if signs == "\t" || records.iter().any(|record| record.has_quoted_cell) {
        return None;
    }
    if signs == "," || signs == ";" {
        let width = usual_width(records, |record| filled(&join_prose(&record.cells, signs)));
        for record in records.iter_mut() {
            let joined = join_prose(&record.cells, signs);
            if filled(&joined) >= width.max(2) {
                record.cells = joined;
            }
        }
    }
    if usual_width(records, |record| record.cells.len()) != 2 {
        return None;
    }
    let mut guessed = None;
    for record in records
        .iter_mut()
        .filter(|record| record.filled_cells() > 2)
    {
        let mut cells = join_where(&record.cells, signs, stands_between_numbers);
        if cells.len() < 2 {
            cells = record.cells.clone();
        }
        record.cells = vec![cells[0].clone(), cells[1..].join(signs)];
        guessed.get_or_insert(record.line);
    }
    guessed
}

/// People put a space after a comma, and programs do not.
fn join_prose(cells: &[String], signs: &str) -> Vec<String> {
    join_where(cells, signs, |_, after| after.starts_with(' '))
}

fn join_where(cells: &[String], signs: &str, is_torn: fn(&str, &str) -> bool) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for cell in cells {
        match joined.last_mut() {
            Some(last) if is_torn(last, cell) => *last += &format!("{signs}{cell}"),
            _ => joined.push(cell.clone()),
        }
    }
    joined
}

/// That of the heading, or else of most rows.
fn usual_width(records: &[Record], width_of: impl Fn(&Record) -> usize) -> usize {
    let split = || records.iter().filter(|record| record.filled_cells() >= 2);
    let mut first_two = split().take(2);
    if let Some(heading) = first_two.find(|record| headings::is_heading(&record.row())) {
        return heading.cells.len();
    }
    let mut counts = BTreeMap::new();
    for record in split() {
        *counts.entry(width_of(record)).or_insert(0) += 1;
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or(0, |(width, _)| width)
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}
