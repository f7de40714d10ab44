//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Memory;
use super::table::{CARDS, Place, place_name};
use crate::host::{Context, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Card(Place),
}

pub(super) struct ButtonListener;

impl ActionListener<Memory, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Memory, context: &mut Context) {
        match action {
            Action::Card(place) => game.pick(place, context),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(place) => write!(formatter, "card {}", place_name(*place)),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let name = text.strip_prefix("card ").ok_or(UnknownAction)?;
        let place = (0..CARDS).find(|&place| place_name(place) == name);
        place.map(Self::Card).ok_or(UnknownAction)
    }
}
