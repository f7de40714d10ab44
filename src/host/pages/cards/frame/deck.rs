//! One deck: how it is played, and all that can be done with it.

use super::list::meter;
use super::{
    GRID, SIDE_IDS, as_written, button, buttons, how_many_known, note, send_again_warning,
    side_name, tools, warning,
};
use crate::decks::languages::{LANGUAGES, language_name};
use crate::decks::{LEAST_PAIRS, Origin, PlayOptions, SavedDeck};
use crate::host::pages::cards::CardsPage;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::class::ClassAction;
use crate::host::pages::cards::model::{Cards, Entry};
use crate::host::pages::{form_row, titled};
use crate::toolkit::{Align, Button, Choice, Environment, List, Message, Obvious, Panel};

/// Picks one of the options.
type Switch = fn(&mut PlayOptions) -> &mut bool;

pub(super) fn page(cards: &Cards, env: &Environment) -> Panel<Action> {
    let deck = &cards.deck;
    let page = titled(as_written(&deck.name), env);
    let Some(entry) = &cards.entry else {
        return page;
    };
    let others = [
        button(tools::PRINT, Action::PrintCards, env).enabled(entry.pairs > 0),
        button(tools::SAVE_AS_CSV, Action::SaveDeck, env),
        button(tools::RENAME, Action::Rename, env),
        button(tools::COPY, Action::Copy, env),
        button(tools::REMOVE, Action::Remove, env),
    ];
    let advice = match deck.origin {
        Origin::Own => "cards-options-are-rules",
        Origin::Received => "cards-options-are-own",
        Origin::Changed => "cards-changed-here",
    };
    page.add(meter(entry))
        .add(note(how_many_known(entry), env))
        .add_all((entry.pairs < LEAST_PAIRS).then(|| warning("cards-wants-pairs", env)))
        .add_all(send_again_warning(deck, env))
        .add(buttons(main_buttons(deck, entry, env)))
        .add(note(advice, env))
        .add(List::of("Choices", env.text("options"), choices(deck, env)))
        .add(buttons(others))
}

fn main_buttons(deck: &SavedDeck, entry: &Entry, env: &Environment) -> Vec<Button<Action>> {
    let is_playable = entry.pairs >= LEAST_PAIRS;
    let play = button(tools::PLAY, Action::Play, env).enabled(is_playable);
    let mut main = match deck.origin {
        Origin::Received => vec![
            button(tools::HOMEWORK, Action::Homework, env).obvious(Obvious::Press),
            play,
        ],
        Origin::Own | Origin::Changed => vec![play.obvious(Obvious::Press)],
    };
    main.extend(
        entry
            .can_hand_in
            .then(|| button(tools::HAND_IN, Action::HandIn(deck.id.clone()), env)),
    );
    let results = ClassAction::Show(Some(deck.id.clone()));
    main.extend([
        button(tools::EDIT, Action::Open(CardsPage::Editor), env),
        button(tools::SHARE, Action::Share, env).enabled(is_playable),
        button(tools::RESULTS, Action::Class(results), env),
    ]);
    main
}

fn choices(deck: &SavedDeck, env: &Environment) -> Vec<Panel<Action>> {
    let off_on = [("off", "switched-off"), ("on", "switched-on")];
    let go_stay = [("go", "memory-matches-go"), ("stay", "memory-matches-stay")];
    let match_spell = [("off", "cards-match"), ("on", "cards-spell")];
    let front_back = [("off", "cards-front"), ("on", "cards-back")];
    let options = deck.free_options();
    let row = |option: Switch, id, name, values| switch(option, id, name, values, options, env);
    let mut rows = vec![row(
        |play| &mut play.spells,
        "Spell",
        "cards-task",
        match_spell,
    )];
    if options.spells {
        rows.push(row(
            |play| &mut play.is_reversed,
            "Reverse",
            "cards-side-to-type",
            front_back,
        ));
    } else {
        rows.push(row(
            |play| &mut play.is_face_up,
            "Face up",
            "memory-face-up",
            off_on,
        ));
        rows.push(row(
            |play| &mut play.matches_stay,
            "Matches",
            "memory-matches",
            go_stay,
        ));
    }
    let listen = if options.spells {
        "cards-listen-to-question"
    } else {
        "memory-listen"
    };
    rows.push(row(|play| &mut play.listens, "Listen", listen, off_on));
    rows.extend([0, 1].map(|side| language_row(deck, side, env)));
    rows
}

/// If it `is_asked`, one must be chosen.
pub(super) fn language_page(
    deck: &SavedDeck,
    side: usize,
    is_asked: bool,
    env: &Environment,
) -> Panel<Action> {
    let heading = Message::new("cards-language-of").with("side", side_name(side));
    let mut choice = Choice::new("Language", env.text(heading.clone())).align(Align::Start);
    let tags = LANGUAGES.iter().map(|(tag, ..)| Some(*tag));
    let none = (!is_asked).then_some(None);
    for tag in none.into_iter().chain(tags) {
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
        .add(note(
            if is_asked {
                "cards-language-asked"
            } else {
                "cards-language-advice"
            },
            env,
        ))
        .add(choice)
}

/// `values` are the ends of the ids and the labels for without the option, and for with it.
fn switch(
    option: Switch,
    id: &str,
    name: &'static str,
    values: [(&str, &'static str); 2],
    chosen: PlayOptions,
    env: &Environment,
) -> Panel<Action> {
    let mut choice = Choice::new(id, env.text(name)).align(Align::End);
    for (is_on, (value, label)) in [false, true].into_iter().zip(values) {
        let mut options = chosen;
        *option(&mut options) = is_on;
        let button = Button::new(
            format!("{id} {value}"),
            env.text(label),
            Action::SetOptions(options),
        );
        choice = choice.add(button.in_grid(GRID), options == chosen);
    }
    form_row(env.text(name), choice.into(), env)
}

fn language_row(deck: &SavedDeck, side: usize, env: &Environment) -> Panel<Action> {
    let name = env.text(Message::new("cards-language-of").with("side", side_name(side)));
    let id = format!("{} language", SIDE_IDS[side]);
    let button = Button::new(
        &id,
        language_label(deck.languages[side], env),
        Action::Open(CardsPage::Language { side, then: None }),
    );
    let choice = Choice::new(&format!("{id}s"), name.clone()).align(Align::End);
    form_row(name, choice.add(button.in_grid(GRID), false).into(), env)
}

fn language_label(tag: Option<&str>, env: &Environment) -> String {
    tag.map_or_else(
        || env.text("cards-no-language"),
        |tag| language_name(tag).to_owned(),
    )
}
