//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Bars;
use crate::games::tetris::well::Side;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Move(Side),
    Down,
    Drop,
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Bars, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Bars, context: &mut Context) {
        match action {
            Action::Move(side) => game.hold(side, context),
            Action::Down => game.hurry(true, context),
            Action::Drop => game.drop(context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Bars, context: &mut Context) {
        match action {
            Action::Move(side) => game.let_go(side, context),
            Action::Down => game.hurry(false, context),
            Action::Drop => {}
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(Side::Left) => formatter.write_str("left"),
            Self::Move(Side::Right) => formatter.write_str("right"),
            Self::Down => formatter.write_str("down"),
            Self::Drop => formatter.write_str("drop"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text {
            "left" => Ok(Self::Move(Side::Left)),
            "right" => Ok(Self::Move(Side::Right)),
            "down" => Ok(Self::Down),
            "drop" => Ok(Self::Drop),
            _ => Err(UnknownAction),
        }
    }
}
