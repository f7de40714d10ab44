//! Classic Simon: a new sequence each round, judged when all of it has been entered.

mod button_listener;
mod event;
mod frame;
mod model;
mod result;

use self::button_listener::ButtonListener;
use self::frame::SimonFrame;
use self::model::Classic;
use super::pads::KEYS;
use crate::host::{
    Context, Flag, Game, GameEntry, GameOptions, InitialSize, Kind, OptionSpec, Options,
};
use crate::toolkit::{Binding, Key, Message, Problem, Shortcut, Size};

const LENGTH: OptionSpec = OptionSpec::new(
    "length",
    "Length",
    Flag::Positional("LENGTH"),
    Kind::Number {
        least: 1,
        most: 1000,
    },
    "4",
)
.sharing_one_best();

const ADAPT: OptionSpec = OptionSpec::switch("adapt", "Adapt").sharing_one_best();

const TRY_AGAIN: Binding = ("try-again", &[Shortcut::Key(Key::Char('r'))]);

pub(super) const GAME: GameEntry = GameEntry {
    options: &[LENGTH, ADAPT],
    for_a_small_child: &[(LENGTH.key, "2"), (ADAPT.key, "on")],
    keys: &[KEYS[0], KEYS[1], KEYS[2], KEYS[3], TRY_AGAIN],
    ..GameEntry::new::<ClassicOptions>("classic", "Classic", frame::picture)
};

struct ClassicOptions {
    length: usize,
    adapts: bool,
}

impl GameOptions for ClassicOptions {
    fn of(given: &Options) -> Result<Self, Message> {
        Ok(Self {
            length: given.count(&LENGTH),
            adapts: given.is_on(&ADAPT),
        })
    }

    fn start(&self, context: &mut Context) -> Result<Game, Problem> {
        let model = Classic::new(self.length, self.adapts, context);
        let opening = InitialSize::Window(Size::new(600, 600));
        Ok(Game::new(model, SimonFrame, ButtonListener, opening))
    }
}
