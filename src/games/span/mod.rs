//! Span: the Corsi block-tapping task, as Kessels and others standardised it.

mod board;
mod button_listener;
mod frame;
mod model;
mod results;
mod sequences;
mod trial;

use self::button_listener::ButtonListener;
use self::frame::SpanFrame;
use self::model::{Rules, Span};
use crate::host::{Context, DetailTable, Game, GameEntry, Opening, OptionSpec, Options, Problem};
use crate::toolkit::{Key, Shortcut, Size};

const BACKWARD: OptionSpec = OptionSpec::switch("backward", "Backward");
const STANDARD: OptionSpec = OptionSpec::switch("standard", "Standard");

pub(super) const GAME: GameEntry = GameEntry {
    options: &[BACKWARD, STANDARD],
    keys: &[("take-back", &[Shortcut::Key(Key::Backspace)])],
    shows_earlier_scores: true,
    detail_table: Some(DetailTable {
        flag: "trials",
        columns: &trial::COLUMNS,
        rows: trial::table_rows,
    }),
    ..GameEntry::new("span", "Span", board::picture, start)
};

fn start(options: &Options, _: &mut Context) -> Result<Game, Problem> {
    let rules = Rules {
        is_backward: options.is_on(BACKWARD.key),
        is_standard: options.is_on(STANDARD.key),
    };
    let opening = Opening::Window(Size::new(700, 640));
    Ok(Game::new(
        Span::new(rules),
        SpanFrame,
        ButtonListener,
        opening,
    ))
}
