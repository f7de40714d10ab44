//! Tetris, with flat bars that do not turn or with the seven tetrominoes.
//!
//! Each has a model, a frame and a listener in its own folder. The files here are what they share.

mod bars;
mod blocks;
mod clearing;
mod options;
mod panels;
mod steering;
mod tetrominoes;
mod well;

use self::options::{BARS, PIECES, TETROMINOES};
use crate::host::{Context, Game, GameEntry, Options, Problem, Variant};
use crate::storage::scores::Better;
use crate::toolkit::{Binding, Key, Shortcut};

/// The bars need only the first four.
const KEYS: &[Binding] = &[
    ("left", &[Shortcut::Key(Key::Left), Shortcut::Place('a')]),
    ("right", &[Shortcut::Key(Key::Right), Shortcut::Place('d')]),
    ("down", &[Shortcut::Key(Key::Down), Shortcut::Place('s')]),
    ("drop", &[Shortcut::Key(Key::Space)]),
    (
        "turn-right",
        &[Shortcut::Key(Key::Up), Shortcut::Place('x')],
    ),
    ("turn-left", &[Shortcut::Place('z')]),
    ("hold", &[Shortcut::Place('c'), Shortcut::Key(Key::Shift)]),
    ("pause-game", &[Shortcut::Key(Key::Char('p'))]),
];

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    check: options::check,
    variants: &[Variant {
        key: PIECES.key,
        value: TETROMINOES,
        picture: tetrominoes::picture,
    }],
    keys: KEYS,
    better: Better::HigherUnlessTimed("sprint=on"),
    has_time_limits: true,
    repeats_keys: true,
    ..GameEntry::new("tetris", "Tetris", bars::picture, start)
};

fn start(options: &Options, context: &mut Context) -> Result<Game, Problem> {
    Ok(match options.get(PIECES.key) {
        BARS => bars::start(options, context),
        _ => tetrominoes::start(options, context),
    })
}
