//! Span: the Corsi block-tapping task, as Kessels and others standardised it.

mod board;
mod button_listener;
mod event;
mod frame;
mod model;
mod results;
mod sequences;
mod trial;

use self::button_listener::ButtonListener;
use self::frame::SpanFrame;
use self::model::{Rules, Span};
use crate::host::{
    Context, DetailTable, Game, GameEntry, GameOptions, InitialSize, OptionSpec, Options, Report,
};
use crate::toolkit::{Key, Message, Problem, Shortcut, Size};

const BACKWARD: OptionSpec = OptionSpec::switch("backward", "Backward");
const STANDARD: OptionSpec = OptionSpec::switch("standard", "Standard");

pub(super) const GAME: GameEntry = GameEntry {
    options: &[BACKWARD, STANDARD],
    keys: &[("take-back", &[Shortcut::Key(Key::Backspace)])],
    reports: &[Report::OfHistory(DetailTable {
        flag: "trials",
        columns: &trial::COLUMNS,
        rows: trial::table_rows,
        total: trial::total,
        remark,
    })],
    is_a_test: true,
    ..GameEntry::new::<Rules>("span", "Span", board::picture)
};

/// For a row of the history.
fn remark(options: &str, details: &str) -> Option<Message> {
    let is_on = |spec: &OptionSpec| options.contains(&format!("{}=on", spec.key));
    let rules = Rules {
        is_backward: is_on(&BACKWARD),
        is_standard: is_on(&STANDARD),
    };
    rules.remark(&trial::sequences_in(details))
}

impl GameOptions for Rules {
    fn of(given: &Options) -> Result<Self, Message> {
        Ok(Self {
            is_backward: given.is_on(&BACKWARD),
            is_standard: given.is_on(&STANDARD),
        })
    }

    fn start(&self, _: &mut Context) -> Result<Game, Problem> {
        let model = Span::new(*self);
        let opening = InitialSize::Window(Size::new(700, 640));
        Ok(Game::new(model, SpanFrame, ButtonListener, opening))
    }
}
