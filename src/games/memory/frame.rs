//! The Memory window: who plays, the scores, and the table.

use super::button_listener::Action;
use super::computer::Strength;
use super::model::{Memory, Mode, Players};
use super::table::{COLUMNS, Place, ROWS, place_name};
use super::{card, panels};
use crate::host::Context;
use crate::toolkit::{
    Button, Canvas, Caption, Frame, GridLayout, Obvious, Path, Point, Rect, Size, Text, View, theme,
};

pub(super) struct MemoryFrame;

impl Frame<Memory, Context> for MemoryFrame {
    type Action = Action;

    fn view(&self, game: &Memory, context: &Context, size: Size) -> View<Action> {
        let mut view = View::new("Memory", status(game));
        let best = context.best(super::NAME);
        let room = size.rect().inset(size.rect().short_side() * 0.02);
        let mut table = Rect::around(
            room.centre(),
            room.width.min(room.height * 1.1),
            room.height.min(room.width * 1.2),
        );
        let unit = table.short_side();
        let modes = table.cut_top((unit * 0.058).max(21.0));
        table.cut_top(unit * 0.016);
        panels::draw_scores(
            &mut view.canvas,
            table.cut_top((unit * 0.07).max(22.0)),
            game,
            best,
        );

        if game.proposed.is_some() {
            panels::draw_question(&mut view, table);
        } else if game.table.is_cleared() {
            panels::draw_result(&mut view, table, game, best);
        } else {
            add_cards(&mut view, table, game);
        }
        add_modes(&mut view, modes, game);
        view
    }
}

fn status(game: &Memory) -> String {
    match (game.mode.players, game.table.is_cleared(), game.table.flips) {
        (Players::One, true, flips) => format!("finished in {flips} flips"),
        (Players::One, false, 1) => "1 flip".to_owned(),
        (Players::One, false, flips) => format!("{flips} flips"),
        (_, true, _) => format!("{} wins", game.player_name(game.leader())),
        (_, false, _) => format!("{}'s turn", game.player_name(game.table.turn)),
    }
}

fn add_modes(view: &mut View<Action>, row: Rect, game: &Memory) {
    let button = |name: &str, mode: Mode| {
        Button::new(name, Action::Choose(mode))
            .selected(mode == game.mode)
            .enabled(game.proposed.is_none())
    };
    let choices = [
        ("One Player", Players::One),
        ("Two Players", Players::Two),
        ("Computer", Players::Computer),
    ];
    for ((name, players), place) in choices
        .into_iter()
        .zip(GridLayout::new(1, 3).cells(row, row.height * 0.25))
    {
        view.add_push_button(
            button(
                name,
                Mode {
                    players,
                    ..game.mode
                },
            ),
            place,
            Caption::Label,
        );
    }
    if game.mode.players == Players::Computer {
        view.bar_buttons.extend(Strength::ALL.map(|strength| {
            button(
                strength.name(),
                Mode {
                    strength,
                    ..game.mode
                },
            )
        }));
    }
}

fn add_cards(view: &mut View<Action>, mut table: Rect, game: &Memory) {
    let (margin, gap) = (
        (table.short_side() * 0.05).max(13.0),
        table.short_side() * 0.02,
    );
    let (letters, digits) = (table.cut_top(margin * 1.1), table.cut_left(margin));
    table.cut_right(margin * 0.5);
    let cells: Vec<Rect> = GridLayout::new(ROWS, COLUMNS).cells(table, gap).collect();
    let mut back = Canvas::default();
    card::draw(
        &mut back,
        Rect {
            x: 0.0,
            y: 0.0,
            ..cells[0]
        },
        None,
        1.0,
    );

    let label = Text::heading("", (margin * 0.52).max(10.0)).colour(theme::MUTED);
    for (place, &cell) in cells.iter().enumerate() {
        let name = place_name(place);
        if place < COLUMNS {
            view.canvas.text(
                label.with(&name[..1]),
                Rect {
                    x: cell.x,
                    width: cell.width,
                    ..letters
                },
            );
        }
        if place % COLUMNS == 0 {
            view.canvas.text(
                label.with(&name[1..]),
                Rect {
                    y: cell.y,
                    height: cell.height,
                    ..digits
                }
                .columns(0.0, 0.85),
            );
        }
        if game.table.is_face_down(place) && game.motion_left(place) == 0.0 {
            view.canvas.stamp(&back, Point::new(cell.x, cell.y));
        } else {
            draw_place(&mut view.canvas, cell, place, game);
        }
        if !game.table.is_removed(place) {
            let button = Button::new(format!("Card {name}"), Action::Card(place)).instant();
            view.add(
                button
                    .shaped(Path::rounded(cell, card::corner_radius(cell)))
                    .in_grid("cards")
                    .obvious(Obvious::Focus),
            );
        }
    }
}

/// A place whose card is up, turning, leaving or gone.
fn draw_place(canvas: &mut Canvas, cell: Rect, place: Place, game: &Memory) {
    let (face, left) = (game.table.face(place), game.motion_left(place));
    if game.table.is_removed(place) {
        canvas.rounded(cell, card::corner_radius(cell), theme::BAR);
        if left > 0.0 {
            card::draw(canvas, cell.scaled(left), Some(face), 1.0);
        }
        return;
    }
    // It shows its old side for the first half of a turn.
    let shows_face = game.table.is_face_down(place) == (left > 0.5);
    card::draw(
        canvas,
        cell,
        shows_face.then_some(face),
        (left * std::f32::consts::PI).cos().abs(),
    );
    if shows_face && left == 0.0 && game.table.is_match() {
        canvas.stroke(
            &Path::rounded(cell, card::corner_radius(cell)),
            cell.short_side() * 0.06,
            theme::GOOD,
        );
    }
}
