//! Turns button events into calls on the model.

use super::model::{Memory, Mode};
use super::table::Place;
use crate::host::{Context, Model};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Card(Place),
    Choose(Mode),
    Switch,
    KeepPlaying,
    NewGame,
}

pub(super) struct ButtonListener;

impl ActionListener<Memory, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Memory, context: &mut Context) {
        match action {
            Action::Card(place) => game.pick(place, context),
            Action::Choose(mode) => game.propose(mode, context),
            Action::Switch => game.answer(true, context),
            Action::KeepPlaying => game.answer(false, context),
            Action::NewGame => game.restart(context),
        }
    }
}
