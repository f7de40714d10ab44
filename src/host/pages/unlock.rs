//! The page on which a grown-up opens the lock.

use crate::host::Command;
use crate::host::session::combination::{Combination, LockKey};
use crate::toolkit::{
    BoxLayout, Button, Environment, GridLayout, Intent, Label, Message, Obvious, Panel, Spacing,
    icons,
};

const GRID: &str = "keypad";

/// In words, which a child who knows the digits by sight still cannot match.
pub(super) fn instruction(combination: &Combination, env: &Environment) -> Message {
    let word = |&digit: &u8| env.text(Message::new("unlock-digit").with("digit", u32::from(digit)));
    let words = Vec::from_iter(combination.digits.iter().map(word));
    Message::new("unlock-advice").with("digits", words.join(", "))
}

pub(super) fn page(combination: &Combination, env: &Environment) -> Panel<Command> {
    let key = |digit: u8| {
        let button = Button::new(
            format!("Digit {digit}"),
            digit.to_string(),
            Command::Unlock(LockKey::Digit(digit)),
        );
        button.intent(Intent::Numbered(digit.into())).in_grid(GRID)
    };
    let columns = if env.is_cramped() && env.suits_fingers() && env.aspect() < 1.0 {
        4
    } else {
        5
    };
    let keypad = Panel::new(GridLayout::holding(10, columns))
        .gap(Spacing::Small)
        .at_least(0.0, 6.0 / env.text_size);
    let open = Button::new(
        "Open Lock",
        env.text("unlock"),
        Command::Unlock(LockKey::Open),
    )
    .icon(icons::LOCK);
    let entered = format!("{}/{}", combination.entered, combination.digits.len());
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Medium)
        .at_most_wide(26.0)
        .add(Label::heading(env.text("unlock-heading")))
        .add(Label::new(env.text(instruction(combination, env))))
        .add(keypad.add_all((1..=9).chain([0]).map(key)))
        .add(Label::new(entered).colour(env.theme.muted))
        .add(open.in_grid(GRID).obvious(Obvious::Press))
}
