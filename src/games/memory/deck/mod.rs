//! The pairs that a game is dealt from: built in, a word list, or a folder of pictures.
//!
//! A file is read once, into a `Document` that a journal can hold. The options then choose its
//! pairs, with no more reading. docs/decks.md says what is accepted.

mod anki;
mod built_in;
mod columns;
mod dealing;
mod folder;
mod headings;
mod loading;
mod report;
mod separated;
mod sheet;
#[cfg(test)]
mod tests;
mod workbook;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

pub(super) use self::built_in::BUILT_IN;
pub(super) use self::columns::are_columns;
pub(super) use self::dealing::Position;
pub(super) use self::loading::{interest, load};
pub(super) use self::report::{check, missing_letters, print, warnings};
use self::sheet::Sheet;
use super::options::{CAPTIONS, COLUMNS, DECK, HEADER, MOST_PAIRS, PAIRS};
use crate::host::Options;
use crate::storage::stable_hash;
use crate::toolkit::Message;

const USUAL_PAIRS: usize = 15;
const USUAL_PAIRS_OF_WORDS: usize = 8;
const LEAST_PAIRS: usize = 2;

/// What one card shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Side {
    /// An index into the faces.
    Shape(usize),
    Words(String),
    Dots(usize),
    Tune(usize),
    Photo(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pair {
    pub front: Side,
    pub back: Side,
}

#[derive(Debug, Default)]
pub(super) struct Deck {
    pub pairs: Vec<Pair>,
    /// What its best goes by.
    pub identity: String,
    pub source: Source,
    /// How the file was understood.
    pub guesses: Vec<Message>,
    pub skipped: Vec<Message>,
    /// The most pairs that can lie on one table.
    capacity: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Source {
    #[default]
    BuiltIn,
    WordList,
    Folder,
}

/// All that a deck depends on.
type Recipe = [String; 5];

thread_local! {
    /// Every picture of the window asks about the deck, and a long list is slow to go through.
    static LATEST: RefCell<Vec<(Recipe, Rc<Deck>)>> = const { RefCell::new(Vec::new()) };
}

impl Deck {
    pub(super) fn of(options: &Options) -> Result<Rc<Self>, Message> {
        // The game's own deck, and the one that is being chosen on a page.
        const KEPT: usize = 3;
        let identity = options.document().map_or("", |file| &file.identity);
        let recipe = [
            identity,
            options.get(DECK.key),
            options.get(COLUMNS.key),
            options.get(HEADER.key),
            options.get(CAPTIONS.key),
        ]
        .map(str::to_owned);
        LATEST.with_borrow_mut(|latest| {
            if let Some((_, deck)) = latest.iter().find(|(known, _)| *known == recipe) {
                return Ok(deck.clone());
            }
            let deck = Rc::new(Self::make(options)?);
            latest.insert(0, (recipe, deck.clone()));
            latest.truncate(KEPT);
            Ok(deck)
        })
    }

    pub(super) fn source(options: &Options) -> Source {
        match options.document().map_or("", |file| &file.text) {
            text if text.starts_with(sheet::MARK) => Source::WordList,
            text if text.starts_with(folder::MARK) => Source::Folder,
            _ => Source::BuiltIn,
        }
    }

    /// How many pairs a game has.
    pub(super) fn pairs_dealt(&self, options: &Options) -> usize {
        let usual = match self.source {
            Source::WordList => USUAL_PAIRS_OF_WORDS,
            Source::BuiltIn | Source::Folder => USUAL_PAIRS,
        };
        let wanted = options.get(PAIRS.key).parse().unwrap_or(usual);
        wanted.min(self.capacity)
    }

    /// The fifteen first shapes, which are what plain `simon memory` always deals.
    pub(super) fn is_plain(&self, pairs: usize) -> bool {
        self.identity == DECK.default && pairs == USUAL_PAIRS
    }

    fn make(options: &Options) -> Result<Self, Message> {
        let text = options.document().map_or("", |file| &file.text);
        let source = Self::source(options);
        let mut deck = match source {
            Source::BuiltIn => built_in::deck(text.trim()),
            Source::Folder => folder::deck(text, options.is_on(CAPTIONS.key)),
            Source::WordList => columns::deck(
                &Sheet::from_text(text),
                options.get(COLUMNS.key),
                options.get(HEADER.key),
            )?,
        };
        deck.source = source;
        deck.capacity = dealing::first_that_fit(&deck.pairs, MOST_PAIRS).len();
        if source != Source::BuiltIn {
            deck.identity = format!("{:016x}", stable_hash(deck.listing().bytes()));
        }
        if deck.capacity < LEAST_PAIRS {
            return Err(deck.shortage(options.get(DECK.key)));
        }
        Ok(deck)
    }

    /// Every pair as front, tab, back.
    fn listing(&self) -> String {
        let mut listing = String::new();
        for pair in &self.pairs {
            listing += &pair.front.text();
            listing.push('\t');
            listing += &pair.back.text();
            listing.push('\n');
        }
        listing
    }

    fn shortage(&self, file: &str) -> Message {
        let cause = match (self.source, self.skipped.first()) {
            _ if self.pairs.len() >= LEAST_PAIRS => Message::new("deck-all-share-a-side"),
            (_, Some(skipped)) => skipped.clone(),
            (Source::Folder, None) => Message::new("deck-wants-pictures"),
            (_, None) => Message::new("deck-wants-rows"),
        };
        Message::new("deck-too-small")
            .with("file", file)
            .with("cause", cause)
    }
}

impl Pair {
    /// A word can be its own translation, and still has a front and a back.
    pub(super) fn are_twins(&self) -> bool {
        self.front == self.back && !matches!(self.front, Side::Words(_))
    }

    fn twins(side: Side) -> Self {
        Self {
            front: side.clone(),
            back: side,
        }
    }

    fn of_words(front: impl Into<String>, back: impl Into<String>) -> Self {
        Self {
            front: Side::Words(front.into()),
            back: Side::Words(back.into()),
        }
    }
}

impl Side {
    /// As the log has it.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Shape(face) => super::faces::FACES[*face].name.to_owned(),
            Self::Words(words) => words.clone(),
            Self::Dots(1) => "1 dot".to_owned(),
            Self::Dots(count) => format!("{count} dots"),
            Self::Tune(tune) => format!("sound {}", tune + 1),
            Self::Photo(path) => path.file_name().unwrap_or_default().display().to_string(),
        }
    }
}
