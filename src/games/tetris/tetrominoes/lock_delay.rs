//! The time that a piece which has landed still has to move in.

use std::time::Duration;

use crate::host::GameTime;

const DELAY: Duration = Duration::from_millis(500);
const MOST_RESTARTS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LockDelay {
    /// The lowest row that the piece has reached. All the rest is since then.
    row: i32,
    has_touched: bool,
    restarts_left: u32,
    locks_at: Option<GameTime>,
}

impl LockDelay {
    pub(super) fn at_row(row: i32) -> Self {
        Self {
            row,
            has_touched: false,
            restarts_left: MOST_RESTARTS,
            locks_at: None,
        }
    }

    pub(super) fn note_row(&mut self, row: i32) {
        if row < self.row {
            *self = Self::at_row(row);
        }
    }

    pub(super) fn note_landing(&mut self, now: GameTime) {
        self.has_touched = true;
        self.locks_at.get_or_insert(now + DELAY);
    }

    /// A kick has lifted it. That counts as touching, or kicks could keep it in the air for ever.
    pub(super) fn note_lift(&mut self) {
        self.has_touched = true;
    }

    /// A move or a turn. The delay begins again as soon as the piece rests.
    pub(super) fn note_move(&mut self) {
        if self.has_touched && self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.locks_at = None;
        }
    }

    /// Without any, nothing may win the piece more time.
    pub(super) fn has_restarts(self) -> bool {
        self.restarts_left > 0
    }

    pub(super) fn locks_at(self) -> Option<GameTime> {
        self.locks_at
    }
}
