//! Game time, which can stand still, run fast, or stretch.

use std::str::FromStr;
use std::time::Duration;

/// A moment in a game, counted from the window's opening.
pub(crate) type GameTime = Duration;

/// Game time over wall time, in thousandths so that converting between them is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(u32);

impl Speed {
    pub(crate) const NORMAL: Self = Self(1000);

    pub(crate) fn wall_length(self, game: Duration) -> Duration {
        game * Self::NORMAL.0 / self.0
    }

    /// The game time that lasts at least `length` by the wall clock too.
    pub(crate) fn never_faster(self, length: Duration) -> Duration {
        length.max(length * self.0 / Self::NORMAL.0)
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<f64>() {
            Ok(factor @ 0.25..=4.0) => Ok(Self((factor * 1000.0).round() as u32)),
            _ => Err("the speed must be a number from 0.25 to 4"),
        }
    }
}

pub(super) struct Clock {
    speed: Speed,
    /// One moment by both clocks. All others are worked out from it, so errors do not add up.
    anchor_game: GameTime,
    anchor_wall: Duration,
}

impl Clock {
    pub(super) fn new(speed: Speed) -> Self {
        Self {
            speed,
            anchor_game: Duration::ZERO,
            anchor_wall: Duration::ZERO,
        }
    }

    /// Declares that it is `game` time at `wall` time.
    pub(super) fn set(&mut self, game: GameTime, wall: Duration) {
        (self.anchor_game, self.anchor_wall) = (game, wall);
    }

    pub(super) fn game_time(&self, wall: Duration) -> GameTime {
        self.anchor_game + wall.saturating_sub(self.anchor_wall) * self.speed.0 / Speed::NORMAL.0
    }

    pub(super) fn wall_time(&self, game: GameTime) -> Duration {
        self.anchor_wall + game.saturating_sub(self.anchor_game) * Speed::NORMAL.0 / self.speed.0
    }
}
