//! A value between a button for less and a button for more.

use super::{Button, Caption, Label, Panel, Role};
use crate::toolkit::{BoxLayout, Ems, Environment, Message, Spacing, icons};

const VALUE_WIDTH: Ems = 3.2;

/// `steps` are the actions for less and for more, each with whether it is possible now.
/// The stepper `Length` has the buttons `Length less` and `Length more`.
pub(crate) fn stepper<Action>(
    id: &str,
    label: String,
    value: String,
    steps: [(Action, bool); 2],
    env: &Environment,
) -> Panel<Action> {
    let button = |(action, is_possible), word: &str, message: &'static str, icon| {
        let message = Message::new(message).with("name", label.as_str());
        Button::new(format!("{id} {word}"), env.text(message), action)
            .icon(icon)
            .caption(Caption::IconOnly)
            .enabled(is_possible)
            .repeating()
            .in_grid("form")
    };
    let [less, more] = steps;
    Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Small)
        .add(button(less, "less", "stepper-less", icons::MINUS))
        .add(Panel::of(Label::new(&value)).at_least(VALUE_WIDTH, 0.0))
        .add(button(more, "more", "stepper-more", icons::PLUS))
        .role(Role::Stepper, id, label)
        .value(value)
}
