//! What each lock is worth.

use super::rotation::TSpin;

pub(super) const SOFT_DROP_POINTS: u32 = 1;
pub(super) const HARD_DROP_POINTS: u32 = 2;
const COMBO_POINTS: u32 = 50;

/// What one piece did as it locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clear {
    pub rows: usize,
    pub t_spin: Option<TSpin>,
    pub is_back_to_back: bool,
    /// How many pieces in a row cleared something before this one did.
    pub combo: u32,
}

impl Clear {
    /// At level 1.
    pub(super) fn points(self) -> u32 {
        let points = match (self.t_spin, self.rows) {
            (None, 0) => 0,
            (None, 1) => 100,
            (None, 2) => 300,
            (None, 3) => 500,
            (None, _) => 800,
            (Some(TSpin::Mini), 0) => 100,
            (Some(TSpin::Mini), 1) => 200,
            (Some(TSpin::Mini), _) => 400,
            (Some(TSpin::Full), 0) => 400,
            (Some(TSpin::Full), 1) => 800,
            (Some(TSpin::Full), 2) => 1200,
            (Some(TSpin::Full), _) => 1600,
        };
        let bonus = if self.is_back_to_back { points / 2 } else { 0 };
        points + bonus + COMBO_POINTS * self.combo
    }

    /// It is worth naming on the screen.
    pub(super) fn is_special(self) -> bool {
        self.rows == 4 || self.t_spin.is_some() || self.combo > 0
    }
}

/// What earlier locks add to the next.
#[derive(Default)]
pub(super) struct Streaks {
    /// Of the latest pieces, how many in a row cleared something.
    clearing_pieces: u32,
    /// The last clear was of four rows, or a T-spin.
    was_hard: bool,
}

impl Streaks {
    pub(super) fn judge(&mut self, rows: usize, t_spin: Option<TSpin>) -> Clear {
        let mut clear = Clear {
            rows,
            t_spin,
            is_back_to_back: false,
            combo: 0,
        };
        if rows == 0 {
            self.clearing_pieces = 0;
            return clear;
        }
        let is_hard = rows == 4 || t_spin.is_some();
        clear.is_back_to_back = is_hard && self.was_hard;
        clear.combo = self.clearing_pieces;
        self.was_hard = is_hard;
        self.clearing_pieces += 1;
        clear
    }
}

/// The kinds of clear in a whole game.
#[derive(Default)]
pub(super) struct Tally {
    /// Of one row, and so on to four.
    pub by_rows: [u32; 4],
    pub t_spins: u32,
    pub longest_combo: u32,
}

impl Tally {
    pub(super) fn count(&mut self, clear: Clear) {
        if clear.rows > 0 {
            self.by_rows[clear.rows.min(4) - 1] += 1;
        }
        self.t_spins += u32::from(clear.t_spin.is_some());
        self.longest_combo = self.longest_combo.max(clear.combo);
    }
}
