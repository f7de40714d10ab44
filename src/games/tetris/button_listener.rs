//! Turns button events into calls on the model.

use super::model::Tetris;
use super::well::Side;
use crate::host::{Context, Model};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Move(Side),
    Down,
    Drop,
    NewGame,
}

pub(super) struct ButtonListener;

impl ActionListener<Tetris, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Tetris, context: &mut Context) {
        match action {
            Action::Move(side) => game.hold(side, context),
            Action::Down => game.hurry(true, context),
            Action::Drop => game.drop(context),
            Action::NewGame => game.restart(context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Tetris, context: &mut Context) {
        match action {
            Action::Move(side) => game.let_go(side, context),
            Action::Down => game.hurry(false, context),
            Action::Drop | Action::NewGame => {}
        }
    }
}
