//! A piece that is one cell high.

use crate::games::tetris::blocks::Look;
use crate::games::tetris::well::{Cell, Piece};

pub(super) const COLUMNS: usize = 9;
pub(super) const ROWS: usize = 12;
pub(super) const WIDEST: usize = 4;

/// By width. The pattern has as many parts as the bar has cells.
const LOOKS: [Look; WIDEST] = [
    Look::GoldDot,
    Look::GreenLines,
    Look::RedTriangle,
    Look::BlueCross,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bar {
    pub width: usize,
    pub left: Cell,
}

impl Bar {
    pub(super) fn entering(width: usize) -> Self {
        let column = (COLUMNS - width) / 2;
        let left = Cell::new(column as i32, ROWS as i32 - 1);
        Self { width, left }
    }
}

impl Piece for Bar {
    fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width as i32).map(move |right| self.left.moved(right, 0))
    }

    fn moved(self, right: i32, up: i32) -> Self {
        let left = self.left.moved(right, up);
        Self { left, ..self }
    }

    fn look(self) -> Look {
        LOOKS[self.width - 1]
    }
}
