//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Arcade;
use crate::games::simon::Pad;
use crate::games::turn;
use crate::host::{Context, UnknownAction};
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

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start => formatter.write_str("start"),
            Self::Pad(pad) => formatter.write_str(&turn::write_pad(*pad)),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text {
            "start" => Ok(Self::Start),
            _ => turn::read_pad(text).map(Self::Pad),
        }
    }
}
