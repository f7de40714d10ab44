//! A screen that asks for one line: a name, or an address.

use super::{button, buttons, note};
use crate::games::memory::cards::button_listener::Action;
use crate::games::memory::cards::model::Topic;
use crate::games::memory::deck::kept::{self, KeptDeck};
use crate::host::titled;
use crate::storage::players;
use crate::toolkit::{Environment, Message, Obvious, Panel, TextField, icons};

const LONGEST_ADDRESS: usize = 500;
const SAMPLE_ADDRESS: &str = "https://school.example/simon/";

pub(super) fn heading(about: &Topic) -> &'static str {
    match about {
        Topic::DeckName => "cards-name",
        Topic::WebAddress => "setting-web-address",
        Topic::Pupil | Topic::Signature(_) => "cards-your-name",
    }
}

pub(super) fn page(
    about: &Topic,
    answer: &str,
    refusal: Option<&Message>,
    deck: &KeptDeck,
    env: &Environment,
) -> Panel<Action> {
    let (id, most_letters, advice) = match about {
        Topic::DeckName => ("Name", kept::LONGEST_NAME, None),
        Topic::WebAddress => (
            "Web address",
            LONGEST_ADDRESS,
            Some(Message::new("cards-address-advice")),
        ),
        Topic::Pupil => (
            "Name",
            players::LONGEST_NAME,
            Some(Message::new("cards-pupil-advice").with("deck", deck.name.as_str())),
        ),
        Topic::Signature(_) => ("Name", players::LONGEST_NAME, None),
    };
    let answer_button = match about {
        Topic::Pupil => button("Play", "play", icons::PLAY, Action::Answer, env),
        _ => button("Save", "players-save", icons::TICK, Action::Answer, env),
    };
    let mut ways_on = vec![answer_button.obvious(Obvious::Press)];
    if matches!(about, Topic::WebAddress) {
        ways_on.push(button(
            "Save as Page",
            "cards-save-page",
            icons::SAVE,
            Action::SavePage,
            env,
        ));
    }
    let mut field = TextField::new(answer, most_letters, Action::TypeAnswer).first(true);
    if matches!(about, Topic::WebAddress) {
        field = field.hint(SAMPLE_ADDRESS.to_owned());
    }
    titled(heading(about), env)
        .add_all(advice.map(|advice| note(advice, env)))
        .add(field.shown(id, env.text(heading(about)), env))
        .add_all(refusal.map(|refusal| note(refusal.clone(), env).colour(env.theme.bad)))
        .add(buttons(ways_on))
}
