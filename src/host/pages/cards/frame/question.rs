//! A page that asks for one line: a name, or an address.

use super::{GRID, button, buttons, note, tools};
use crate::decks::names;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::page::Topic;
use crate::host::pages::{avatar::SOMEONE, titled};
use crate::storage::players;
use crate::toolkit::{
    BoxLayout, Button, Component, Environment, Label, List, Message, Obvious, Panel, Picture,
    Spacing, Style, TextField,
};

const LONGEST_ADDRESS: usize = 500;
const SAMPLE_ADDRESS: &str = "https://school.example/simon/";

pub(super) fn heading(about: &Topic) -> &'static str {
    match about {
        Topic::DeckName | Topic::NameToShare => "cards-name",
        Topic::WebAddress => "setting-web-address",
        Topic::Player(_) => "players-heading",
        Topic::Signature(_) => "cards-your-name",
        Topic::NewPupil | Topic::PupilName(_) => "class-pupil-name",
        Topic::NewClass(_) => "class-name",
    }
}

/// `players` are the names of those on this device.
pub(super) fn page(
    about: &Topic,
    answer: &str,
    refusal: Option<&Message>,
    players: &[String],
    env: &Environment,
) -> Panel<Action> {
    let tool = if matches!(about, Topic::Player(_)) {
        tools::PLAY
    } else {
        tools::SAVE
    };
    let mut ways_on = vec![button(tool, Action::Answer, env).obvious(Obvious::Press)];
    if matches!(about, Topic::WebAddress) {
        ways_on.push(button(tools::SAVE_AS_PAGE, Action::SavePage, env));
    }
    let known = if matches!(about, Topic::Player(_)) {
        players
    } else {
        &[]
    };
    let list = List::of(
        "Names",
        env.text("players"),
        known.iter().map(|name| player_button(name)),
    );
    titled(heading(about), env)
        .add_all(advice(about).map(|advice| note(advice, env)))
        .add_all((!known.is_empty()).then_some(list))
        .add(field(about, answer, known.is_empty(), env))
        .add_all(refusal.map(|refusal| note(refusal.clone(), env).colour(env.theme.bad)))
        .add(buttons(ways_on))
}

fn advice(about: &Topic) -> Option<Message> {
    match about {
        Topic::NameToShare => Some("cards-name-to-share".into()),
        Topic::WebAddress => Some("cards-address-advice".into()),
        Topic::Player(deck) => {
            Some(Message::new("cards-pupil-advice").with("deck", deck.name.as_str()))
        }
        Topic::NewPupil => Some("class-add-advice".into()),
        _ => None,
    }
}

fn field(about: &Topic, answer: &str, is_alone: bool, env: &Environment) -> Component<Action> {
    let with_room =
        |most_letters| TextField::new(answer, most_letters, Action::TypeAnswer).first(true);
    let name = with_room(players::LONGEST_NAME);
    let (id, field) = match about {
        Topic::DeckName | Topic::NameToShare => ("Name", with_room(names::LONGEST_NAME)),
        Topic::WebAddress => (
            "Web address",
            with_room(LONGEST_ADDRESS).hint(SAMPLE_ADDRESS.to_owned()),
        ),
        Topic::Player(_) if is_alone => ("Name", name.hint(env.text("cards-your-name"))),
        Topic::Player(_) => ("Name", name.hint(env.text("homework-someone-else"))),
        Topic::NewPupil => ("Name", name.on_table_pasted(Action::AnswerWith)),
        _ => ("Name", name),
    };
    field.shown(id, env.text(heading(about)), env)
}

fn player_button(name: &str) -> Button<Action> {
    let face = Panel::new(BoxLayout::Horizontal)
        .style(Style::Button)
        .padding(Spacing::Medium)
        .gap(Spacing::Medium)
        .add(Picture::icon(SOMEONE))
        .add(Label::new(name).left().grow());
    let button = Button::new(
        format!("Player {name}"),
        name.to_owned(),
        Action::AnswerWith(name.to_owned()),
    );
    button.face(face).in_grid(GRID)
}
