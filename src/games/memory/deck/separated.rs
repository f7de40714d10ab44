//! Text in which something separates the cells, and finding out what does.

use super::sheet::{MOST_ROWS, Row, Sheet};
use super::{anki, headings};

#[derive(Clone, Copy)]
pub(super) enum Separator {
    /// As spreadsheets write it: quotes protect a cell.
    Quoted(u8),
    /// As people type it: a quote is just a quote.
    Typed(&'static str),
}

/// Where two fit a file as well, the earlier is less likely to be part of a cell.
const SEPARATORS: [(&str, Separator); 9] = [
    ("tabs", Separator::Quoted(b'\t')),
    ("tabs", Separator::Typed("\t")),
    ("equals", Separator::Typed(" = ")),
    ("hyphens", Separator::Typed(" - ")),
    ("hyphens", Separator::Typed(" – ")),
    ("semicolons", Separator::Quoted(b';')),
    ("semicolons", Separator::Typed(";")),
    ("commas", Separator::Quoted(b',')),
    ("commas", Separator::Typed(",")),
];

pub(super) fn sheet(text: &str) -> Sheet {
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{A0}', " ");
    if let Some(sheet) = anki::sheet(&text) {
        return sheet;
    }
    let (first_line, rest) = text.split_once('\n').unwrap_or((&text, ""));
    match first_line
        .trim_matches('"')
        .strip_prefix("sep=")
        .map(str::as_bytes)
    {
        Some(&[separator, ..]) if separator.is_ascii() => {
            Sheet::new("declared", rows(rest, Separator::Quoted(separator), 2))
        }
        _ => best_fit(&text, 1),
    }
}

/// `first_line` is the number in the file of the text's first line.
pub(super) fn best_fit(text: &str, first_line: usize) -> Sheet {
    let mut best = None;
    let mut best_fit = 0;
    for (format, separator) in SEPARATORS {
        let occurs = match separator {
            // With no quotes, the typed form of the same sign reads the text just as well.
            Separator::Quoted(byte) => text.contains(char::from(byte)) && text.contains('"'),
            Separator::Typed(mark) => text.contains(mark),
        };
        if !occurs {
            continue;
        }
        let sheet = Sheet::new(format, rows(text, separator, first_line));
        if sheet.rows.len() > MOST_ROWS {
            return sheet;
        }
        let own_fit = fit(&sheet);
        if own_fit > best_fit {
            best = Some(sheet);
            best_fit = own_fit;
        }
    }
    best.unwrap_or_else(|| Sheet::new("lines", rows(text, Separator::Typed("\n"), first_line)))
}

/// It stops just past the most rows that a list may have.
pub(super) fn rows(text: &str, separator: Separator, first_line: usize) -> Vec<Row> {
    match separator {
        Separator::Quoted(byte) => quoted_rows(text, byte, first_line),
        Separator::Typed(mark) => (first_line..)
            .zip(text.lines())
            .map(|(number, line)| typed_row(number, line, mark))
            .filter(|row| row.filled_cells() > 0)
            .take(MOST_ROWS + 1)
            .collect(),
    }
}

/// How many rows have split well.
fn fit(sheet: &Sheet) -> usize {
    // Half of a quoted cell has one quote.
    let is_torn = |cell: &String| {
        cell.ends_with('"') && !cell.starts_with('"') && cell.matches('"').count() == 1
    };
    let splits_well = |row: &&Row| row.filled_cells() >= 2 && !row.cells.iter().any(is_torn);
    // The first row may be a title, with any signs in it.
    let has_heading = sheet.rows.first().is_some_and(headings::is_heading);
    let below_first = sheet.rows.iter().skip(1).filter(splits_well).count();
    usize::from(has_heading) + below_first
}

fn typed_row(number: usize, line: &str, mark: &str) -> Row {
    // A dash between spaces may come again in the meaning.
    match mark.parse::<char>() {
        Ok(sign) => Row::new(number, line.split(sign)),
        Err(_) => Row::new(number, line.splitn(2, mark)),
    }
}

fn quoted_rows(text: &str, separator: u8, first_line: usize) -> Vec<Row> {
    let text = without_padding_before_quotes(text, char::from(separator));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        let Some(position) = record.position() else {
            continue;
        };
        // A record's position is before the empty lines above it.
        let from_there = text.bytes().skip(position.byte() as usize);
        let empty_lines = from_there.take_while(|&byte| byte == b'\n').count();
        let line = first_line - 1 + position.line() as usize + empty_lines;
        let row = Row::new(line, &record);
        if row.filled_cells() > 0 {
            rows.push(row);
        }
        if rows.len() > MOST_ROWS {
            break;
        }
    }
    rows
}

/// In `a, "b, c"` the quotes are meant to protect the second cell.
fn without_padding_before_quotes(text: &str, separator: char) -> String {
    let mut result = String::with_capacity(text.len());
    for piece in text.split_inclusive(separator) {
        let unpadded = piece.trim_start_matches(' ');
        let opens_a_cell = unpadded.starts_with('"') && !unpadded.starts_with("\"\"");
        result += if opens_a_cell { unpadded } else { piece };
    }
    result
}
