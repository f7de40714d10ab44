//! The toy's four pads, which the classic and the arcade games share.

use super::sequence::{Pad, Simon};
use super::turn;
use crate::host::GameCommand;
use crate::sound::{Cue, Note, Timbre};
use crate::toolkit::{
    Binding, Button, Canvas, Colour, Environment, Ink, Intent, Message, Path, Rect, Shortcut,
};

pub(super) struct PadStyle {
    /// The ends of the ids of its messages.
    name: &'static str,
    /// Deep enough that white has three times its luminance.
    pub colour: Colour,
    hertz: f32,
    symbol: fn() -> Path,
}

/// In reading order. The pitches were measured from the toy.
pub(super) const PADS: [PadStyle; 4] = [
    PadStyle {
        name: "green",
        colour: Colour::hex(0x009A44),
        hertz: 415.0,
        symbol: || Path::circle(Path::MIDDLE, 40.0),
    },
    PadStyle {
        name: "red",
        colour: Colour::hex(0xD62430),
        hertz: 310.0,
        symbol: || Path::svg("M50 10 93 85 7 85 Z"),
    },
    PadStyle {
        name: "yellow",
        colour: Colour::hex(0xB48C00),
        hertz: 252.0,
        symbol: || Path::star(5, 47.0, 22.0),
    },
    PadStyle {
        name: "blue",
        colour: Colour::hex(0x1A5CE6),
        hertz: 209.0,
        symbol: || Path::svg("M14 14 86 14 86 86 14 86 Z"),
    },
];

/// The toy's way of saying "wrong".
pub(super) const BUZZ: Cue = Cue::tone(Note::new(42.0, Timbre::Buzz), 1500);

/// The digits are in reading order, and the letters lie as the pads do.
pub(super) const KEYS: [Binding; 4] = [
    ("pad-1", &[Shortcut::Place('1'), Shortcut::Place('q')]),
    ("pad-2", &[Shortcut::Place('2'), Shortcut::Place('w')]),
    ("pad-3", &[Shortcut::Place('3'), Shortcut::Place('a')]),
    ("pad-4", &[Shortcut::Place('4'), Shortcut::Place('s')]),
];

pub(super) fn notes() -> Vec<Note> {
    PADS.iter()
        .map(|style| Note::new(style.hertz, Timbre::Toy))
        .collect()
}

/// `green`.
pub(super) fn colour_name(pad: Pad) -> Message {
    Message::new(format!("colour-{}", PADS[pad].name))
}

/// One of the four, still without a face.
pub(super) fn button<Action>(
    pad: Pad,
    action: Action,
    simon: &Simon,
    env: &Environment,
) -> Button<GameCommand<Action>> {
    let label = env.text(Message::new(format!("pad-{}", PADS[pad].name)));
    turn::pad_button(pad, action, label, simon).intent(intent(pad))
}

/// What is written on the pad's keys.
pub(super) fn key_caps(pad: Pad, env: &Environment) -> Vec<String> {
    env.keymap.caps(intent(pad), env.strings)
}

/// The symbol tells pads apart for those who cannot go by colour.
pub(super) fn draw_symbol(canvas: &mut Canvas, pad: Pad, place: Rect, is_lit: bool) {
    let style = &PADS[pad];
    let square = place.fit(1.0);
    let colour = if is_lit {
        style.colour
    } else {
        style.colour.lighter(0.8)
    };
    canvas.stroke(&(style.symbol)().fit(square), square.width * 0.1, colour);
}

pub(super) fn corner_radius(tile: Rect) -> f32 {
    tile.short_side() * 0.09
}

/// A pad as a square tile, with no symbol.
pub(super) fn draw_tile(canvas: &mut Canvas, pad: Pad, tile: Rect, is_lit: bool) {
    let colour = PADS[pad].colour;
    let resting_face = Ink::Vertical(colour, colour.darker(0.2));
    let (face, side) = match is_lit {
        true => (Ink::Solid(Colour::WHITE), colour.lighter(0.7)),
        false => (resting_face, colour.darker(0.52)),
    };
    let depth = tile.short_side() * 0.03;
    canvas.raised(tile, corner_radius(tile), depth, face, side);
}

/// A small tile needs more of its face for the symbol.
pub(super) fn draw_small_tile(canvas: &mut Canvas, pad: Pad, tile: Rect) {
    draw_tile(canvas, pad, tile, false);
    draw_symbol(canvas, pad, tile.scaled(0.56), false);
}

fn intent(pad: Pad) -> Intent {
    let (name, _) = KEYS[pad];
    Intent::Named(name)
}
