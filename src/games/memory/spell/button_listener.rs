//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Spelling;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone)]
pub(super) enum Action {
    /// With all that is now in the field.
    Type(String),
    Check,
    GiveUp,
    GoOn,
    SayAgain,
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Spelling, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Spelling, context: &mut Context) {
        match action {
            Action::Type(text) => game.type_text(text),
            Action::Check => game.check(context),
            Action::GiveUp => game.give_up(context),
            Action::GoOn => game.go_on(context),
            Action::SayAgain => game.say_again(context),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // The quotes keep a space at its end.
            Self::Type(text) => write!(formatter, "type \"{text}\""),
            Self::Check => formatter.write_str("check"),
            Self::GiveUp => formatter.write_str("give-up"),
            Self::GoOn => formatter.write_str("go-on"),
            Self::SayAgain => formatter.write_str("say-again"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let typed = text
            .strip_prefix("type \"")
            .and_then(|rest| rest.strip_suffix('"'));
        Ok(match text {
            "check" => Self::Check,
            "give-up" => Self::GiveUp,
            "go-on" => Self::GoOn,
            "say-again" => Self::SayAgain,
            _ => Self::Type(typed.ok_or(UnknownAction)?.to_owned()),
        })
    }
}
