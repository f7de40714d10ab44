//! A row of push buttons that passes from one tree to the next, for as long as it looks the same.
//!
//! The bar's row is most of a game's components, and hardly ever changes. To build, measure and
//! draw it again would take longer than all the rest of a press.

use std::cell::OnceCell;

use super::button::Look;
use super::{Button, Component, Panel, Tree};
use crate::toolkit::{Canvas, Environment, Ruler, Size, Theme};

/// The row of the last tree, if there was one.
pub(crate) struct KeptRow<Action>(Option<Component<Action>>);

/// What a row carries with it, so that it can be used again.
pub(super) struct Keepsake {
    appearance: Appearance,
    /// It is emptied whenever the row moves.
    pub drawing: OnceCell<Canvas>,
}

/// All that decides how a row looks.
#[derive(PartialEq)]
struct Appearance {
    buttons: Vec<Look>,
    window: Size,
    ruler: Ruler,
    theme: &'static Theme,
}

impl<Action> KeptRow<Action> {
    pub(crate) fn taken_from(tree: &mut Tree<Action>) -> Self {
        Self(take_row(&mut tree.root))
    }

    /// The old row if it looks right, or else a new one from `build`, with a child for each button.
    pub(crate) fn or_build(
        self,
        buttons: Vec<Button<Action>>,
        env: &Environment,
        build: impl FnOnce(Vec<Button<Action>>) -> Panel<Action>,
    ) -> Component<Action> {
        let Some(looks) = buttons.iter().map(Button::look).collect() else {
            return build(buttons).into();
        };
        let appearance = Appearance {
            buttons: looks,
            window: env.window,
            ruler: env.ruler(),
            theme: env.theme,
        };
        if let Some(mut row) = self.0
            && let Some(keepsake) = &row.keepsake
            && keepsake.appearance == appearance
        {
            // A button may look the same, and yet do something else.
            for (child, button) in row.children.iter_mut().zip(buttons) {
                child.control = Some(button.into_control());
            }
            return row;
        }
        let mut row = Component::from(build(buttons));
        let drawing = OnceCell::new();
        row.keepsake = Some(Box::new(Keepsake {
            appearance,
            drawing,
        }));
        row
    }
}

impl<Action> Default for KeptRow<Action> {
    fn default() -> Self {
        Self(None)
    }
}

fn take_row<Action>(parent: &mut Component<Action>) -> Option<Component<Action>> {
    let is_row = |child: &Component<Action>| child.keepsake.is_some();
    match parent.children.iter().position(is_row) {
        Some(index) => Some(parent.children.remove(index)),
        None => parent.children.iter_mut().rev().find_map(take_row),
    }
}
