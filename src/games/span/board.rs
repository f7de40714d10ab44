//! The nine blocks, where they lie and how they look. Lengths are the wooden board's millimetres.

use crate::games::sequence::Pad;
use crate::toolkit::{Canvas, Colour, Ink, Path, Rect};

pub(super) const BLOCKS: usize = 9;
pub(super) const BOARD: Rect = Rect::new(0.0, 0.0, 255.0, 205.0);
const SIDE: f32 = 30.0;
/// Each block's lower left corner, with y upwards, as they were published.
const CORNERS: [(f32, f32); BLOCKS] = [
    (130.0, 155.0),
    (30.0, 145.0),
    (180.0, 120.0),
    (70.0, 110.0),
    (140.0, 90.0),
    (195.0, 60.0),
    (15.0, 50.0),
    (75.0, 20.0),
    (135.0, 30.0),
];
const WOOD: Colour = Colour::hex(0x4A63B8);

/// On the board, with y downwards.
pub(super) fn place_of(block: Pad) -> Rect {
    let (left, up) = CORNERS[block];
    Rect::new(left, BOARD.height - up - SIDE, SIDE, SIDE)
}

pub(super) fn outline(place: Rect) -> Path {
    Path::rounded(place.snapped(), corner_radius(place))
}

pub(super) fn draw_board(canvas: &mut Canvas, place: Rect) {
    canvas.rounded(place, place.height * 0.04, canvas.theme.panel);
}

pub(super) fn draw_block(canvas: &mut Canvas, place: Rect, is_lit: bool) {
    let (face, side) = match is_lit {
        true => (Ink::Solid(Colour::WHITE), WOOD.lighter(0.6)),
        false => (
            Ink::Vertical(WOOD.lighter(0.08), WOOD.darker(0.1)),
            WOOD.darker(0.5),
        ),
    };
    canvas.raised(place, corner_radius(place), place.height * 0.08, face, side);
}

/// A small board, with each path drawn on it from a dot at its start.
pub(super) fn draw_paths(canvas: &mut Canvas, place: Rect, paths: &[(&[Pad], Colour)]) {
    let board = place.fit(BOARD.width / BOARD.height);
    let scale = board.width / BOARD.width;
    let scaled = |block: Pad| {
        let own = place_of(block);
        Rect::new(own.x * scale, own.y * scale, SIDE * scale, SIDE * scale).moved(board.x, board.y)
    };
    for block in 0..BLOCKS {
        draw_block(canvas, scaled(block), false);
    }
    // Each is thinner than the last, so that where they agree both still show.
    let mut width = 7.0 * scale;
    for &(blocks, colour) in paths {
        let points = || blocks.iter().map(|&block| scaled(block).centre());
        canvas.stroke(&Path::through(points()), width, colour);
        if let Some(start) = points().next() {
            canvas.disc(start, width * 1.3, colour);
        }
        width *= 0.5;
    }
}

/// For the menu.
pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    draw_paths(
        canvas,
        square.scaled(1.12),
        &[(&[1, 3, 4, 2], canvas.theme.gold)],
    );
}

fn corner_radius(block: Rect) -> f32 {
    block.short_side() * 0.14
}
