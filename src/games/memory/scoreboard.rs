//! The scores above the table.

use super::button_listener::Command;
use super::model::{COMPUTER_SEAT, Memory, Players};
use crate::host::PlayerStats;
use crate::toolkit::{
    BoxLayout, Ems, Environment, GridLayout, Label, Message, Panel, Spacing, Style, TextSize,
};

/// In a narrower window, four teams go by their numbers.
const ROOM_FOR_NAMES: Ems = 20.0;

pub(super) fn player_name(game: &Memory, seat: usize) -> Message {
    match game.mode.players == Players::Computer && seat == COMPUTER_SEAT {
        true => Message::new("memory-players-computer"),
        false => Message::new("memory-player").with("number", seat + 1),
    }
}

pub(super) fn scoreboard(game: &Memory, stats: &PlayerStats, env: &Environment) -> Panel<Command> {
    let table = &game.table;
    let pairs = format!("{}/{}", table.pairs[0], game.hand.len());
    let best = stats.best.map(|best| best.to_string());
    let plates = match game.mode.players {
        // The bar has the flips too.
        Players::One if env.is_cramped() || env.is_for_a_child || env.is_a_turned_phone() => {
            Vec::new()
        }
        Players::One => vec![
            figure("memory-flips-name", table.flips.to_string(), env),
            figure("memory-pairs-name", pairs, env),
            figure("memory-best-name", best.unwrap_or("-".to_owned()), env),
        ],
        Players::Several(_) | Players::Computer => (0..table.pairs.len())
            .map(|seat| player(game, seat, env))
            .collect(),
    };

    Panel::new(GridLayout::new(1, plates.len()))
        .gap(Spacing::Small)
        .add_all(plates)
}

fn figure(name: &'static str, value: String, env: &Environment) -> Panel<Command> {
    let name = Label::new(env.text(name)).small().lines(1).left();
    plate(Style::Chip(env.theme.panel))
        .add(name.colour(env.theme.muted).grow())
        .add(Label::new(value).size(TextSize::Large).lines(1))
}

/// The player whose turn it is has a gold plate, and is named for it too.
fn player(game: &Memory, seat: usize, env: &Environment) -> Panel<Command> {
    let name = player_name(game, seat);
    let has_turn = seat == game.table.turn && !game.table.is_cleared();
    let their_turn = Message::new("memory-turn").with("player", name.clone());
    let (words, colour) = match has_turn {
        true => (their_turn, env.theme.gold),
        false => (name, env.theme.panel),
    };
    let score = Label::new(game.table.pairs[seat].to_string()).lines(1);
    // Teams read their scores from the back of a room.
    if game.table.pairs.len() > 2 {
        let name = match env.width_in_ems() < ROOM_FOR_NAMES {
            true => Message::new("memory-short-name").with("number", seat + 1),
            false => player_name(game, seat),
        };
        let size = if env.is_cramped() {
            TextSize::Normal
        } else {
            TextSize::Huge
        };
        return Panel::new(BoxLayout::Vertical)
            .style(Style::Chip(colour))
            .padding(Spacing::Tiny)
            .add(Label::new(env.text(name)).lines(1))
            .add(score.size(size));
    }
    plate(Style::Chip(colour))
        .add(score.size(TextSize::Large))
        .add(Label::new(env.text(words)).lines(1).left().grow())
}

fn plate(style: Style) -> Panel<Command> {
    Panel::new(BoxLayout::Horizontal)
        .style(style)
        .paddings(Spacing::Small, Spacing::Tiny)
        .gap(Spacing::Small)
}
