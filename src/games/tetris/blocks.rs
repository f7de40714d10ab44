//! How the well and its blocks look. Lengths are shares of a cell.

use super::model::{CLEAR_STEPS, Phase};
use super::well::{COLUMNS, Piece, ROWS, WIDEST, Well};
use crate::toolkit::{Canvas, Colour, Icon, Ink, Path, Point, Rect};

const FLOOR: Colour = Colour::hex(0x0A0C11);

/// By width. The pattern has as many parts as the piece has cells.
const LOOKS: [(Colour, Icon); WIDEST] = [
    (
        Colour::hex(0xF2B91C),
        "M50 35 C70 35 70 65 50 65 C30 65 30 35 50 35 Z",
    ),
    (Colour::hex(0x1FB864), "M28 39 72 39 M28 61 72 61"),
    (Colour::hex(0xE83A48), "M50 29 72 68 28 68 Z"),
    (Colour::hex(0x3C82FF), "M31 31 69 69 M69 31 31 69"),
];

/// Square cells on the screen, with rows counted from the top.
#[derive(Clone, Copy)]
struct Cells {
    origin: Point,
    side: f32,
}

impl Cells {
    fn filling(place: Rect, columns: usize) -> Self {
        let place = place.snapped();
        Self {
            origin: place.top_left(),
            side: (place.width / columns as f32).round(),
        }
    }

    /// `count` cells side by side.
    fn run(self, column: usize, row: usize, count: usize) -> Rect {
        let corner = self
            .origin
            .moved(column as f32 * self.side, row as f32 * self.side);
        Rect::new(corner.x, corner.y, count as f32 * self.side, self.side)
    }
}

pub(super) fn draw_well(
    canvas: &mut Canvas,
    place: Rect,
    well: &Well,
    phase: Phase,
    is_gentle: bool,
) {
    let cells = Cells::filling(place, COLUMNS);
    draw_walls(canvas, place.snapped(), cells.side);
    draw_grid(canvas, place.snapped(), cells);
    for (row, widths) in well.rows.iter().enumerate() {
        if let Phase::Clearing { row: full, steps } = phase
            && full == row
            && !is_gentle
        {
            draw_vanishing(
                canvas,
                cells.run(0, row, COLUMNS),
                steps.left as f32 / CLEAR_STEPS as f32,
            );
            continue;
        }
        for (column, width) in widths.iter().enumerate() {
            if let Some(width) = *width {
                draw_block(canvas, cells.run(column, row, 1), width);
            }
        }
    }
    if let Phase::Falling(falling) = phase {
        let landing = well.landing(falling.piece);
        if landing != falling.piece {
            draw_ghost(canvas, cells, landing);
        }
        draw_piece(canvas, cells, falling.piece);
    }
}

/// A bar that fills `place`.
pub(super) fn draw_bar(canvas: &mut Canvas, place: Rect, width: usize) {
    let bar = Piece {
        width,
        column: 0,
        row: 0,
    };
    draw_piece(canvas, Cells::filling(place, width), bar);
}

/// For the menu.
pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    const SIDE: usize = 5;
    let cell = (square.width / 5.4).floor();
    let well = Rect::around(square.centre(), cell * SIDE as f32, cell * SIDE as f32).snapped();
    draw_walls(canvas, well, cell);
    for (width, column, row) in [(4, 0, 4), (3, 0, 3), (1, 0, 2), (2, 2, 0), (1, 4, 4)] {
        draw_piece(
            canvas,
            Cells::filling(well, SIDE),
            Piece { width, column, row },
        );
    }
}

fn draw_piece(canvas: &mut Canvas, cells: Cells, piece: Piece) {
    for column in piece.columns() {
        draw_block(canvas, cells.run(column, piece.row, 1), piece.width);
    }
}

fn draw_block(canvas: &mut Canvas, cell: Rect, width: usize) {
    let (colour, pattern) = LOOKS[width - 1];
    canvas.stamp(("block", width), cell, |canvas, cell| {
        let side = cell.width;
        let block = cell.inset((side * 0.035).round().max(1.0));
        let face = Ink::Vertical(colour.lighter(0.18), colour);
        canvas.raised(block, side * 0.15, side * 0.08, face, colour.darker(0.45));
        let pattern = Path::svg(pattern).fit(block.moved(0.0, -side * 0.04));
        canvas.stroke(&pattern, side * 0.085, colour.darker(0.55));
    });
}

/// An outline where the piece will land.
fn draw_ghost(canvas: &mut Canvas, cells: Cells, landing: Piece) {
    let (colour, _) = LOOKS[landing.width - 1];
    let place = cells.run(landing.column, landing.row, landing.width);
    let outline = Path::rounded(place.inset(cells.side * 0.08), cells.side * 0.14);
    canvas.stroke(&outline, cells.side * 0.06, colour);
}

/// A full row shrinks away. `left` is the share of it that is still there.
fn draw_vanishing(canvas: &mut Canvas, row: Rect, left: f32) {
    let height = row.height * (0.3 + 0.65 * left);
    let bar = Rect::around(row.centre(), row.width * left, height);
    canvas.rounded(bar, row.height * 0.15, canvas.theme.text);
}

fn draw_grid(canvas: &mut Canvas, well: Rect, cells: Cells) {
    let line = (cells.side / 40.0).ceil();
    for column in 1..COLUMNS {
        let x = cells.run(column, 0, 1).x;
        canvas.block(Rect::new(x, well.y, line, well.height), canvas.theme.panel);
    }
    for row in 1..ROWS {
        let y = cells.run(0, row, 1).y;
        canvas.block(Rect::new(well.x, y, well.width, line), canvas.theme.panel);
    }
}

fn draw_walls(canvas: &mut Canvas, well: Rect, cell: f32) {
    let wall = (cell * 0.12).round().max(2.0);
    let edge = canvas.theme.edge;
    canvas.rounded(
        well.inset(-wall),
        cell * 0.26,
        Ink::Vertical(edge, edge.lighter(0.18)),
    );
    canvas.rounded(well.inset(-(wall * 0.4).floor()), cell * 0.18, FLOOR);
}
