//! Rows of like things.

use super::{Component, Panel, Role};
use crate::toolkit::{Align, BoxLayout, Environment, GridLayout, Spacing, Style};

pub(crate) struct List;

impl List {
    /// The rows go down from the top.
    pub(crate) fn of<Action>(
        id: &str,
        label: String,
        rows: impl IntoIterator<Item = impl Into<Component<Action>>>,
    ) -> Panel<Action> {
        Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Small)
            .align(Align::Start)
            .role(Role::List, id, label)
            .add_all(rows)
    }

    /// An empty row for some cells of one size. In a cramped window they go one under another.
    pub(crate) fn row<Action>(cells: usize, env: &Environment) -> Panel<Action> {
        let grid = match env.is_cramped() {
            true => GridLayout::new(cells, 1),
            false => GridLayout::new(1, cells),
        };
        Panel::new(grid)
            .style(Style::Plate)
            .gap(Spacing::Small)
            .padding(Spacing::Small)
    }
}
