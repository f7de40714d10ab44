//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Classic;
use crate::games::sequence::Pad;
use crate::games::turn;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Pad(Pad),
    NextRound,
    TryAgain,
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Classic, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Classic, context: &mut Context) {
        match action {
            Action::Pad(pad) => game.press(pad, context),
            Action::NextRound => game.next_round(context),
            Action::TryAgain => game.try_again(context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Classic, context: &mut Context) {
        if let Action::Pad(pad) = action {
            game.simon.release(pad, context);
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pad(pad) => formatter.write_str(&turn::write_pad(*pad)),
            Self::NextRound => formatter.write_str("next-round"),
            Self::TryAgain => formatter.write_str("try-again"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text {
            "next-round" => Ok(Self::NextRound),
            "try-again" => Ok(Self::TryAgain),
            _ => turn::read_pad(text).map(Self::Pad),
        }
    }
}
