//! How a well and its blocks look. Lengths are shares of a cell.

use super::clearing::Clearing;
use super::well::{Cell, Piece, Well};
use crate::toolkit::{Canvas, Colour, Icon, Ink, Path, Point, Rect};

const FLOOR: Colour = Colour::hex(0x0A0C11);

/// Each colour has a pattern of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    GoldDot,
    GreenLines,
    RedTriangle,
    BlueCross,
    TealSquare,
    PinkDiamond,
    VioletWave,
    /// A piece that cannot be used now.
    GreySlash,
}

impl Look {
    fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::GoldDot => 0xF2B91C,
            Self::GreenLines => 0x1FB864,
            Self::RedTriangle => 0xE83A48,
            Self::BlueCross => 0x3C82FF,
            Self::TealSquare => 0x4FD8DE,
            Self::PinkDiamond => 0xF78FC4,
            Self::VioletWave => 0x9C66F0,
            Self::GreySlash => 0x666E80,
        })
    }

    fn pattern(self) -> Icon {
        match self {
            Self::GoldDot => "M50 35 C70 35 70 65 50 65 C30 65 30 35 50 35 Z",
            Self::GreenLines => "M28 39 72 39 M28 61 72 61",
            Self::RedTriangle => "M50 29 72 68 28 68 Z",
            Self::BlueCross => "M31 31 69 69 M69 31 31 69",
            Self::TealSquare => "M29 29 71 29 71 71 29 71 Z",
            Self::PinkDiamond => "M50 25 72 50 50 75 28 50 Z",
            Self::VioletWave => "M25 60 41 38 59 62 75 40",
            Self::GreySlash => "M68 32 32 68",
        }
    }
}

/// Square cells on the screen.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    bottom_left: Point,
    pub side: f32,
}

impl Cells {
    pub(super) fn filling(place: Rect, columns: usize) -> Self {
        let place = place.snapped();
        Self {
            bottom_left: Point::new(place.x, place.bottom()),
            side: (place.width / columns as f32).round(),
        }
    }

    /// `count` cells side by side, from `first`.
    pub(super) fn run(self, first: Cell, count: usize) -> Rect {
        let x = self.bottom_left.x + first.column as f32 * self.side;
        let y = self.bottom_left.y - (first.row + 1) as f32 * self.side;
        Rect::new(x, y, count as f32 * self.side, self.side)
    }
}

/// The walls, which fill `place`, and the lowest `shown_rows` rows of locked blocks.
/// With `clearing`, full rows shrink away. Gives the cells, for what is drawn on top.
pub(super) fn draw_well<const COLUMNS: usize, const ROWS: usize>(
    canvas: &mut Canvas,
    place: Rect,
    well: &Well<COLUMNS, ROWS>,
    shown_rows: usize,
    clearing: Option<Clearing>,
) -> Cells {
    let cells = Cells::filling(place, COLUMNS);
    draw_walls(canvas, place.snapped(), cells.side);
    draw_grid(canvas, place.snapped(), cells.side);
    let full_rows = well.full_rows();
    for (row, looks) in well.rows.iter().enumerate().take(shown_rows) {
        let first = Cell::new(0, row as i32);
        if let Some(clearing) = clearing
            && full_rows.contains(&row)
        {
            draw_vanishing(canvas, cells.run(first, COLUMNS), clearing.share_left());
            continue;
        }
        for (column, look) in (0..).zip(looks) {
            if let Some(look) = *look {
                draw_block(canvas, cells.run(first.moved(column, 0), 1), look);
            }
        }
    }
    cells
}

pub(super) fn draw_piece(canvas: &mut Canvas, cells: Cells, piece: impl Piece) {
    for cell in piece.cells() {
        draw_block(canvas, cells.run(cell, 1), piece.look());
    }
}

/// A small well with some pieces in it, for the menu.
pub(super) fn draw_sample(canvas: &mut Canvas, square: Rect, pieces: &[impl Piece]) {
    const SIDE: usize = 5;
    let cell = (square.width / 5.4).floor();
    let side = cell * SIDE as f32;
    let well = Rect::around(square.centre(), side, side).snapped();
    draw_walls(canvas, well, cell);
    for &piece in pieces {
        draw_piece(canvas, Cells::filling(well, SIDE), piece);
    }
}

pub(super) fn draw_block(canvas: &mut Canvas, cell: Rect, look: Look) {
    let cell = cell.snapped();
    let side = cell.width;
    let colour = look.colour();
    let block = cell.inset((side * 0.035).round().max(1.0));
    let face = Ink::Vertical(colour.lighter(0.18), colour);
    canvas.raised(block, side * 0.15, side * 0.08, face, colour.darker(0.45));
    let pattern = Path::svg(look.pattern()).fit(block.moved(0.0, -side * 0.04));
    canvas.stroke(&pattern, side * 0.085, colour.darker(0.55));
}

/// An outline around cells where a piece will land. `place` is one row high.
pub(super) fn draw_ghost(canvas: &mut Canvas, place: Rect, look: Look) {
    let side = place.height;
    let outline = Path::rounded(place.inset(side * 0.08), side * 0.14);
    canvas.stroke(&outline, side * 0.06, look.colour());
}

/// A full row shrinks away. `left` is the share of it that is still there.
fn draw_vanishing(canvas: &mut Canvas, row: Rect, left: f32) {
    let height = row.height * (0.3 + 0.65 * left);
    let bar = Rect::around(row.centre(), row.width * left, height);
    canvas.rounded(bar, row.height * 0.15, canvas.theme.text);
}

fn draw_grid(canvas: &mut Canvas, well: Rect, cell: f32) {
    if cell < 1.0 {
        return;
    }
    let line = (cell / 40.0).ceil();
    let count_in = |length: f32| (length / cell).round() as usize;
    for column in 1..count_in(well.width) {
        let x = well.x + column as f32 * cell;
        canvas.block(Rect::new(x, well.y, line, well.height), canvas.theme.panel);
    }
    for row in 1..count_in(well.height) {
        let y = well.y + row as f32 * cell;
        canvas.block(Rect::new(well.x, y, well.width, line), canvas.theme.panel);
    }
}

fn draw_walls(canvas: &mut Canvas, well: Rect, cell: f32) {
    let wall = (cell * 0.12).round().max(2.0);
    let edge = canvas.theme.edge;
    let ink = Ink::Vertical(edge, edge.lighter(0.18));
    canvas.rounded(well.inset(-wall), cell * 0.26, ink);
    canvas.rounded(well.inset(-(wall * 0.4).floor()), cell * 0.18, FLOOR);
}
