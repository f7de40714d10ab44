//! Classic Simon: a new sequence each round, judged when all of it has been entered.

mod button_listener;
mod frame;
mod model;
mod result_panel;

use self::button_listener::ButtonListener;
use self::frame::SimonFrame;
use self::model::Classic;
use super::pads::KEYS;
use crate::host::{Context, Flag, Game, GameEntry, Kind, Opening, OptionSpec, Options, Problem};

use crate::toolkit::{Binding, Key, Shortcut, Size};

const LENGTH: OptionSpec = OptionSpec {
    key: "length",
    id: "Length",
    flag: Flag::Positional("LENGTH"),
    kind: Kind::Number {
        least: 1,
        most: 1000,
    },
    default: "4",
    names_score: false,
};

const ADAPT: OptionSpec = OptionSpec {
    names_score: false,
    ..OptionSpec::switch("adapt", "Adapt")
};

const TRY_AGAIN: Binding = ("try-again", &[Shortcut::Key(Key::Char('r'))]);

pub(super) const GAME: GameEntry = GameEntry {
    options: &[LENGTH, ADAPT],
    keys: &[KEYS[0], KEYS[1], KEYS[2], KEYS[3], TRY_AGAIN],
    ..GameEntry::new("classic", "Classic", frame::picture, start)
};

fn start(options: &Options, context: &mut Context) -> Result<Game, Problem> {
    let length = options.number(LENGTH.key) as usize;
    let model = Classic::new(length, options.is_on(ADAPT.key), context);
    let opening = Opening::Window(Size::new(600, 600));
    Ok(Game::new(model, SimonFrame, ButtonListener, opening))
}
