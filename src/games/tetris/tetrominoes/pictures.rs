//! The well as it is now, and pieces on their own.

use super::HEIGHT;
use super::model::{Phase, Tetrominoes};
use super::tetromino::{Facing, Shape, Tetromino};
use crate::games::tetris::blocks::{self, Cells, Look};
use crate::games::tetris::well::{Cell, Piece};
use crate::toolkit::{Canvas, Environment, Picture, Rect};

/// Pieces enter in the two rows above the walls, so those show too.
pub(super) const SHOWN_ROWS: usize = HEIGHT + 2;
/// The room that a piece on its own needs, in cells.
const ROOM: (f32, f32) = (4.0, 2.6);

/// Its place is between the walls, and the rows above them are drawn above it.
pub(super) fn well(game: &Tetrominoes, env: &Environment) -> Picture {
    let well = game.well.clone();
    let piece = game.piece();
    let clearing = match game.phase {
        Phase::Clearing(clearing) if !env.is_gentle => Some(clearing),
        _ => None,
    };
    Picture::new(move |canvas, place| {
        let cells = blocks::draw_well(canvas, place, &well, SHOWN_ROWS, clearing);
        let Some(piece) = piece else {
            return;
        };
        for cell in well.landing(piece).cells() {
            blocks::draw_ghost(canvas, cells.run(cell, 1), piece.look());
        }
        blocks::draw_piece(canvas, cells, piece);
    })
}

/// Pieces one below another, in a place with room for `slots` of them.
pub(super) fn waiting(shapes: Vec<Shape>, slots: usize, can_be_used: bool) -> Picture {
    Picture::new(move |canvas, place| {
        let slot_height = place.height / slots as f32;
        let side = (place.width / ROOM.0).min(slot_height / ROOM.1).floor();
        for (index, &shape) in shapes.iter().enumerate() {
            let top = place.y + index as f32 * slot_height;
            let slot = Rect::new(place.x, top, place.width, slot_height);
            let piece = Tetromino::at_origin(shape);
            let look = if can_be_used {
                piece.look()
            } else {
                Look::GreySlash
            };
            draw_centred(canvas, slot, piece, side, look);
        }
    })
}

fn draw_centred(canvas: &mut Canvas, slot: Rect, piece: Tetromino, side: f32, look: Look) {
    let columns = piece.cells().map(|cell| cell.column + 1).max().unwrap_or(1);
    let rows = piece.cells().map(|cell| cell.row + 1).max().unwrap_or(1);
    let bounds = Rect::around(slot.centre(), columns as f32 * side, rows as f32 * side);
    let cells = Cells::filling(bounds, columns as usize);
    for cell in piece.cells() {
        blocks::draw_block(canvas, cells.run(cell, 1), look);
    }
}

/// For the menu.
pub(in crate::games::tetris) fn picture(canvas: &mut Canvas, square: Rect) {
    let falling_t = Tetromino {
        shape: Shape::T,
        facing: Facing::Down,
        corner: Cell::new(1, 3),
    };
    let pieces = [
        Tetromino::at_origin(Shape::J),
        Tetromino::at_origin(Shape::O).moved(3, 0),
        falling_t,
    ];
    blocks::draw_sample(canvas, square, &pieces);
}
