//! One pupil: their tries, and renaming, moving, merging and removing them.

use super::class::class_choice;
use super::share::outcome;
use super::{GRID, as_written, button, buttons, note, subheading, tools, warning};
use crate::decks::share::class::Pupil;
use crate::decks::share::class_log::{Fact, PupilId};
use crate::decks::share::results::missed_words;
use crate::decks::{DeckId, HandIn, SavedDeck};
use crate::host::pages::cards::CardsPage;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::class::{ClassAction, ClassPages};
use crate::host::pages::cards::page::Topic;
use crate::host::pages::titled;
use crate::toolkit::{
    Align, BoxLayout, Button, Component, Environment, Label, List, Message, Panel, Spacing, Style,
};

/// With a deck, it is only that deck's tries.
pub(super) fn page(
    id: &PupilId,
    deck: Option<&DeckId>,
    class: &ClassPages,
    env: &Environment,
) -> Panel<Action> {
    let Some(pupil) = class.roster.pupil(id) else {
        return Panel::empty();
    };
    let mut page = titled(as_written(&pupil.label), env)
        .gap(Spacing::Small)
        .align(Align::Start);
    if deck.is_none() {
        page = page.add_all(changes(pupil, class, env));
    }
    if pupil.tries.is_empty() {
        page = page.add(note("class-nothing-yet", env));
    }

    for column in class
        .roster
        .decks
        .iter()
        .filter(|column| deck.is_none_or(|id| *id == column.id))
    {
        if let Some((tries, saved)) = pupil.tries.get(&column.id).zip(class.decks.get(&column.id)) {
            let rows = (1..)
                .zip(tries)
                .map(|(number, result)| try_row(number, result, saved, env));
            page = page.add(subheading(column.name.clone())).add(List::of(
                &format!("Tries {}", column.name),
                column.name.clone(),
                rows,
            ));
        }
    }
    match deck {
        Some(_) => page,
        None => page.add_all(merges(pupil, class, env)),
    }
}

fn changes(pupil: &Pupil, class: &ClassPages, env: &Environment) -> Vec<Component<Action>> {
    let id = || pupil.id.clone();
    let ask = |about, answer| Action::Open(CardsPage::question(about, answer));
    let mut all = vec![
        button(tools::RENAME, ask(Topic::PupilName(id()), &pupil.name), env),
        button(tools::NEW_CLASS, ask(Topic::NewClass(Some(id())), ""), env),
        button(tools::REMOVE, Action::Class(ClassAction::Remove(id())), env),
    ];
    all.extend((pupil.ids.len() > 1).then(|| {
        button(
            tools::SEPARATE,
            Action::Class(ClassAction::Separate(id())),
            env,
        )
    }));
    let moves = class_choice(
        class,
        &pupil.class,
        |name| ClassAction::Set(id(), Fact::Class, name),
        env,
    );
    [buttons(all).into()]
        .into_iter()
        .chain(moves.map(Component::from))
        .collect()
}

fn merges(pupil: &Pupil, class: &ClassPages, env: &Environment) -> Option<Panel<Action>> {
    let mut others = class.roster.pupils_of(Some(&pupil.class));
    others.retain(|other| other.id != pupil.id);
    let merge = |other: &&Pupil| {
        let action = Action::Class(ClassAction::Merge(pupil.id.clone(), other.id.clone()));
        Button::new(
            format!("Merge {}", other.label),
            other.label.clone(),
            action,
        )
        .in_grid(GRID)
    };
    let advice = Message::new("class-merge-advice").with("name", pupil.label.as_str());
    let panel = Panel::new(BoxLayout::Vertical)
        .gap(Spacing::Small)
        .add(subheading(env.text("class-merge")))
        .add(note(advice, env));
    (!others.is_empty()).then(|| panel.add(buttons(others.iter().map(merge))))
}

fn try_row(number: usize, result: &HandIn, deck: &SavedDeck, env: &Environment) -> Panel<Action> {
    let words = missed_words(result, deck);
    let gone = result.missed.len().saturating_sub(words.len());
    let mut remarks = Vec::new();
    match result.homework {
        None => remarks.push(Message::new("class-part-of-deck")),
        Some(homework) if homework.revision != deck.revision.number() => {
            remarks.push(Message::new("class-other-revision"))
        }
        Some(_) => {}
    }
    remarks.extend((gone > 0).then(|| Message::new("class-words-gone").with("count", gone)));
    let heading = Message::new("class-try")
        .with("number", number)
        .with("outcome", outcome(result));
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Tiny)
        .add(Label::new(env.text(heading)).left())
        .add_all((!words.is_empty()).then(|| warning(as_written(&words.join(", ")), env)))
        .add_all(remarks.into_iter().map(|remark| note(remark, env)))
}
