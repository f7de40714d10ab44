//! One deck: how it is played, and all that can be done with it.

use super::list::meter;
use super::{COPY, GRID, as_written, button, buttons, how_many_known, note, side_name, warning};
use crate::games::memory::cards::SEND;
use crate::games::memory::cards::button_listener::Action;
use crate::games::memory::cards::editing::SIDE_IDS;
use crate::games::memory::cards::model::Cards;
use crate::games::memory::deck::LEAST_PAIRS;
use crate::games::memory::deck::kept::{FACE_UP, KeptDeck, LISTEN, MATCHES_STAY};
use crate::games::memory::deck::languages::{LANGUAGES, language_name};
use crate::host::{form_row, titled};
use crate::toolkit::{Align, Button, Choice, Environment, List, Message, Obvious, Panel, icons};

const LABEL: &str = "M8 12 52 12 92 52 52 92 8 48 Z M30 32 31 32";

pub(super) fn page(cards: &Cards, env: &Environment) -> Panel<Action> {
    let deck = &cards.deck;
    let mut page = titled(as_written(&deck.name), env);
    let Some(entry) = cards.entry() else {
        return page;
    };
    let is_playable = entry.pairs >= LEAST_PAIRS;
    let mut main = vec![
        button("Play", "play", icons::PLAY, Action::Play, env)
            .obvious(Obvious::Press)
            .enabled(is_playable),
        button("Edit", "cards-edit", icons::PENCIL, Action::Edit, env),
        button("Share", "cards-share", SEND, Action::Share, env).enabled(is_playable),
        button(
            "Results",
            "cards-results",
            icons::CHART,
            Action::Results,
            env,
        ),
    ];
    let latest = cards
        .to_hand_in
        .iter()
        .find(|result| result.deck_id == deck.id);
    main.extend(latest.map(|result| {
        button(
            "Hand In",
            "cards-hand-in",
            SEND,
            Action::HandIn(result.clone()),
            env,
        )
    }));
    let others = [
        button("Print", "print", icons::PRINT, Action::PrintCards, env).enabled(entry.pairs > 0),
        button(
            "Save as CSV",
            "cards-save-csv",
            icons::SAVE,
            Action::SaveDeck,
            env,
        ),
        button("Rename", "cards-rename", LABEL, Action::Rename, env),
        button("Copy", "cards-duplicate", COPY, Action::Copy, env),
        button("Remove", "players-remove", icons::BIN, Action::Remove, env),
    ];
    let mut rows = vec![
        switch(
            FACE_UP,
            "Face up",
            "memory-face-up",
            [("off", "switched-off"), ("on", "switched-on")],
            deck,
            env,
        ),
        switch(
            MATCHES_STAY,
            "Matches",
            "memory-matches",
            [("go", "memory-matches-go"), ("stay", "memory-matches-stay")],
            deck,
            env,
        ),
        switch(
            LISTEN,
            "Listen",
            "memory-listen",
            [("off", "switched-off"), ("on", "switched-on")],
            deck,
            env,
        ),
    ];
    rows.extend([0, 1].map(|side| language_row(deck, side, env)));

    page = page.add(meter(entry)).add(note(how_many_known(entry), env));
    page.add_all((!is_playable).then(|| warning("cards-wants-pairs", env)))
        .add(buttons(main))
        .add(List::of("Choices", env.text("options"), rows))
        .add(buttons(others))
}

pub(super) fn language_page(deck: &KeptDeck, side: usize, env: &Environment) -> Panel<Action> {
    let heading = Message::new("cards-language-of").with("side", side_name(side));
    let mut choice = Choice::new("Language", env.text(heading.clone())).align(Align::Start);
    let tags = LANGUAGES.iter().map(|(tag, ..)| Some(*tag));
    for tag in [None].into_iter().chain(tags) {
        let button = Button::new(
            tag.unwrap_or("auto"),
            language_label(tag, env),
            Action::SetLanguage { side, tag },
        );
        choice = choice.add(
            button.in_grid(GRID).obvious(Obvious::Focus),
            tag == deck.languages[side],
        );
    }
    titled(heading, env)
        .add(note("cards-language-advice", env))
        .add(choice)
}

/// `values` are the ends of the ids and the labels for without the option, and for with it.
fn switch(
    option: &'static str,
    id: &str,
    name: &'static str,
    values: [(&str, &'static str); 2],
    deck: &KeptDeck,
    env: &Environment,
) -> Panel<Action> {
    let mut choice = Choice::new(id, env.text(name)).align(Align::End);
    for (is_on, (value, label)) in [false, true].into_iter().zip(values) {
        let button = Button::new(
            format!("{id} {value}"),
            env.text(label),
            Action::SetOption(option, is_on),
        );
        choice = choice.add(
            button.in_grid(GRID),
            is_on == deck.options.contains(&option),
        );
    }
    form_row(env.text(name), choice.into(), env)
}

fn language_row(deck: &KeptDeck, side: usize, env: &Environment) -> Panel<Action> {
    let name = env.text(Message::new("cards-language-of").with("side", side_name(side)));
    let id = format!("{} language", SIDE_IDS[side]);
    let button = Button::new(
        &id,
        language_label(deck.languages[side], env),
        Action::ChooseLanguage { side },
    );
    let choice = Choice::new(&format!("{id}s"), name.clone()).align(Align::End);
    form_row(name, choice.add(button.in_grid(GRID), false).into(), env)
}

fn language_label(tag: Option<&str>, env: &Environment) -> String {
    tag.map_or_else(
        || env.text("automatic"),
        |tag| language_name(tag).to_owned(),
    )
}
