//! The well and what fits in it. It knows nothing of time.

pub(super) const COLUMNS: usize = 9;
pub(super) const ROWS: usize = 12;
pub(super) const WIDEST: usize = 4;

/// Rows count from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Piece {
    pub width: usize,
    pub column: usize,
    pub row: usize,
}

impl Piece {
    pub(super) fn entering(width: usize) -> Self {
        Self {
            width,
            column: (COLUMNS - width) / 2,
            row: 0,
        }
    }

    pub(super) fn columns(self) -> std::ops::Range<usize> {
        self.column..self.column + self.width
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

/// A filled cell holds the width of the piece that it came from, which gives its colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Well {
    pub rows: [[Option<usize>; COLUMNS]; ROWS],
}

impl Well {
    pub(super) fn fits(&self, piece: Piece) -> bool {
        let cells = self
            .rows
            .get(piece.row)
            .and_then(|row| row.get(piece.columns()));
        cells.is_some_and(|cells| cells.iter().all(Option::is_none))
    }

    pub(super) fn shifted(&self, piece: Piece, side: Side) -> Option<Piece> {
        let column = piece
            .column
            .checked_add_signed(if side == Side::Left { -1 } else { 1 })?;
        Some(Piece { column, ..piece }).filter(|&moved| self.fits(moved))
    }

    pub(super) fn lowered(&self, piece: Piece) -> Option<Piece> {
        Some(Piece {
            row: piece.row + 1,
            ..piece
        })
        .filter(|&moved| self.fits(moved))
    }

    /// Where it would come to rest.
    pub(super) fn landing(&self, piece: Piece) -> Piece {
        self.lowered(piece)
            .map_or(piece, |lower| self.landing(lower))
    }

    pub(super) fn place(&mut self, piece: Piece) {
        self.rows[piece.row][piece.columns()].fill(Some(piece.width));
    }

    pub(super) fn is_full(&self, row: usize) -> bool {
        self.rows[row].iter().all(Option::is_some)
    }

    /// From the floor to the top of a column's highest block.
    pub(super) fn height(&self, column: usize) -> usize {
        let top = self.rows.iter().position(|row| row[column].is_some());
        top.map_or(0, |row| ROWS - row)
    }

    /// Removes a row, and moves all above it down one.
    pub(super) fn collapse(&mut self, row: usize) {
        self.rows[row].fill(None);
        self.rows[..=row].rotate_right(1);
    }
}
