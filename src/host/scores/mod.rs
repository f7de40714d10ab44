//! Best scores: which of two is better, how they are written down, and the thread that keeps them.

mod disk;
mod format;
mod store;

use std::collections::BTreeMap;

pub(crate) use disk::ScoreFile;
pub(crate) use store::{News, ScoreStore};

use super::GameEntry;

/// A score's name begins with its game's: `arcade`, or `layout keypad`.
pub(crate) type Scores = BTreeMap<String, u32>;
pub(crate) type Record = (String, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Better {
    Higher,
    Lower,
}

/// The games that this release knows, and which way each one counts.
#[derive(Clone, Default)]
pub(crate) struct Rules(Vec<(&'static str, Better)>);

impl Rules {
    pub(crate) fn of(games: &[GameEntry]) -> Self {
        Self(games.iter().map(|game| (game.name, game.better)).collect())
    }

    /// Puts `score` in if it beats what is there, and says whether it did.
    pub(crate) fn merge(&self, scores: &mut Scores, name: &str, score: u32) -> bool {
        let beats = match (scores.get(name), self.find(name)) {
            (None, _) => true,
            (Some(&best), Some((_, Better::Lower))) => score < best,
            (Some(&best), _) => score > best,
        };
        if beats {
            scores.insert(name.to_owned(), score);
        }
        beats
    }

    /// The place in the list of the game that `name` begins with, and its way of counting.
    fn find(&self, name: &str) -> Option<(usize, Better)> {
        let game = name.split_whitespace().next()?;
        self.0
            .iter()
            .position(|&(known, _)| known == game)
            .map(|place| (place, self.0[place].1))
    }
}
