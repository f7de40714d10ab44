//! Memory by spelling: one side is shown or said, and the player types the other.

mod button_listener;
mod event;
mod frame;
mod model;

use self::button_listener::ButtonListener;
use self::frame::SpellingFrame;
use self::model::Spelling;
use super::model::Mode;
use crate::decks::{Pair, Study};
use crate::host::{Context, Game, InitialSize};

/// `asked_side` is 0 if the front is shown.
pub(super) fn start(
    hand: Vec<Pair>,
    study: Study,
    mode: Mode,
    asked_side: usize,
    opening: InitialSize,
    context: &mut Context,
) -> Game {
    let model = Spelling::new(hand, study, mode, asked_side, context);
    let mut game = Game::new(model, SpellingFrame, ButtonListener, opening);
    game.rules = Some("spell-rules");
    game
}
