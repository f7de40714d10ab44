//! The toy's four pads, and the marks and sounds that the Simon games share.

use std::time::Duration;

use super::simon::Pad;
use crate::host::Context;
use crate::sound::{Note, Timbre};
use crate::toolkit::{Button, Canvas, Colour, KeyCaps, Path, Rect, Shortcut};

pub(super) const TICK: &str = "M14 54 40 80 88 24";
pub(super) const CROSS: &str = "M20 20 80 80 M80 20 20 80";

pub(super) struct PadStyle {
    pub name: &'static str,
    /// Deep enough that white has three times its luminance.
    pub colour: Colour,
    hertz: f32,
    /// By its place on a US keyboard.
    letter: char,
    symbol: fn() -> Path,
}

/// In reading order. The pitches were measured from the toy.
pub(super) const PADS: [PadStyle; 4] = [
    PadStyle {
        name: "green",
        colour: Colour::hex(0x009A44),
        hertz: 415.0,
        letter: 'q',
        symbol: || Path::circle(Path::MIDDLE, 40.0),
    },
    PadStyle {
        name: "red",
        colour: Colour::hex(0xD62430),
        hertz: 310.0,
        letter: 'w',
        symbol: || Path::svg("M50 10 93 85 7 85 Z"),
    },
    PadStyle {
        name: "yellow",
        colour: Colour::hex(0xB48C00),
        hertz: 252.0,
        letter: 'a',
        symbol: || Path::star(5, 47.0, 22.0),
    },
    PadStyle {
        name: "blue",
        colour: Colour::hex(0x1A5CE6),
        hertz: 209.0,
        letter: 's',
        symbol: || Path::svg("M14 14 86 14 86 86 14 86 Z"),
    },
];

impl PadStyle {
    /// The symbol tells pads apart for those who cannot go by colour.
    pub(super) fn draw_symbol(&self, canvas: &mut Canvas, place: Rect, lit: bool) {
        let (square, colour) = (
            place.fit(1.0),
            if lit {
                self.colour
            } else {
                self.colour.lighter(0.8)
            },
        );
        canvas.stroke(&(self.symbol)().fit(square), square.width * 0.1, colour);
    }
}

pub(super) fn notes() -> Vec<Note> {
    PADS.iter()
        .map(|style| Note::new(style.hertz, Timbre::Toy))
        .collect()
}

/// A pad of any Simon game, still without a shape or keys.
pub(super) fn button<Action>(pad: Pad, action: Action) -> Button<Action> {
    Button::new(format!("Pad {}", pad + 1), action).instant()
}

pub(super) fn keys(pad: Pad) -> [Shortcut; 2] {
    [digit(pad), PADS[pad].letter].map(Shortcut::Place)
}

/// The keys as they are written on the pad.
pub(super) fn key_labels(pad: Pad, caps: &KeyCaps) -> [String; 2] {
    [digit(pad), caps.cap(PADS[pad].letter)].map(|cap| cap.to_uppercase().to_string())
}

fn digit(pad: Pad) -> char {
    char::from(b'1' + pad as u8)
}

pub(super) fn play_loss(context: &mut Context) {
    context.play(Note::new(42.0, Timbre::Buzz), Duration::from_millis(1500));
}
