//! Arcade Simon, the 1978 toy: one sequence that grows, faster and faster, against the clock.

mod button_listener;
mod console;
mod frame;
mod model;

use self::button_listener::ButtonListener;
use self::frame::ArcadeFrame;
use self::model::Arcade;
use crate::host::{GameEntry, Launch, Opening, wire};
use crate::storage::scores::Better;
use crate::toolkit::Size;

const NAME: &str = "arcade";
const OPENING: Opening = Opening::Window(Size::new(620, 690));

pub(super) const GAME: GameEntry = GameEntry {
    name: NAME,
    label: "Arcade",
    summary: "The 1978 toy, faster and faster",
    rules: "Press START, then repeat Simon's signals. Each round adds one more. \
            A wrong pad, or 5 seconds over one signal, ends the game. \
            You score the longest sequence that you repeated.",
    keys: &[
        ("Enter", "START (or Space)"),
        ("1 2 3 4", "The pads, in reading order"),
        ("Q W A S", "The pads, as they lie"),
    ],
    better: Better::Higher,
    picture: console::picture,
    boards: &[],
    arguments: |command| command,
    launch: |_, _| {
        Ok(Launch::Play(Box::new(|_| {
            wire(Arcade::new(), ArcadeFrame, ButtonListener, OPENING)
        })))
    },
};
