//! Best scores: which of two is better, and how they are written down.

mod format;

use crate::toolkit::sort_by_key;
use std::collections::BTreeMap;

pub(crate) use format::Contents;

pub(crate) const FILE: &str = "scores.txt";

/// A score's name begins with its game's, and goes on with the options that set it apart.
pub(crate) type Scores = BTreeMap<String, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Better {
    Higher,
    Lower,
    /// Higher, unless the score's name has this word. It is then a time in milliseconds.
    HigherUnlessTimed(&'static str),
}

impl Better {
    pub(crate) fn is_timed(self, name: &str) -> bool {
        match self {
            Self::HigherUnlessTimed(mark) => name.split(' ').any(|word| word == mark),
            Self::Higher | Self::Lower => false,
        }
    }

    pub(crate) fn prefers_lower(self, name: &str) -> bool {
        self == Self::Lower || self.is_timed(name)
    }
}

/// How the names of known scores begin, and which way each one counts.
#[derive(Clone, Default)]
pub(crate) struct Rules(pub Vec<(&'static str, Better)>);

impl Rules {
    /// Puts `score` in if it beats what is there, and says whether it did.
    pub(crate) fn merge(&self, scores: &mut Scores, name: &str, score: u32) -> bool {
        let beats = match scores.get(name) {
            None => true,
            Some(&best) => self.beats(name, score, best),
        };
        if beats {
            scores.insert(name.to_owned(), score);
        }
        beats
    }

    pub(crate) fn merge_all(&self, scores: &mut Scores, others: &Scores) {
        for (name, &score) in others {
            self.merge(scores, name, score);
        }
    }

    pub(crate) fn beats(&self, name: &str, score: u32, best: u32) -> bool {
        let better = self.place_of(name).map(|place| self.0[place].1);
        match better {
            Some(better) if better.prefers_lower(name) => score < best,
            _ => score > best,
        }
    }

    /// The place in the list of the rule for this name, which goes by its first word.
    fn place_of(&self, name: &str) -> Option<usize> {
        let first_word = name.split_whitespace().next()?;
        self.0.iter().position(|&(known, _)| known == first_word)
    }
}

/// A line for each score, in the order of the games.
pub(crate) fn listing(scores: &Scores, rules: &Rules) -> String {
    let lines = in_order(scores, rules).into_iter();
    lines
        .map(|(name, score)| format!("{name} {score}\n"))
        .collect()
}

fn in_order<'a>(scores: &'a Scores, rules: &Rules) -> Vec<(&'a String, &'a u32)> {
    let mut scores: Vec<_> = scores.iter().collect();
    sort_by_key(&mut scores, |(name, _)| rules.place_of(name));
    scores
}
