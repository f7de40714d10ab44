//! The parts that both Tetris windows have.

use std::fmt::Display;

use super::controls;
use super::options::PIECES;
use crate::host::{GameCommand, PlayerStats};
use crate::toolkit::{
    BoxLayout, Button, Caption, Colour, Ems, Environment, Icon, Label, Message, Obvious, Panel,
    Spacing, TextSize, icons,
};

pub(super) const DROP: Icon = "M50 8 50 64 M24 40 50 66 76 40 M16 90 84 90";

/// It does not grow with the text, which would take room from the well.
const NARROWEST_SIDE: Ems = 5.2;
/// Roughly what the bar and the gaps take.
const BAR_AND_GAPS: Ems = 4.2;
pub(super) const GAPS_ACROSS: Ems = 1.6;

/// How the window is shared out. The well comes first, and the panels beside it get what is left.
pub(super) struct Room {
    pub height: Ems,
    pub side_width: Ems,
    pub whole_width: Ems,
}

impl Room {
    /// `sides` panels would each like to be `wanted_width` wide.
    pub(super) fn around_well(
        well_aspect: f32,
        sides: f32,
        wanted_width: Ems,
        env: &Environment,
    ) -> Self {
        let window_height = env.window.rect().height / env.ruler().em;
        let height = window_height - BAR_AND_GAPS - controls::height(env);
        // The bar may be lower than it was taken to be.
        let well_width = (height + 2.0) * well_aspect;
        let spare = (env.width_in_ems() - well_width - GAPS_ACROSS) / sides;
        let side_width = spare.clamp(NARROWEST_SIDE / env.text_size, wanted_width);
        Self {
            height,
            side_width,
            whole_width: well_width + sides * side_width + GAPS_ACROSS,
        }
    }

    pub(super) fn side<Action>(&self) -> Panel<Action> {
        Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Small)
            .at_least(self.side_width, 0.0)
            .at_most_wide(self.side_width)
    }
}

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

/// The bar's way to the other kind of pieces.
pub(super) fn other_pieces<Action>(
    id: &str,
    value: &'static str,
    icon: Icon,
    env: &Environment,
) -> Button<GameCommand<Action>> {
    let label = env.text(Message::new(format!("tetris-pieces-{value}")));
    Button::new(id, label, GameCommand::ChangeOption(PIECES.key, value)).icon(icon)
}

/// A number under its name.
pub(super) fn figure<Action>(
    name: &'static str,
    value: impl Display,
    size: TextSize,
    colour: Colour,
    env: &Environment,
) -> Panel<Action> {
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

pub(super) fn new_best(stats: &PlayerStats, env: &Environment) -> Option<Label> {
    let is_saved_best = stats.is_new_best && !stats.is_practice;
    is_saved_best.then(|| {
        Label::new(env.text("new-best"))
            .lines(2)
            .colour(env.theme.gold)
    })
}

/// Where its word would break, it is an icon.
pub(super) fn new_game<Action>(room: &Room, env: &Environment) -> Button<GameCommand<Action>> {
    const ROOM_FOR_WORDS: Ems = 6.0;
    let button =
        Button::new("New Game", env.text("new-game"), GameCommand::NewGame).obvious(Obvious::Press);
    match room.side_width >= ROOM_FOR_WORDS {
        true => button.caption(Caption::Compact),
        false if env.suits_fingers() && env.text_size == 1.0 => {
            button.icon(icons::AGAIN).caption(Caption::IconOnly)
        }
        false => button.icon(icons::AGAIN).caption(Caption::TinyIcon),
    }
}
