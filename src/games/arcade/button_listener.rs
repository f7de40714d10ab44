//! Turns button events into calls on the model.

use super::model::Arcade;
use crate::games::simon::Pad;
use crate::host::Context;
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Start,
    Pad(Pad),
}

pub(super) struct ButtonListener;

impl ActionListener<Arcade, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Arcade, context: &mut Context) {
        match action {
            Action::Start => game.start(context),
            Action::Pad(pad) => game.press(pad, context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Arcade, context: &mut Context) {
        if let Action::Pad(pad) = action {
            game.simon.release(pad, context);
        }
    }
}
