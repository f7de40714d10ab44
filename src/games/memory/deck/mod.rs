//! The pairs that a game is dealt from: built in, a word list, or a folder of pictures.
//!
//! A file is read into a [`Source`], and a [`Deck`] is made of that. docs/decks.md says what is
//! accepted.

mod built_in;
mod dealing;
pub(crate) mod drawer;
mod folder;
pub(crate) mod kept;
pub(crate) mod languages;
pub(crate) mod list;
mod pair;
mod source;

pub(super) use self::built_in::BUILT_IN;
pub(super) use self::dealing::{Hand, Position, deal, deal_by_rank};
pub(super) use self::folder::{examine, is_picture, reading as folder_reading};
pub(super) use self::languages::Languages;
pub(super) use self::list::{Choice, are_columns};

pub(crate) use self::pair::{Pair, Reading, Side};
use self::source::PAIRS_MARK;
pub(super) use self::source::{Source, interest};
use super::faces::MOST_PAIRS;
use crate::storage::stable_hash;
use crate::toolkit::Message;

pub(super) const LEAST_PAIRS: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Deck {
    pub pairs: Vec<Pair>,
    /// What its best goes by.
    pub identity: String,
    /// What a journal keeps. Of a word list that is the pairs, so that no later guess can change a game.
    pub text: String,
    /// How the file was understood.
    pub guesses: Vec<Message>,
    pub doubts: Vec<Message>,
    pub skipped: Vec<Message>,
    /// The most pairs that can lie on one table.
    pub capacity: usize,
    pub languages: Languages,
    /// Of a kept deck, the number of each pair.
    pub numbers: Vec<u32>,
}

impl Deck {
    pub(super) fn new(
        source: &Source,
        choice: Choice,
        has_captions: bool,
    ) -> Result<Self, Message> {
        let only = |pairs: Vec<Pair>| Reading {
            pairs,
            ..Reading::default()
        };
        let mut numbers = Vec::new();
        let reading = match source {
            Source::BuiltIn(name) => only(built_in::pairs(name)),
            Source::SavedPairs(pairs, languages) => Reading {
                languages: *languages,
                ..only(pairs.clone())
            },
            Source::Kept(kept) => {
                let pairs;
                (numbers, pairs) = kept.pairs();
                Reading {
                    languages: kept.languages,
                    ..only(pairs)
                }
            }
            Source::Folder(text) => folder::reading(text, has_captions),
            Source::WordList(sheet) => list::reading(sheet, choice)?,
        };
        let listing = listing(&reading.pairs);
        let hash = format!("{:016x}", stable_hash(listing.bytes()));
        let (identity, text) = match source {
            Source::BuiltIn(name) => (name.chars().take(20).collect(), name.clone()),
            Source::Folder(text) => (hash, text.clone()),
            Source::Kept(kept) => (hash, kept.text()),
            _ if reading.languages == Languages::default() => {
                (hash, format!("{PAIRS_MARK}{listing}"))
            }
            _ => (
                hash,
                format!(
                    "{PAIRS_MARK}{}{listing}",
                    languages::line(reading.languages)
                ),
            ),
        };
        let deck = Self {
            capacity: dealing::first_that_fit(&reading.pairs, MOST_PAIRS).len(),
            pairs: reading.pairs,
            identity,
            text,
            guesses: reading.guesses,
            doubts: reading.doubts,
            skipped: reading.skipped,
            languages: reading.languages,
            numbers,
        };
        match deck.capacity < LEAST_PAIRS {
            true => Err(Message::new("deck-too-small").with("cause", deck.shortage(source))),
            false => Ok(deck),
        }
    }

    fn shortage(&self, source: &Source) -> Message {
        match (source, self.skipped.first()) {
            _ if self.pairs.len() >= LEAST_PAIRS => Message::new("deck-all-share-a-side"),
            (_, Some(skipped)) => skipped.clone(),
            (Source::Folder(_), None) => Message::new("deck-wants-pictures"),
            (Source::Kept(_), None) => Message::new("cards-wants-pairs"),
            (_, None) => Message::new("deck-wants-rows"),
        }
    }
}

/// Every pair as front, tab, back.
pub(super) fn listing(pairs: &[Pair]) -> String {
    let line = |pair: &Pair| format!("{}\t{}\n", pair.front.text(), pair.back.text());
    pairs.iter().map(line).collect()
}
