//! The Tetris window: the well, its controls below, and the score beside it.

use super::blocks::Blocks;
use super::button_listener::Action;
use super::model::{Phase, Tetris};
use super::well::{COLUMNS, Piece, ROWS, Side};
use crate::host::Context;
use crate::toolkit::{
    Button, Canvas, Caption, Colour, Frame, GridLayout, Key, Obvious, Point, Rect, Shortcut, Size,
    Text, View, theme,
};

// Lengths in cells.
const GAP: f32 = 0.45;
const SIDE_WIDTH: f32 = 4.6;
const CONTROLS_HEIGHT: f32 = 1.35;
const WIDTH: f32 = COLUMNS as f32 + GAP + SIDE_WIDTH;
const HEIGHT: f32 = ROWS as f32 + GAP + CONTROLS_HEIGHT;

pub(super) struct TetrisFrame;

impl Frame<Tetris, Context> for TetrisFrame {
    type Action = Action;

    fn view(&self, game: &Tetris, context: &Context, size: Size) -> View<Action> {
        let is_over = game.phase == Phase::Over;
        let status = format!(
            "{}score {}, rows {}",
            if is_over { "game over, " } else { "" },
            game.score,
            game.rows
        );
        let mut view = View::new("Tetris", status);

        let board = size.rect();
        let cell = (board.width / (WIDTH + 2.0 * GAP))
            .min(board.height / (HEIGHT + 2.0 * GAP))
            .floor();
        let all = Rect::around(board.centre(), cell * WIDTH, cell * HEIGHT).snapped();
        let well = Rect::new(all.x, all.y, cell * COLUMNS as f32, cell * ROWS as f32);
        let side = Rect::from_edges(
            well.right() + cell * GAP,
            well.y,
            all.right(),
            well.bottom(),
        )
        .padded(0.0, -cell * 0.12);
        let controls = Rect::from_edges(
            all.x - cell * 0.12,
            well.bottom() + cell * GAP,
            all.right(),
            all.bottom(),
        );

        let blocks = Blocks::new(cell);
        blocks.draw_well(&mut view.canvas, well, game);
        view.areas.push(("Well", well));
        add_controls(&mut view, controls, side, !is_over);

        let best = context.best(super::NAME).unwrap_or(0);
        let mut figures = vec![
            ("Score", game.score, theme::TEXT),
            ("Best", best, theme::GOLD),
            ("Rows", game.rows, theme::TEXT),
        ];
        if is_over {
            view.canvas.panel(side, cell * 0.3, theme::BAD);
            let inside = side.inset(cell * 0.35);
            draw_game_over(
                &mut view.canvas,
                inside.rows(0.02, 0.26),
                game.has_beaten_best,
            );
            draw_figures(&mut view.canvas, inside.rows(0.29, 0.85), &figures, cell);
            view.add_push_button(
                Button::new("New Game", Action::NewGame).obvious(Obvious::Press),
                inside.rows(0.88, 1.0),
                Caption::Label,
            );
        } else {
            figures.push(("Level", game.level(), theme::TEXT));
            draw_next(
                &mut view,
                side.rows(0.0, 0.23),
                game.next_width,
                &blocks,
                cell,
            );
            view.canvas
                .panel(side.rows(0.255, 1.0), cell * 0.3, theme::EDGE);
            draw_figures(
                &mut view.canvas,
                side.rows(0.255, 1.0).inset(cell * 0.35),
                &figures,
                cell,
            );
        }
        view
    }
}

/// Left, Down and Right go under the well, and Drop under the `side` panel.
fn add_controls(view: &mut View<Action>, mut row: Rect, side: Rect, enabled: bool) {
    let drop = row.cut_right(side.width);
    row.cut_right(row.height * 0.24);
    let keys = |arrow: Key, letter: char| vec![Shortcut::Key(arrow), Shortcut::Place(letter)];
    let controls = [
        (
            "Left",
            Action::Move(Side::Left),
            keys(Key::Left, 'a'),
            "M66 14 28 50 66 86",
        ),
        (
            "Down",
            Action::Down,
            keys(Key::Down, 's'),
            "M14 32 50 70 86 32",
        ),
        (
            "Right",
            Action::Move(Side::Right),
            keys(Key::Right, 'd'),
            "M34 14 72 50 34 86",
        ),
        (
            "Drop",
            Action::Drop,
            vec![Shortcut::Key(Key::Space)],
            "M50 8 50 64 M24 40 50 66 76 40 M16 90 84 90",
        ),
    ];
    let places = GridLayout::new(1, 3)
        .cells(row, row.height * 0.14)
        .chain([drop]);
    for ((name, action, keys, icon), place) in controls.into_iter().zip(places) {
        view.add_push_button(
            Button::new(name, action)
                .instant()
                .keys(keys)
                .enabled(enabled),
            place,
            Caption::Both(icon),
        );
    }
}

fn label(text: &str, cell: f32) -> Text<'_> {
    Text::plain(text, (cell * 0.42).max(11.0)).colour(theme::MUTED)
}

fn draw_next(view: &mut View<Action>, place: Rect, width: usize, blocks: &Blocks, cell: f32) {
    view.canvas.panel(place, cell * 0.3, theme::EDGE);
    view.canvas
        .text(label("Next", cell), place.rows(0.08, 0.38));
    let preview = Rect::around(place.rows(0.38, 0.9).centre(), cell * width as f32, cell).snapped();
    blocks.draw(
        &mut view.canvas,
        Piece {
            width,
            column: 0,
            row: 0,
        },
        Point::new(preview.x, preview.y),
    );
    view.areas.push(("Next", preview));
}

fn draw_figures(canvas: &mut Canvas, place: Rect, figures: &[(&str, u32, Colour)], cell: f32) {
    for (&(name, value, colour), row) in figures
        .iter()
        .zip(GridLayout::new(figures.len(), 1).cells(place, 0.0))
    {
        canvas.text(label(name, cell), row.rows(0.06, 0.42));
        canvas.text(
            Text::counter(&value.to_string(), cell * 0.78).colour(colour),
            row.rows(0.42, 0.92),
        );
    }
}

fn draw_game_over(canvas: &mut Canvas, place: Rect, is_best: bool) {
    let heading = Text::heading("GAME", place.height * 0.33).colour(theme::BAD);
    canvas.text(heading, place.rows(0.0, 0.37));
    canvas.text(heading.with("OVER"), place.rows(0.37, 0.74));
    if is_best {
        canvas.text(
            Text::plain("New best!", place.height * 0.22).colour(theme::GOLD),
            place.rows(0.76, 1.0),
        );
    }
}
