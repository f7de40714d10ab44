//! The window for the bars: the well, its controls below, and the score beside it.

use super::bar::{Bar, COLUMNS, ROWS};
use super::button_listener::{Action, Command};
use super::model::{Bars, Phase};
use crate::games::tetris::blocks::{self, Cells};
use crate::games::tetris::controls;
use crate::games::tetris::options::TETROMINOES;
use crate::games::tetris::panels::{self, Room};
use crate::games::tetris::well::{Cell, Piece, Side};
use crate::host::PlayerStats;
use crate::toolkit::{
    ArtLayout, BorderLayout, Button, Colour, Ems, Environment, Frame, Icon, Label, Message, Panel,
    Picture, Rect, Region, Spacing, Style, TextSize, View, icons,
};

const T_PIECE: Icon = "M6 24 94 24 94 52 65 52 65 82 35 82 35 52 6 52 Z";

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

pub(super) struct BarsFrame;

impl Frame<Bars, PlayerStats> for BarsFrame {
    type Action = Command;

    fn view(&self, game: &Bars, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let is_over = game.phase == Phase::Over;
        let status = panels::status(is_over, game.score, game.rows);
        let aspect = ARTWORK.width / ARTWORK.height;
        let mut view = if is_over {
            let card = panels::result(
                artwork(game, env),
                aspect,
                game.score,
                game.rows,
                game.level(),
                env,
            );
            View::new("tetris-title", status, card.shown(stats, env))
        } else {
            let room = &Room::around_well(aspect, 1.0, SIDE_WIDTH, env);
            let board = Panel::new(BorderLayout)
                .add(artwork(game, env))
                .add_in(Region::East, side_panel(game, stats, room, env));
            controls::view(status, board, COLUMNS, buttons(env), room, env)
        };
        view.details = details(game);
        view.pause_buttons = vec![panels::other_pieces(
            "Tetrominoes",
            TETROMINOES,
            T_PIECE,
            env,
        )];
        view
    }
}

fn details(game: &Bars) -> Option<Message> {
    let piece = game.piece()?;
    let bar = Message::new("say-bar")
        .with("width", piece.width)
        .with("column", piece.left_column() + 1);
    Some(panels::details(bar, &game.well.heights()))
}

fn well_picture(game: &Bars, env: &Environment) -> Picture {
    let well = game.well.clone();
    let piece = game.piece();
    let clearing = match game.phase {
        Phase::Clearing(clearing) if !env.is_gentle => Some(clearing),
        _ => None,
    };
    Picture::new(move |canvas, place| {
        let cells = blocks::draw_well(canvas, place, &well, ROWS, clearing);
        let Some(piece) = piece else {
            return;
        };
        let landing = well.landing(piece);
        if landing != piece {
            blocks::draw_ghost(canvas, cells.run(landing.left, piece.width), piece.look());
        }
        blocks::draw_piece(canvas, cells, piece);
    })
}

fn artwork(game: &Bars, env: &Environment) -> Panel<Command> {
    let well = well_picture(game, env);
    let mut artwork = Panel::new(ArtLayout::in_cells(ARTWORK))
        .at_least(0.0, 4.0)
        .add_at(WELL, Panel::of(well).named("Well", env.text("tetris-well")));
    if game.phase == Phase::Over {
        return artwork;
    }

    let width = game.next_width;
    let column = Bar::entering(width).left_column() as f32;
    let bar = Picture::new(move |canvas, place| {
        let left = Cell::new(0, 0);
        blocks::draw_piece(canvas, Cells::filling(place, width), Bar { width, left });
    });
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

fn buttons(env: &Environment) -> Vec<Button<Command>> {
    let control = |id: &str, intent: &'static str, action: Action, icon: Icon| {
        controls::control(id, intent, action, icon, env)
    };
    vec![
        control("Left", "left", Action::Move(Side::Left), icons::LEFT),
        control("Down", "down", Action::Down, icons::DOWN),
        control("Right", "right", Action::Move(Side::Right), icons::RIGHT),
        control("Drop", "drop", Action::Drop, panels::DROP),
    ]
}

/// With very large text only the first figures fit. The bar gives the score and the rows too.
fn side_panel(game: &Bars, stats: &PlayerStats, room: &Room, env: &Environment) -> Panel<Command> {
    let (size, figure_height) = match room.height {
        25.0.. => (TextSize::Huge, 3.8),
        14.0.. => (TextSize::Large, 3.1),
        _ => (TextSize::Normal, 2.6),
    };
    let figure = |name: &'static str, value: u32, colour: Colour| {
        panels::figure(name, value, size, colour, env)
    };
    let mut figures = vec![
        figure("tetris-score", game.score, env.theme.text),
        figure("tetris-best", stats.best.unwrap_or(0), env.theme.gold),
        figure("tetris-rows", game.rows, env.theme.text),
        figure("tetris-level", game.level(), env.theme.text),
    ];
    figures.truncate((room.height / figure_height) as usize);
    room.side()
        .padding(Spacing::Small)
        .style(Style::Plate)
        .add_all(figures)
}
