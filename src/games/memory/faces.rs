//! The thirty faces, each with an outline of its own. The first fifteen are the plain game's.
//! They are drawn in a box of 100 × 100.

use self::Layer::{Disc, Fill, Line, Rays, Star};
use crate::decks::MOST_PAIRS;
use crate::toolkit::{Canvas, Colour, Path, Point, Rect};

pub(super) struct FaceArt {
    /// One word, for the log and for the id of its message.
    pub name: &'static str,
    /// From back to front, each with its colour.
    layers: &'static [(Layer, u32)],
}

enum Layer {
    Fill(&'static str),
    Line(&'static str, f32),
    Disc(f32, f32, f32),
    /// Copies of a shape, turned about the middle.
    Rays(&'static str, u16),
    Star(f32),
}

pub(super) const PAPER: u32 = 0xFBF7EC;
pub(super) const INK: u32 = 0x22263A;

/// Each pair on a table can have a shape of its own.
#[rustfmt::skip]
pub(super) const FACES: [FaceArt; MOST_PAIRS] = [
    FaceArt { name: "star", layers: &[(Star(51.0), 0xD98200), (Star(39.0), 0xFFC22E)] },
    FaceArt { name: "heart", layers: &[
        (Fill("M50 92 C22 70 5 54 5 34 C5 8 40 2 50 28 C60 2 95 8 95 34 C95 54 78 70 50 92 Z"), 0xE02444),
        (Line("M17 36 C17 27 23 22 30 23", 5.0), 0xFF9DAE),
    ] },
    FaceArt { name: "moon", layers: &[
        (Fill("M52 6 C22 6 6 30 8 54 C11 82 36 97 60 93 C75 90 86 81 92 68 C52 82 26 40 52 6 Z"), 0x4F46C8),
        (Fill("M74 18 78 30 90 34 78 38 74 50 70 38 58 34 70 30 Z"), 0xE8A200),
    ] },
    FaceArt { name: "sun", layers: &[
        (Rays("M50 0 57 19 43 19 Z", 12), 0xEE6A10), (Disc(50.0, 50.0, 27.0), 0xF58A12), (Disc(50.0, 50.0, 21.0), 0xFFB92E),
    ] },
    FaceArt { name: "umbrella", layers: &[
        (Line("M50 4 50 82 C50 98 29 98 29 82", 6.0), INK),
        (Fill("M2 54 C4 -4 96 -4 98 54 C90 44 74 44 66 54 C58 44 42 44 34 54 C26 44 10 44 2 54 Z"), 0x1478D8),
        (Fill("M34 54 C34 32 40 16 50 10.5 C60 16 66 32 66 54 C58 44 42 44 34 54 Z"), 0x6DBDFF),
    ] },
    FaceArt { name: "leaf", layers: &[
        (Fill("M92 8 C40 6 6 30 20 78 C66 96 94 62 92 8 Z"), 0x3BA63A),
        (Line("M8 92 72 28 M36 64 36 42 M36 64 58 66 M54 46 54 30 M54 46 71 48", 4.5), 0x175E24),
    ] },
    FaceArt { name: "flower", layers: &[
        (Rays("M50 50 C20 26 32 2 50 2 C68 2 80 26 50 50 Z", 5), 0xDD3FA0), (Disc(50.0, 50.0, 14.0), PAPER), (Disc(50.0, 50.0, 11.0), 0xF5B400),
    ] },
    FaceArt { name: "fish", layers: &[
        (Fill("M66 50 97 25 90 50 97 75 Z M34 30 52 14 60 36 Z M38 70 54 84 58 64 Z"), 0x07707A),
        (Fill("M3 50 C22 17 58 20 77 50 C58 80 22 83 3 50 Z"), 0x10A9B4),
        (Line("M36 36 C42 45 42 55 36 64", 3.5), 0x07707A), (Disc(22.0, 46.0, 6.0), PAPER), (Disc(21.0, 46.0, 3.2), INK),
    ] },
    FaceArt { name: "bolt", layers: &[
        (Fill("M62 2 16 57 45 57 36 98 85 39 55 39 Z"), 0x8A35D8), (Fill("M62 2 16 57 32 57 Z"), 0xB67AF0),
    ] },
    FaceArt { name: "crown", layers: &[
        (Fill("M16 76 8 28 32 50 50 18 68 50 92 28 84 76 Z"), 0xE8A810), (Fill("M16 76 84 76 84 88 16 88 Z"), 0xA86A00),
        (Disc(9.0, 27.0, 6.5), 0xA86A00), (Disc(50.0, 16.0, 7.0), 0xA86A00), (Disc(91.0, 27.0, 6.5), 0xA86A00), (Disc(50.0, 60.0, 8.0), 0xD21F3C),
    ] },
    FaceArt { name: "key", layers: &[
        (Line("M42 42 86 86 M80 80 68 92 M66 66 56 76", 10.0), 0x8C5A2B), (Disc(30.0, 30.0, 25.0), 0xB07434), (Disc(27.0, 27.0, 10.0), PAPER),
    ] },
    FaceArt { name: "house", layers: &[
        (Fill("M17 46 83 46 83 92 17 92 Z M68 13 79 13 79 40 68 40 Z"), 0xE8A765), (Fill("M50 7 98 51 2 51 Z"), 0xC3342B),
        (Fill("M27 62 46 62 46 92 27 92 Z"), 0x6B3A1C), (Fill("M56 62 74 62 74 78 56 78 Z"), 0x2472C8),
    ] },
    FaceArt { name: "tree", layers: &[
        (Fill("M43 78 57 78 57 98 43 98 Z"), 0x7A4A22), (Fill("M50 36 90 83 10 83 Z"), 0x0B6343),
        (Fill("M50 17 81 60 19 60 Z"), 0x0F7E55), (Fill("M50 1 72 37 28 37 Z"), 0x169B68),
    ] },
    FaceArt { name: "note", layers: &[
        (Fill("M31 17 88 5 88 70 80 70 80 26 39 35 39 80 31 80 Z"), INK), (Disc(24.0, 80.0, 15.0), INK), (Disc(73.0, 70.0, 15.0), INK),
    ] },
    FaceArt { name: "boat", layers: &[
        (Fill("M54 4 C74 22 86 44 88 64 L54 64 Z"), 0xF0582E), (Fill("M46 18 46 64 14 64 Z"), 0xF7A83C),
        (Line("M50 4 50 72", 3.5), INK), (Fill("M4 71 96 71 C90 84 84 90 76 93 L24 93 C16 90 10 84 4 71 Z"), 0x1D4796),
    ] },
    FaceArt { name: "apple", layers: &[
        (Line("M50 28 C50 18 53 10 58 5", 5.0), 0x6B3A1C),
        (Fill("M50 28 C20 10 0 40 14 70 C24 94 40 98 50 91 C60 98 76 94 86 70 C100 40 80 10 50 28 Z"), 0x5BB318),
        (Fill("M56 20 C60 6 74 4 82 6 C78 20 66 24 56 20 Z"), 0x175E24),
    ] },
    FaceArt { name: "bell", layers: &[
        (Disc(50.0, 86.0, 10.0), 0x8C5A2B),
        (Disc(50.0, 10.0, 6.0), 0x8C5A2B),
        (Fill("M8 82 C24 68 20 52 24 36 C30 6 70 6 76 36 C80 52 76 68 92 82 Z"), 0xD98200),
    ] },
    FaceArt { name: "car", layers: &[
        (Fill("M2 72 2 52 20 46 32 24 68 24 80 46 98 52 98 72 Z"), 0xD21F3C),
        (Fill("M29 46 37 31 47 31 47 46 Z M53 31 63 31 71 46 53 46 Z"), 0xBFE3FF),
        (Disc(26.0, 73.0, 12.0), INK),
        (Disc(74.0, 73.0, 12.0), INK),
    ] },
    FaceArt { name: "cloud", layers: &[
        (Disc(24.0, 60.0, 20.0), 0x5C8FC7),
        (Disc(50.0, 44.0, 26.0), 0x5C8FC7),
        (Disc(78.0, 61.0, 19.0), 0x5C8FC7),
        (Fill("M24 56 78 56 78 80 24 80 Z"), 0x5C8FC7),
    ] },
    FaceArt { name: "drop", layers: &[
        (Fill("M50 2 C62 26 82 44 82 64 C82 108 18 108 18 64 C18 44 38 26 50 2 Z"), 0x1478D8),
        (Line("M31 66 C31 76 36 82 44 84", 5.0), 0xBFE3FF),
    ] },
    FaceArt { name: "flag", layers: &[
        (Line("M16 6 16 95", 6.0), INK),
        (Fill("M19 8 C44 -2 62 22 92 10 L92 54 C62 66 44 42 19 52 Z"), 0xEE6A10),
    ] },
    FaceArt { name: "gem", layers: &[
        (Fill("M24 14 76 14 97 40 50 92 3 40 Z"), 0x0E9AA7),
        (Fill("M32 40 50 14 68 40 50 92 Z"), 0x6FDDE6),
        (Line("M5 40 95 40", 2.5), 0x07707A),
    ] },
    FaceArt { name: "cup", layers: &[
        (Line("M70 38 C102 34 98 72 66 68", 8.0), 0x8A35D8),
        (Fill("M8 28 74 28 74 62 C74 100 8 100 8 62 Z"), 0x8A35D8),
        (Line("M28 6 28 18 M41 4 41 18 M54 6 54 18", 4.0), 0x7C8499),
    ] },
    FaceArt { name: "cat", layers: &[
        (Fill("M12 6 42 26 58 26 88 6 88 56 C88 104 12 104 12 56 Z"), 0xE58A2F),
        (Disc(35.0, 52.0, 6.0), INK),
        (Disc(65.0, 52.0, 6.0), INK),
        (Fill("M43 64 57 64 50 73 Z"), INK),
        (Line("M2 64 28 68 M4 80 28 74 M98 64 72 68 M96 80 72 74", 2.5), INK),
    ] },
    FaceArt { name: "mushroom", layers: &[
        (Fill("M38 50 62 50 67 94 33 94 Z"), 0xC9A36B),
        (Fill("M3 58 C3 -8 97 -8 97 58 Z"), 0xC3342B),
        (Disc(28.0, 40.0, 8.0), PAPER),
        (Disc(52.0, 24.0, 7.0), PAPER),
        (Disc(72.0, 42.0, 8.0), PAPER),
    ] },
    FaceArt { name: "anchor", layers: &[
        (Line("M50 24 50 92 M32 38 68 38 M10 60 C14 100 86 100 90 60", 8.0), 0x1D4796),
        (Disc(50.0, 14.0, 12.0), 0x1D4796),
        (Disc(50.0, 14.0, 5.0), PAPER),
    ] },
    FaceArt { name: "balloon", layers: &[
        (Line("M50 70 C40 82 60 86 50 98", 3.0), INK),
        (Fill("M50 2 C92 2 86 56 53 68 L57 75 43 75 47 68 C14 56 8 2 50 2 Z"), 0xDD3FA0),
        (Line("M33 28 C33 20 38 15 45 14", 4.0), 0xFFC2E6),
    ] },
    FaceArt { name: "clock", layers: &[
        (Disc(50.0, 50.0, 46.0), 0x0F7E55),
        (Disc(50.0, 50.0, 37.0), PAPER),
        (Line("M50 22 50 50 70 60", 6.0), INK),
    ] },
    FaceArt { name: "rocket", layers: &[
        (Fill("M38 76 62 76 50 99 Z"), 0xF58A12),
        (Fill("M34 50 14 82 38 74 Z M66 50 86 82 62 74 Z"), 0xD21F3C),
        (Fill("M50 1 C72 22 72 52 64 78 L36 78 C28 52 28 22 50 1 Z"), 0x66708A),
        (Disc(50.0, 36.0, 9.0), 0xBFE3FF),
    ] },
    FaceArt { name: "snowflake", layers: &[
        (Rays("M47 50 47 24 35 13 39 9 47 16 47 2 53 2 53 16 61 9 65 13 53 24 53 50 Z", 6), 0x2A8FD0),
    ] },
];

impl FaceArt {
    /// A `place` that is not square squeezes the face, as a turning card does.
    pub(super) fn draw(&self, canvas: &mut Canvas, place: Rect) {
        for (layer, colour) in self.layers {
            let path = match *layer {
                Fill(data) | Line(data, _) => Path::svg(data),
                Disc(x, y, radius) => Path::circle(Point::new(x, y), radius),
                Rays(data, count) => Path::svg(data).rosette(count),
                Star(radius) => {
                    Path::star(5, radius, radius * 0.47).placed(Point::new(0.0, 4.0), 1.0, 1.0)
                }
            };
            match layer {
                Line(_, width) => canvas.stroke(
                    &path.fit(place),
                    width * place.short_side() / 100.0,
                    Colour::hex(*colour),
                ),
                _ => canvas.fill(&path.fit(place), Colour::hex(*colour)),
            }
        }
    }
}
