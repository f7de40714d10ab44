//! The best scores that this window knows of.

use crate::storage::{Rules, Scores};

pub(crate) struct Bests {
    rules: Rules,
    kept: Scores,
    /// They last as long as the window, and never stand in the way of a real best.
    practice: Scores,
}

impl Bests {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            kept: Scores::new(),
            practice: Scores::new(),
        }
    }

    /// The score to beat.
    pub(crate) fn get(&self, name: &str, is_practice: bool) -> Option<u32> {
        let scores = if is_practice {
            &self.practice
        } else {
            &self.kept
        };
        scores.get(name).copied()
    }

    /// Keeps `score` if it beats the best of that name, and says whether it did.
    pub(crate) fn offer(&mut self, name: &str, score: u32, is_practice: bool) -> bool {
        let beats_practice = self.rules.merge(&mut self.practice, name, score);
        if is_practice {
            return beats_practice;
        }
        self.rules.merge(&mut self.kept, name, score)
    }

    pub(crate) fn learn(&mut self, stored: &Scores) {
        self.rules.merge_all(&mut self.kept, stored);
        self.rules.merge_all(&mut self.practice, stored);
    }
}
