//! The Memory window: who plays, the scores, and the table.

use super::button_listener::Action;
use super::computer::Strength;
use super::faces::FACES;
use super::model::{Memory, Players};
use super::result_panel::result_panel;
use super::scoreboard::{player_name, scoreboard};
use super::table::{CARDS, COLUMNS, Place, ROWS, column_name, place_name, row_name};
use super::{PLAYERS, STRENGTH, card};
use crate::host::{Command, Standing};
use crate::toolkit::{
    BorderLayout, BoxLayout, Button, Component, Ems, Environment, Frame, GridLayout, Icon, Label,
    Message, Obvious, Panel, Path, Picture, Region, Spacing, View,
};

/// The width of the column of row numbers.
const MARGIN: Ems = 1.0;
pub(super) struct MemoryFrame;

impl Frame<Memory, Standing> for MemoryFrame {
    type Action = Command;

    fn view(&self, game: &Memory, standing: &Standing, env: &Environment) -> View<Command> {
        let table = match game.table.is_cleared() {
            true => result_panel(game, standing, env),
            false => table(game, env),
        };
        // Otherwise who plays is chosen on the Options page alone.
        let is_roomy = !env.is_cramped();
        let header = Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Small)
            .add_all(is_roomy.then(|| player_buttons(game, env)))
            .add(scoreboard(game, standing, env));
        // The cards come first, so that Tab and Enter find them first.
        let board = Panel::new(BorderLayout)
            .padding(Spacing::Small)
            .gap(Spacing::Small)
            .aspects(0.83, 1.15)
            .add(table)
            .add_in(Region::North, header);

        let mut view = View::new("memory-title", status(game), board);
        if game.mode.players == Players::Computer && is_roomy {
            view.bar_buttons = strength_buttons(game, env);
        }
        view
    }
}

fn status(game: &Memory) -> Message {
    let table = &game.table;
    match (game.mode.players, table.is_cleared()) {
        (Players::One, false) => Message::new("memory-flips").with("flips", table.flips),
        (Players::One, true) => Message::new("memory-finished").with("flips", table.flips),
        (_, false) => Message::new("memory-turn").with("player", player_name(game, table.turn)),
        (_, true) => Message::new("memory-winner").with("player", player_name(game, game.leader())),
    }
}

fn player_buttons(game: &Memory, env: &Environment) -> Panel<Command> {
    let button = |id: &str, value: &'static str, players: Players| {
        let label = env.text(Message::new(format!("memory-players-{value}")));
        Button::new(id, label, Command::ChangeOption(PLAYERS.key, value))
            .selected(players == game.mode.players)
    };
    Panel::new(GridLayout::new(1, 3))
        .gap(Spacing::Small)
        .add(button("One Player", "1", Players::One))
        .add(button("Two Players", "2", Players::Two))
        .add(button("Computer", "computer", Players::Computer))
}

/// Their icons are rising bars: one, two and three.
fn strength_buttons(game: &Memory, env: &Environment) -> Vec<Button<Command>> {
    let button = |id: &str, value: &'static str, strength: Strength, icon: Icon| {
        let label = env.text(Message::new(format!("memory-strength-{value}")));
        let command = Command::ChangeOption(STRENGTH.key, value);
        Button::new(id, label, command)
            .icon(icon)
            .selected(strength == game.mode.strength)
    };
    vec![
        button(
            "Forgetful",
            "forgetful",
            Strength::Forgetful,
            "M20 86 20 62 M50 86 50 85 M80 86 80 85",
        ),
        button(
            "Sharp",
            "sharp",
            Strength::Sharp,
            "M20 86 20 62 M50 86 50 38 M80 86 80 85",
        ),
        button(
            "Perfect",
            "perfect",
            Strength::Perfect,
            "M20 86 20 62 M50 86 50 38 M80 86 80 14",
        ),
    ]
}

/// The cards, with a letter over each column and a number beside each row.
fn table(game: &Memory, env: &Environment) -> Panel<Command> {
    let name = |text: String| Label::new(text).small().lines(1).colour(env.theme.muted);
    let grid = |rows: usize, columns: usize| {
        Panel::new(GridLayout::new(rows, columns)).gap(Spacing::Small)
    };
    let letters = Panel::new(BoxLayout::Horizontal)
        .add(Panel::empty().at_least(MARGIN, 0.0))
        .add(
            grid(1, COLUMNS)
                .add_all((0..COLUMNS).map(column_name).map(name))
                .grow(),
        );
    let numbers = grid(ROWS, 1)
        .at_least(MARGIN, 0.0)
        .add_all((0..ROWS).map(row_name).map(name));
    let cards = grid(ROWS, COLUMNS).add_all((0..CARDS).map(|place| card_at(place, game, env)));
    Panel::new(BorderLayout)
        .add_in(Region::North, letters)
        .add_in(Region::West, numbers)
        .add(cards)
}

/// A place that has lost its card is no button.
fn card_at(place: Place, game: &Memory, env: &Environment) -> Component<Command> {
    let table = &game.table;
    let face = table.face(place);
    let motion_left = if env.is_gentle {
        0.0
    } else {
        game.motion_left(place)
    };
    if table.is_removed(place) {
        return Picture::new(move |canvas, cell| {
            card::draw_leaving(canvas, cell, face, motion_left)
        })
        .into();
    }

    let is_face_down = table.is_face_down(place);
    let is_matched = !is_face_down && table.is_match();
    let picture = Picture::new(move |canvas, cell| {
        card::draw_turning(canvas, cell, face, is_face_down, motion_left);
        if is_matched && motion_left == 0.0 {
            card::draw_match_ring(canvas, cell);
        }
    });
    let showing = match is_face_down {
        true => Message::new("memory-face-down"),
        false => Message::new(format!("face-{}", FACES[face].name)),
    };
    let label = Message::new("memory-card")
        .with("place", place_name(place))
        .with("showing", showing);
    Button::new(
        format!("Card {}", place_name(place)),
        env.text(label),
        Command::play(Action::Card(place)),
    )
    .face(picture)
    .shape(|cell| Path::rounded(cell, card::corner_radius(cell)))
    .instant()
    .in_grid("cards")
    .obvious(Obvious::Focus)
    .into()
}
