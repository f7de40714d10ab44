//! One line to type in.

use std::rc::Rc;

use super::typed_line::TypedLine;
use super::{Button, Component, Content, ControlEffect, Label, Panel, Role, Style};
use crate::toolkit::{Environment, Selection, Spacing};

/// It holds no text of its own: each change is an action, and the next tree has the new text.
pub(crate) struct TextField<Action> {
    pub text: String,
    /// It shows while there is no text.
    pub hint: String,
    /// It takes the typing until another field is chosen.
    pub is_first: bool,
    /// Its text is there only to be copied.
    pub is_fixed: bool,
    pub most_letters: usize,
    /// With none, it is the window's.
    pub language: Option<&'static str>,
    on_change: Rc<dyn Fn(String) -> Action>,
    /// For pasted text with several lines or columns. With none, that goes into the field.
    on_table_pasted: Option<Rc<dyn Fn(String) -> Action>>,
}

impl<Action> TextField<Action> {
    pub(crate) fn new(
        text: &str,
        most_letters: usize,
        on_change: impl Fn(String) -> Action + 'static,
    ) -> Self {
        Self {
            text: text.to_owned(),
            hint: String::new(),
            is_first: false,
            is_fixed: false,
            language: None,
            most_letters,
            on_change: Rc::new(on_change),
            on_table_pasted: None,
        }
    }

    pub(crate) fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn language(self, language: Option<&'static str>) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn first(self, is_first: bool) -> Self {
        Self { is_first, ..self }
    }

    pub(crate) fn on_table_pasted(mut self, action: impl Fn(String) -> Action + 'static) -> Self {
        self.on_table_pasted = Some(Rc::new(action));
        self
    }

    pub(crate) fn fixed(mut self) -> Self {
        self.is_fixed = true;
        self
    }

    pub(crate) fn shown(self, id: &str, label: String, env: &Environment) -> Component<Action> {
        let selection = match env.typing {
            Some(typing) => (typing.id == id).then(|| typing.selection.within(&self.text)),
            None => self.is_first.then(|| Selection::at(self.text.len())),
        };
        let line = TypedLine::new(&self.text, selection, env.composing);
        let hint = Label::new(&self.hint)
            .colour(env.theme.disabled)
            .left()
            .lines(1);
        // It keeps clear of the caret.
        let hint = Panel::of(hint).paddings(Spacing::Tiny, Spacing::None);
        let edge = if selection.is_some() {
            env.theme.accent
        } else {
            env.theme.edge
        };
        let face = Panel::empty()
            .style(Style::Edged(edge))
            .paddings(Spacing::Medium, Spacing::Small)
            .at_least(0.0, 2.2)
            .value(self.text.clone())
            .add_all(line.text.is_empty().then_some(hint));
        let button = Button::with_effect(id.to_owned(), label, ControlEffect::Edit(self));
        let mut component = Component::from(button.face(face).in_grid("form"));
        component.role = Role::TextField;
        component.content = Content::Typed(line);
        component
    }

    pub(crate) fn table_pasted(&self, text: &str) -> Option<Action> {
        Some(self.on_table_pasted.as_ref()?(text.to_owned()))
    }

    pub(crate) fn changed_to(&self, text: String) -> Action {
        (self.on_change)(text)
    }

    pub(super) fn map<Other: 'static>(self, turn: fn(Action) -> Other) -> TextField<Other>
    where
        Action: 'static,
    {
        let turned = |own: Rc<dyn Fn(String) -> Action>| -> Rc<dyn Fn(String) -> Other> {
            Rc::new(move |text| turn(own(text)))
        };
        TextField {
            text: self.text,
            hint: self.hint,
            is_first: self.is_first,
            is_fixed: self.is_fixed,
            language: self.language,
            most_letters: self.most_letters,
            on_change: turned(self.on_change),
            on_table_pasted: self.on_table_pasted.map(turned),
        }
    }
}
