//! The cards and the rules. It knows nothing of time.

use crate::host::Random;

pub(super) const COLUMNS: usize = 6;
pub(super) const ROWS: usize = 5;
pub(super) const CARDS: usize = COLUMNS * ROWS;
pub(super) const PAIRS: usize = CARDS / 2;

/// An index in reading order.
pub(super) type Place = usize;
/// An index into the faces.
pub(super) type Face = usize;

/// `A1` to `F5`.
pub(super) fn place_name(place: Place) -> String {
    column_name(place % COLUMNS) + &row_name(place / COLUMNS)
}

pub(super) fn column_name(column: usize) -> String {
    char::from(b'A' + column as u8).to_string()
}

pub(super) fn row_name(row: usize) -> String {
    (row + 1).to_string()
}

pub(super) struct Table {
    faces: [Face; CARDS],
    removed: [bool; CARDS],
    /// At most two.
    up: Vec<Place>,
    seats: usize,
    pub turn: usize,
    pub pairs: [usize; 2],
    pub flips: u32,
}

impl Table {
    pub(super) fn deal(seats: usize, random: &mut Random) -> Self {
        let mut faces = std::array::from_fn(|place| place / 2);
        random.shuffle(&mut faces);
        Self {
            faces,
            removed: [false; CARDS],
            up: Vec::new(),
            seats,
            turn: 0,
            pairs: [0; 2],
            flips: 0,
        }
    }

    pub(super) fn face(&self, place: Place) -> Face {
        self.faces[place]
    }

    pub(super) fn up(&self) -> &[Place] {
        &self.up
    }

    pub(super) fn is_removed(&self, place: Place) -> bool {
        self.removed[place]
    }

    pub(super) fn is_face_down(&self, place: Place) -> bool {
        !self.removed[place] && !self.up.contains(&place)
    }

    pub(super) fn face_down(&self) -> Vec<Place> {
        (0..CARDS)
            .filter(|&place| self.is_face_down(place))
            .collect()
    }

    pub(super) fn is_match(&self) -> bool {
        matches!(self.up[..], [first, second] if self.faces[first] == self.faces[second])
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.pairs[0] + self.pairs[1] == PAIRS
    }

    /// Turns a card up, if the rules allow it, and returns its face.
    pub(super) fn flip(&mut self, place: Place) -> Option<Face> {
        if self.up.len() == 2 || !self.is_face_down(place) {
            return None;
        }
        self.up.push(place);
        self.flips += 1;
        Some(self.faces[place])
    }

    /// Takes away the two cards that are up, or turns them back and passes the turn.
    pub(super) fn settle(&mut self) {
        if self.is_match() {
            for &place in &self.up {
                self.removed[place] = true;
            }
            self.pairs[self.turn] += 1;
        } else {
            self.turn = (self.turn + 1) % self.seats;
        }
        self.up.clear();
    }
}
