//! The pairs that a game is dealt from, whatever their source.

use super::import::list::Choice;
use super::import::source::{PAIRS_MARK, Source};
use super::import::{list, photos};
use super::languages::Languages;
use super::study::dealing;
use super::{DeckLabel, Pair, PairId, Reading, languages};
use crate::storage::stable_hash;
use crate::toolkit::Message;

pub(crate) const LEAST_PAIRS: usize = 2;
/// On one table.
pub(crate) const MOST_PAIRS: usize = 30;

#[derive(Debug, Default)]
pub(crate) struct Deck {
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
    /// Only a saved deck's pairs have them.
    pub ids: Vec<PairId>,
    pub label: DeckLabel,
}

impl Deck {
    pub(crate) fn new(
        source: &Source,
        path: &str,
        choice: Choice,
        has_captions: bool,
    ) -> Result<Self, Message> {
        let only = |pairs: Vec<Pair>| Reading {
            pairs,
            ..Reading::default()
        };
        let mut ids = Vec::new();
        let reading = match source {
            Source::BuiltIn(_, pairs) => only(pairs.clone()),
            Source::SavedPairs(pairs, languages) => Reading {
                languages: *languages,
                ..only(pairs.clone())
            },
            Source::Saved(kept) => {
                let pairs;
                (ids, pairs) = kept.pairs();
                Reading {
                    languages: kept.languages,
                    ..only(pairs)
                }
            }
            Source::Folder(text) => photos::reading(text, has_captions),
            Source::WordList(sheet) => list::reading(sheet, choice)?,
        };
        let listing = listing(&reading.pairs);
        let hash = format!("{:016x}", stable_hash(listing.bytes()));
        let (identity, text) = match source {
            Source::BuiltIn(name, _) => (name.chars().take(20).collect(), name.clone()),
            Source::Folder(text) => (hash, text.clone()),
            Source::Saved(kept) => (hash, kept.text()),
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
            ids,
            label: source.label(path),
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
            (Source::Saved(_), None) => Message::new("cards-wants-pairs"),
            (_, None) => Message::new("deck-wants-rows"),
        }
    }
}

/// Every pair as front, tab, back.
pub(crate) fn listing(pairs: &[Pair]) -> String {
    let line = |pair: &Pair| format!("{}\t{}\n", pair.front.text(), pair.back.text());
    pairs.iter().map(line).collect()
}
