//! One line to type in. A page has one at most, so it takes the typing wherever the ring is.

use std::rc::Rc;

use super::{Component, Label, Panel, Picture, Role, Style};
use crate::toolkit::{Align, BoxLayout, Environment, Spacing};

/// It holds no text of its own: each change is an action, and the next tree has the new text.
pub(crate) struct TextField<Action> {
    id: &'static str,
    label: String,
    text: String,
    pub(super) hint: String,
    most_letters: usize,
    on_change: Rc<dyn Fn(String) -> Action>,
}

impl<Action> TextField<Action> {
    pub(crate) fn new(
        id: &'static str,
        label: String,
        text: &str,
        most_letters: usize,
        on_change: impl Fn(String) -> Action + 'static,
    ) -> Self {
        Self {
            id,
            label,
            text: text.to_owned(),
            hint: String::new(),
            most_letters,
            on_change: Rc::new(on_change),
        }
    }

    /// `hint` shows while it is empty.
    pub(crate) fn shown(mut self, hint: String, env: &Environment) -> Component<Action> {
        self.hint = hint.clone();
        // It does not blink, so that the program can sleep.
        let caret = Picture::new(|canvas, place| canvas.block(place, canvas.theme.accent));
        let is_blank = self.text.is_empty() && env.composing.is_empty();
        let hint = is_blank.then(|| Label::new(hint).colour(env.theme.disabled).left());
        let composing =
            Panel::of(Label::new(env.composing).left()).style(Style::Chip(env.theme.button));
        let panel = Panel::new(BoxLayout::Horizontal)
            .style(Style::Edged(env.theme.accent))
            .padding(Spacing::Medium)
            .gap(Spacing::Tiny)
            .align(Align::Start)
            .add(Label::new(&self.text).left())
            .add_all((!env.composing.is_empty()).then_some(composing))
            .add(Panel::of(caret).at_least(0.12, 1.2))
            .add_all(hint)
            .role(Role::TextField, self.id, self.label.clone())
            .value(self.text.clone());
        let mut component = Component::from(panel);
        component.text_field = Some(Box::new(self));
        component
    }

    pub(crate) fn with_more(&self, typed: &str) -> Action {
        let letters = self
            .text
            .chars()
            .chain(typed.chars().filter(|letter| !letter.is_control()));
        self.with_text(letters.collect())
    }

    pub(crate) fn with_one_less(&self) -> Action {
        let mut text = self.text.clone();
        text.pop();
        self.with_text(text)
    }

    pub(crate) fn with_text(&self, text: String) -> Action {
        (self.on_change)(text.chars().take(self.most_letters).collect())
    }
}
