//! A spreadsheet's cells as they are read, one by one. A far corner costs no more than a near one.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

pub(crate) const MOST_BYTES: usize = 20 << 20;
pub(crate) const MOST_ROWS: usize = 100_000;
/// Cells further right are not read.
pub(crate) const MOST_COLUMNS: usize = 64;
/// Room for the most rows that a list may have, with all their markup.
const MOST_UNPACKED_BYTES: u64 = 100 << 20;

/// A row's number, from 1, and its cells.
pub(crate) type Line = (usize, Vec<String>);

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(crate) enum Fault {
    TooLarge,

    Broken,
}

impl<Error: std::error::Error> From<Error> for Fault {
    fn from(_: Error) -> Self {
        Self::Broken
    }
}

#[derive(Default)]
pub(super) struct Cells {
    /// The rows that have cells, by their index.
    rows: BTreeMap<usize, Vec<String>>,
    bytes: usize,
}

impl Cells {
    pub(super) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Fault> {
        if text.trim().is_empty() || column >= MOST_COLUMNS {
            return Ok(());
        }
        // A file can repeat one long text in any number of cells.
        self.bytes += text.len() + size_of::<String>();
        if self.bytes > 2 * MOST_BYTES {
            return Err(Fault::TooLarge);
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.to_owned();
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// It will be refused, so there is no need to read on.
    pub(super) fn has_too_many_rows(&self) -> bool {
        self.rows.len() > MOST_ROWS
    }

    pub(super) fn into_lines(self) -> Vec<Line> {
        let numbered = |(index, cells): Line| (index.saturating_add(1), cells);
        self.rows.into_iter().map(numbered).collect()
    }
}

/// The index of the first file in the archive with such a name.
pub(super) fn find_part(archive: &Archive, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut names = archive.file_names();
    names.position(|name| name.is_ok_and(|name| is_wanted(&name)))
}

/// The sizes that an archive declares may be false, so its text is unpacked and counted.
pub(super) fn check_unpacked_size(archive: &mut Archive) -> Result<(), Fault> {
    let mut room = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        room -= io::copy(&mut part.take(room), &mut io::sink())?;
        if room == 0 {
            return Err(Fault::TooLarge);
        }
    }
    Ok(())
}
