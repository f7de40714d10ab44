//! What a deck is made from: which kind it is, and whether it is within the limits.

use super::kept::{self, KeptDeck};
use super::languages::{self, Languages};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::folder::{self, has_extension};
use super::list::{self, MOST_BYTES, Sheet};
use super::pair::Pair;
use crate::host::{Interest, Problem, printable_text};
use crate::toolkit::{FileType, Message, UserFiles};

/// How the text of a list's pairs begins, in a journal.
pub(super) const PAIRS_MARK: &str = "pairs\n";
const ANKI_PACKAGES: [&str; 2] = ["apkg", "colpkg"];
const SPREADSHEETS: [&str; 6] = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];

/// A file is read once, into this. The options then choose its pairs, with no more reading.
pub(in super::super) enum Source {
    BuiltIn(String),
    WordList(Sheet),
    /// The pairs of a word list, as a journal keeps them.
    SavedPairs(Vec<Pair>, Languages),
    Kept(KeptDeck),
    /// The folder's path, and a line for each picture.
    Folder(String),
}

impl Source {
    /// From the name of a built-in deck, or from a journal.
    pub(in super::super) fn parse(text: &str) -> Self {
        if text.starts_with(list::MARK_OF_VERSION_1) {
            Self::WordList(Sheet::of_version_1(text))
        } else if text.starts_with(PAIRS_MARK) {
            let sides = text.lines().filter_map(|line| line.split_once('\t'));
            let pair = |(front, back)| Pair::of_words(list::tidy(front), list::tidy(back));
            let languages = text.lines().find_map(languages::from_line);
            Self::SavedPairs(sides.map(pair).collect(), languages.unwrap_or_default())
        } else if text.starts_with(kept::MAGIC) {
            // A damaged one has no pairs, and is refused for that.
            Self::Kept(KeptDeck::parse(text).unwrap_or_default())
        } else if text.starts_with(folder::MARK) {
            Self::Folder(text.to_owned())
        } else {
            Self::BuiltIn(text.trim().to_owned())
        }
    }

    /// `paths` are one list, one folder, or several pictures.
    pub(in super::super) fn load(
        files: &dyn UserFiles,
        paths: &[PathBuf],
    ) -> Result<Self, Problem> {
        let path = &paths[0];
        let source = if paths.len() > 1 {
            folder::text_of_some(files, paths).map(Self::Folder)
        } else if files.file_type(path) == FileType::Folder {
            folder::text(files, path).map(Self::Folder)
        } else {
            word_list(files, path).map(Self::WordList)
        };
        let name = printable_text(&path.to_string_lossy());
        source.map_err(|fault| Problem::error(fault.with("file", name)))
    }
}

/// Whether a file that was dropped on the window is a deck.
pub(in super::super) fn interest(files: &dyn UserFiles, path: &Path) -> Interest {
    let is_a_list = has_extension(path, &SPREADSHEETS) || has_extension(path, &ANKI_PACKAGES);
    if files.file_type(path) == FileType::Folder || is_a_list {
        return Interest::Certain;
    }
    if folder::is_picture(path) {
        return Interest::Part;
    }
    // A faulty layout must get its own error, and not be played as a list of numbers.
    let start = files.read_at_most(path, 4096).unwrap_or_default();
    let start = String::from_utf8_lossy(&start)
        .replace('\0', "")
        .to_lowercase();
    let has_data_line = start
        .split("data ")
        .skip(1)
        .any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
    match has_data_line || has_extension(path, &["bas"]) {
        true => Interest::None,
        false => Interest::Possible,
    }
}

fn word_list(files: &dyn UserFiles, path: &Path) -> Result<Sheet, Message> {
    let exists = files.file_type(path) != FileType::Missing;
    if exists && has_extension(path, &ANKI_PACKAGES) {
        return Err(Message::new("deck-anki-package"));
    }
    if exists && folder::is_picture(path) {
        return Err(Message::new("deck-one-picture"));
    }
    let bytes = files
        .read_at_most(path, MOST_BYTES + 1)
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => Message::new("file-missing"),
            _ => Message::new("file-unreadable").with("cause", error.to_string()),
        })?;
    if bytes.len() > MOST_BYTES {
        return Err(Message::new("deck-too-large"));
    }
    list::sheet(&bytes, has_extension(path, &["csv"]), files.readers())
}
