//! A model's whole world: it reads the time and chance here, and says here what has happened.

use crate::storage::Archive;
use std::rc::Rc;
use std::time::Duration;

use super::{Audience, GameTime, Random, Speed, Tell};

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
    pub(super) fn mark(self) -> Option<String> {
        (self != Self::On).then(|| "time-limits=off".to_owned())
    }

    /// A game without them keeps a best of its own.
    pub(super) fn marking(self, score_name: &str) -> String {
        match self.mark() {
            Some(mark) => format!("{score_name} {mark}"),
            None => score_name.to_owned(),
        }
    }
}

/// The way to a player's earlier games.
pub(crate) struct Past {
    pub archive: Rc<Archive>,
    pub player: Option<String>,
}

pub(crate) struct Context {
    pub now: GameTime,
    pub seed: u64,
    pub random: Random,
    pub speed: Speed,
    pub(super) time_limits: TimeLimits,
    pub key_repeat: KeyRepeat,
    /// What a game settles as it begins that its seed does not fix, in one line of its own words.
    /// Its journal keeps that, and gives it back here.
    pub setup: Option<String>,
    /// Only as a game with a seed of its own first begins. What it makes of this must go into `setup`.
    pub past: Option<Past>,
    pub has_known_seed: bool,
    pub audience: Audience,
}

impl Context {
    pub(crate) fn new(seed: u64, speed: Speed) -> Self {
        Self {
            now: GameTime::ZERO,
            seed,
            random: Random::new(seed),
            speed,
            time_limits: TimeLimits::On,
            key_repeat: KeyRepeat::default(),
            setup: None,
            past: None,
            has_known_seed: false,
            audience: Audience::default(),
        }
    }

    pub(crate) fn has_time_limits(&self) -> bool {
        self.time_limits != TimeLimits::Off
    }

    pub(crate) fn emit(&mut self, event: impl Tell) {
        event.tell(&mut self.audience);
    }

    /// For testing a model alone.
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self::new(seed, Speed::NORMAL)
    }
}
