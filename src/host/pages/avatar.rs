//! A player's picture and colour, by which a child who cannot read finds their own name.

use crate::storage::Player;
use crate::storage::players::LOOKS;
use crate::toolkit::{Colour, Icon, Picture};

/// Each with the end of the id of its name.
pub(super) const PICTURES: [(&str, Icon); LOOKS] = [
    (
        "star",
        "M50 8 62 37 93 39 69 59 77 90 50 73 23 90 31 59 7 39 38 37 Z",
    ),
    (
        "heart",
        "M50 88 C24 68 8 54 8 35 C8 11 40 6 50 30 C60 6 92 11 92 35 C92 54 76 68 50 88 Z",
    ),
    (
        "moon",
        "M48 8 C22 10 8 32 10 54 C13 80 36 94 58 91 C72 88 83 80 89 68 C52 78 28 42 48 8 Z",
    ),
    (
        "fish",
        "M6 50 C24 20 56 22 74 50 C56 78 24 80 6 50 Z M74 50 95 30 95 70 Z M28 46 28 47",
    ),
    (
        "house",
        "M8 50 50 10 92 50 M20 42 20 90 80 90 80 42 M42 90 42 64 58 64 58 90",
    ),
    (
        "tree",
        "M50 6 76 42 62 42 86 74 14 74 38 42 24 42 Z M50 74 50 94",
    ),
    ("bolt", "M60 6 18 57 46 57 38 94 82 40 54 40 Z"),
    ("crown", "M16 82 8 28 32 50 50 16 68 50 92 28 84 82 Z"),
];

pub(super) const COLOURS: [(&str, Colour); LOOKS] = [
    ("red", Colour::hex(0xD62430)),
    ("blue", Colour::hex(0x1A5CE6)),
    ("green", Colour::hex(0x00843A)),
    ("yellow", Colour::hex(0xFFCF4A)),
    ("purple", Colour::hex(0x8A35D8)),
    ("orange", Colour::hex(0xF58A12)),
    ("pink", Colour::hex(0xFF9DCB)),
    ("teal", Colour::hex(0x2FD0CB)),
];

/// A head and shoulders.
pub(crate) const SOMEONE: Icon =
    "M68 30 A18 18 0 1 1 32 30 A18 18 0 1 1 68 30 Z M14 92 C14 54 86 54 86 92";

/// The unnamed player has no picture and no colour.
pub(crate) fn avatar(player: Option<&Player>) -> Picture {
    let look = player.map(|player| (player.picture, player.colour));
    Picture::new(move |canvas, place| {
        let (icon, colour) = match look {
            Some((picture, colour)) => (PICTURES[picture].1, COLOURS[colour].1),
            None => (SOMEONE, canvas.theme.edge),
        };
        let square = place.fit(1.0);
        canvas.disc(square.centre(), square.width / 2.0, colour);
        canvas.icon(icon, square.scaled(0.58), colour.legible_ink());
    })
}

/// A name, cut to fit a button.
pub(crate) fn short_name(name: &str, most_letters: usize) -> String {
    match name.chars().count() > most_letters {
        true => name.chars().take(most_letters - 1).chain(['…']).collect(),
        false => name.to_owned(),
    }
}
