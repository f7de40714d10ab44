//! The scores above the table.

use super::model::{COMPUTER_SEAT, Memory, Players};
use super::table::PAIRS;
use crate::host::{Command, Standing};
use crate::toolkit::{
    BoxLayout, Environment, GridLayout, Label, Message, Panel, Spacing, Style, TextSize,
};

pub(super) fn player_name(game: &Memory, seat: usize) -> Message {
    match game.mode.players == Players::Computer && seat == COMPUTER_SEAT {
        true => Message::new("memory-players-computer"),
        false => Message::new("memory-player").with("number", seat + 1),
    }
}

pub(super) fn scoreboard(game: &Memory, standing: &Standing, env: &Environment) -> Panel<Command> {
    let table = &game.table;
    let plates = match game.mode.players {
        // The bar has the flips and the best too.
        Players::One if env.is_cramped() => Vec::new(),
        Players::One => vec![
            figure("memory-flips-name", table.flips.to_string(), env),
            figure(
                "memory-pairs-name",
                format!("{}/{PAIRS}", table.pairs[0]),
                env,
            ),
            figure(
                "memory-best-name",
                standing
                    .best
                    .map_or("-".to_owned(), |best| best.to_string()),
                env,
            ),
        ],
        Players::Two | Players::Computer => vec![player(game, 0, env), player(game, 1, env)],
    };

    Panel::new(GridLayout::new(1, plates.len()))
        .gap(Spacing::Small)
        .add_all(plates)
}

fn figure(name: &'static str, value: String, env: &Environment) -> Panel<Command> {
    plate(Style::Chip(env.theme.panel))
        .add(
            Label::new(env.text(name))
                .small()
                .lines(1)
                .colour(env.theme.muted)
                .left()
                .grow(),
        )
        .add(Label::new(value).size(TextSize::Large).lines(1))
}

/// The player whose turn it is has a gold plate, and is named for it too.
fn player(game: &Memory, seat: usize, env: &Environment) -> Panel<Command> {
    let name = player_name(game, seat);
    let has_turn = seat == game.table.turn && !game.table.is_cleared();
    let (words, colour) = match has_turn {
        true => (
            Message::new("memory-turn").with("player", name),
            env.theme.gold,
        ),
        false => (name, env.theme.panel),
    };
    plate(Style::Chip(colour))
        .add(
            Label::new(game.table.pairs[seat].to_string())
                .size(TextSize::Large)
                .lines(1),
        )
        .add(Label::new(env.text(words)).lines(1).left().grow())
}

fn plate(style: Style) -> Panel<Command> {
    Panel::new(BoxLayout::Horizontal)
        .style(style)
        .paddings(Spacing::Small, Spacing::Tiny)
        .gap(Spacing::Small)
}
