//! The list of decks.

use super::{CLIPBOARD, GRID, PHOTO, button, buttons, how_many_known, note, warnings};
use crate::games::memory::cards::button_listener::Action;
use crate::games::memory::cards::model::{Cards, Entry};
use crate::games::memory::deck::LEAST_PAIRS;
use crate::host::titled;
use crate::toolkit::window::Wanted;
use crate::toolkit::{
    BoxLayout, Button, Caption, Environment, Label, List, Message, Obvious, Panel, Picture,
    Spacing, Style, icons,
};

pub(super) fn page(cards: &Cards, env: &Environment) -> Panel<Action> {
    let obvious = if cards.entries.is_empty() {
        Obvious::Press
    } else {
        Obvious::Focus
    };
    let ways_in = [
        button("New Deck", "cards-new", icons::PLUS, Action::NewDeck, env).obvious(obvious),
        button(
            "Open",
            "open-file",
            icons::OPEN,
            Action::AskFor(Wanted::File),
            env,
        ),
        button(
            "Open Folder",
            "open-folder",
            PHOTO,
            Action::AskFor(Wanted::Folder),
            env,
        ),
        button("Paste", "cards-paste", CLIPBOARD, Action::Paste, env),
    ];
    let rows = cards.entries.iter().map(|entry| row(entry, env));
    let page = titled("cards", env)
        .add(buttons(ways_in))
        .add_all(warnings(&cards.faults, env));
    match cards.entries.is_empty() {
        true => page.add(note("cards-none", env)),
        false => page.add(List::of("Decks", env.text("cards-decks"), rows)),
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
    let share = entry.known as f32 / entry.pairs.max(1) as f32;
    let bar = Picture::new(move |canvas, mut place| {
        let radius = place.height / 2.0;
        canvas.rounded(place, radius, canvas.theme.button);
        if share > 0.0 {
            canvas.rounded(
                place.cut_left((place.width * share).max(place.height)),
                radius,
                canvas.theme.good,
            );
        }
    });
    Panel::of(bar).at_least(0.0, 0.35)
}
