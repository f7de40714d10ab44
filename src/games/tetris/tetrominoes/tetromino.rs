//! The seven shapes, and a piece of one in a place.

use super::HEIGHT;
use crate::games::tetris::blocks::Look;
use crate::games::tetris::well::{Cell, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Shape {
    /// The bags are shuffled from this order, so a seed depends on it.
    pub(super) const ALL: [Self; 7] = [
        Self::I,
        Self::J,
        Self::L,
        Self::O,
        Self::S,
        Self::T,
        Self::Z,
    ];

    pub(super) fn letter(self) -> char {
        match self {
            Self::I => 'I',
            Self::J => 'J',
            Self::L => 'L',
            Self::O => 'O',
            Self::S => 'S',
            Self::T => 'T',
            Self::Z => 'Z',
        }
    }

    /// The side of the box in which it turns.
    fn box_side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// The column and row of each cell as it enters, from the box's bottom left.
    fn places(self) -> [(i32, i32); 4] {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::J => [(0, 1), (1, 1), (2, 1), (0, 2)],
            Self::L => [(0, 1), (1, 1), (2, 1), (2, 2)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
            Self::T => [(0, 1), (1, 1), (2, 1), (1, 2)],
            Self::Z => [(1, 1), (2, 1), (0, 2), (1, 2)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    Clockwise,
    Anticlockwise,
    Half,
}

/// Where the side that was on top now points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub(super) const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(super) fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        };
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }

    /// As the messages name it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tetromino {
    pub shape: Shape,
    pub facing: Facing,
    /// The bottom left of its box.
    pub corner: Cell,
}

impl Tetromino {
    /// Flat side down, and as far to the left and down as it can be.
    pub(super) fn at_origin(shape: Shape) -> Self {
        let piece = Self {
            shape,
            facing: Facing::Up,
            corner: Cell::new(0, 0),
        };
        piece.moved(0, -piece.bottom_row())
    }

    /// In the middle, just above the walls.
    pub(super) fn entering(shape: Shape) -> Self {
        let column = if shape == Shape::O { 4 } else { 3 };
        Self::at_origin(shape).moved(column, HEIGHT as i32)
    }

    /// The cell at a place in its box, once the box has turned as the piece has.
    pub(super) fn cell_at(self, (mut column, mut row): (i32, i32)) -> Cell {
        let last = self.shape.box_side() - 1;
        for _ in 0..self.facing as usize {
            (column, row) = (row, last - column);
        }
        self.corner.moved(column, row)
    }
}

impl Piece for Tetromino {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let places = self.shape.places().into_iter();
        places.map(move |place| self.cell_at(place))
    }

    fn moved(self, right: i32, up: i32) -> Self {
        let corner = self.corner.moved(right, up);
        Self { corner, ..self }
    }

    fn look(self) -> Look {
        match self.shape {
            Shape::I => Look::GreenLines,
            Shape::J => Look::GoldDot,
            Shape::L => Look::VioletWave,
            Shape::O => Look::TealSquare,
            Shape::S => Look::PinkDiamond,
            Shape::T => Look::RedTriangle,
            Shape::Z => Look::BlueCross,
        }
    }
}
