//! The window for the tetrominoes: the well between what is held and what is next.

use super::bag::SHOWN_AHEAD;
use super::button_listener::{Action, Command};
use super::model::{Goal, Phase, SPRINT_ROWS, Tetrominoes};
use super::pictures::{self, SHOWN_ROWS};
use super::rotation::TSpin;
use super::scoring::Clear;
use super::tetromino::{Shape, Turn};
use super::{COLUMNS, HEIGHT, summary};
use crate::games::tetris::controls;
use crate::games::tetris::options::BARS;
use crate::games::tetris::panels::{self, Room};
use crate::games::tetris::well::{Piece, Side};
use crate::host::Figure;
use crate::host::ResultCard;
use crate::host::{Outcome, PlayerStats, stopwatch};
use crate::toolkit::{
    ArtLayout, BorderLayout, BoxLayout, Button, Ems, Environment, Frame, Icon, Label, Message,
    Panel, Picture, Rect, Region, Spacing, Style, TextSize, View, icons,
};

const TURN_LEFT: Icon = "M88 84 C88 44 66 26 20 26 M38 6 18 26 38 46 M20 66 46 66 46 92 20 92 Z";
const TURN_RIGHT: Icon = "M12 84 C12 44 34 26 80 26 M62 6 82 26 62 46 M80 66 54 66 54 92 80 92 Z";
const TURN_HALF: Icon = "M16 88 16 46 C16 0 74 0 74 46 L74 84 M54 66 74 86 94 66";
const SWAP: Icon = "M30 88 30 14 M10 34 30 14 50 34 M70 12 70 86 M50 66 70 86 90 66";
const FLAT_BAR: Icon = "M6 35 94 35 94 65 6 65 Z M35 35 35 65 M65 35 65 65";

// The artwork, in cells.
const WELL: Rect = Rect::new(0.0, 0.0, COLUMNS as f32, HEIGHT as f32);
const WALL: f32 = 0.25;
const ARTWORK: Rect = Rect::new(
    -WALL,
    HEIGHT as f32 - SHOWN_ROWS as f32,
    WELL.width + 2.0 * WALL,
    SHOWN_ROWS as f32 + WALL,
);

const ASPECT: f32 = ARTWORK.width / ARTWORK.height;
const SIDE_WIDTH: Ems = 7.0;
const HELD_HEIGHT: Ems = 4.4;
const FIGURE_HEIGHT: Ems = 2.3;

/// In a lower window, the best waits for the result.
const ROOM_FOR_EVERY_FIGURE: Ems = 34.0;

pub(super) struct TetrominoFrame;

impl Frame<Tetrominoes, PlayerStats> for TetrominoFrame {
    type Action = Command;

    fn view(&self, game: &Tetrominoes, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let well = Panel::of(pictures::well(game, env)).named("Well", env.text("tetris-well"));
        let artwork = Panel::new(ArtLayout::in_cells(ARTWORK))
            .at_least(0.0, 4.0)
            .add_at(WELL, well);
        let mut view = match game.phase {
            Phase::Over(outcome) => {
                let card = result(artwork, outcome, game, env).shown(stats, env);
                View {
                    details: Some(summary::in_words(game, env)),
                    statistics: Some(summary::plate(game, env).into()),
                    ..View::new("tetris-title", status(game), card)
                }
            }
            _ => {
                let room = &Room::around_well(ASPECT, 2.0, SIDE_WIDTH, env);
                let board = Panel::new(BorderLayout)
                    .add(artwork)
                    .add_in(Region::West, left_side(game, stats, room, env))
                    .add_in(Region::East, right_side(game, room, env));
                View {
                    details: details(game),
                    ..controls::view(status(game), board, COLUMNS, buttons(env), room, env)
                }
            }
        };
        view.pause_buttons = vec![panels::other_pieces("Bars", BARS, FLAT_BAR, env)];
        view
    }
}

fn is_high(env: &Environment) -> bool {
    env.window.rect().height >= ROOM_FOR_EVERY_FIGURE * env.ruler().em
}

fn status(game: &Tetrominoes) -> Message {
    let status = panels::status(game.is_over(), game.score, game.rows);
    match game.phase {
        Phase::Over(Outcome::Won) => Message::new("tetris-sprint-over")
            .with("status", status)
            .with("time", stopwatch(game.clock)),
        _ => status,
    }
}

fn details(game: &Tetrominoes) -> Option<Message> {
    let piece = game.piece()?;
    let place = Message::new("say-turned")
        .with("facing", piece.facing.name())
        .with("column", piece.left_column() + 1);
    let held = match game.held {
        Some(shape) => Message::new("say-held").with("letter", letters(&[shape])),
        None => Message::new("say-nothing-held"),
    };
    let pieces = Message::new("say-pieces")
        .with("letter", letters(&[piece.shape]))
        .with("place", place)
        .with("next", letters(&game.bag.ahead()))
        .with("held", held);
    Some(panels::details(pieces, &game.well.heights()))
}

fn letters(shapes: &[Shape]) -> String {
    let letters: Vec<String> = shapes.iter().map(|shape| shape.letter().into()).collect();
    letters.join(", ")
}

fn buttons(env: &Environment) -> Vec<Button<Command>> {
    let control = |id: &str, intent: &'static str, action: Action, icon: Icon| {
        controls::control(id, intent, action, icon, env)
    };
    let anticlockwise = Action::Turn(Turn::Anticlockwise);
    let clockwise = Action::Turn(Turn::Clockwise);
    vec![
        control("Left", "left", Action::Shift(Side::Left), icons::LEFT),
        control("Down", "down", Action::Down, icons::DOWN),
        control("Right", "right", Action::Shift(Side::Right), icons::RIGHT),
        control("Turn Left", "turn-left", anticlockwise, TURN_LEFT),
        control("Turn Right", "turn-right", clockwise, TURN_RIGHT),
        control(
            "Turn Half",
            "turn-half",
            Action::Turn(Turn::Half),
            TURN_HALF,
        ),
        control("Hold", "hold", Action::Hold, SWAP),
        control("Drop", "drop", Action::Drop, panels::DROP),
    ]
}

fn card() -> Panel<Command> {
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .paddings(Spacing::Tiny, Spacing::Small)
}

/// Pieces that wait, under their name. A screen reader gets their letters.
fn waiting(
    id: &str,
    name: &'static str,
    shapes: &[Shape],
    picture: Picture,
    env: &Environment,
) -> Panel<Command> {
    let heading = Label::new(env.text(name))
        .small()
        .lines(1)
        .colour(env.theme.muted);
    let pieces = Panel::of(picture)
        .padding(Spacing::Small)
        .named(id, env.text(name))
        .value(letters(shapes));
    card()
        .add_all((!env.is_cramped()).then_some(heading))
        .add(pieces.grow())
}

/// With very large text only the first figures fit. The bar gives the score and the rows too.
fn left_side(
    game: &Tetrominoes,
    stats: &PlayerStats,
    room: &Room,
    env: &Environment,
) -> Panel<Command> {
    let shapes = Vec::from_iter(game.held);
    let picture = pictures::waiting(shapes.clone(), 1, game.can_hold);
    let picture = picture.side(if is_high(env) {
        3.6
    } else {
        2.2 / env.text_size
    });
    let side = room
        .side()
        .add(waiting("Held", "tetris-held", &shapes, picture, env));
    let mut figures = figures(game, stats, env);
    let fitting = (room.height - HELD_HEIGHT) / FIGURE_HEIGHT;
    figures.truncate((fitting as usize).max(1));
    side.add(card().add_all(figures).grow())
}

fn figures(game: &Tetrominoes, stats: &PlayerStats, env: &Environment) -> Vec<Panel<Command>> {
    let size = if is_high(env) {
        TextSize::Large
    } else {
        TextSize::Normal
    };
    let figure =
        |name: &'static str, value: String| panels::figure(name, value, size, env.theme.text, env);
    let rows_left = SPRINT_ROWS.saturating_sub(game.rows);

    let mut figures = match game.goal {
        Goal::Score => vec![
            figure("tetris-score", game.score.to_string()),
            figure("tetris-rows", game.rows.to_string()),
            figure("tetris-level", game.level().to_string()),
        ],
        Goal::Sprint => vec![
            figure("tetris-time", stopwatch(game.clock)),
            figure("tetris-rows-left", rows_left.to_string()),
            figure("tetris-pace", summary::pace(game, env)),
        ],
    };
    if let Some(best) = stats.best_text.as_ref().filter(|_| is_high(env)) {
        let gold = env.theme.gold;
        figures.push(panels::figure("tetris-best", best, size, gold, env));
    }
    figures
}

fn right_side(game: &Tetrominoes, room: &Room, env: &Environment) -> Panel<Command> {
    let shapes = game.bag.ahead();
    let picture = pictures::waiting(shapes.clone(), SHOWN_AHEAD, true);
    let next = waiting("Next", "tetris-next", &shapes, picture, env);
    room.side().add(next.grow()).add(special(game, env))
}

/// It keeps its room while it is empty, so that nothing else moves.
fn special(game: &Tetrominoes, env: &Environment) -> Panel<Command> {
    const LINES: usize = 4;
    let names = game.special.map_or(Vec::new(), |(clear, _)| names(clear));
    let names: Vec<String> = names.into_iter().map(|name| env.text(name)).collect();
    let size = if is_high(env) {
        TextSize::Normal
    } else {
        TextSize::Small
    };
    let label = Label::new(names.join("\n"))
        .size(size)
        .lines(LINES)
        .colour(env.theme.gold);
    let panel = match env.is_cramped() {
        true => Panel::empty().at_least(0.0, 0.2),
        false => Panel::of(label),
    };
    match names.is_empty() {
        true => panel,
        false => panel.named("Special", names.join(", ")),
    }
}

fn names(clear: Clear) -> Vec<Message> {
    let mut names = Vec::new();
    if clear.is_back_to_back {
        names.push(Message::new("tetris-back-to-back"));
    }
    match clear.t_spin {
        Some(TSpin::Full) => names.push(Message::new("tetris-t-spin")),
        Some(TSpin::Mini) => names.push(Message::new("tetris-mini-t-spin")),
        None => {}
    }
    if clear.rows > 0 {
        names.push(Message::new("tetris-clear").with("rows", clear.rows));
    }
    if clear.combo > 0 {
        names.push(Message::new("tetris-combo").with("steps", clear.combo));
    }
    names
}

fn result(
    well: Panel<Command>,
    outcome: Outcome,
    game: &Tetrominoes,
    env: &Environment,
) -> ResultCard<Action> {
    let mut card = panels::result(well, ASPECT, game.score, game.rows, game.level(), env);
    card.has_statistics = true;
    if outcome == Outcome::Won {
        card.outcome = outcome;
        card.heading = "result-well-done".into();
        card.figure = Figure::score(stopwatch(game.clock), "tetris-time");
    } else if game.goal == Goal::Sprint {
        card.figure = Figure::score(format!("{}/{SPRINT_ROWS}", game.rows), "tetris-rows");
    }
    card
}
