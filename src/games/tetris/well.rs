//! The well and what fits in it. It knows nothing of time, or of any piece's shape.

use super::blocks::Look;

/// Both count from 0: columns from the left, and rows from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub(super) const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    pub(super) fn moved(self, right: i32, up: i32) -> Self {
        Self::new(self.column + right, self.row + up)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

/// All that the well needs to know of something that falls.
pub(super) trait Piece: Copy {
    fn cells(self) -> impl Iterator<Item = Cell>;
    fn moved(self, right: i32, up: i32) -> Self;
    fn look(self) -> Look;

    fn left_column(self) -> usize {
        let columns = self.cells().map(|cell| cell.column);
        columns.min().unwrap_or(0) as usize
    }

    fn bottom_row(self) -> i32 {
        self.cells().map(|cell| cell.row).min().unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Well<const COLUMNS: usize, const ROWS: usize> {
    /// From the floor up. A filled cell keeps the look of the piece that it came from.
    pub rows: [[Option<Look>; COLUMNS]; ROWS],
}

impl<const COLUMNS: usize, const ROWS: usize> Well<COLUMNS, ROWS> {
    pub(super) fn empty() -> Self {
        Self {
            rows: [[None; COLUMNS]; ROWS],
        }
    }

    /// No cell outside the well is free.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        let is_inside =
            (0..COLUMNS as i32).contains(&cell.column) && (0..ROWS as i32).contains(&cell.row);
        is_inside && self.rows[cell.row as usize][cell.column as usize].is_none()
    }

    pub(super) fn fits(&self, piece: impl Piece) -> bool {
        piece.cells().all(|cell| self.is_free(cell))
    }

    pub(super) fn shifted<P: Piece>(&self, piece: P, side: Side) -> Option<P> {
        let moved = match side {
            Side::Left => piece.moved(-1, 0),
            Side::Right => piece.moved(1, 0),
        };
        self.fits(moved).then_some(moved)
    }

    pub(super) fn lowered<P: Piece>(&self, piece: P) -> Option<P> {
        let lower = piece.moved(0, -1);
        self.fits(lower).then_some(lower)
    }

    /// Where it would come to rest.
    pub(super) fn landing<P: Piece>(&self, mut piece: P) -> P {
        while let Some(lower) = self.lowered(piece) {
            piece = lower;
        }
        piece
    }

    /// The piece must be inside the well.
    pub(super) fn place(&mut self, piece: impl Piece) {
        for cell in piece.cells() {
            self.rows[cell.row as usize][cell.column as usize] = Some(piece.look());
        }
    }

    /// The highest first.
    pub(super) fn full_rows(&self) -> Vec<usize> {
        let is_full = |row: &usize| self.rows[*row].iter().all(Option::is_some);
        (0..ROWS).rev().filter(is_full).collect()
    }

    /// Removes each full row, and moves all above it down one.
    pub(super) fn remove_full_rows(&mut self) {
        for row in self.full_rows() {
            self.rows[row].fill(None);
            self.rows[row..].rotate_left(1);
        }
    }

    /// From the floor to the top of each column's highest block.
    pub(super) fn heights(&self) -> [usize; COLUMNS] {
        std::array::from_fn(|column| {
            let top = self.rows.iter().rposition(|row| row[column].is_some());
            top.map_or(0, |row| row + 1)
        })
    }
}
