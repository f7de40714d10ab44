//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::{Move, Tetrominoes};
use super::tetromino::Turn;
use crate::games::tetris::well::Side;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Shift(Side),
    Turn(Turn),
    Hold,
    Down,
    Drop,
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Tetrominoes, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Tetrominoes, context: &mut Context) {
        match action {
            Action::Shift(side) => game.press(side, context),
            Action::Turn(turn) => game.make(Move::Turn(turn), context),
            Action::Hold => game.make(Move::Hold, context),
            Action::Down => game.start_hurrying(context),
            Action::Drop => game.drop(context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Tetrominoes, context: &mut Context) {
        match action {
            Action::Shift(side) => game.release(side, context),
            Action::Down => game.stop_hurrying(context),
            Action::Turn(_) | Action::Hold | Action::Drop => {}
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Shift(Side::Left) => "left",
            Self::Shift(Side::Right) => "right",
            Self::Turn(Turn::Clockwise) => "turn right",
            Self::Turn(Turn::Anticlockwise) => "turn left",
            Self::Turn(Turn::Half) => "turn half",
            Self::Hold => "hold",
            Self::Down => "down",
            Self::Drop => "drop",
        })
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text {
            "left" => Ok(Self::Shift(Side::Left)),
            "right" => Ok(Self::Shift(Side::Right)),
            "turn right" => Ok(Self::Turn(Turn::Clockwise)),
            "turn left" => Ok(Self::Turn(Turn::Anticlockwise)),
            "turn half" => Ok(Self::Turn(Turn::Half)),
            "hold" => Ok(Self::Hold),
            "down" => Ok(Self::Down),
            "drop" => Ok(Self::Drop),
            _ => Err(UnknownAction),
        }
    }
}
