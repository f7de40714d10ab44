//! The parts that both Tetris windows have.

use std::fmt::Display;

use super::options::PIECES;
use crate::host::{Command, Standing};
use crate::toolkit::{
    BoxLayout, Button, Colour, Environment, Icon, Intent, Label, Message, Obvious, Panel, TextSize,
};

pub(super) const DROP: Icon = "M50 8 50 64 M24 40 50 66 76 40 M16 90 84 90";

pub(super) fn status(is_over: bool, score: u32, rows: u32) -> Message {
    let id = if is_over {
        "tetris-over"
    } else {
        "tetris-status"
    };
    Message::new(id).with("score", score).with("rows", rows)
}

/// For a player who cannot see the well: the piece, and the height of each column from the left.
pub(super) fn details(piece: Message, heights: &[usize]) -> Message {
    let heights: Vec<String> = heights.iter().map(usize::to_string).collect();
    Message::new("say-heights")
        .with("piece", piece)
        .with("heights", heights.join(", "))
}

/// A button that acts as it goes down, as the key for its intent does.
pub(super) fn control(
    id: &str,
    intent: &'static str,
    action: impl Display,
    icon: Icon,
    env: &Environment,
) -> Button<Command> {
    let label = env.text(Message::new(format!("tetris-{intent}")));
    Button::new(id, label, Command::play(action))
        .icon(icon)
        .intent(Intent::Named(intent))
        .instant()
}

/// The bar's way to the other kind of pieces.
pub(super) fn other_pieces(
    id: &str,
    value: &'static str,
    icon: Icon,
    env: &Environment,
) -> Button<Command> {
    let label = env.text(Message::new(format!("tetris-pieces-{value}")));
    Button::new(id, label, Command::ChangeOption(PIECES.key, value)).icon(icon)
}

/// A number under its name.
pub(super) fn figure(
    name: &'static str,
    value: impl Display,
    size: TextSize,
    colour: Colour,
    env: &Environment,
) -> Panel<Command> {
    let name = Label::new(env.text(name)).small().lines(1);
    let value = Label::new(value.to_string()).size(size).lines(1);
    Panel::new(BoxLayout::Vertical)
        .add(name.colour(env.theme.muted))
        .add(value.colour(colour))
        .grow()
}

pub(super) fn game_over(env: &Environment) -> Label {
    Label::heading(env.text("tetris-game-over"))
        .colour(env.theme.bad)
        .lines(2)
}

pub(super) fn new_best(standing: &Standing, env: &Environment) -> Option<Label> {
    let is_saved_best = standing.is_new_best && !standing.is_practice;
    is_saved_best.then(|| Label::new(env.text("new-best")).colour(env.theme.gold))
}

pub(super) fn new_game(env: &Environment) -> Button<Command> {
    Button::new("New Game", env.text("new-game"), Command::NewGame).obvious(Obvious::Press)
}
