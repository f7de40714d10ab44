//! The list of decks.

use super::{GRID, button, buttons, how_many_known, note, tools, warnings};
use crate::decks::{DeckId, LEAST_PAIRS};
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::class::ClassAction;
use crate::host::pages::cards::model::{Cards, Entry};
use crate::host::pages::titled;
use crate::toolkit::{
    BoxLayout, Button, Caption, Environment, Label, List, Message, Obvious, Panel, Picture,
    Spacing, Style, Wanted, icons,
};

pub(super) fn page(cards: &Cards, env: &Environment) -> Panel<Action> {
    let obvious = if cards.entries.is_empty() {
        Obvious::Press
    } else {
        Obvious::Focus
    };
    let mut ways_in = vec![
        button(tools::NEW_DECK, Action::NewDeck, env).obvious(obvious),
        button(tools::OPEN_FILE, Action::AskFor(Wanted::File), env),
        button(tools::PASTE, Action::Paste, env),
    ];
    // A touch screen's dialog cannot choose a folder.
    if !env.is_touch {
        ways_in.insert(
            2,
            button(tools::OPEN_FOLDER, Action::AskFor(Wanted::Folder), env),
        );
    }
    if !cards.entries.is_empty() {
        ways_in.push(button(
            tools::CLASS,
            Action::Class(ClassAction::Show(None)),
            env,
        ));
    }
    let bring_back = |(id, name): &(DeckId, String)| {
        let label = env.text(Message::new("cards-bring-back").with("name", name.as_str()));
        Button::new(
            format!("Bring Back {name}"),
            label,
            Action::BringBack(id.clone()),
        )
        .icon(icons::UNDO)
        .in_grid(GRID)
    };
    let rows = cards.entries.iter().map(|entry| row(entry, env));
    let page = titled("cards", env)
        .add(buttons(ways_in))
        .add_all(super::copy_reminder(cards, env))
        .add_all(warnings(&cards.faults, env));
    let page = match cards.entries.is_empty() {
        true => page.add(note("cards-none", env)),
        false => page.add(List::of("Decks", env.text("cards-decks"), rows)),
    };
    match cards.removed.is_empty() {
        true => page,
        false => page
            .add(note("cards-removed-decks", env))
            .add(buttons(cards.removed.iter().map(bring_back))),
    }
}

fn row(entry: &Entry, env: &Environment) -> Panel<Action> {
    let known = env.text(how_many_known(entry));
    let face = Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Medium)
        .gap(Spacing::Small)
        .add(Label::new(&entry.name).left())
        .add(meter(entry))
        .add(Label::new(&known).small().left().colour(env.theme.muted));
    let label = format!("{}, {known}", entry.name);
    let tile = Button::new(
        format!("Deck {}", entry.name),
        label,
        Action::Show(entry.id.clone()),
    );
    let label = env.text(Message::new("cards-play-one").with("name", entry.name.as_str()));
    let play = Button::new(
        format!("Play {}", entry.name),
        label,
        Action::PlayDeck(entry.id.clone()),
    )
    .icon(icons::PLAY)
    .caption(Caption::IconOnly)
    .enabled(entry.pairs >= LEAST_PAIRS)
    .in_grid(GRID);
    Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Small)
        .add(Panel::of(tile.face(face).in_grid(GRID)).grow())
        .add(Panel::of(play).at_least(3.6 / env.text_size, 0.0))
}

/// How much of the deck is known.
pub(super) fn meter(entry: &Entry) -> Panel<Action> {
    Panel::of(Picture::meter(entry.known, entry.pairs)).at_least(0.0, 0.35)
}
