//! The cells of a word list, whatever kind of file they came from.

use crate::toolkit::text::composed;

use crate::storage::tables;
use crate::toolkit::printable;

pub(crate) use crate::decks::import::spreadsheets::{MOST_BYTES, MOST_COLUMNS, MOST_ROWS};

/// How a sheet begins in a journal of version 1.
pub(crate) const MARK_OF_VERSION_1: &str = "words\t";

pub(crate) const OUR_HEADING: [&str; 2] = ["front", "back"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    /// The kind of file, as the message `deck-read` knows it.
    pub format: String,
    /// These two are empty unless it was text.
    pub encoding: String,
    pub separator: String,
    /// It could as well have been split elsewhere.
    pub doubtful_line: Option<usize>,
    /// `None` if the file does not say.
    pub has_heading: Option<bool>,
    /// It comes from a journal of that version.
    pub is_of_version_1: bool,
    /// None of them is empty.
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetRow {
    /// In the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl SheetRow {
    pub(super) fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let read = cells.into_iter().take(MOST_COLUMNS);
        let cells = read.map(|cell| tidy(cell.as_ref())).collect();
        Self { line, cells }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether the other row has all its words too, in any columns.
    pub(super) fn is_within(&self, other: &Self) -> bool {
        let mut filled = self.cells.iter().filter(|cell| !cell.is_empty());
        filled.all(|cell| other.cells.contains(cell))
    }

    pub(super) fn has_sides(&self) -> bool {
        self.filled_cells() >= 2
    }
}

impl Sheet {
    pub(super) fn new(format: &str, mut rows: Vec<SheetRow>) -> Self {
        rows.retain(|row| row.filled_cells() > 0);
        Self {
            format: format.to_owned(),
            rows,
            ..Self::default()
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
    }

    /// A deck that we saved as CSV has an apostrophe before whatever looks like a formula.
    pub(super) fn unguard_if_ours(&mut self) {
        if self
            .rows
            .first()
            .is_some_and(|first| first.cells == OUR_HEADING)
        {
            for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
                *cell = tables::unguarded(cell);
            }
        }
    }

    pub(crate) fn of_version_1(text: &str) -> Self {
        let mut lines = text.lines();
        let first = SheetRow::new(0, lines.next().unwrap_or_default().split('\t'));
        let row = |line: &str| {
            let mut fields = line.split('\t');
            Some(SheetRow::new(fields.next()?.parse().ok()?, fields))
        };
        Self {
            has_heading: yes_or_no(first.cell(2)),
            is_of_version_1: true,
            ..Self::new(first.cell(1), lines.filter_map(row).collect())
        }
    }
}

fn yes_or_no(word: &str) -> Option<bool> {
    match word {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}

/// One line with single spaces, and nothing in it that could take over a terminal.
pub(crate) fn tidy(cell: &str) -> String {
    // The joiners stay, since emoji and Persian need them.
    let is_invisible = |letter: &char| matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let visible: String = cell
        .chars()
        .filter(|letter| !is_invisible(letter))
        .collect();
    let words: Vec<&str> = visible.split_whitespace().collect();
    composed(&words.join(" ")).chars().map(printable).collect()
}
