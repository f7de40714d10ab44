//! How the well and its blocks look.

use super::model::{CLEAR_STEPS, Phase, Tetris};
use super::well::{COLUMNS, Piece, ROWS, WIDEST};
use crate::toolkit::{Canvas, Colour, Ink, Path, Point, Rect, theme};

const FLOOR: Colour = Colour::hex(0x0A0C11);

/// By width. The pattern has as many parts as the piece has cells.
const LOOKS: [(Colour, &str); WIDEST] = [
    (
        Colour::hex(0xF2B91C),
        "M50 35 C70 35 70 65 50 65 C30 65 30 35 50 35 Z",
    ),
    (Colour::hex(0x1FB864), "M28 39 72 39 M28 61 72 61"),
    (Colour::hex(0xE83A48), "M50 29 72 68 28 68 Z"),
    (Colour::hex(0x3C82FF), "M31 31 69 69 M69 31 31 69"),
];

/// A block of each width, drawn once for one size of cell.
pub(super) struct Blocks {
    cell: f32,
    drawings: [Canvas; WIDEST],
}

impl Blocks {
    pub(super) fn new(cell: f32) -> Self {
        let place = Rect::new(0.0, 0.0, cell, cell).inset((cell * 0.035).round().max(1.0));
        let drawings = LOOKS.map(|(colour, pattern)| {
            let mut canvas = Canvas::default();
            canvas.raised(
                place,
                cell * 0.15,
                cell * 0.08,
                Ink::Vertical(colour.lighter(0.18), colour),
                colour.darker(0.45),
            );
            canvas.stroke(
                &Path::svg(pattern).fit(place.moved(0.0, -cell * 0.04)),
                cell * 0.085,
                colour.darker(0.55),
            );
            canvas
        });
        Self { cell, drawings }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, piece: Piece, origin: Point) {
        for column in piece.columns() {
            self.draw_cell(canvas, piece.width, column, piece.row, origin);
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        width: usize,
        column: usize,
        row: usize,
        origin: Point,
    ) {
        canvas.stamp(
            &self.drawings[width - 1],
            origin.moved(column as f32 * self.cell, row as f32 * self.cell),
        );
    }

    pub(super) fn draw_well(&self, canvas: &mut Canvas, well: Rect, game: &Tetris) {
        let (cell, origin) = (self.cell, Point::new(well.x, well.y));
        let cells = |column: usize, row: usize, count: usize| {
            Rect::new(
                well.x + column as f32 * cell,
                well.y + row as f32 * cell,
                count as f32 * cell,
                cell,
            )
        };
        draw_walls(canvas, well, cell);
        let line = (cell / 40.0).ceil();
        (1..COLUMNS).for_each(|column| {
            canvas.block(
                Rect {
                    x: cells(column, 0, 1).x,
                    width: line,
                    ..well
                },
                theme::PANEL,
            )
        });
        (1..ROWS).for_each(|row| {
            canvas.block(
                Rect {
                    height: line,
                    ..cells(0, row, COLUMNS)
                },
                theme::PANEL,
            )
        });

        for (row, widths) in game.well.rows.iter().enumerate() {
            match game.phase {
                Phase::Clearing { row: full, steps } if full == row => {
                    let (bar, share) = (
                        cells(0, row, COLUMNS),
                        steps.left as f32 / CLEAR_STEPS as f32,
                    );
                    canvas.rounded(
                        Rect::around(bar.centre(), bar.width * share, cell * (0.3 + 0.65 * share)),
                        cell * 0.15,
                        theme::TEXT,
                    );
                }
                _ => (widths.iter().enumerate())
                    .filter_map(|(column, width)| Some((column, (*width)?)))
                    .for_each(|(column, width)| self.draw_cell(canvas, width, column, row, origin)),
            }
        }
        if let Some(piece) = game.piece() {
            let landing = game.well.landing(piece);
            if landing != piece {
                let outline = Path::rounded(
                    cells(landing.column, landing.row, landing.width).inset(cell * 0.08),
                    cell * 0.14,
                );
                canvas.stroke(&outline, cell * 0.055, LOOKS[piece.width - 1].0);
            }
            self.draw(canvas, piece, origin);
        }
    }
}

fn draw_walls(canvas: &mut Canvas, well: Rect, cell: f32) {
    let wall = (cell * 0.12).round().max(2.0);
    canvas.rounded(
        well.inset(-wall),
        cell * 0.26,
        Ink::Vertical(theme::EDGE, theme::EDGE.lighter(0.18)),
    );
    canvas.rounded(well.inset(-(wall * 0.4).floor()), cell * 0.18, FLOOR);
}

pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    let cell = (square.width / 5.4).floor();
    let well = Rect::around(square.centre(), cell * 5.0, cell * 5.0).snapped();
    draw_walls(canvas, well, cell);
    let blocks = Blocks::new(cell);
    for (width, column, row) in [(4, 0, 4), (3, 0, 3), (1, 0, 2), (2, 2, 0), (1, 4, 4)] {
        blocks.draw(
            canvas,
            Piece { width, column, row },
            Point::new(well.x, well.y),
        );
    }
}
