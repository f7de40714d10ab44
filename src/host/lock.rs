//! The child lock's combination, which anyone who can read is told.

use super::Random;

/// With the last press, fewer than one try in a million opens it by chance.
const LENGTH: usize = 6;

#[derive(Clone)]
pub(crate) struct Combination {
    /// No digit comes twice, so a key that is hit over and over opens nothing.
    pub digits: Vec<u8>,
    pub entered: usize,
}

/// A press on the lock's page.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dial {
    Digit(u8),
    Open,
}

pub(super) enum Verdict {
    GoesOn,
    Opens,
    Wrong,
}

impl Combination {
    pub(super) fn new(seed: u64) -> Self {
        let mut digits = Vec::from_iter(0..10);
        Random::new(seed).shuffle(&mut digits);
        digits.truncate(LENGTH);
        Self { digits, entered: 0 }
    }

    pub(super) fn judge(&mut self, dial: Dial) -> Verdict {
        let wanted = self
            .digits
            .get(self.entered)
            .map_or(Dial::Open, |&digit| Dial::Digit(digit));
        self.entered += 1;
        match dial {
            _ if dial != wanted => Verdict::Wrong,
            Dial::Open => Verdict::Opens,
            Dial::Digit(_) => Verdict::GoesOn,
        }
    }
}
