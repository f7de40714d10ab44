//! Random choices that a seed fixes for good, on every machine and in every release.
//!
//! `rand` promises a stable `Xoshiro256PlusPlus`, but not a stable `random_range` or `shuffle`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// It does not depend on how the game of `seed` was played.
    pub(crate) fn seed_after(seed: u64) -> u64 {
        Self::new(!seed).0.next_u64() >> 32
    }

    /// One of `0..count`, each as likely as the others.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        // The few values past the last whole multiple would favour small results.
        let fair = u64::MAX - u64::MAX % count;
        loop {
            let raw = self.0.next_u64();
            if raw < fair {
                return (raw % count) as usize;
            }
        }
    }

    /// Fisher and Yates's shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_seed_gives_these_values_for_good() {
        let mut random = Random::new(1234);
        assert_eq!(
            [4, 4, 4, 9, 30, 1000].map(|count| random.below(count)),
            [3, 1, 1, 6, 25, 423]
        );
        let mut items = [0, 1, 2, 3, 4, 5];
        random.shuffle(&mut items);
        assert_eq!(items, [1, 4, 0, 3, 5, 2]);
        assert_eq!(Random::seed_after(1234), 217_816_635);
    }

    #[test]
    fn every_order_of_a_shuffle_is_as_likely() {
        let (mut random, mut counts) = (Random::new(1), HashMap::new());
        for _ in 0..240_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(
            counts.values().all(|count| (9600..10_400).contains(count)),
            "{counts:?}"
        );
    }
}
