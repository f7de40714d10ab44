//! A model's whole world: it reads the time and chance here, and says here what has happened.

use super::{GameEvent, GameTime, Random, Speed};

pub(crate) struct Context {
    pub now: GameTime,
    pub seed: u64,
    pub random: Random,
    pub speed: Speed,
    /// Without them, nothing happens to a player for being slow.
    pub has_time_limits: bool,
    events: Vec<GameEvent>,
}

impl Context {
    pub(crate) fn new(seed: u64, speed: Speed) -> Self {
        Self {
            now: GameTime::ZERO,
            seed,
            random: Random::new(seed),
            speed,
            has_time_limits: true,
            events: Vec::new(),
        }
    }

    pub(crate) fn emit(&mut self, event: GameEvent) {
        self.events.push(event);
    }

    pub(super) fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// For testing a model alone.
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self::new(seed, Speed::NORMAL)
    }
}
