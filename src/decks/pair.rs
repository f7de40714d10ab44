//! What a deck is made of.

use std::path::PathBuf;

use super::languages::Languages;
use crate::toolkit::{Message, PhotoSource};

/// What one card shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Side {
    /// One of the game's own drawings.
    Shape {
        index: usize,
        name: &'static str,
    },
    Words(String),
    Dots(usize),
    Tune(usize),
    Photo(PathBuf),
    /// One of a saved deck's. `words` go under it, and may be empty.
    Picture {
        file: String,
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
#[derive(Clone, Debug, Default)]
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

    pub(crate) fn texts(&self) -> [String; 2] {
        [self.front.text(), self.back.text()]
    }

    /// 0 is the front.
    pub(crate) fn side(&self, side: usize) -> &Side {
        [&self.front, &self.back][side]
    }

    pub(crate) fn twins(side: Side) -> Self {
        Self {
            front: side.clone(),
            back: side,
        }
    }

    pub(crate) fn of_words(front: impl Into<String>, back: impl Into<String>) -> Self {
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
            Self::Shape { name, .. } => Message::new(format!("face-{name}")),
            Self::Dots(count) => Message::new("memory-dots").with("count", *count),
            Self::Tune(_) => Message::new("memory-a-sound"),
            // A and a sound alike.
            Self::Words(letter) if letter.len() == 1 && letter.starts_with(char::is_uppercase) => {
                Message::new("memory-capital").with("letter", letter.as_str())
            }
            Self::Words(_) | Self::Photo(_) | Self::Picture { .. } => {
                Message::new("as-written").with("text", without_ruby(&self.text()))
            }
        }
    }

    pub(crate) fn photo(&self) -> Option<PhotoSource> {
        match self {
            Self::Photo(path) => Some(PhotoSource::File(path.clone())),
            Self::Picture { file, .. } => Some(PhotoSource::Saved(file.clone())),
            _ => None,
        }
    }

    /// Two sides with the same look cannot be told apart.
    pub(crate) fn look(&self) -> String {
        match self {
            Self::Picture { file, words, .. } => format!("{file} {words}").to_lowercase(),
            _ => self.text().to_lowercase(),
        }
    }

    /// As the log has it.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Shape { name, .. } => name.to_string(),
            Self::Picture { name, words, .. } if words.is_empty() => name.clone(),
            Self::Words(words) | Self::Picture { words, .. } => words.clone(),
            Self::Dots(1) => "1 dot".to_owned(),
            Self::Dots(count) => format!("{count} dots"),
            Self::Tune(tune) => format!("sound {}", tune + 1),
            Self::Photo(path) => path.file_name().unwrap_or_default().display().to_string(),
        }
    }
}

/// A pair is still itself while one side stays, or both are only corrected.
pub(crate) fn is_same_pair(old: &[String; 2], new: &[String; 2]) -> bool {
    let has_a_side = old
        .iter()
        .any(|side| !side.is_empty() && new.contains(side));
    has_a_side || is_corrected(old, new)
}

pub(super) fn is_corrected(old: &[String; 2], new: &[String; 2]) -> bool {
    const LEAST_LIKENESS: f64 = 0.75;
    let is_alike = |(old, new): (&String, &String)| {
        strsim::jaro(&old.to_lowercase(), &new.to_lowercase()) > LEAST_LIKENESS
    };
    old.iter().zip(new).all(is_alike)
}

/// A list gives a word's reading in brackets, as in `犬 (いぬ)`. A voice would say the word twice.
pub(crate) fn without_ruby(words: &str) -> String {
    let is_han = |letter: char| matches!(letter, '々' | '\u{3400}'..='\u{9FFF}');
    let (mut spoken, mut rest) = (String::new(), words);
    while let Some((before, opened)) = rest.split_once(['(', '（'])
        && let Some((inside, after)) = opened.split_once([')', '）'])
    {
        let is_ruby = before.contains(is_han) && !inside.contains(is_han);
        spoken += match is_ruby {
            true => before.trim_end(),
            false => &rest[..rest.len() - after.len()],
        };
        rest = after;
    }
    spoken + rest
}
