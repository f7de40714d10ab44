//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Span;
use crate::games::sequence::Pad;
use crate::games::turn;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Start,
    Practise,
    Block(Pad),
    TakeBack,
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Span, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Span, context: &mut Context) {
        match action {
            Action::Start => game.start(context),
            Action::Practise => game.practise(context),
            Action::Block(pad) => game.press(pad, context),
            Action::TakeBack => game.take_back(context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Span, context: &mut Context) {
        if let Action::Block(pad) = action {
            game.simon.release(pad, context);
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start => formatter.write_str("start"),
            Self::Practise => formatter.write_str("practise"),
            Self::Block(pad) => formatter.write_str(&turn::write_pad(*pad)),
            Self::TakeBack => formatter.write_str("take-back"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text {
            "start" => Ok(Self::Start),
            "practise" => Ok(Self::Practise),
            "take-back" => Ok(Self::TakeBack),
            _ => turn::read_pad(text).map(Self::Block),
        }
    }
}
