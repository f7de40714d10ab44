//! The parts of the round console. Every length is a share of its radius.

use crate::games::pads::{self, PADS};
use crate::games::simon::Pad;
use crate::toolkit::{Canvas, Colour, Ink, KeyCaps, Path, Point, Rect, Text, theme};

const PAD_OUTER: f32 = 0.905;
const PAD_INNER: f32 = 0.595;
const PAD_MIDDLE: f32 = 0.762;
/// From the axes to the pads.
const PAD_GAP: f32 = 0.036;

const STEEL: Colour = Colour::hex(0xE9EDF4);
const DARK_STEEL: Colour = Colour::hex(0x3F4551);
const WELL: Colour = Colour::hex(0x030405);

#[derive(Clone, Copy)]
pub(super) struct Console {
    pub centre: Point,
    pub radius: f32,
}

pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    let console = Console::inside(square);
    console.draw_body(canvas);
    (0..PADS.len()).for_each(|pad| console.draw_pad(canvas, pad, pad == 1));
    console.draw_start(
        canvas,
        Path::circle(console.centre, console.radius * 0.24),
        true,
    );
}

impl Console {
    pub(super) fn inside(area: Rect) -> Self {
        let centre = area.centre();
        Self {
            centre: Point::new(centre.x.round(), centre.y.round()),
            radius: (area.short_side() / 2.0).floor(),
        }
    }

    pub(super) fn at(self, right: f32, down: f32) -> Point {
        self.centre.moved(right * self.radius, down * self.radius)
    }

    pub(super) fn place(self, right: f32, down: f32, width: f32, height: f32) -> Rect {
        Rect::around(
            self.at(right, down),
            width * self.radius,
            height * self.radius,
        )
    }

    /// Rings from the rim inwards. Light from above makes a slope bright at the top, and a hollow at the bottom.
    pub(super) fn draw_body(self, canvas: &mut Canvas) {
        for (outer, inner, top, bottom) in [
            (1.0, 0.974, STEEL, DARK_STEEL),
            (0.982, 0.966, DARK_STEEL, STEEL.darker(0.3)),
            (0.958, 0.548, Colour::hex(0x30343E), Colour::hex(0x101217)),
            (0.556, 0.538, STEEL, DARK_STEEL),
            (0.543, 0.533, DARK_STEEL, STEEL.darker(0.35)),
            (0.527, 0.0, Colour::hex(0x242831), Colour::hex(0x0B0C10)),
        ] {
            let hole = Path::default()
                .arc(self.centre, self.radius * inner, 360.0, 0.0)
                .closed();
            canvas.fill(
                &Path::circle(self.centre, self.radius * outer).and(hole),
                Ink::Vertical(top, bottom),
            );
        }
    }

    pub(super) fn pad_outline(self, pad: Pad) -> Path {
        self.quarter_ring(pad, PAD_INNER, PAD_OUTER, PAD_GAP, 0.045)
    }

    pub(super) fn draw_pad(self, canvas: &mut Canvas, pad: Pad, lit: bool) {
        let colour = PADS[pad].colour;
        let ring = |grow: f32| {
            self.quarter_ring(
                pad,
                PAD_INNER - grow,
                PAD_OUTER + grow,
                PAD_GAP - grow,
                0.045 + grow,
            )
        };
        let (socket, bevel, inner, outer) = match lit {
            true => (
                colour,
                (Colour::WHITE, colour.lighter(0.55)),
                Colour::WHITE,
                colour.lighter(0.5),
            ),
            false => (
                WELL,
                (colour.lighter(0.3), colour.darker(0.62)),
                colour.darker(0.04),
                colour.darker(0.42),
            ),
        };
        canvas.fill(&ring(0.014), socket);
        canvas.fill(&ring(0.0), Ink::Vertical(bevel.0, bevel.1));
        canvas.fill(
            &ring(-0.012),
            Ink::Spot {
                centre: self.on_pad(pad, 0.0),
                radius: self.radius * 0.8,
                inner,
                outer,
            },
        );

        // The gloss follows whichever edge faces the light.
        let (from, to) = if pad < 2 {
            (PAD_OUTER - 0.064, PAD_OUTER - 0.026)
        } else {
            (PAD_INNER + 0.026, PAD_INNER + 0.062)
        };
        let gloss = Ink::Vertical(
            Colour::WHITE.faded(if pad < 2 { 0.42 } else { 0.04 }),
            Colour::WHITE.faded(if pad < 2 { 0.02 } else { 0.26 }),
        );
        canvas.fill(
            &self.quarter_ring(pad, from, to, PAD_GAP + 0.03, (to - from) / 2.0),
            gloss,
        );

        let symbol = Rect::around(
            self.on_pad(pad, 0.0),
            self.radius * 0.145,
            self.radius * 0.145,
        );
        PADS[pad].draw_symbol(canvas, symbol, lit);
    }

    pub(super) fn draw_keys(self, canvas: &mut Canvas, pad: Pad, lit: bool, caps: &KeyCaps) {
        let plate = if lit {
            Colour::WHITE
        } else {
            PADS[pad].colour.darker(0.62)
        };
        let radius = (self.radius * 0.047).max(8.5);
        for (label, swing) in pads::key_labels(pad, caps).iter().zip([-23.0, 23.0]) {
            let centre = self.on_pad(pad, swing);
            canvas.disc(centre, radius, plate);
            canvas.text(
                Text::heading(label, radius * 1.08).colour(plate.legible_ink()),
                Rect::around(centre, radius * 2.0, radius * 2.0),
            );
        }
    }

    /// Returns the colour to write on it.
    pub(super) fn draw_start(self, canvas: &mut Canvas, outline: Path, ready: bool) -> Colour {
        let (centre, radius) = (outline.bounds().centre(), outline.bounds().width / 2.0);
        let face = if ready {
            theme::GOLD
        } else {
            theme::BUTTON.darker(0.25)
        };
        canvas.disc(centre, radius * 1.09, Ink::Vertical(WELL, DARK_STEEL));
        canvas.fill(
            &outline,
            Ink::Vertical(
                face.lighter(if ready { 0.6 } else { 0.12 }),
                face.darker(0.5),
            ),
        );
        canvas.disc(
            centre,
            radius * 0.92,
            Ink::Vertical(face.lighter(0.08), face.darker(0.18)),
        );
        if ready { Colour::BLACK } else { theme::MUTED }
    }

    pub(super) fn draw_light(self, canvas: &mut Canvas, place: Rect, colour: Colour) {
        let (centre, radius) = (place.centre(), place.width / 2.0);
        canvas.disc(
            centre,
            radius * 2.0,
            Ink::Spot {
                centre,
                radius: radius * 2.0,
                inner: colour.faded(0.8),
                outer: colour.faded(0.0),
            },
        );
        canvas.disc(centre, radius * 1.15, WELL);
        canvas.disc(centre, radius, Ink::Vertical(colour, colour.darker(0.25)));
        canvas.disc(
            centre.moved(-radius * 0.3, -radius * 0.42),
            radius * 0.24,
            colour.lighter(0.8),
        );
    }

    /// A recessed display of three digits or more, with its label above.
    pub(super) fn draw_display(
        self,
        canvas: &mut Canvas,
        place: Rect,
        label: &str,
        value: u32,
        colour: Colour,
    ) {
        let (place, lip) = (place.snapped(), (self.radius * 0.007).max(1.0).round());
        canvas.rounded(
            place,
            self.radius * 0.026,
            Ink::Vertical(Colour::BLACK, DARK_STEEL.lighter(0.2)),
        );
        canvas.rounded(
            place.inset(lip),
            self.radius * 0.02,
            Ink::Vertical(Colour::BLACK, colour.darker(0.86)),
        );
        let digits = format!("{value:02}");
        canvas.text(
            Text::counter(&digits, self.radius * 0.1).colour(colour),
            place.inset(lip * 2.0),
        );
        let size = (self.radius * 0.048).max(9.0);
        let above = Rect::new(place.x, place.y - size * 1.6, place.width, size * 1.5);
        canvas.text(Text::heading(label, size).colour(theme::MUTED), above);
    }

    /// A point on the pad's middle line, `swing` degrees from its diagonal towards the right.
    fn on_pad(self, pad: Pad, swing: f32) -> Point {
        let degrees = [225.0 + swing, 315.0 + swing, 135.0 - swing, 45.0 - swing][pad];
        self.centre.towards(degrees, self.radius * PAD_MIDDLE)
    }

    /// Drawn at the lower right, with round corners, and mirrored to the pad's own quarter.
    fn quarter_ring(self, pad: Pad, inner: f32, outer: f32, gap: f32, corner: f32) -> Path {
        let origin = Point::default();
        let reach = |radius: f32| (radius * radius - gap * gap).sqrt();
        let start = |radius: f32| ((gap + corner) / radius).asin().to_degrees();
        let path = Path::through([Point::new(reach(outer) - corner, gap)])
            .turn(
                Point::new(reach(outer), gap),
                origin.towards(start(outer), outer),
            )
            .arc(origin, outer, start(outer), 90.0 - start(outer))
            .turn(
                Point::new(gap, reach(outer)),
                Point::new(gap, reach(outer) - corner),
            )
            .line_to(Point::new(gap, reach(inner) + corner))
            .turn(
                Point::new(gap, reach(inner)),
                origin.towards(90.0 - start(inner), inner),
            )
            .arc(origin, inner, 90.0 - start(inner), start(inner))
            .turn(
                Point::new(reach(inner), gap),
                Point::new(reach(inner) + corner, gap),
            );
        let (right, down) = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)][pad];
        path.closed().map(|at| self.at(at.x * right, at.y * down))
    }
}
