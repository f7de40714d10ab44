//! One of a few values, each a button.

use super::{Button, Component, Panel, Role};
use crate::toolkit::{Align, FlowLayout, Spacing};

pub(crate) struct Choice<Action> {
    panel: Panel<Action>,
    /// The labels of the chosen ones.
    chosen: Vec<String>,
}

impl<Action> Choice<Action> {
    pub(crate) fn new(id: &str, label: String) -> Self {
        let panel = Panel::new(FlowLayout).gap(Spacing::Small);
        Self {
            panel: panel.role(Role::Choice, id, label),
            chosen: Vec::new(),
        }
    }

    pub(crate) fn align(self, align: Align) -> Self {
        let panel = self.panel.align(align);
        Self { panel, ..self }
    }

    pub(crate) fn add(mut self, button: Button<Action>, is_chosen: bool) -> Self {
        self.chosen.extend(is_chosen.then(|| button.label.clone()));
        self.panel = self.panel.add(button.selected(is_chosen));
        self
    }
}

impl<Action> From<Choice<Action>> for Component<Action> {
    fn from(choice: Choice<Action>) -> Self {
        choice.panel.value(choice.chosen.join(", ")).into()
    }
}
