//! A model's whole world: it reads the time and chance here, and says here what has happened.

use std::time::Duration;

use super::{GameEvent, GameTime, Random, Speed};

/// How a held key repeats, in a game that does its own repeating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeyRepeat {
    pub delay: Duration,
    /// The time between repeats.
    pub rate: Duration,
}

impl Default for KeyRepeat {
    fn default() -> Self {
        Self {
            delay: Duration::from_millis(170),
            rate: Duration::from_millis(50),
        }
    }
}

pub(crate) struct Context {
    pub now: GameTime,
    pub seed: u64,
    pub random: Random,
    pub speed: Speed,
    /// Without them, nothing happens to a player for being slow.
    pub has_time_limits: bool,
    pub key_repeat: KeyRepeat,
    /// What a game settles as it begins that its seed does not fix, in one line of its own words.
    /// Its journal keeps that, and gives it back here.
    pub setup: Option<String>,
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
            key_repeat: KeyRepeat::default(),
            setup: None,
            events: Vec::new(),
        }
    }

    pub(crate) fn emit(&mut self, event: GameEvent) {
        self.events.push(event);
    }

    pub(crate) fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// For testing a model alone.
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self::new(seed, Speed::NORMAL)
    }
}
