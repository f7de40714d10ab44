//! The child lock's combination, which anyone who can read is told.

use crate::toolkit::sort_by_key;
use crate::toolkit::{InputDevice, Random, Shortcut};

/// With the last press, fewer than one try in a million opens it by chance.
const LENGTH: usize = 6;

#[derive(Clone)]
pub(crate) struct Combination {
    /// No digit comes twice, so a key that is hit over and over opens nothing.
    pub digits: Vec<u8>,
    pub entered: usize,
    /// What the first digit was pressed with.
    input_device: Option<InputDevice>,
}

/// A press on the lock's page.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LockKey {
    Digit(u8),
    Open,
}

pub(crate) enum Verdict {
    GoesOn,
    Opens,
    Wrong,
}

impl Combination {
    /// It avoids the digits that switches send, since those cannot be typed.
    pub(crate) fn new(seed: u64, switch_keys: &[Shortcut]) -> Self {
        let mut digits = Vec::from_iter(0..10_u8);
        Random::new(seed).shuffle(&mut digits);
        sort_by_key(&mut digits, |digit| {
            switch_keys
                .iter()
                .any(|key| key.name() == digit.to_string())
        });
        digits.truncate(LENGTH);
        Self {
            digits,
            entered: 0,
            input_device: None,
        }
    }

    /// Once a grown-up has begun, what the child presses with something else does not count.
    pub(crate) fn judge(&mut self, lock_key: LockKey, input_device: InputDevice) -> Verdict {
        let wanted = self
            .digits
            .get(self.entered)
            .map_or(LockKey::Open, |&digit| LockKey::Digit(digit));
        let is_same_device = *self.input_device.get_or_insert(input_device) == input_device;
        if !is_same_device && (lock_key, wanted) != (LockKey::Open, LockKey::Open) {
            return Verdict::GoesOn;
        }
        self.entered += 1;
        match lock_key {
            _ if lock_key != wanted => Verdict::Wrong,
            LockKey::Open => Verdict::Opens,
            LockKey::Digit(_) => Verdict::GoesOn,
        }
    }
}
