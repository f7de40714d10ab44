//! How a pad shows that it is lit, for a player who must not see flashes.

use crate::toolkit::{Canvas, Colour, Path, Point};

/// Shares of the window's area. Two pads together, one going out as another lights, stay under 5%.
const OUTLINE_SHARE: f32 = 0.018;
const MARK_SHARE: f32 = 0.0045;

/// A bold line along `outline`, and a bull's-eye at `mark`. `ink` stands out from the pad.
pub(super) fn draw_gentle_light(canvas: &mut Canvas, outline: &Path, mark: Point, ink: Colour) {
    let window = canvas.area();
    let area = window.width * window.height;
    let pad = outline.bounds();
    let perimeter = 2.0 * (pad.width + pad.height);
    let width = (OUTLINE_SHARE * area / perimeter.max(1.0)).min(pad.short_side() * 0.12);
    canvas.stroke(outline, width, ink);

    let radius = (MARK_SHARE * area / std::f32::consts::PI)
        .sqrt()
        .min(pad.short_side() * 0.14);
    canvas.disc(mark, radius, ink);
    canvas.disc(mark, radius * 0.45, ink.legible_ink());
}
