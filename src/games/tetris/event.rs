//! What can happen in either game, and how each thing is told.
//!
//! Columns count from 0 at the left, and a tetromino goes by its letter.

use super::well::Cell;
use crate::host::{Effect, Effects, GameEvent, Outcome, Quote};
use crate::sound::{Timbre, fanfare, tune};
use crate::toolkit::Message;
use crate::toolkit::sort_by_key;

pub(super) enum Event {
    BarEntered {
        width: usize,
        column: usize,
    },
    Entered(char),
    Held(char),
    Moved {
        column: usize,
    },
    Turned {
        facing: &'static str,
        column: usize,
    },
    /// Where a tetromino has come to lie. It comes before `Locked`.
    Placed(char, Vec<Cell>),
    Locked {
        by_itself: bool,
        fills_row: bool,
    },
    /// The top row between the walls is 1.
    RowsCleared(Vec<i32>),
    SpecialClear,
    Scored(u32),
    /// `counts` is whether the score has yet to be offered as a best.
    Over {
        outcome: Outcome,
        score: u32,
        counts: bool,
    },
}

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        let at = |id: &'static str, column: usize| Message::new(id).with("column", column + 1);
        match self {
            Self::BarEntered { width, column } => {
                effects.log(format!("piece {width}"));
                effects.say(at("say-bar", column).with("width", width));
            }
            Self::Entered(letter) => {
                effects.log(format!("piece {letter}"));
                effects.say(Message::new("say-piece").with("letter", letter.to_string()));
            }
            Self::Held(letter) => {
                effects.log(format!("held {letter}"));
                effects.play(tune(&[67, 62], Timbre::Plucked, 45));
                effects.say(Message::new("say-held").with("letter", letter.to_string()));
            }
            Self::Moved { column } => effects.say(at("say-column", column)),
            Self::Turned { facing, column } => {
                effects.play(tune(&[74], Timbre::Drum, 40));
                effects.say(at("say-turned", column).with("facing", facing));
            }
            Self::Placed(letter, cells) => {
                effects.log(format!("locked {letter} {}", places(cells)))
            }
            Self::Locked {
                by_itself,
                fills_row,
            } => {
                match fills_row {
                    true => effects.play(tune(&[72, 76, 79], Timbre::Plucked, 80)),
                    false => effects.play(tune(&[50], Timbre::Drum, 120)),
                }
                if by_itself {
                    effects.add(Effect::Surprise("Drop"));
                }
            }
            Self::RowsCleared(rows) => {
                for row in &rows {
                    effects.log(format!("cleared row {row}"));
                }
                let words = Message::new("say-rows-cleared").with("rows", rows.len());
                effects.say_with(words, Quote::Status);
            }
            Self::SpecialClear => {
                effects.play(tune(&[84, 88, 91], Timbre::Bell, 80));
                effects.quote(Quote::Label("Special".to_owned()));
            }
            Self::Scored(score) => effects.score(score),
            Self::Over {
                outcome,
                score,
                counts,
            } => {
                effects.log("game over");
                match outcome {
                    Outcome::Won => effects.play(fanfare()),
                    _ => effects.play(tune(&[60, 56, 53, 48], Timbre::Flute, 160)),
                }
                if counts {
                    effects.score(score);
                }
                effects.end(outcome, score);
            }
        }
    }
}

/// In order from the floor up, and from the left. People count both from 1.
fn places(mut cells: Vec<Cell>) -> String {
    sort_by_key(&mut cells, |&cell| cell);
    let place = |cell: &Cell| format!("{},{}", cell.column + 1, cell.row + 1);
    Vec::from_iter(cells.iter().map(place)).join(" ")
}
