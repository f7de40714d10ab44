//! A model's only input and output: the time, random numbers, and the events that it emits.

use std::time::Duration;

use crate::decks::Hand;
use crate::host::{Effects, GameEvent, GameTime, Speed};
use crate::toolkit::Random;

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

/// Without time limits, nothing happens to a player for being slow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TimeLimits {
    On,
    Off,
    /// They were off for part of the game, so it counts as one without them.
    OnAgain,
}

impl TimeLimits {
    /// What they add to the options in the history.
    pub(crate) fn mark(self) -> Option<String> {
        (self != Self::On).then(|| "time-limits=off".to_owned())
    }

    /// A game without them keeps a best of its own.
    pub(crate) fn marking(self, score_name: &str) -> String {
        match self.mark() {
            Some(mark) => format!("{score_name} {mark}"),
            None => score_name.to_owned(),
        }
    }
}

pub(crate) struct Context {
    pub now: GameTime,

    pub random: Random,
    pub speed: Speed,
    pub(crate) time_limits: TimeLimits,
    pub key_repeat: KeyRepeat,
    /// For a game of cards to take as it starts.
    pub hand: Hand,
    pub has_known_seed: bool,
    pub effects: Effects,
}

impl Context {
    pub(crate) fn new(seed: u64, speed: Speed) -> Self {
        Self {
            now: GameTime::ZERO,
            random: Random::new(seed),
            speed,
            time_limits: TimeLimits::On,
            key_repeat: KeyRepeat::default(),
            hand: Hand::default(),
            has_known_seed: false,
            effects: Effects::default(),
        }
    }

    pub(crate) fn has_time_limits(&self) -> bool {
        self.time_limits != TimeLimits::Off
    }

    /// Since the game began, as long as it took the player.
    pub(crate) fn wall_time(&self) -> Duration {
        self.speed.wall_length(self.now)
    }

    pub(crate) fn emit(&mut self, event: impl GameEvent) {
        event.add_effects(&mut self.effects);
    }

    /// For testing a model alone.
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self::new(seed, Speed::NORMAL)
    }
}
