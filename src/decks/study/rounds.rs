//! Works through a hand in rounds. A pair that is missed comes again, until it is right.

use std::collections::VecDeque;

/// So many fit on a phone.
pub(crate) const ROUND_SIZE: usize = 6;

/// Pairs go by their places in the hand.
pub(crate) struct Rounds {
    /// The pairs of this round.
    pub current: Vec<usize>,
    /// For each pair, in the first round that it was in.
    pub misses: Vec<u32>,
    states: Vec<State>,
    waiting: VecDeque<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It has not been through a round yet.
    New,
    /// In this round, which is its first or a later one.
    Missed {
        is_new: bool,
    },
    /// It was missed in an earlier round.
    Again,
    Done,
}

impl Rounds {
    pub(crate) fn new(count: usize) -> Self {
        Self {
            current: Vec::new(),
            misses: vec![0; count],
            states: vec![State::New; count],
            waiting: (0..count).collect(),
        }
    }

    /// Takes up to `most` pairs, of which no two `clash`.
    pub(crate) fn begin(&mut self, most: usize, clash: impl Fn(usize, usize) -> bool) {
        for index in std::mem::take(&mut self.current) {
            if matches!(self.states[index], State::Missed { .. }) {
                self.states[index] = State::Again;
            }
        }
        // Rounds are of much the same size, so that the last is not a single pair.
        let rounds_left = self.waiting.len().div_ceil(most).max(1);
        let size = self.waiting.len().div_ceil(rounds_left);
        self.waiting.retain(|&index| {
            let fits =
                self.current.len() < size && !self.current.iter().any(|&other| clash(index, other));
            self.current.extend(fits.then_some(index));
            !fits
        });
    }

    /// Adds pairs that are done, so that there is something to choose from.
    pub(crate) fn fill_to(&mut self, least: usize, clash: impl Fn(usize, usize) -> bool) {
        for index in (0..self.states.len()).rev() {
            let is_wanted = self.current.len() < least && self.states[index] == State::Done;
            if is_wanted && !self.current.iter().any(|&other| clash(index, other)) {
                self.current.push(index);
            }
        }
    }

    pub(crate) fn miss(&mut self, index: usize) {
        let state = self.states[index];
        let is_new = matches!(state, State::New | State::Missed { is_new: true });
        self.misses[index] += u32::from(is_new);
        if !matches!(state, State::Missed { .. }) {
            self.waiting.push_back(index);
        }
        self.states[index] = State::Missed { is_new };
    }

    pub(crate) fn hit(&mut self, index: usize) {
        if matches!(self.states[index], State::New | State::Again) {
            self.states[index] = State::Done;
        }
    }

    pub(crate) fn has_more(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn count_done(&self) -> usize {
        self.states
            .iter()
            .filter(|&&state| state == State::Done)
            .count()
    }

    pub(crate) fn count_missed_now(&self) -> usize {
        self.current
            .iter()
            .filter(|&&index| self.states[index] != State::Done)
            .count()
    }

    /// It was missed in an earlier round.
    pub(crate) fn has_come_again(&self, index: usize) -> bool {
        matches!(
            self.states[index],
            State::Again | State::Missed { is_new: false }
        )
    }
}
