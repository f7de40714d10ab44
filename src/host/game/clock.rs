//! Game time, which can stand still, run fast, or stretch.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A moment in a game, counted from its start.
pub(crate) type GameTime = Duration;

/// Game time over wall time, in thousandths so that converting between them is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(u32);

impl Speed {
    pub(crate) const NORMAL: Self = Self(1000);
    /// What the Options page steps through.
    const STEPS: [u32; 9] = [250, 500, 750, 1000, 1250, 1500, 2000, 3000, 4000];

    pub(crate) fn slower(self) -> Option<Self> {
        Self::STEPS
            .into_iter()
            .rfind(|&step| step < self.0)
            .map(Self)
    }

    pub(crate) fn faster(self) -> Option<Self> {
        Self::STEPS
            .into_iter()
            .find(|&step| step > self.0)
            .map(Self)
    }

    pub(crate) fn wall_length(self, game: Duration) -> Duration {
        game * Self::NORMAL.0 / self.0
    }

    pub(crate) fn game_length(self, wall: Duration) -> Duration {
        wall * self.0 / Self::NORMAL.0
    }

    /// The game time that lasts at least `length` by the wall clock too.
    pub(crate) fn never_faster(self, length: Duration) -> Duration {
        length.max(self.game_length(length))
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

impl fmt::Display for Speed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", f64::from(self.0) / 1000.0)
    }
}

pub(crate) struct Clock {
    speed: Speed,
    /// One moment by both clocks. All others are worked out from it, so errors do not add up.
    anchor_game: GameTime,
    anchor_wall: Duration,
}

impl Clock {
    /// A clock by which it is `game` time at `wall` time.
    pub(crate) fn new(speed: Speed, game: GameTime, wall: Duration) -> Self {
        Self {
            speed,
            anchor_game: game,
            anchor_wall: wall,
        }
    }

    pub(crate) fn set(&mut self, game: GameTime, wall: Duration) {
        *self = Self::new(self.speed, game, wall);
    }

    pub(crate) fn game_time(&self, wall: Duration) -> GameTime {
        let since_anchor = wall.saturating_sub(self.anchor_wall);
        self.anchor_game + self.speed.game_length(since_anchor)
    }

    pub(crate) fn wall_time(&self, game: GameTime) -> Duration {
        let since_anchor = game.saturating_sub(self.anchor_game);
        self.anchor_wall + self.speed.wall_length(since_anchor)
    }
}

/// `1:05.30`: minutes, seconds and hundredths.
pub(crate) fn stopwatch(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = time.as_secs() % 60;
    let hundredths = time.subsec_millis() / 10;
    format!("{minutes}:{seconds:02}.{hundredths:02}")
}
