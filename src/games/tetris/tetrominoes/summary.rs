//! The statistics: the pace, and the kinds of clear.

use super::button_listener::Command;
use super::model::Tetrominoes;
use crate::toolkit::{BoxLayout, Environment, Label, Message, Panel, Spacing, Style};

pub(super) fn pace(game: &Tetrominoes, env: &Environment) -> String {
    let pieces_a_second = match game.clock.is_zero() {
        true => 0.0,
        false => f64::from(game.pieces_locked) / game.clock.as_secs_f64(),
    };
    env.decimal(format!("{pieces_a_second:.2}"))
}

/// For a screen reader.
pub(super) fn in_words(game: &Tetrominoes, env: &Environment) -> Message {
    let figures = figures(game, env)
        .into_iter()
        .map(|(name, value)| format!("{name} {value}"));
    Message::new("as-written").with("text", Vec::from_iter(figures).join(", "))
}

pub(super) fn plate(game: &Tetrominoes, env: &Environment) -> Panel<Command> {
    let row = |(name, value): (String, String)| {
        Panel::new(BoxLayout::Horizontal)
            .gap(Spacing::Medium)
            .add(
                Label::new(name)
                    .small()
                    .left()
                    .colour(env.theme.muted)
                    .grow(),
            )
            .add(Label::new(value).small())
    };
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add_all(figures(game, env).into_iter().map(row))
}

fn figures(game: &Tetrominoes, env: &Environment) -> Vec<(String, String)> {
    let tally = &game.tally;
    let mut figures = vec![(env.text("tetris-pace"), pace(game, env))];
    for (rows, count) in (1_usize..).zip(tally.by_rows) {
        figures.push((
            env.text(Message::new("tetris-clear").with("rows", rows)),
            count.to_string(),
        ));
    }
    figures.push((env.text("tetris-t-spin"), tally.t_spins.to_string()));
    figures.push((
        env.text("tetris-longest-combo"),
        tally.longest_combo.to_string(),
    ));
    figures
}
