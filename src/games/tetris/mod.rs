//! A simplified Tetris: flat bars that do not turn, in a well of 9 by 12.

mod blocks;
mod button_listener;
mod frame;
mod model;
#[cfg(test)]
mod tests;
mod well;

use self::button_listener::ButtonListener;
use self::frame::TetrisFrame;
use self::model::Tetris;
use crate::host::{GameEntry, Launch, Opening, wire};
use crate::storage::scores::Better;
use crate::toolkit::Size;

const NAME: &str = "tetris";
const OPENING: Opening = Opening::Window(Size::new(620, 690));

pub(super) const GAME: GameEntry = GameEntry {
    name: NAME,
    label: "Tetris",
    summary: "Steer falling bars into full rows",
    rules: "Steer each falling bar so that it fills a row. A full row vanishes and scores 100 times the level. \
            Every ten rows the level goes up, and the bars fall faster.\n\
            The game ends when a new bar has no room to enter.",
    keys: &[
        ("Left or A", "Move left"),
        ("Right or D", "Move right"),
        ("Down or S", "Fall faster"),
        ("Space", "Drop at once"),
    ],
    better: Better::Higher,
    picture: blocks::picture,
    boards: &[],
    arguments: |command| command,
    launch: |_, _| {
        Ok(Launch::Play(Box::new(|context| {
            wire(Tetris::new(context), TetrisFrame, ButtonListener, OPENING)
        })))
    },
};
