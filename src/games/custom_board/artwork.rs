//! How a layout's panels look.

use super::values::Layout;
use crate::games::light::draw_gentle_light;
use crate::toolkit::{Canvas, Colour, Path, Rect};

pub(super) fn draw_panel(canvas: &mut Canvas, place: Rect, colour: Colour) {
    let depth = place.short_side() * 0.035;
    canvas.raised(
        place,
        corner_radius(place),
        depth,
        colour.into(),
        colour.darker(0.4),
    );
}

/// The original's thin line around a panel, by which black on black still shows.
pub(super) fn draw_outline(canvas: &mut Canvas, place: Rect, resting: Colour, background: Colour) {
    let colour = resting.mix(background.legible_ink(), 0.45);
    canvas.rounded(
        place.snapped().inset(-1.0),
        corner_radius(place) + 1.0,
        colour,
    );
}

/// It keeps inside the panel, whose colour `ink` stands out from.
pub(super) fn light_gently(canvas: &mut Canvas, place: Rect, ink: Colour) {
    let margin = place.short_side() * 0.06;
    let outline = Path::rounded(place.inset(margin), corner_radius(place));
    let mark = place.top_left().moved(margin * 3.6, margin * 3.6);
    draw_gentle_light(canvas, &outline, mark, ink);
}

/// A ring outside the panel's edges.
pub(super) fn draw_highlight(canvas: &mut Canvas, panel: Rect, thickness: f32, colour: Colour) {
    if thickness <= 0.0 {
        return;
    }
    let panel = panel.snapped();
    let radius = corner_radius(panel);
    let thickness = thickness.round().max(1.0);
    // A file may ask for a ring far larger than any window.
    let outer = panel
        .inset(-thickness)
        .intersection(canvas.area().inset(-2.0 * radius));
    let ring = Path::rounded(outer, radius + thickness.min(radius));
    canvas.fill(&ring.with_hole(&Path::rounded(panel, radius)), colour);
}

/// For the menu.
pub(super) fn draw_miniature(canvas: &mut Canvas, place: Rect, layout: &Layout) {
    let own = layout.size.rect();
    let board = place.fit(own.width / own.height);
    let scale = board.width / own.width;
    for panel in &layout.panels {
        let rect = panel.rect_within(layout.size);
        let scaled = Rect::new(
            rect.x * scale,
            rect.y * scale,
            rect.width * scale,
            rect.height * scale,
        );
        draw_panel(
            canvas,
            scaled.moved(board.x, board.y),
            panel.resting.colour(),
        );
    }
}

fn corner_radius(panel: Rect) -> f32 {
    panel.short_side() * 0.07
}
