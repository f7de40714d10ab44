//! The order of the pieces: all seven shuffled, again and again.

use std::collections::VecDeque;

use super::tetromino::Shape;
use crate::toolkit::Random;

pub(super) const SHOWN_AHEAD: usize = 5;

#[derive(Default)]
pub(super) struct Bag {
    coming: VecDeque<Shape>,
}

impl Bag {
    pub(super) fn take(&mut self, random: &mut Random) -> Shape {
        if self.coming.len() <= SHOWN_AHEAD {
            let mut shapes = Shape::ALL;
            random.shuffle(&mut shapes);
            self.coming.extend(shapes);
        }
        self.coming.pop_front().expect("it has just been filled")
    }

    /// The next first.
    pub(super) fn ahead(&self) -> Vec<Shape> {
        self.coming.iter().copied().take(SHOWN_AHEAD).collect()
    }
}
