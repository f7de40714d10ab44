//! The Tetris window: the well, its controls below, and the score beside it.

use super::blocks;
use super::button_listener::Action;
use super::model::{Phase, Tetris};
use super::well::{COLUMNS, ROWS, Side};
use crate::host::{Command, Standing};
use crate::toolkit::{
    ArtLayout, BorderLayout, BoxLayout, Button, Caption, Colour, Ems, Environment, Frame,
    GridLayout, Icon, Intent, Label, Message, Obvious, Panel, Picture, Rect, Region, Spacing,
    Style, TextSize, View, icons,
};

const DROP: Icon = "M50 8 50 64 M24 40 50 66 76 40 M16 90 84 90";

// The artwork, in cells. The next bar waits above the well, over the place where it will enter.
const WELL: Rect = Rect::new(0.0, 0.0, COLUMNS as f32, ROWS as f32);
const NEXT_TOP: f32 = -1.35;
const NEXT_NAME: Rect = Rect::new(0.0, NEXT_TOP, 1.9, 1.0);
const WALL: f32 = 0.15;
const ARTWORK: Rect = Rect::new(
    -WALL,
    NEXT_TOP,
    WELL.width + 2.0 * WALL,
    WELL.height - NEXT_TOP + WALL,
);

const SIDE_WIDTH: Ems = 8.0;
pub(super) struct TetrisFrame;

impl Frame<Tetris, Standing> for TetrisFrame {
    type Action = Command;

    fn view(&self, game: &Tetris, standing: &Standing, env: &Environment) -> View<Command> {
        let is_over = game.phase == Phase::Over;
        let status = Message::new(if is_over {
            "tetris-over"
        } else {
            "tetris-status"
        })
        .with("score", game.score)
        .with("rows", game.rows);
        let mut board = Panel::new(BorderLayout)
            .padding(Spacing::Medium)
            .gap(Spacing::Medium)
            .aspects(0.75, if env.is_cramped() { 2.0 } else { 1.0 })
            .add(artwork(game, env))
            .add_in(Region::South, controls(!is_over, env));
        // With very large text there is room only for the well, and the bar gives the score.
        if !env.is_cramped() {
            board = board.add_in(Region::East, side_panel(game, standing, env));
        }
        let mut view = View::new("tetris-title", status, board);
        view.details = details(game);
        view
    }
}

/// The falling bar, and the height of each column from the left.
fn details(game: &Tetris) -> Option<Message> {
    let piece = game.piece()?;
    let heights: Vec<String> = (0..COLUMNS)
        .map(|column| game.well.height(column).to_string())
        .collect();
    let bar = Message::new("say-bar")
        .with("width", piece.width)
        .with("column", piece.column + 1);
    Some(
        Message::new("say-heights")
            .with("piece", bar)
            .with("heights", heights.join(", ")),
    )
}

fn artwork(game: &Tetris, env: &Environment) -> Panel<Command> {
    let well = game.well.clone();
    let phase = game.phase;
    let is_gentle = env.is_gentle;
    let well = Picture::new(move |canvas, place| {
        blocks::draw_well(canvas, place, &well, phase, is_gentle)
    });
    let mut artwork = Panel::new(ArtLayout::in_cells(ARTWORK))
        .at_least(0.0, 4.0)
        .add_at(WELL, Panel::of(well).named("Well", env.text("tetris-well")));
    if phase == Phase::Over {
        return artwork;
    }

    let width = game.next_width;
    let column = ((COLUMNS - width) / 2) as f32;
    let bar = Picture::new(move |canvas, place| blocks::draw_bar(canvas, place, width));
    let next = Panel::of(bar)
        .named("Next", env.text("tetris-next"))
        .value(width.to_string());
    let name = Label::new(env.text("tetris-next"))
        .small()
        .lines(1)
        .colour(env.theme.muted)
        .left();
    if !env.is_cramped() {
        artwork = artwork.add_at(NEXT_NAME, name);
    }
    artwork.add_at(Rect::new(column, NEXT_TOP, width as f32, 1.0), next)
}

fn controls(are_enabled: bool, env: &Environment) -> Panel<Command> {
    let caption = if env.is_cramped() {
        Caption::IconOnly
    } else {
        Caption::Both
    };
    let control = |id: &str, intent: &'static str, action: Action, icon: Icon| {
        let label = env.text(Message::new(format!("tetris-{intent}")));
        Button::new(id, label, Command::play(action))
            .icon(icon)
            .caption(caption)
            .intent(Intent::Named(intent))
            .instant()
            .enabled(are_enabled)
    };
    Panel::new(GridLayout::new(1, 4))
        .gap(Spacing::Small)
        .at_least(0.0, 2.6 / env.text_size)
        .add(control(
            "Left",
            "left",
            Action::Move(Side::Left),
            icons::LEFT,
        ))
        .add(control("Down", "down", Action::Down, icons::DOWN))
        .add(control(
            "Right",
            "right",
            Action::Move(Side::Right),
            icons::RIGHT,
        ))
        .add(control("Drop", "drop", Action::Drop, DROP))
}

fn side_panel(game: &Tetris, standing: &Standing, env: &Environment) -> Panel<Command> {
    let is_high = env.window.rect().height >= 32.0 * env.ruler().em;
    let size = if is_high {
        TextSize::Huge
    } else {
        TextSize::Large
    };
    let figure = |name: &'static str, value: u32, colour: Colour| {
        Panel::new(BoxLayout::Vertical)
            .add(Label::new(env.text(name)).small().colour(env.theme.muted))
            .add(
                Label::new(value.to_string())
                    .size(size)
                    .lines(1)
                    .colour(colour),
            )
            .grow()
    };
    let figures = [
        figure("tetris-score", game.score, env.theme.text),
        figure("tetris-best", standing.best.unwrap_or(0), env.theme.gold),
        figure("tetris-rows", game.rows, env.theme.text),
    ];
    let panel = Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Small)
        .gap(Spacing::Small)
        .at_least(SIDE_WIDTH, 0.0)
        .at_most_wide(SIDE_WIDTH);
    if game.phase != Phase::Over {
        let level = figure("tetris-level", game.level(), env.theme.text);
        return panel.style(Style::Card).add_all(figures).add(level);
    }

    let is_saved_best = standing.is_new_best && !standing.is_practice;
    let new_best = is_saved_best.then(|| Label::new(env.text("new-best")).colour(env.theme.gold));
    let heading = Label::heading(env.text("tetris-game-over"))
        .colour(env.theme.bad)
        .lines(2);
    let new_game =
        Button::new("New Game", env.text("new-game"), Command::NewGame).obvious(Obvious::Press);
    panel
        .style(Style::Failure)
        .add(heading.grow())
        .add_all(new_best)
        .add_all(figures)
        .add(new_game)
}
