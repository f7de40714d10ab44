//! Where the file of a game's file option is.

use std::path::PathBuf;

use crate::decks::DeckId;
use crate::toolkit::printable_text;

/// In journals and remembered options, a saved deck is written as this and the name of its file.
const SAVED_PREFIX: &str = "shared:";

#[derive(Clone, PartialEq)]
pub(crate) enum FileSource {
    BuiltIn,
    /// One file, one folder, or several photos.
    Paths(Vec<PathBuf>),
    SavedDeck(DeckId),
}

impl FileSource {
    pub(crate) fn parse(texts: &[&str]) -> Self {
        let Some(first) = texts.first() else {
            return Self::BuiltIn;
        };
        match first.strip_prefix(SAVED_PREFIX).and_then(DeckId::of_file) {
            Some(id) => Self::SavedDeck(id),
            None => Self::Paths(texts.iter().map(PathBuf::from).collect()),
        }
    }

    /// Each can stand in one line.
    pub(crate) fn texts(&self) -> Vec<String> {
        match self {
            Self::BuiltIn => Vec::new(),
            Self::Paths(paths) => paths
                .iter()
                .map(|path| printable_text(&path.to_string_lossy()))
                .collect(),
            Self::SavedDeck(id) => vec![format!("{SAVED_PREFIX}{}", id.file_name())],
        }
    }

    pub(crate) fn is_saved_deck(&self) -> bool {
        matches!(self, Self::SavedDeck(_))
    }
}
