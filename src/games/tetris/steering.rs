//! Left and Right while they are held, and when they repeat.
//!
//! The system's key repeat starts too late, and stops when another key is tapped.

use super::well::Side;
use crate::host::{Context, GameTime, KeyRepeat};

#[derive(Default)]
pub(super) struct Steering {
    /// The last one repeats.
    held: Vec<Side>,
    repeats_at: GameTime,
    timing: KeyRepeat,
}

impl Steering {
    pub(super) fn press(&mut self, side: Side, context: &Context) {
        self.held.push(side);
        self.restart_delay(context);
    }

    /// If that changes which side repeats, the other begins with its delay.
    pub(super) fn release(&mut self, side: Side, context: &Context) {
        let repeating = self.held.last().copied();
        if let Some(index) = self.held.iter().position(|&held| held == side) {
            self.held.remove(index);
        }
        if self.held.last().copied() != repeating {
            self.restart_delay(context);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    pub(super) fn is_held(&self, side: Side) -> bool {
        self.held.contains(&side)
    }

    pub(super) fn restart_delay(&mut self, context: &Context) {
        self.timing = context.key_repeat;
        self.repeats_at = context.now + self.timing.delay;
    }

    /// With no time between repeats, one is due only while the piece `can_move` that way.
    pub(super) fn deadline(&self, can_move: impl Fn(Side) -> bool) -> Option<GameTime> {
        let side = *self.held.last()?;
        let is_at_the_wall = self.timing.rate.is_zero() && !can_move(side);
        (!is_at_the_wall).then_some(self.repeats_at)
    }

    /// The deadline has come. Gives the side to move to.
    pub(super) fn repeat(&mut self, now: GameTime) -> Option<Side> {
        self.repeats_at = now + self.timing.rate;
        self.held.last().copied()
    }
}
