//! What takes the table's place when it has been cleared.

use super::card;
use super::faces::FACES;
use super::model::{Memory, Players};
use super::scoreboard::player_name;
use crate::host::{Command, Standing};
use crate::toolkit::{
    BoxLayout, Button, Environment, FlowLayout, Label, Message, Obvious, Panel, Picture, Spacing,
    Style, icons,
};

pub(super) fn result_panel(
    game: &Memory,
    standing: &Standing,
    env: &Environment,
) -> Panel<Command> {
    let trophies = Panel::new(FlowLayout)
        .gap(Spacing::Small)
        .add_all(["star", "crown", "star"].map(trophy));
    let lines = match game.mode.players {
        Players::One => solo_lines(game.table.flips, standing, env),
        Players::Two | Players::Computer => contest_lines(game, env),
    };
    let new_game = Button::new("New Game", env.text("new-game"), Command::NewGame)
        .icon(icons::AGAIN)
        .obvious(Obvious::Press);
    Panel::new(BoxLayout::Vertical)
        .style(Style::Success)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add(trophies)
        .add_all(lines)
        .add(Panel::new(FlowLayout).add(new_game))
        .centred()
}

fn trophy(name: &'static str) -> Picture {
    let face = FACES.iter().position(|face| face.name == name);
    Picture::new(move |canvas, place| card::draw(canvas, place, face, 1.0)).side(3.6)
}

fn solo_lines(flips: u32, standing: &Standing, env: &Environment) -> Vec<Label> {
    let id = match (standing.is_new_best, standing.is_practice) {
        (true, true) => "memory-new-practice-best",
        (true, false) => "memory-new-best",
        (false, _) => "memory-best",
    };
    let best = Message::new(id).with("flips", standing.best.unwrap_or(flips));
    vec![
        Label::heading(env.text(Message::new("memory-flips").with("flips", flips))),
        Label::new(env.text(best)).colour(env.theme.gold),
        Label::new(env.text("memory-perfect"))
            .small()
            .colour(env.theme.muted),
    ]
}

fn contest_lines(game: &Memory, env: &Environment) -> Vec<Label> {
    let leader = game.leader();
    let pairs = game.table.pairs;
    let winner = Message::new("memory-winner").with("player", player_name(game, leader));
    let margin = Message::new("memory-margin")
        .with("most", pairs[leader])
        .with("fewest", pairs[1 - leader]);
    vec![
        Label::heading(env.text(winner)),
        Label::new(env.text(margin)).colour(env.theme.gold),
    ]
}
