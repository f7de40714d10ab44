//! The artwork of the round console. Every length is a share of its radius.

use crate::games::light::draw_gentle_light;
use crate::games::pads;
use crate::games::pads::PADS;
use crate::games::sequence::Pad;
use crate::toolkit::{Canvas, Colour, Ink, Mirror, Path, Point, Rect, icons};

/// The console in its own coordinates.
pub(super) const WHOLE: Rect = Rect::new(-1.0, -1.0, 2.0, 2.0);

const PAD_OUTER: f32 = 0.905;
const PAD_INNER: f32 = 0.595;
const PAD_MIDDLE: f32 = 0.762;
/// From the axes to the pads.
const PAD_GAP: f32 = 0.036;
const PAD_CORNER: f32 = 0.045;
const KEY_SIZE: f32 = 0.13;

const STEEL: Colour = Colour::hex(0xE9EDF4);
const DARK_STEEL: Colour = Colour::hex(0x3F4551);
const RECESS: Colour = Colour::hex(0x030405);

#[derive(Clone, Copy)]
pub(super) struct Console {
    pub centre: Point,
    pub radius: f32,
}

/// A quarter of a ring, with round corners.
#[derive(Clone, Copy)]
struct Sector {
    inner: f32,
    outer: f32,
    gap: f32,
    corner: f32,
}

/// For the menu.
pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    const RED: Pad = 1;
    let console = Console::inside(square);
    console.draw_body(canvas);
    for pad in 0..PADS.len() {
        console.draw_pad(canvas, pad, pad == RED);
    }
    draw_start(canvas, square.scaled(0.24), true);
}

/// Where a pad's two key caps go, in the console's coordinates.
pub(super) fn key_places(pad: Pad) -> [Rect; 2] {
    [-23.0, 23.0].map(|swing| Rect::around(on_pad(pad, swing), KEY_SIZE, KEY_SIZE))
}

impl Console {
    pub(super) fn inside(area: Rect) -> Self {
        let centre = area.centre();
        Self {
            centre: Point::new(centre.x.round(), centre.y.round()),
            radius: (area.short_side() / 2.0).floor(),
        }
    }

    /// Light from above makes a slope bright at the top, and a hollow bright at the bottom.
    pub(super) fn draw_body(self, canvas: &mut Canvas) {
        // From the rim inwards: the outer and inner radius, and the colours at top and bottom.
        let rings = [
            (1.0, 0.974, STEEL, DARK_STEEL),
            (0.982, 0.966, DARK_STEEL, STEEL.darker(0.3)),
            (0.958, 0.548, Colour::hex(0x30343E), Colour::hex(0x101217)),
            (0.556, 0.538, STEEL, DARK_STEEL),
            (0.543, 0.533, DARK_STEEL, STEEL.darker(0.35)),
            (0.527, 0.0, Colour::hex(0x242831), Colour::hex(0x0B0C10)),
        ];
        for (outer, inner, top, bottom) in rings {
            self.fill_ring(canvas, outer, inner, top, bottom);
        }
    }

    /// Its four quarters share one stencil.
    fn fill_ring(self, canvas: &mut Canvas, outer: f32, inner: f32, top: Colour, bottom: Colour) {
        let quarter = Path::default()
            .arc(self.centre, self.radius * outer, 0.0, 90.0)
            .arc(self.centre, self.radius * inner, 90.0, 0.0)
            .closed();
        let middle = top.mix(bottom, 0.5);
        for mirror in (0..PADS.len()).map(mirror_to) {
            let ink = if canvas.theme.is_high_contrast {
                Ink::Solid(middle)
            } else if mirror.is_upside_down {
                Ink::Vertical(top, middle)
            } else {
                Ink::Vertical(middle, bottom)
            };
            canvas.fill_mirrored(&quarter, self.centre, mirror, ink);
        }
    }

    pub(super) fn pad_outline(self, pad: Pad) -> Path {
        let sides = [-self.radius, self.radius];
        let path = Sector::of_pad(0.0).path();
        path.placed(self.centre, sides[pad % 2], sides[pad / 2])
    }

    /// A colour that is out of the game.
    pub(super) fn draw_dead_pad(self, canvas: &mut Canvas, pad: Pad) {
        let colour = PADS[pad].colour.darker(0.84);
        self.fill_sector(canvas, pad, Sector::of_pad(0.014), RECESS);
        self.fill_sector(canvas, pad, Sector::of_pad(0.0), colour);
        let side = self.radius * 0.12;
        let place = Rect::around(self.middle_of(pad), side, side);
        canvas.icon(icons::CROSS, place, DARK_STEEL.lighter(0.3));
    }

    pub(super) fn light_gently(self, canvas: &mut Canvas, pad: Pad) {
        let outline = self.pad_outline(pad);
        draw_gentle_light(canvas, &outline, self.middle_of(pad), Colour::WHITE);
    }

    fn middle_of(self, pad: Pad) -> Point {
        let middle = on_pad(pad, 0.0);
        self.centre
            .moved(middle.x * self.radius, middle.y * self.radius)
    }

    pub(super) fn outline_pad(self, canvas: &mut Canvas, pad: Pad) {
        canvas.stroke(&self.pad_outline(pad), self.radius * 0.018, Colour::WHITE);
    }

    pub(super) fn draw_pad(self, canvas: &mut Canvas, pad: Pad, is_lit: bool) {
        let colour = PADS[pad].colour;
        let middle = self.middle_of(pad);
        let lens = |inner: Colour, outer: Colour| Ink::Spot {
            centre: middle,
            radius: self.radius * 0.8,
            inner,
            outer,
        };
        let (socket, bevel, lens) = if is_lit {
            let bevel = Ink::Vertical(Colour::WHITE, colour.lighter(0.55));
            (colour, bevel, lens(Colour::WHITE, colour.lighter(0.5)))
        } else {
            let bevel = Ink::Vertical(colour.lighter(0.3), colour.darker(0.62));
            let lens = lens(colour.darker(0.04), colour.darker(0.42));
            (RECESS, bevel, lens)
        };
        self.fill_sector(canvas, pad, Sector::of_pad(0.014), socket);
        self.fill_sector(canvas, pad, Sector::of_pad(0.0), bevel);
        self.fill_sector(canvas, pad, Sector::of_pad(-0.012), lens);
        self.draw_gloss(canvas, pad);
        let side = self.radius * 0.145;
        pads::draw_symbol(canvas, pad, Rect::around(middle, side, side), is_lit);
    }

    /// The gloss follows whichever edge faces the light.
    fn draw_gloss(self, canvas: &mut Canvas, pad: Pad) {
        const WIDTH: f32 = 0.038;
        const MARGIN: f32 = 0.026;
        let white = |opacity: f32| Colour::WHITE.faded(opacity);
        let is_upper = pad < 2;
        let (inner, ink) = match is_upper {
            true => (
                PAD_OUTER - MARGIN - WIDTH,
                Ink::Vertical(white(0.42), white(0.02)),
            ),
            false => (PAD_INNER + MARGIN, Ink::Vertical(white(0.04), white(0.26))),
        };
        let streak = Sector {
            inner,
            outer: inner + WIDTH,
            gap: PAD_GAP + 0.03,
            corner: WIDTH / 2.0,
        };
        self.fill_sector(canvas, pad, streak, ink);
    }

    fn fill_sector(self, canvas: &mut Canvas, pad: Pad, sector: Sector, ink: impl Into<Ink>) {
        let path = sector.path().placed(self.centre, self.radius, self.radius);
        canvas.fill_mirrored(&path, self.centre, mirror_to(pad), ink);
    }
}

/// A sector is drawn at the lower right, and mirrored to the pad's own quarter.
fn mirror_to(pad: Pad) -> Mirror {
    Mirror {
        swaps_sides: matches!(pad, 0 | 2),
        is_upside_down: matches!(pad, 0 | 1),
    }
}

impl Sector {
    /// A pad, grown by `margin` all round.
    fn of_pad(margin: f32) -> Self {
        Self {
            inner: PAD_INNER - margin,
            outer: PAD_OUTER + margin,
            gap: PAD_GAP - margin,
            corner: PAD_CORNER + margin,
        }
    }

    fn path(self) -> Path {
        let Self {
            inner,
            outer,
            gap,
            corner,
        } = self;
        let origin = Point::default();
        // How far along a straight side each circle is met, and the angle at which its arc begins.
        let reach = |radius: f32| (radius * radius - gap * gap).sqrt();
        let start = |radius: f32| ((gap + corner) / radius).asin().to_degrees();
        let along_top = |distance: f32| Point::new(distance, gap);
        let along_left = |distance: f32| Point::new(gap, distance);
        let outer_start = origin.towards(start(outer), outer);
        let inner_start = origin.towards(90.0 - start(inner), inner);
        Path::through([along_top(reach(outer) - corner)])
            .turn(along_top(reach(outer)), outer_start)
            .arc(origin, outer, start(outer), 90.0 - start(outer))
            .turn(along_left(reach(outer)), along_left(reach(outer) - corner))
            .line_to(along_left(reach(inner) + corner))
            .turn(along_left(reach(inner)), inner_start)
            .arc(origin, inner, 90.0 - start(inner), start(inner))
            .turn(along_top(reach(inner)), along_top(reach(inner) + corner))
            .closed()
    }
}

pub(super) fn draw_start(canvas: &mut Canvas, place: Rect, is_ready: bool) {
    let centre = place.centre();
    let radius = place.width / 2.0;
    let (face, shine) = match is_ready {
        true => (canvas.theme.gold, 0.6),
        false => (canvas.theme.button.darker(0.25), 0.12),
    };
    canvas.disc(centre, radius * 1.09, Ink::Vertical(RECESS, DARK_STEEL));
    let rim = Ink::Vertical(face.lighter(shine), face.darker(0.5));
    canvas.disc(centre, radius, rim);
    let top = Ink::Vertical(face.lighter(0.08), face.darker(0.18));
    canvas.disc(centre, radius * 0.92, top);
}

pub(super) fn draw_light(canvas: &mut Canvas, place: Rect, colour: Colour) {
    let centre = place.centre();
    let radius = place.width / 2.0;
    let halo = Ink::Spot {
        centre,
        radius: radius * 2.0,
        inner: colour.faded(0.8),
        outer: colour.faded(0.0),
    };
    let glint = centre.moved(-radius * 0.3, -radius * 0.42);
    canvas.disc(centre, radius * 2.0, halo);
    canvas.disc(centre, radius * 1.15, RECESS);
    canvas.disc(centre, radius, Ink::Vertical(colour, colour.darker(0.25)));
    canvas.disc(glint, radius * 0.24, colour.lighter(0.8));
}

/// The recess in which digits of `colour` glow.
pub(super) fn draw_display(canvas: &mut Canvas, place: Rect, colour: Colour) {
    let place = place.snapped();
    let lip = (place.height * 0.045).round().max(1.0);
    let radius = place.height * 0.16;
    let edge = Ink::Vertical(Colour::BLACK, DARK_STEEL.lighter(0.2));
    canvas.rounded(place, radius, edge);
    let glow = Ink::Vertical(Colour::BLACK, colour.darker(0.86));
    canvas.rounded(place.inset(lip), radius - lip, glow);
}

/// A point on the pad's middle line, `swing` degrees from its diagonal towards the right.
fn on_pad(pad: Pad, swing: f32) -> Point {
    let degrees = [225.0 + swing, 315.0 + swing, 135.0 - swing, 45.0 - swing];
    Point::default().towards(degrees[pad], PAD_MIDDLE)
}
