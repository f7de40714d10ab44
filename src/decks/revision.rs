//! Which changes a deck has had. No clock is used, since a clock can be wrong.

use std::collections::BTreeMap;
use std::fmt;

use crate::storage::stable_hash;

/// A version vector: for each window that has edited the deck, how many changes it made.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Revision(BTreeMap<u32, u32>);

impl Revision {
    /// For a deck from before there were revisions. It has the number 0.
    pub(super) fn of_contents(text: &str) -> Self {
        let mut counts = BTreeMap::new();
        counts.insert(stable_hash(text.bytes()) as u32, 0);
        Self(counts)
    }

    /// It grows with every change.
    pub(crate) fn number(&self) -> u32 {
        self.0
            .values()
            .fold(0, |sum, count| sum.saturating_add(*count))
    }

    pub(super) fn count_change(&mut self, window: u32) {
        let count = self.0.entry(window).or_default();
        *count = count.saturating_add(1);
    }

    /// Whether it has had every change that `other` has had.
    pub(super) fn includes(&self, other: &Self) -> bool {
        other
            .0
            .iter()
            .all(|(window, count)| self.0.get(window) >= Some(count))
    }

    pub(super) fn join(&mut self, other: &Self) {
        for (&window, &count) in &other.0 {
            let own = self.0.entry(window).or_default();
            *own = count.max(*own);
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut counts = BTreeMap::new();
        for word in text.split_whitespace() {
            let (window, count) = word.split_once(':')?;
            counts.insert(u32::from_str_radix(window, 16).ok()?, count.parse().ok()?);
        }
        Some(Self(counts))
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = self
            .0
            .iter()
            .map(|(window, count)| format!("{window:x}:{count}"));
        formatter.write_str(&Vec::from_iter(words).join(" "))
    }
}
