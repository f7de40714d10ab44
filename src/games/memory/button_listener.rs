//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::grid::{Grid, Place};
use super::model::Memory;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// A place's name depends on the grid, which depends on the window.
    Card(Place, Grid),
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Memory, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Memory, context: &mut Context) {
        match action {
            Action::Card(place, grid) => game.pick(place, grid, context),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(place, Grid::USUAL) => {
                write!(formatter, "card {}", Grid::USUAL.name(*place))
            }
            Self::Card(place, grid) => {
                write!(formatter, "card {} of {}", grid.name(*place), grid.columns)
            }
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let name = text.strip_prefix("card ").ok_or(UnknownAction)?;
        let (name, grid) = match name.split_once(" of ") {
            Some((name, columns)) => (name, columns.parse().ok().and_then(Grid::with_columns)),
            None => (name, Some(Grid::USUAL)),
        };
        let grid = grid.ok_or(UnknownAction)?;
        let place = grid.place_called(name).ok_or(UnknownAction)?;
        Ok(Self::Card(place, grid))
    }
}
