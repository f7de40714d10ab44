//! How fast pieces fall.

use std::time::Duration;

const FASTEST_LEVEL: u32 = 20;

/// For one row: (0.8 − 0.007 × (level − 1)) to the power of (level − 1), in seconds.
pub(super) fn fall_time(level: u32) -> Duration {
    let steps = level.min(FASTEST_LEVEL) - 1;
    let factor = 0.8 - 0.007 * f64::from(steps);
    // Multiplied out, since `powi` may differ between machines and a seed must not.
    let mut seconds = 1.0;
    for _ in 0..steps {
        seconds *= factor;
    }
    Duration::from_secs_f64(seconds)
}
