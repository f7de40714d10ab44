//! Decks of pairs. This library has no screens, and knows no game and no machine.

mod deck;
mod deck_text;
mod ids;
pub(crate) mod import;
pub(crate) mod languages;
pub(crate) mod merging;
pub(crate) mod names;
mod pair;
mod pictures;
mod play_options;
mod revision;
pub(crate) mod saved_deck;
pub(crate) mod share;
mod store;
pub(crate) mod study;

pub(crate) use deck::{Deck, LEAST_PAIRS, MOST_PAIRS, listing};
pub(crate) use ids::{DeckId, PairId};
pub(crate) use pair::{Pair, Reading, Side, is_same_pair, without_ruby};
pub(crate) use pictures::{PICTURE_SIDE, remove_unused_pictures};
pub(crate) use store::DeckStore;

pub(crate) use merging::import_decks;
pub(crate) use play_options::PlayOptions;
pub(crate) use saved_deck::{DeckSide, Origin, SavedDeck, SavedPicture};
pub(crate) use share::hand_in::HandIn;
pub(crate) use study::hand::{Deal, DealOrder, Hand};
pub(crate) use study::lesson::{DeckLabel, Lesson, Purpose, Study, Way};
