//! Tetris, with flat bars that do not turn or with the seven tetrominoes.
//!
//! Each has a model, a frame and a listener in its own folder. The files here are what they share.

mod bars;
mod blocks;
mod clearing;
mod controls;
mod event;
mod options;
mod panels;
mod steering;
mod tetrominoes;
mod well;

use self::options::{BARS, LEVEL, PIECES, SOFT_DROP, SPRINT, TETROMINOES};
use self::tetrominoes::Goal;
use crate::host::{Context, Game, GameEntry, GameOptions, Options, Variant};
use crate::storage::Better;
use crate::toolkit::{Binding, Key, Message, Problem, Shortcut};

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
    ("turn-half", &[Shortcut::Spare('v')]),
    ("hold", &[Shortcut::Place('c'), Shortcut::Key(Key::Shift)]),
    ("pause-game", &[Shortcut::Key(Key::Char('p'))]),
];

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    variants: &[
        Variant {
            key: PIECES.key,
            value: BARS,
            picture: bars::picture,
        },
        Variant {
            key: PIECES.key,
            value: TETROMINOES,
            picture: tetrominoes::picture,
        },
    ],
    keys: KEYS,
    better: Better::HigherUnlessTimed("sprint=on"),
    has_time_limits: true,
    ..GameEntry::new::<TetrisOptions>("tetris", "Tetris", bars::picture)
};

enum TetrisOptions {
    Bars {
        level: u32,
    },
    Tetrominoes {
        level: u32,
        goal: Goal,
        soft_drop: u32,
    },
}

impl GameOptions for TetrisOptions {
    fn of(given: &Options) -> Result<Self, Message> {
        let level = given.count(&LEVEL) as u32;
        let goal = if given.is_on(&SPRINT) {
            Goal::Sprint
        } else {
            Goal::Score
        };
        match (given.text(&PIECES), goal) {
            (BARS, Goal::Sprint) => Err(Message::new("tetris-sprint-needs-tetrominoes")),
            (BARS, _) if given.text(&SOFT_DROP) != SOFT_DROP.default => {
                Err(Message::new("tetris-soft-drop-needs-tetrominoes"))
            }
            (BARS, Goal::Score) => Ok(Self::Bars { level }),
            _ => Ok(Self::Tetrominoes {
                level,
                goal,
                soft_drop: given.count(&SOFT_DROP) as u32,
            }),
        }
    }

    fn start(&self, context: &mut Context) -> Result<Game, Problem> {
        Ok(match *self {
            Self::Bars { level } => bars::start(level, context),
            Self::Tetrominoes {
                level,
                goal,
                soft_drop,
            } => tetrominoes::start(level, goal, soft_drop, context),
        })
    }
}
