//! The computer player. It is never given the table, so it knows only the cards that it was shown.

use std::collections::VecDeque;

use super::table::{CARDS, Face, Place};
use crate::host::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    Forgetful,
    Sharp,
    Perfect,
}

impl Strength {
    pub(super) const ALL: [Self; 3] = [Self::Forgetful, Self::Sharp, Self::Perfect];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Forgetful => "Forgetful",
            Self::Sharp => "Sharp",
            Self::Perfect => "Perfect",
        }
    }

    fn cards_remembered(self) -> usize {
        match self {
            Self::Forgetful => 3,
            Self::Sharp => 7,
            Self::Perfect => CARDS,
        }
    }
}

pub(super) struct Computer {
    strength: Strength,
    /// The latest first.
    seen: VecDeque<(Place, Face)>,
}

impl Computer {
    pub(super) fn new(strength: Strength) -> Self {
        Self {
            strength,
            seen: VecDeque::new(),
        }
    }

    pub(super) fn see(&mut self, place: Place, face: Face) {
        self.forget(&[place]);
        self.seen.push_front((place, face));
        self.seen.truncate(self.strength.cards_remembered());
    }

    pub(super) fn forget(&mut self, places: &[Place]) {
        self.seen.retain(|(place, _)| !places.contains(place));
    }

    /// Takes a pair that it knows of. Failing that, it looks at a card that it does not know.
    pub(super) fn choose(
        &self,
        up: Option<Place>,
        face_down: &[Place],
        random: &mut Random,
    ) -> Place {
        let partner = |&(place, face): &(Place, Face)| {
            self.seen
                .iter()
                .find(|other| other.0 != place && other.1 == face)
                .map(|other| other.0)
        };
        let known = self
            .seen
            .iter()
            .filter(|card| up.is_none_or(|place| place == card.0))
            .find_map(partner);
        known.unwrap_or_else(|| {
            // A partner that is not known is among these, so there is always one.
            let unknown: Vec<Place> = face_down
                .iter()
                .copied()
                .filter(|&place| self.seen.iter().all(|card| card.0 != place))
                .collect();
            unknown[random.below(unknown.len())]
        })
    }
}
