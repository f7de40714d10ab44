//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::{Card, FaceUp, Half};
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) struct Pick(pub Card);

pub(super) type Command = GameCommand<Pick>;

pub(super) struct ButtonListener;

impl ActionListener<FaceUp, Context> for ButtonListener {
    type Action = Pick;

    fn action_performed(&self, Pick(card): Pick, game: &mut FaceUp, context: &mut Context) {
        game.pick(card, context);
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "card {}", self.0.name())
    }
}

impl FromStr for Pick {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let (half, number) = match text.split_at_checked("card A".len()) {
            Some(("card A", number)) => (Half::Fronts, number),
            Some(("card B", number)) => (Half::Backs, number),
            _ => return Err(UnknownAction),
        };
        let place = number
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        Ok(Self(Card {
            half,
            place: place.ok_or(UnknownAction)?,
        }))
    }
}
