//! The class: one box for handed-in lines, and a table of pupils by decks.

use std::ops::Range;

use super::{GRID, button, buttons, note, tools, warnings};
use crate::decks::share::class::{DeckColumn, Pupil};
use crate::decks::{DeckId, HandIn};
use crate::host::pages::cards::CardsPage;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::class::{ClassAction, ClassPages};
use crate::host::pages::cards::page::Topic;
use crate::host::pages::titled;
use crate::toolkit::{
    Align, Button, Choice, Colour, Component, Ems, Environment, GridLayout, Label, Message, Panel,
    Spacing, Style, TextField, Wanted, long_list, stepper,
};

const LONGEST_LINE: usize = 20_000;
const PAGE_WIDTH: Ems = 70.0;
const ROW_HEIGHT: Ems = 2.5;
/// The least that the names, or a deck, take across.
const COLUMN_WIDTH: Ems = 6.5;

pub(super) fn page(class: &ClassPages, env: &Environment) -> Panel<Action> {
    let pupils = class.pupils();
    let decks = class.columns();
    let field = TextField::new(&class.typed, LONGEST_LINE, |text| {
        Action::Class(ClassAction::TypeLines(text))
    });
    let field = field.hint(env.text("cards-paste-here"));
    let ask = |about| Action::Open(CardsPage::question(about, ""));
    let ways_in = [
        button(tools::PASTE, Action::Paste, env).never_twice(),
        button(tools::OPEN_FILE, Action::AskFor(Wanted::File), env),
        button(tools::ADD_PUPIL, ask(Topic::NewPupil), env),
    ];
    let page = titled("class", env)
        .at_most_wide(PAGE_WIDTH)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .align(Align::Start)
        .add_all(class_choice(class, class.name(), ClassAction::Choose, env))
        .add(field.shown("Lines", env.text("cards-paste-here"), env))
        .add(buttons(ways_in))
        .add_all(warnings(&class.notes, env));
    if pupils.is_empty() {
        return page.add(note("cards-no-results", env));
    }

    let latest = Vec::from_iter(decks.last().map(|deck| deck.id.clone()));
    let ways_out = [
        button(tools::MISSED, Action::Class(ClassAction::Pick(latest)), env)
            .enabled(!decks.is_empty()),
        button(tools::SAVE_TABLE, Action::Class(ClassAction::Save), env),
        button(tools::PRINT, Action::Class(ClassAction::Print), env),
        button(tools::NEW_CLASS, ask(Topic::NewClass(None)), env),
    ];
    let shown = in_sight(&decks, class.last_shown.as_ref(), env);
    let height = env.ruler().pixels(ROW_HEIGHT).max(env.ruler().target());
    let row = |index: usize| pupil_row(pupils[index], &decks[shown.clone()], env);
    page.add_all(deck_stepper(&decks, shown.clone(), env))
        .add(heading_row(&decks[shown.clone()], env))
        .add(long_list(
            "Pupils",
            env.text("column-pupils"),
            pupils.len(),
            height,
            row,
            env,
        ))
        .add(buttons(ways_out))
        .add(note("cards-results-note", env))
}

/// `None` while there is only one class.
pub(super) fn class_choice(
    class: &ClassPages,
    chosen: &str,
    action: impl Fn(String) -> ClassAction,
    env: &Environment,
) -> Option<Choice<Action>> {
    let names = class.all_names();
    let mut choice = Choice::new("Classes", env.text("class")).align(Align::Start);
    for &name in &names {
        let label = if name.is_empty() {
            env.text("class-first")
        } else {
            name.to_owned()
        };
        let id = if name.is_empty() {
            "First Class".to_owned()
        } else {
            format!("Class {name}")
        };
        let button = Button::new(id, label, Action::Class(action(name.to_owned())));
        choice = choice.add(button.in_grid(GRID), name == chosen);
    }
    (names.len() > 1).then_some(choice)
}

/// As many decks as fit across the window.
fn in_sight(decks: &[&DeckColumn], last: Option<&DeckId>, env: &Environment) -> Range<usize> {
    let columns = (env.width_in_ems().min(PAGE_WIDTH) / COLUMN_WIDTH) as usize;
    let count = columns.saturating_sub(1).max(1).min(decks.len());
    let place = decks.iter().position(|deck| Some(&deck.id) == last);
    let end = place.map_or(decks.len(), |place| (place + 1).max(count));
    end - count..end
}

fn deck_stepper(
    decks: &[&DeckColumn],
    shown: Range<usize>,
    env: &Environment,
) -> Option<Panel<Action>> {
    if shown.len() == decks.len() {
        return None;
    }
    let ending_with =
        |index: usize| Action::Class(ClassAction::Show(Some(decks[index].id.clone())));
    let earlier = (ending_with(shown.start.saturating_sub(1)), shown.start > 0);
    let later = (
        ending_with((shown.end + shown.len()).min(decks.len()) - 1),
        shown.end < decks.len(),
    );
    let place = Message::count_of(shown.end, decks.len());
    let stepper = stepper(
        "Decks",
        env.text("cards-decks"),
        env.text(place),
        [earlier, later],
        env,
    );
    Some(stepper.anchor(Align::End, Align::Centre))
}

fn heading_row(decks: &[&DeckColumn], env: &Environment) -> Panel<Action> {
    let heading = |deck: &&DeckColumn| {
        let label = env.text(Message::new("class-deck-button").with("deck", deck.name.as_str()));
        let action = Action::Class(ClassAction::Pick(vec![deck.id.clone()]));
        Button::new(format!("Deck {}", deck.name), label, action)
            .face(cell_face(&deck.name, Style::Button).at_least(0.0, ROW_HEIGHT))
            .in_grid(GRID)
    };
    table_row(decks)
        .add(Panel::empty())
        .add_all(decks.iter().map(heading))
}

fn pupil_row(pupil: &Pupil, decks: &[&DeckColumn], env: &Environment) -> Component<Action> {
    let open = |deck| {
        Action::Open(CardsPage::Pupil {
            id: pupil.id.clone(),
            deck,
        })
    };
    let name = Button::new(
        format!("Pupil {}", pupil.label),
        pupil.label.clone(),
        open(None),
    );
    let mut row = table_row(decks).add(
        name.face(cell_face(&pupil.label, Style::Button))
            .in_grid(GRID),
    );
    for deck in decks {
        let id = format!("Cell {}, {}", pupil.label, deck.name);
        let label = |score: Message| {
            env.text(
                Message::new("class-cell")
                    .with("name", pupil.label.as_str())
                    .with("deck", deck.name.as_str())
                    .with("score", score),
            )
        };
        row = match pupil.latest(&deck.id) {
            Some(latest) => {
                let face = cell_face(
                    &env.text(latest.score()),
                    Style::Edged(colour_of(latest, env)),
                );
                row.add(
                    Button::new(id, label(latest.score()), open(Some(deck.id.clone())))
                        .face(face)
                        .in_grid(GRID),
                )
            }
            None => row.add(
                Panel::empty()
                    .style(Style::Chip(env.theme.bar))
                    .named(&id, label("class-nothing".into())),
            ),
        };
    }
    row.into()
}

/// Green from four in five, and red below half. A game with a part of the deck gets no colour.
fn colour_of(result: &HandIn, env: &Environment) -> Colour {
    match result.known() as f32 / result.pairs.max(1) as f32 {
        _ if result.homework.is_none() => env.theme.edge,
        0.8.. => env.theme.good,
        0.5.. => env.theme.muted,
        _ => env.theme.bad,
    }
}

fn table_row(decks: &[&DeckColumn]) -> Panel<Action> {
    Panel::new(GridLayout::new(1, decks.len().max(1) + 1)).gap(Spacing::Tiny)
}

fn cell_face(text: &str, style: Style) -> Panel<Action> {
    Panel::of(Label::new(text).small())
        .style(style)
        .padding(Spacing::Tiny)
}
