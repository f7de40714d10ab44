//! Measurements of one thing.

use std::time::{Duration, Instant};

#[derive(Clone, Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    /// In milliseconds.
    pub fn add(&mut self, time: Duration) {
        self.0.push(time.as_secs_f64() * 1000.0);
    }

    pub fn time(&mut self, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        self.add(start.elapsed());
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    /// By nearest rank.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
    }
}
