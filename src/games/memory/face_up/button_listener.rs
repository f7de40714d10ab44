//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::{Card, FaceUp, Half};
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Pick(Card),
    NextRound,
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<FaceUp, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut FaceUp, context: &mut Context) {
        match action {
            Action::Pick(card) => game.pick(card, context),
            Action::NextRound => game.next_round(context),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pick(card) => write!(formatter, "card {}", card.name()),
            Self::NextRound => formatter.write_str("next-round"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let (half, number) = match text.split_at_checked("card A".len()) {
            _ if text == "next-round" => return Ok(Self::NextRound),
            Some(("card A", number)) => (Half::Fronts, number),
            Some(("card B", number)) => (Half::Backs, number),
            _ => return Err(UnknownAction),
        };
        let place = number
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        Ok(Self::Pick(Card {
            half,
            place: place.ok_or(UnknownAction)?,
        }))
    }
}
