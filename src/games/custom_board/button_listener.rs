//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::SimonSays;
use crate::games::sequence::Pad;
use crate::games::turn;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Begin,
    ShowMe,
    Panel(Pad),
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<SimonSays, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut SimonSays, context: &mut Context) {
        match action {
            Action::ShowMe => game.show_again(context),
            Action::Begin => game.begin(context),
            Action::Panel(pad) => game.press(pad, context),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Begin => formatter.write_str("begin"),
            Self::ShowMe => formatter.write_str("show-me"),
            Self::Panel(pad) => formatter.write_str(&turn::write_pad(*pad)),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text {
            "begin" => Ok(Self::Begin),
            "show-me" => Ok(Self::ShowMe),
            _ => turn::read_pad(text).map(Self::Panel),
        }
    }
}
