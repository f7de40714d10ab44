//! Memory with the cards face up: each front is to be joined to its back.

mod button_listener;
mod event;
mod frame;
mod model;

use self::button_listener::ButtonListener;
use self::frame::FaceUpFrame;
use self::model::FaceUp;
use super::deck::Pair;
use super::lesson::Study;
use super::model::Mode;
use crate::host::{Context, Game, Opening};

pub(super) fn start(
    hand: Vec<Pair>,
    study: Study,
    mode: Mode,
    opening: Opening,
    context: &mut Context,
) -> Game {
    let model = FaceUp::new(hand, study, mode, context);
    let mut game = Game::new(model, FaceUpFrame, ButtonListener, opening);
    game.rules = Some("memory-face-up-rules");
    game
}
