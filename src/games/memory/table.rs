//! The cards and the rules. It knows nothing of time.

use super::grid::Place;
use crate::toolkit::Random;

/// Which of the pairs that were dealt a card belongs to.
pub(super) type Face = usize;

pub(super) struct Table {
    /// The card at each place. Cards 0 and 1 are the first pair's front and back, and so on.
    cards: Vec<usize>,
    removed: Vec<bool>,
    /// At most two.
    up: Vec<Place>,
    pub turn: usize,
    /// Taken by each player.
    pub pairs: Vec<usize>,
    /// The places whose cards have been up in an earlier turn.
    seen: Vec<bool>,
    /// For each pair, how often one card was up, and the other had been seen but was not chosen.
    pub misses: Vec<u32>,
    pub flips: u32,
}

impl Table {
    pub(super) fn deal(pairs: usize, seats: usize, random: &mut Random) -> Self {
        let mut cards: Vec<usize> = (0..2 * pairs).collect();
        random.shuffle(&mut cards);
        Self {
            removed: vec![false; cards.len()],
            seen: vec![false; cards.len()],
            cards,
            up: Vec::new(),
            turn: 0,
            pairs: vec![0; seats],
            misses: vec![0; pairs],
            flips: 0,
        }
    }

    pub(super) fn cards(&self) -> usize {
        self.cards.len()
    }

    pub(super) fn face(&self, place: Place) -> Face {
        self.cards[place] / 2
    }

    pub(super) fn is_front(&self, place: Place) -> bool {
        self.cards[place].is_multiple_of(2)
    }

    pub(super) fn up(&self) -> &[Place] {
        &self.up
    }

    pub(super) fn is_removed(&self, place: Place) -> bool {
        self.removed[place]
    }

    pub(super) fn is_face_down(&self, place: Place) -> bool {
        place < self.cards() && !self.removed[place] && !self.up.contains(&place)
    }

    pub(super) fn face_down(&self) -> Vec<Place> {
        (0..self.cards())
            .filter(|&place| self.is_face_down(place))
            .collect()
    }

    pub(super) fn is_match(&self) -> bool {
        matches!(self.up[..], [first, second] if self.face(first) == self.face(second))
    }

    pub(super) fn is_cleared(&self) -> bool {
        !self.removed.contains(&false)
    }

    /// Turns a card up, if the rules allow it, and returns its face.
    pub(super) fn flip(&mut self, place: Place) -> Option<Face> {
        if self.up.len() == 2 || !self.is_face_down(place) {
            return None;
        }
        self.up.push(place);
        self.flips += 1;
        Some(self.face(place))
    }

    /// Counts it, if the two cards that are up show that the first one's partner was forgotten.
    pub(super) fn note_miss(&mut self) {
        let [first, _] = self.up[..] else {
            return;
        };
        let face = self.face(first);
        let is_partner = |place: &Place| *place != first && self.face(*place) == face;
        let partner = (0..self.cards()).find(is_partner);
        if !self.is_match() && partner.is_some_and(|partner| self.seen[partner]) {
            self.misses[face] += 1;
        }
    }

    /// Takes away the two cards that are up, or turns them back and passes the turn.
    pub(super) fn settle(&mut self) {
        if self.is_match() {
            for &place in &self.up {
                self.removed[place] = true;
            }
            self.pairs[self.turn] += 1;
        } else {
            for &place in &self.up {
                self.seen[place] = true;
            }
            self.turn = (self.turn + 1) % self.pairs.len();
        }
        self.up.clear();
    }
}
