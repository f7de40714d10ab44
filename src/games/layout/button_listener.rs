//! Turns button events into calls on the model.

use super::model::SimonSays;
use crate::games::simon::Pad;
use crate::host::Context;
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Begin,
    ShowMe,
    Panel(Pad),
}

pub(super) struct ButtonListener;

impl ActionListener<SimonSays, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut SimonSays, context: &mut Context) {
        match action {
            Action::ShowMe => game.simon.play_encore(context),
            Action::Begin => game.begin(context),
            Action::Panel(pad) => game.press(pad, context),
        }
    }
}
