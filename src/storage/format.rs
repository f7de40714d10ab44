//! The first line of each of our files: the name of its format, and its version.

use std::io::{self, ErrorKind};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Format {
    pub name: &'static str,
    /// The one that is written. Every earlier one is still read.
    pub version: u32,
}

/// What a first line says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Header {
    Known,
    Newer,
    /// It is not a header of this format.
    Missing,
}

impl Format {
    pub(crate) const BEST_JOURNALS: Self = Self::new("simon-best-journals", 1);
    pub(crate) const CLASS: Self = Self::new("simon-class", 1);
    pub(crate) const CONDITIONS: Self = Self::new("simon-conditions", 1);
    pub(crate) const DECK: Self = Self::new("simon-deck", 2);
    pub(crate) const HISTORY: Self = Self::new("simon-history", 1);
    pub(crate) const JOURNAL: Self = Self::new("simon-journal", 4);
    pub(crate) const LAST_PLAYER: Self = Self::new("simon-last-player", 1);
    pub(crate) const OPTIONS: Self = Self::new("simon-options", 1);
    pub(crate) const PLAYER: Self = Self::new("simon-player", 1);
    pub(crate) const RESULTS: Self = Self::new("simon-results", 1);
    pub(crate) const SCORES: Self = Self::new("simon-scores", 1);
    pub(crate) const UNSAVED: Self = Self::new("simon-unsaved", 1);

    /// Those that a data folder can hold.
    pub(super) const ALL: [Self; 11] = [
        Self::BEST_JOURNALS,
        Self::CLASS,
        Self::CONDITIONS,
        Self::DECK,
        Self::HISTORY,
        Self::JOURNAL,
        Self::LAST_PLAYER,
        Self::OPTIONS,
        Self::PLAYER,
        Self::RESULTS,
        Self::SCORES,
    ];

    /// So much of a file holds any header.
    pub(crate) const HEADER_BYTES: usize = 64;

    const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version }
    }

    /// With its line end.
    pub(crate) fn header(self) -> String {
        format!("{} {}\n", self.name, self.version)
    }

    pub(crate) fn read_header(self, text: &str) -> Header {
        let text = text.trim_start_matches('\u{FEFF}').trim_start();
        let first_line = text.lines().next().unwrap_or_default();
        let mut words = first_line.split_whitespace();
        if words.next() != Some(self.name) {
            return Header::Missing;
        }
        // Version 1.1 is newer than version 1.
        match words.next().and_then(|word| word.parse::<f64>().ok()) {
            Some(version) if version > f64::from(self.version) => Header::Newer,
            Some(1.0..) => Header::Known,
            _ => Header::Missing,
        }
    }

    /// A newer version's file must be neither read nor changed.
    pub(crate) fn refuse_newer(self, bytes: &[u8]) -> io::Result<()> {
        let start = &bytes[..bytes.len().min(Self::HEADER_BYTES)];
        match self.read_header(&String::from_utf8_lossy(start)) {
            Header::Newer => Err(newer_version()),
            Header::Known | Header::Missing => Ok(()),
        }
    }
}

pub(crate) fn newer_version() -> io::Error {
    io::Error::new(
        ErrorKind::Unsupported,
        "it is from a newer version of simon",
    )
}
