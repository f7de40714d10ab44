//! How a card looks: its back, its face, and on the way between them.

use super::card_side::Showing;
use super::faces::PAPER;
use crate::decks::Pair;
use crate::toolkit::{Canvas, Colour, GridLayout, Icon, Ink, Path, Picture, Point, Rect, icons};

const BACK: Colour = Colour::hex(0x2350C4);
const PETAL: &str = "M50 38 C38 26 42 12 50 0 C58 12 62 26 50 38 Z";
const CORNERS: &str = "M9 7 20 7 9 18 Z M91 7 91 18 80 7 Z M91 93 80 93 91 82 Z M9 93 9 82 20 93 Z";
/// A card's thickness, as a share of its height.
const DEPTH: f32 = 0.04;

/// A card that is higher than this many widths is no thicker for it.
const TALLEST: f32 = 1.5;
/// With less than this of its turn to come, a card is wide enough for its words.
pub(super) const NEARLY_FLAT: f32 = 0.1;

/// Where the two cards of a pair differ, each side has a colour and a mark of its own.
#[derive(Clone, Copy)]
pub(super) enum Paper {
    Plain,
    Front,
    Back,
    /// Of a card that stays on the table, so that it is not taken for one still to play.
    Matched,
}

impl Paper {
    pub(super) fn of(pair: &Pair, is_front: bool) -> Self {
        match is_front {
            _ if pair.are_twins() => Self::Plain,
            true => Self::Front,
            false => Self::Back,
        }
    }

    fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Plain => PAPER,
            Self::Front => 0xFFF0B8,
            Self::Back => 0xCDEBFF,
            Self::Matched => 0x9CCFB0,
        })
    }
}

/// A disc at a front's top left, and a square at a back's bottom right.
pub(super) fn draw_mark(canvas: &mut Canvas, face: Rect, unit: f32, paper: Paper) {
    let corners = face.inset(unit * 0.075);
    match paper {
        Paper::Plain | Paper::Matched => {}
        Paper::Front => canvas.disc(corners.top_left(), unit * 0.04, Colour::hex(0xA85A00)),
        Paper::Back => {
            let corner = Point::new(corners.right(), corners.bottom());
            canvas.block(
                Rect::around(corner, unit * 0.07, unit * 0.07),
                Colour::hex(0x14579E),
            );
        }
    }
}

pub(super) fn corner_radius(card: Rect) -> f32 {
    card.short_side() * 0.11
}

/// `left` is how much of its turn is still to come. It shows its old side for the first half.
pub(super) fn draw_turning(
    canvas: &mut Canvas,
    cell: Rect,
    face: &Showing,
    ends_face_down: bool,
    left: f32,
) {
    let shows_old_side = left > 0.5;
    let shows_face = ends_face_down == shows_old_side;
    let width = (left * std::f32::consts::PI).cos().abs();
    draw(canvas, cell, shows_face.then_some(face), width);
}

/// An empty place, from which a matched card shrinks away.
pub(super) fn draw_leaving(canvas: &mut Canvas, cell: Rect, face: &Showing, left: f32) {
    canvas.rounded(cell, corner_radius(cell), canvas.theme.bar);
    if left > 0.0 {
        draw(canvas, cell.scaled(left), Some(face), 1.0);
    }
}

pub(super) fn draw_match_ring(canvas: &mut Canvas, cell: Rect) {
    let outline = Path::rounded(cell, corner_radius(cell));
    canvas.stroke(&outline, cell.short_side() * 0.06, canvas.theme.good);
}

/// A card that stays on the table once it is matched: smaller than the others, with a tick.
pub(super) fn matched(mut face: Showing) -> Picture {
    face.paper = Paper::Matched;
    Picture::new(move |canvas, cell| {
        canvas.rounded(cell, corner_radius(cell), canvas.theme.good.darker(0.55));
        draw(
            canvas,
            cell.inset(cell.short_side() * 0.05),
            Some(&face),
            1.0,
        );
        draw_badge(canvas, cell, icons::TICK, canvas.theme.good);
    })
}

/// In the top right corner, so that no colour has to tell a match from a miss alone.
pub(super) fn draw_badge(canvas: &mut Canvas, cell: Rect, icon: Icon, colour: Colour) {
    let radius = cell.short_side() * 0.1;
    let centre = Point::new(cell.right() - radius, cell.y + radius);
    canvas.disc(centre, radius, colour);
    canvas.icon(
        icon,
        Rect::around(centre, radius * 1.2, radius * 1.2),
        Colour::BLACK,
    );
}

/// `width` is the share of its width that shows, as it turns.
pub(super) fn draw(canvas: &mut Canvas, place: Rect, face: Option<&Showing>, width: f32) {
    let card = Rect::around(place.centre(), place.width * width, place.height).snapped();
    let depth = place.height.min(place.width * TALLEST) * DEPTH;
    let unit = place.short_side();
    let middle = card.centre().moved(0.0, -depth / 2.0);
    let square = |share: f32| Rect::around(middle, unit * share * width, unit * share);

    if let Some(face) = face {
        let paper = face.paper.colour();
        canvas.raised(
            card,
            corner_radius(place),
            depth,
            paper.into(),
            paper.darker(0.32),
        );
        let top = Rect::around(middle, card.width, card.height - depth);
        return face.draw(canvas, top, unit, width);
    }
    let shine = Ink::Vertical(BACK.lighter(0.08), BACK.darker(0.22));
    canvas.raised(card, corner_radius(place), depth, shine, BACK.darker(0.55));
    let margins = unit * 0.16;
    let border = Rect::around(
        middle,
        card.width - margins * width,
        card.height - depth - margins,
    );
    canvas.stroke(
        &Path::rounded(border, unit * 0.055),
        unit * 0.018,
        BACK.lighter(0.4),
    );
    let flower = Path::svg(PETAL).rosette(8).and(Path::star(4, 10.0, 7.0));
    canvas.fill(&flower.fit(square(0.62)), BACK.lighter(0.48));
    canvas.fill(&Path::svg(CORNERS).fit(border), BACK.lighter(0.3));
}

/// For the menu.
pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    const FISH: usize = 7;
    let fish = Showing::shape(FISH);
    let places = GridLayout::new(2, 2).cells(square, square.width * 0.05);
    for (place, face) in places
        .into_iter()
        .zip([Some(&fish), None, None, Some(&fish)])
    {
        draw(canvas, place, face, 1.0);
    }
}
