//! What a deck is made of.

use std::path::PathBuf;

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
    /// As the log has it.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Shape(face) => FACES[*face].name.to_owned(),
            Self::Words(words) => words.clone(),
            Self::Dots(1) => "1 dot".to_owned(),
            Self::Dots(count) => format!("{count} dots"),
            Self::Tune(tune) => format!("sound {}", tune + 1),
            Self::Photo(path) => path.file_name().unwrap_or_default().display().to_string(),
        }
    }
}
