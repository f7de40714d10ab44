//! One of a few values, each a button.

use super::{Button, Component, Panel, Role};
use crate::toolkit::{Align, FlowLayout, Spacing};

pub(crate) struct Choice<Action> {
    panel: Panel<Action>,
}

impl<Action> Choice<Action> {
    pub(crate) fn new(id: &str, label: String) -> Self {
        let panel = Panel::new(FlowLayout).gap(Spacing::Small);
        Self {
            panel: panel.role(Role::Choice, id, label),
        }
    }

    pub(crate) fn align(self, align: Align) -> Self {
        let panel = self.panel.align(align);
        Self { panel }
    }

    pub(crate) fn add(self, button: Button<Action>, is_chosen: bool) -> Self {
        let mut panel = self.panel;
        if is_chosen {
            panel = panel.value(button.label.clone());
        }
        Self {
            panel: panel.add(button.selected(is_chosen)),
        }
    }
}

impl<Action> From<Choice<Action>> for Component<Action> {
    fn from(choice: Choice<Action>) -> Self {
        choice.panel.into()
    }
}
