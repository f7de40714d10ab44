//! The cards on the table, with a letter over each column and a number beside each row.

use super::button_listener::{Action, Command};
use super::card;
use super::card_side::Showing;
use super::grid::{Grid, Place, column_name, row_name};
use super::model::Memory;
use crate::decks::{Pair, Side};
use crate::toolkit::{
    Align, BorderLayout, BoxLayout, Button, Component, Ems, Environment, GridLayout, Label,
    Message, Obvious, OverlayLayout, Panel, Path, Picture, Rect, Region, Spacing,
};

/// The width of the column of row numbers.
const MARGIN: Ems = 1.0;
/// Roughly what the scores and the letters take of the room's height.
const BESIDES_CARDS: Ems = 6.0;
const BESIDES_CARDS_IF_CRAMPED: Ems = 2.5;
/// How much wider or higher than its best shape a card may be drawn.
const MOST_STRETCH: f32 = 1.5;

pub(super) fn table_panel(game: &Memory, hides_fronts: bool, env: &Environment) -> Panel<Command> {
    let cards = game.table.cards();
    let room = room_for_cards(env);
    let card_aspect = card_aspect(&game.hand);
    // Once a card has been seen, none may move.
    let grid = game
        .grid
        .unwrap_or_else(|| Grid::fitting(cards, room.width / room.height, card_aspect));
    // A table that is turned with a phone gets a quarter turn. Each card keeps its name and its neighbours.
    let is_turned =
        env.suits_fingers() && grid.is_better_turned(cards, room.width / room.height, card_aspect);
    let mut column_names = Vec::from_iter((0..grid.columns).map(column_name));
    let mut row_names = Vec::from_iter((0..grid.rows(cards)).map(row_name));
    if is_turned {
        std::mem::swap(&mut column_names, &mut row_names);
        column_names.reverse();
    }
    let (rows, columns) = (row_names.len(), column_names.len());
    let best_aspect = card_aspect * columns as f32 / rows as f32;
    let (narrowest, widest) = (best_aspect / MOST_STRETCH, best_aspect * MOST_STRETCH);
    let used = room.fit((room.width / room.height).clamp(narrowest, widest));
    let cell = GridLayout::new(rows, columns).cells(used, env.ruler().em / 2.0)[0];

    let name = |text: String| Label::new(text).small().lines(1).colour(env.theme.muted);
    let cells = |rows: usize, columns: usize| {
        Panel::new(GridLayout::new(rows, columns)).gap(Spacing::Small)
    };
    let letters = cells(1, columns).add_all(column_names.into_iter().map(name));
    let letters = Panel::new(BoxLayout::Horizontal)
        .add(Panel::empty().at_least(MARGIN, 0.0))
        .add(letters.grow());
    let numbers = cells(rows, 1)
        .at_least(MARGIN, 0.0)
        .add_all(row_names.into_iter().map(name));
    let card_in = |index: usize| {
        let place = if is_turned {
            (columns - 1 - index % columns) * rows + index / columns
        } else {
            index
        };
        match place < cards {
            true => card_at(place, grid, cell, hides_fronts, game, env),
            false => Panel::empty().into(),
        }
    };
    let mut table = Panel::new(BorderLayout);
    if !env.is_for_a_child {
        table = table
            .add_in(Region::North, letters)
            .add_in(Region::West, numbers);
    }
    let table = table.add(cells(rows, columns).add_all((0..rows * columns).map(card_in)));
    if game.is_plain {
        return if env.suits_fingers() {
            table.aspects(narrowest, widest)
        } else {
            table
        };
    }
    let plate = words_in_full(game, hides_fronts, cell, env);
    // With large text in a small window it would hide most of the table.
    if env.is_cramped() {
        return Panel::new(BoxLayout::Vertical)
            .add_all(plate)
            .add(table.grow());
    }
    Panel::new(OverlayLayout)
        .add(table.aspects(narrowest, widest))
        .add_all(plate)
}

fn room_for_cards(env: &Environment) -> Rect {
    let em = env.ruler().em;
    let besides = if env.is_cramped() || env.is_a_turned_phone() {
        BESIDES_CARDS_IF_CRAMPED
    } else {
        BESIDES_CARDS
    };
    let window = env.room.rect();
    let width = window.width - 2.0 * MARGIN * em;
    let height = window.height - besides * em;
    Rect::new(0.0, 0.0, width.max(em), height.max(em))
}

/// Words are best on a wide card. Photos are of both shapes, so they are largest on a square one.
fn card_aspect(hand: &[Pair]) -> f32 {
    const WIDE: f32 = 1.4;
    let has_long_words = |pair: &Pair| match (&pair.front, &pair.back) {
        (Side::Words(front), Side::Words(back)) => {
            front.chars().count().max(back.chars().count()) > 2
        }
        _ => false,
    };
    if hand.iter().any(has_long_words) {
        WIDE
    } else {
        1.0
    }
}

/// A plate for the card last turned, if its words are too long for it. It keeps clear of that card.
fn words_in_full(
    game: &Memory,
    hides_fronts: bool,
    cell: Rect,
    env: &Environment,
) -> Option<Panel<Command>> {
    let &place = game.table.up().last()?;
    let plate = showing_at(place, cell, game, env)
        .only_heard(hides_fronts)
        .words_in_full(cell, env)?;
    let end = if place < game.table.cards() / 2 {
        Align::End
    } else {
        Align::Start
    };

    Some(plate.anchor(Align::Centre, end))
}

/// A place that has lost its card is no button. `cell` is about the size that it will have.
fn card_at(
    place: Place,
    grid: Grid,
    cell: Rect,
    hides_fronts: bool,
    game: &Memory,
    env: &Environment,
) -> Component<Command> {
    let table = &game.table;
    let showing =
        showing_at(place, cell, game, env).only_heard(hides_fronts && !table.is_removed(place));
    let motion_left = if env.is_gentle {
        0.0
    } else {
        game.motion_left(place)
    };
    let name = grid.name(place);
    let label = |showing: String| {
        env.text(
            Message::new("memory-card")
                .with("place", name.as_str())
                .with("showing", showing),
        )
    };
    if table.is_removed(place) && game.mode.matches_stay {
        let face = showing.with_words(card::matched(showing.clone()), cell, env);
        return face
            .named(&format!("Card {name}"), label(showing.spoken(env)))
            .into();
    }
    if table.is_removed(place) {
        return Picture::new(move |canvas, cell| {
            card::draw_leaving(canvas, cell, &showing, motion_left)
        })
        .into();
    }

    let is_face_down = table.is_face_down(place);
    let is_matched = !is_face_down && table.is_match();
    let spoken = match is_face_down {
        true => env.text("memory-face-down"),
        false => showing.spoken(env),
    };
    let readable = (!is_face_down && motion_left < card::NEARLY_FLAT).then(|| showing.clone());
    let picture = Picture::new(move |canvas, cell| {
        card::draw_turning(canvas, cell, &showing, is_face_down, motion_left);
        if is_matched && motion_left == 0.0 {
            card::draw_match_ring(canvas, cell);
        }
    });
    let face = match readable {
        Some(showing) => showing.with_words(picture, cell, env),
        None => Panel::of(picture),
    };
    let command = Command::Play(Action::Card(place, grid));
    Button::new(format!("Card {name}"), label(spoken), command)
        .face(face)
        .shape(|cell| Path::rounded(cell, card::corner_radius(cell)))
        .instant()
        .never_twice()
        .in_grid("cards")
        .obvious(Obvious::Focus)
        .into()
}

fn showing_at(place: Place, cell: Rect, game: &Memory, env: &Environment) -> Showing {
    game.showing(place)
        .with_photo(cell.width.max(cell.height), env)
}
