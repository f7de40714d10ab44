//! Turns button events into calls on the model.

use super::model::Classic;
use crate::games::simon::Pad;
use crate::host::Context;
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Pad(Pad),
    NextRound,
    TryAgain,
}

pub(super) struct ButtonListener;

impl ActionListener<Classic, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Classic, context: &mut Context) {
        match action {
            Action::Pad(pad) => game.press(pad, context),
            Action::NextRound => game.play_round(game.round + 1, context),
            Action::TryAgain => game.play_round(game.round, context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Classic, context: &mut Context) {
        if let Action::Pad(pad) = action {
            game.simon.release(pad, context);
        }
    }
}
