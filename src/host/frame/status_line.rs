//! What the bar says: who plays, whose move it is, and the status.

use crate::host::listeners::command::Command;
use crate::host::pages::{avatar, short_name};
use crate::host::session::Session;
use crate::host::session::page::Page;
use crate::toolkit::{
    Align, BoxLayout, Button, Component, Ems, Environment, Label, Message, Panel, Picture, Prompt,
    Spacing, Style,
};

const PROMPT_SIDE: Ems = 1.9;
/// With this many other buttons in the bar, the player is only shown.
const MOST_BUTTONS: usize = 3;

pub(super) fn status(status: &str, session: &Session, env: &Environment) -> Panel<Command> {
    let align = if env.is_a_turned_phone() {
        Align::Centre
    } else {
        Align::Start
    };
    let mut status = Label::new(as_sentence(status))
        .small()
        .align(align)
        .lines(1);
    // A page has a heading of its own.
    if session.page().is_some() {
        status = status.colour(env.theme.muted);
    }
    let is_practice = session.page().is_none()
        && session
            .playing()
            .is_some_and(|playing| playing.is_practice());
    let practice = Label::new(env.text("practice"))
        .small()
        .align(align)
        .lines(1)
        .colour(env.theme.gold);
    let direction = match env.is_a_turned_phone() || env.is_a_phone() && !env.is_cramped() {
        true => BoxLayout::Vertical,
        false => BoxLayout::Horizontal,
    };
    Panel::new(direction)
        .gap(Spacing::Tiny)
        .paddings(Spacing::Tiny, Spacing::None)
        .add(status.grow())
        .add_all((is_practice && !env.is_for_a_child).then_some(practice))
}

pub(super) fn prompt_icon(prompt: Option<Prompt>, env: &Environment) -> Option<Picture> {
    let prompt = prompt?;
    let colour = match prompt {
        Prompt::Watch => env.theme.accent,
        Prompt::Play => env.theme.good,
    };
    Some(
        Picture::icon(prompt.icon())
            .side(PROMPT_SIDE / env.text_size)
            .coloured(colour),
    )
}

/// `None` for the unnamed player, and on most pages. If it `is_stacked`, the name is under the picture.
pub(super) fn player(
    session: &Session,
    other_buttons: usize,
    is_stacked: bool,
    env: &Environment,
) -> Option<Component<Command>> {
    let is_wanted = matches!(
        session.page(),
        None | Some(Page::Pause | Page::Start | Page::Count { .. })
    );
    let player = session.profile.player.as_ref().filter(|_| is_wanted)?;
    let (direction, most_letters) = match is_stacked {
        true => (BoxLayout::Vertical, 6),
        false if env.is_a_turned_phone() => (BoxLayout::Vertical, 11),
        false => (BoxLayout::Horizontal, 14),
    };
    let name = Label::new(short_name(&player.name, most_letters))
        .small()
        .lines(1);
    let face = Panel::new(direction)
        .gap(Spacing::Tiny)
        .paddings(Spacing::Small, Spacing::None)
        .add(avatar(Some(player)).side(1.3 / env.text_size))
        .add_all((!env.is_cramped()).then_some(name));
    if env.is_locked || other_buttons >= MOST_BUTTONS {
        return Some(face.named("Player", player.name.clone()).into());
    }
    let label = env.text(Message::new("players-change").with("name", player.name.as_str()));
    let button = Button::new("Player", label, Command::Show(Page::Players));
    Some(button.face(face.style(Style::Button)).into())
}

fn as_sentence(status: &str) -> String {
    let mut letters = status.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
