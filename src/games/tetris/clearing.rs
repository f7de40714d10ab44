//! Full rows, in the moment for which they vanish, and the level that they add up to.

use std::time::Duration;

use super::event::Event;
use crate::games::countdown::Countdown;
use crate::host::{Context, GameTime};

const STEPS: u32 = 6;
const STEP: Duration = Duration::from_millis(40);
const ROWS_A_LEVEL: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clearing(Countdown);

impl Clearing {
    /// `rows` count from the floor, and the log counts from the top of a well of `height`.
    pub(super) fn start(rows: &[usize], height: usize, context: &mut Context) -> Self {
        let from_top = |&row: &usize| height as i32 - row as i32;
        context.emit(Event::RowsCleared(rows.iter().map(from_top).collect()));
        Self(Countdown::start(STEPS, STEP, context.now))
    }

    pub(super) fn deadline(self) -> GameTime {
        self.0.next_step
    }

    /// One step on, or `None` when the rows have gone.
    pub(super) fn stepped(self) -> Option<Self> {
        self.0.stepped().map(Self)
    }

    /// The share of each row that is still there.
    pub(super) fn share_left(self) -> f32 {
        self.0.left as f32 / STEPS as f32
    }
}

pub(super) fn level(first_level: u32, rows_cleared: u32) -> u32 {
    first_level + rows_cleared / ROWS_A_LEVEL
}
