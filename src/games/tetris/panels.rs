//! The parts that both Tetris windows have.

use crate::host::Figure;
use crate::host::Outcome;
use crate::host::ResultCard;
use crate::host::ResultPicture;
use std::fmt::Display;

use super::controls;
use super::options::PIECES;
use crate::host::GameCommand;
use crate::toolkit::{
    BoxLayout, Button, Colour, Ems, Environment, Icon, Label, Message, Panel, Spacing, TextSize,
    icons,
};

pub(super) const DROP: Icon = "M50 8 50 64 M24 40 50 66 76 40 M16 90 84 90";

/// It does not grow with the text, which would take room from the well.
const NARROWEST_SIDE: Ems = 5.2;
const GAPS_DOWN: Ems = 1.1;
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
        let height = env.height_in_ems() - GAPS_DOWN - controls::height(env);
        let well_width = height.max(0.0) * well_aspect;
        let spare = (env.width_in_ems() - controls::width(env) - well_width - GAPS_ACROSS) / sides;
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

/// The pause page's way to the other kind of pieces.
pub(super) fn other_pieces<Action>(
    id: &str,
    value: &'static str,
    icon: Icon,
    env: &Environment,
) -> Button<GameCommand<Action>> {
    let pieces = Message::new(format!("tetris-pieces-{value}"));
    let label = env.text(Message::new("tetris-switch-to").with("pieces", pieces));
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

/// `well` is `aspect` times as wide as it is high.
pub(super) fn result<Action>(
    well: Panel<GameCommand<Action>>,
    aspect: f32,
    score: u32,
    rows: u32,
    level: u32,
    env: &Environment,
) -> ResultCard<Action> {
    let again = Button::new("New Game", env.text("new-game"), GameCommand::NewGame);
    ResultCard {
        outcome: Outcome::Lost,
        heading: "result-game-over".into(),
        picture: ResultPicture::Board(well, aspect),
        figure: Figure::score(score, "tetris-score"),
        details: vec![
            Message::new("tetris-reached")
                .with("rows", rows)
                .with("level", level),
        ],
        main_button: again.icon(icons::AGAIN),
        lesser_buttons: Vec::new(),
        has_statistics: false,
    }
}
