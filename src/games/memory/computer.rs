//! The computer player. It is never given the table, so it knows only the cards that it was shown.

use std::collections::VecDeque;

use super::grid::Place;
use super::table::Face;
use crate::toolkit::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    Forgetful,
    Sharp,
    Perfect,
}

impl Strength {
    fn cards_remembered(self) -> usize {
        match self {
            Self::Forgetful => 3,
            Self::Sharp => 7,
            Self::Perfect => usize::MAX,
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
        let known = match up {
            Some(place) => self.partner_of(place),
            None => self
                .seen
                .iter()
                .find_map(|&(place, _)| self.partner_of(place)),
        };
        if let Some(place) = known {
            return place;
        }
        // A partner that is not known is among these, so there is always one.
        let mut unknown = face_down.to_vec();
        unknown.retain(|&place| self.face_at(place).is_none());
        unknown[random.below(unknown.len())]
    }

    fn face_at(&self, place: Place) -> Option<Face> {
        let card = self.seen.iter().find(|(seen_at, _)| *seen_at == place);
        card.map(|&(_, face)| face)
    }

    fn partner_of(&self, place: Place) -> Option<Place> {
        let face = self.face_at(place)?;
        let mut cards = self.seen.iter();
        let partner = cards.find(|&&(other, other_face)| other != place && other_face == face);
        partner.map(|&(other, _)| other)
    }
}
