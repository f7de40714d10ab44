//! The pairs that a game is dealt from: built in, a word list, or a folder of pictures.
//!
//! A file is read once, into a `Document` that a journal can hold. The options then choose its
//! pairs, with no more reading. docs/decks.md says what is accepted.

mod built_in;
mod dealing;
mod folder;
mod list;
mod loading;
mod pair;
mod report;

use std::cell::RefCell;
use std::rc::Rc;

pub(super) use self::built_in::BUILT_IN;
pub(super) use self::dealing::{Hand, Position};
pub(super) use self::list::are_columns;
use self::list::{Choice, Sheet};
pub(super) use self::loading::{interest, load};
use self::pair::Reading;
pub(super) use self::pair::{Pair, Side};
pub(super) use self::report::{check, missing_letters, print, warnings};
use super::options::{CAPTIONS, COLUMNS, DECK, HEADER, MOST_PAIRS, PAIRS};
use crate::host::Options;
use crate::storage::stable_hash;
use crate::toolkit::Message;

/// How the text of a list's pairs begins, in a journal.
const PAIRS_MARK: &str = "pairs\n";
const USUAL_PAIRS: usize = 15;
const USUAL_PAIRS_OF_WORDS: usize = 8;
const LEAST_PAIRS: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Deck {
    pub pairs: Vec<Pair>,
    /// What its best goes by.
    pub identity: String,
    pub source: Source,
    /// How the file was understood.
    pub guesses: Vec<Message>,
    pub doubts: Vec<Message>,
    pub skipped: Vec<Message>,
    /// The most pairs that can lie on one table.
    capacity: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Source {
    #[default]
    BuiltIn,
    WordList,
    /// The pairs of a word list, as a journal keeps them.
    SavedPairs,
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
            &format!("{:?}", Self::source(options)),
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
            text if text.starts_with(list::MARK) => Source::WordList,
            text if text.starts_with(list::MARK_OF_VERSION_1) => Source::WordList,
            text if text.starts_with(PAIRS_MARK) => Source::SavedPairs,
            text if text.starts_with(folder::MARK) => Source::Folder,
            _ => Source::BuiltIn,
        }
    }

    /// How many pairs a game has.
    pub(super) fn pairs_dealt(&self, options: &Options) -> usize {
        let usual = match self.source {
            Source::WordList | Source::SavedPairs => USUAL_PAIRS_OF_WORDS,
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
        let reading = match source {
            Source::BuiltIn => Reading {
                pairs: built_in::pairs(text.trim()),
                ..Reading::default()
            },
            Source::SavedPairs => Reading {
                pairs: saved_pairs(text),
                ..Reading::default()
            },
            Source::Folder => folder::reading(text, options.is_on(CAPTIONS.key)),
            Source::WordList => list::reading(&Sheet::from_text(text), choice(options))?,
        };
        let mut deck = Self {
            capacity: dealing::first_that_fit(&reading.pairs, MOST_PAIRS).len(),
            pairs: reading.pairs,
            identity: text.trim().chars().take(20).collect(),
            source,
            guesses: reading.guesses,
            doubts: reading.doubts,
            skipped: reading.skipped,
        };
        if source != Source::BuiltIn {
            deck.identity = format!("{:016x}", stable_hash(deck.listing().bytes()));
        }
        if deck.capacity < LEAST_PAIRS {
            return Err(deck.shortage(options.get(DECK.key)));
        }
        Ok(deck)
    }

    /// What a journal keeps of a word list, so that no later guess can change its game.
    pub(super) fn saved_text(&self) -> Option<String> {
        (self.source == Source::WordList).then(|| format!("{PAIRS_MARK}{}", self.listing()))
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

fn choice(options: &Options) -> Choice<'_> {
    Choice {
        columns: options.get(COLUMNS.key).split_once(','),
        has_heading: match options.get(HEADER.key) {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        },
    }
}

fn saved_pairs(text: &str) -> Vec<Pair> {
    let sides = text.lines().filter_map(|line| line.split_once('\t'));
    sides
        .map(|(front, back)| Pair::of_words(list::tidy(front), list::tidy(back)))
        .collect()
}
