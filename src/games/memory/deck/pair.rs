//! What a deck is made of.

use super::Languages;
use std::path::{Path, PathBuf};

use crate::games::memory::faces::FACES;
use crate::toolkit::Message;

/// What one card shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Side {
    /// An index into the faces.
    Shape(usize),
    Words(String),
    Dots(usize),
    Tune(usize),
    Photo(PathBuf),
    /// One of a kept deck's. `words` go under it, and may be empty.
    Picture {
        path: PathBuf,
        name: String,
        words: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pair {
    pub front: Side,
    pub back: Side,
}

/// What was made of a file or a folder.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub pairs: Vec<Pair>,
    /// How it was understood.
    pub guesses: Vec<Message>,
    /// Those guesses that the player should look at.
    pub doubts: Vec<Message>,
    pub skipped: Vec<Message>,
    pub languages: Languages,
    /// Of a list: its sides' columns from 0, their headings, and the lines above those.
    pub columns: [usize; 2],
    pub headings: Option<[String; 2]>,
    pub title_lines: Vec<usize>,
}

impl Pair {
    /// A word can be its own translation, and still has a front and a back.
    pub(crate) fn are_twins(&self) -> bool {
        self.front == self.back && !matches!(self.front, Side::Words(_))
    }

    pub(super) fn twins(side: Side) -> Self {
        Self {
            front: side.clone(),
            back: side,
        }
    }

    pub(super) fn of_words(front: impl Into<String>, back: impl Into<String>) -> Self {
        Self {
            front: Side::Words(front.into()),
            back: Side::Words(back.into()),
        }
    }
}

impl Side {
    /// Those that are on it, in its deck's language.
    pub(crate) fn words(&self) -> Option<&str> {
        match self {
            Self::Words(words) | Self::Picture { words, .. } if !words.is_empty() => Some(words),
            _ => None,
        }
    }

    /// For a screen reader. A sound is not named, or it would not need to be heard.
    pub(crate) fn spoken(&self) -> Message {
        match self {
            Self::Shape(face) => Message::new(format!("face-{}", FACES[*face].name)),
            Self::Dots(count) => Message::new("memory-dots").with("count", *count),
            Self::Tune(_) => Message::new("memory-a-sound"),
            // A and a sound alike.
            Self::Words(letter) if letter.len() == 1 && letter.starts_with(char::is_uppercase) => {
                Message::new("memory-capital").with("letter", letter.as_str())
            }
            Self::Words(_) | Self::Photo(_) | Self::Picture { .. } => {
                Message::new("as-written").with("text", self.text())
            }
        }
    }

    pub(crate) fn photo(&self) -> Option<&Path> {
        match self {
            Self::Photo(path) | Self::Picture { path, .. } => Some(path),
            _ => None,
        }
    }

    /// Two sides with the same look cannot be told apart.
    pub(super) fn look(&self) -> String {
        match self {
            Self::Picture { path, words, .. } => {
                format!("{} {words}", path.display()).to_lowercase()
            }
            _ => self.text().to_lowercase(),
        }
    }

    /// As the log has it.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Shape(face) => FACES[*face].name.to_owned(),
            Self::Picture { name, words, .. } if words.is_empty() => name.clone(),
            Self::Words(words) | Self::Picture { words, .. } => words.clone(),
            Self::Dots(1) => "1 dot".to_owned(),
            Self::Dots(count) => format!("{count} dots"),
            Self::Tune(tune) => format!("sound {}", tune + 1),
            Self::Photo(path) => path.file_name().unwrap_or_default().display().to_string(),
        }
    }
}
