//! What a deck is made from: which kind it is, and whether it is within the limits.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::list::{MOST_BYTES, Sheet};
use super::photos::has_extension;
use super::spreadsheets::ZIP_MARK;
use super::{list, photos};
use crate::decks::languages::Languages;
use crate::decks::{DeckLabel, Pair, SavedDeck, languages};
use crate::storage::{Format, Header};
use crate::toolkit::{FileType, Message, Problem, UserFiles, explain, printable_text};

/// How the text of a list's pairs begins, in a journal.
pub(crate) const PAIRS_MARK: &str = "pairs\n";
const ANKI_PACKAGES: [&str; 2] = ["apkg", "colpkg"];

/// A file is read once, into this. The options then choose its pairs, with no more reading.
pub(crate) enum Source {
    /// With its name.
    BuiltIn(String, Vec<Pair>),
    WordList(Sheet),
    /// The pairs of a word list, as a journal keeps them.
    SavedPairs(Vec<Pair>, Languages),
    Saved(SavedDeck),
    /// The folder's path, and a line for each picture.
    Folder(String),
}

impl Source {
    /// From the name of a built-in deck, or from a journal.
    pub(crate) fn parse(text: &str, built_in: fn(&str) -> Vec<Pair>) -> Self {
        if text.starts_with(list::MARK_OF_VERSION_1) {
            Self::WordList(Sheet::of_version_1(text))
        } else if text.starts_with(PAIRS_MARK) {
            let sides = text.lines().filter_map(|line| line.split_once('\t'));
            let pair = |(front, back)| Pair::of_words(list::tidy(front), list::tidy(back));
            let languages = text.lines().find_map(languages::from_line);
            Self::SavedPairs(sides.map(pair).collect(), languages.unwrap_or_default())
        } else if Format::DECK.read_header(text) != Header::Missing {
            // A damaged one has no pairs, and is refused for that.
            Self::Saved(SavedDeck::parse(text).unwrap_or_default())
        } else if text.starts_with(photos::MARK) {
            Self::Folder(text.to_owned())
        } else {
            Self::BuiltIn(text.trim().to_owned(), built_in(text.trim()))
        }
    }

    /// A file goes by its name, wherever it lies.
    pub(crate) fn label(&self, path: &str) -> DeckLabel {
        if let Self::Saved(deck) = self {
            return deck.label();
        }
        let name = path.rsplit(['/', '\\']).find(|name| !name.is_empty());
        DeckLabel {
            id: None,
            name: name.unwrap_or(path).to_owned(),
        }
    }

    /// `paths` are one list, one folder, or several pictures.
    pub(crate) fn load(files: &dyn UserFiles, paths: &[PathBuf]) -> Result<Self, Problem> {
        let path = &paths[0];
        let source = if paths.len() > 1 {
            photos::text_of_some(files, paths).map(Self::Folder)
        } else if files.file_type(path) == FileType::Folder {
            photos::text(files, path).map(Self::Folder)
        } else {
            word_list(files, path).map(Self::WordList)
        };
        let name = printable_text(&path.to_string_lossy());
        source.map_err(|fault| Problem::error(fault.with("file", name)))
    }
}

fn word_list(files: &dyn UserFiles, path: &Path) -> Result<Sheet, Message> {
    let exists = files.file_type(path) != FileType::Missing;
    if exists && has_extension(path, &ANKI_PACKAGES) {
        return Err(Message::new("deck-anki-package"));
    }
    if exists && photos::is_picture(path) {
        return Err(Message::new("deck-one-picture"));
    }
    let bytes = files
        .read_at_most(path, MOST_BYTES + 1)
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => Message::new("file-missing"),
            _ => Message::new("file-unreadable").with("cause", explain(&error)),
        })?;
    if bytes.len() > MOST_BYTES {
        return Err(Message::new("deck-too-large"));
    }
    let is_document = has_extension(path, &["docx"]);
    let bad_document = Message::new("deck-bad-document");
    if is_document && !bytes.starts_with(ZIP_MARK) {
        return Err(bad_document);
    }
    match list::sheet(&bytes, has_extension(path, &["csv"])) {
        // So little of it is left that only its name says what it was.
        Err(fault) if is_document && fault == Message::new("deck-bad-workbook") => {
            Err(bad_document)
        }
        outcome => outcome,
    }
}
