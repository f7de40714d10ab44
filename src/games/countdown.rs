//! A count that runs down in even steps, for clocks and animations.

use std::time::Duration;

use crate::host::GameTime;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Countdown {
    /// Steps still to go. It is never 0.
    pub left: u32,
    pub next_step: GameTime,
    step: Duration,
}

impl Countdown {
    pub(super) fn start(steps: u32, step: Duration, now: GameTime) -> Self {
        Self {
            left: steps,
            next_step: now + step,
            step,
        }
    }

    /// One step on, or `None` when it has run out.
    pub(super) fn stepped(self) -> Option<Self> {
        (self.left > 1).then(|| Self::start(self.left - 1, self.step, self.next_step))
    }
}
