//! Memory with the cards face up: each front is to be joined to its back.

mod button_listener;
mod event;
mod frame;
mod model;

use self::button_listener::ButtonListener;
use self::frame::FaceUpFrame;
use self::model::FaceUp;
use super::model::Mode;
use crate::decks::{Pair, Study};
use crate::host::{Context, Game, InitialSize};

pub(super) fn start(
    hand: Vec<Pair>,
    study: Study,
    mode: Mode,
    opening: InitialSize,
    context: &mut Context,
) -> Game {
    let model = FaceUp::new(hand, study, mode, context);
    let mut game = Game::new(model, FaceUpFrame, ButtonListener, opening);
    game.rules = Some("memory-face-up-rules");
    game
}
