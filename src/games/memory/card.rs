//! How a card looks: its back, its face, and on the way between them.

use super::faces::{FACES, PAPER};
use super::table::Face;
use crate::toolkit::{Canvas, Colour, GridLayout, Ink, Path, Rect};

const BACK: Colour = Colour::hex(0x2350C4);

pub(super) fn corner_radius(card: Rect) -> f32 {
    card.height * 0.11
}

/// `width` is the share of its width that shows, as it turns.
pub(super) fn draw(canvas: &mut Canvas, place: Rect, face: Option<Face>, width: f32) {
    let card = Rect::around(place.centre(), place.width * width, place.height).snapped();
    let (unit, depth) = (place.short_side(), place.height * 0.04);
    let centre = card.centre().moved(0.0, -depth / 2.0);
    let square = |share: f32| Rect::around(centre, unit * share * width, unit * share);
    let Some(face) = face else {
        canvas.raised(
            card,
            corner_radius(card),
            depth,
            Ink::Vertical(BACK.lighter(0.08), BACK.darker(0.22)),
            BACK.darker(0.55),
        );
        let border = Rect::around(
            centre,
            card.width - unit * 0.16 * width,
            card.height - depth - unit * 0.16,
        );
        canvas.stroke(
            &Path::rounded(border, unit * 0.055),
            unit * 0.018,
            BACK.lighter(0.4),
        );
        let petals = Path::svg("M50 38 C38 26 42 12 50 0 C58 12 62 26 50 38 Z").rosette(8);
        canvas.fill(
            &petals.and(Path::star(4, 10.0, 7.0)).fit(square(0.62)),
            BACK.lighter(0.48),
        );
        let corners = Path::svg(
            "M9 7 20 7 9 18 Z M91 7 91 18 80 7 Z M91 93 80 93 91 82 Z M9 93 9 82 20 93 Z",
        );
        return canvas.fill(&corners.fit(border), BACK.lighter(0.3));
    };
    let paper = Colour::hex(PAPER);
    canvas.raised(card, corner_radius(card), depth, paper, paper.darker(0.32));
    FACES[face].draw(canvas, square(0.72));
}

pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    for (place, face) in GridLayout::new(2, 2)
        .cells(square, square.width * 0.05)
        .zip([Some(7), None, None, Some(7)])
    {
        draw(canvas, place, face, 1.0);
    }
}
