//! The cells of a word list, whatever kind of file they came from.

use unicode_normalization::UnicodeNormalization;

use crate::host::printable;

/// How a sheet's text begins.
pub(super) const MARK: &str = "words\t";
pub(super) const MOST_ROWS: usize = 100_000;
/// Cells further right are not read.
pub(super) const MOST_COLUMNS: usize = 64;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Sheet {
    /// The kind of file, as the message `deck-read` knows it.
    pub format: String,
    /// `None` if the file does not say.
    pub has_heading: Option<bool>,
    /// None of them is empty.
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Row {
    /// In the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let cells = cells.into_iter().take(MOST_COLUMNS).map(tidy).collect();
        Self { line, cells }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl Sheet {
    pub(super) fn new(format: &str, mut rows: Vec<Row>) -> Self {
        rows.retain(|row| row.filled_cells() > 0);
        Self {
            format: format.to_owned(),
            has_heading: None,
            rows,
        }
    }

    pub(super) fn to_text(&self) -> String {
        let heading = match self.has_heading {
            Some(true) => "yes",
            Some(false) => "no",
            None => "auto",
        };
        let mut text = format!("{MARK}{}\t{heading}\n", self.format);
        for row in &self.rows {
            text += &row.line.to_string();
            for cell in &row.cells {
                text.push('\t');
                text += cell;
            }
            text.push('\n');
        }
        text
    }

    pub(super) fn from_text(text: &str) -> Self {
        let mut lines = text.lines();
        let first = Row::new(0, lines.next().unwrap_or_default().split('\t'));
        let row = |line: &str| {
            let mut fields = line.split('\t');
            Some(Row::new(fields.next()?.parse().ok()?, fields))
        };
        Self {
            has_heading: yes_or_no(first.cell(2)),
            ..Self::new(first.cell(1), lines.filter_map(row).collect())
        }
    }
}

pub(super) fn yes_or_no(word: &str) -> Option<bool> {
    match word {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}

/// One line with single spaces, and nothing in it that could take over a terminal.
pub(super) fn tidy(cell: &str) -> String {
    if is_tidy(cell) {
        return cell.to_owned();
    }
    // The joiners stay, since emoji and Persian need them.
    let is_invisible = |letter: &char| matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let visible: String = cell
        .chars()
        .filter(|letter| !is_invisible(letter))
        .collect();
    let words: Vec<&str> = visible.split_whitespace().collect();
    words.join(" ").nfc().map(printable).collect()
}

/// Most cells need nothing done, and a long list has many. These letters are final in any order.
fn is_tidy(cell: &str) -> bool {
    let mut previous = ' ';
    for letter in cell.chars() {
        let is_plain = matches!(letter, ' '..='~' | '\u{A1}'..='\u{24F}');
        if !is_plain || (letter == ' ' && previous == ' ') {
            return false;
        }
        previous = letter;
    }
    previous != ' '
}
