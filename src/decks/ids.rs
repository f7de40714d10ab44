//! What decks and pairs are known by. A name is only a label, and can change.

use std::fmt;
use std::str::FromStr;

use crate::storage::stable_hash;

/// The same on every computer that the deck is sent to. It can be part of a file's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DeckId(String);

/// A pair's number in its deck, which no other pair ever gets. Its words can be corrected, and it stays the same pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PairId(pub u32);

impl DeckId {
    pub(crate) fn new(number: u32) -> Self {
        Self(format!("{number:08x}"))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        is_hexadecimal(text).then(|| Self(text.to_owned()))
    }

    /// A file that someone has named by hand is a deck too.
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        Some(Self(
            name.strip_prefix("deck-")?.strip_suffix(".txt")?.to_owned(),
        ))
    }

    /// A deck that was changed in two places is two decks. The second has the first's id, and more.
    pub(super) fn family(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    pub(super) fn twin(&self, text: &str) -> Self {
        Self(format!(
            "{}-{:08x}",
            self.family(),
            stable_hash(text.bytes()) as u32
        ))
    }

    pub(crate) fn file_name(&self) -> String {
        format!("deck-{self}.txt")
    }
}

impl PairId {
    pub(crate) fn next(self) -> Option<Self> {
        self.0.checked_add(1).map(Self)
    }
}

/// Hyphens are allowed too.
pub(super) fn is_hexadecimal(text: &str) -> bool {
    const LONGEST: usize = 100;
    let is_allowed = |letter: char| matches!(letter, '0'..='9' | 'a'..='f' | '-');
    (1..=LONGEST).contains(&text.len()) && text.chars().all(is_allowed)
}

impl fmt::Display for DeckId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl fmt::Display for PairId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for PairId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
