//! Rows of like things.

use super::{Component, Panel, Role};
use crate::toolkit::{Align, BoxLayout, Spacing};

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
}
