//! How fast a finger is moving up or down.

use std::time::Duration;

/// A finger that has rested this long is not moving.
const RECENT: Duration = Duration::from_millis(100);
/// Events that come together must not count as a very high speed.
const SHORTEST: Duration = Duration::from_millis(16);

#[derive(Default)]
pub(super) struct Speedometer {
    /// Times and heights, the oldest first.
    samples: Vec<(Duration, f32)>,
}

impl Speedometer {
    pub(super) fn note(&mut self, y: f32, now: Duration) {
        self.samples.retain(|&(time, _)| now <= time + RECENT);
        self.samples.push((now, y));
    }

    /// Downwards, in pixels a second.
    pub(super) fn speed(&self, now: Duration) -> f32 {
        let oldest = self.samples.iter().find(|&&(time, _)| now <= time + RECENT);
        let (Some(&(began, from)), Some(&(_, to))) = (oldest, self.samples.last()) else {
            return 0.0;
        };
        (to - from) / (now - began).max(SHORTEST).as_secs_f32()
    }
}
