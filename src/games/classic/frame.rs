//! The classic window: four buttons in a grid, and a title.

use super::button_listener::Action;
use super::model::{Classic, Phase};
use super::result_panel;
use crate::games::pads::{self, PADS};
use crate::games::simon::Pad;
use crate::host::Context;
use crate::toolkit::{
    Button, Canvas, Colour, Frame, GridLayout, Ink, Key, Obvious, Path, Rect, Shortcut, Size, Text,
    View,
};

const LAYOUT: GridLayout = GridLayout::new(2, 2);

pub(super) struct SimonFrame;

impl Frame<Classic, Context> for SimonFrame {
    type Action = Action;

    fn view(&self, game: &Classic, context: &Context, size: Size) -> View<Action> {
        let status = match game.phase {
            Phase::Playing => game.simon.status(),
            Phase::Won { .. } => "Correct! You won".to_owned(),
            Phase::Lost { .. } => "Incorrect, you lost".to_owned(),
        };
        let mut view = View::new("Simon", format!("Round {}: {status}", game.round));
        view.aside = context
            .best(super::NAME)
            .map_or(String::new(), |best| format!("Best {best}"));

        let board = size.rect();
        let gap = board.short_side() * 0.022;
        for (pad, cell) in LAYOUT.cells(board.inset(gap), gap).enumerate() {
            let lit = game.simon.is_lit(pad);
            draw_face(&mut view.canvas, pad, cell, lit);
            draw_keys(&mut view.canvas, pad, cell, lit, context);
            // The explanation of a loss would cut through the symbols, and shows them itself.
            if !matches!(game.phase, Phase::Lost { .. }) {
                PADS[pad].draw_symbol(&mut view.canvas, cell.scaled(0.36), lit);
            }
            let button = pads::button(pad, Action::Pad(pad))
                .shaped(Path::rounded(cell, corner_radius(cell)));
            view.add(
                button
                    .keys(pads::keys(pad))
                    .enabled(game.simon.is_listening()),
            );
        }
        result_panel::draw(&mut view.canvas, board, game);

        let is_over = game.phase != Phase::Playing;
        view.bar_buttons = vec![
            Button::new("Next Round", Action::NextRound)
                .obvious(Obvious::Press)
                .enabled(is_over),
            Button::new("Try Again", Action::TryAgain)
                .keys([Shortcut::Key(Key::Char('r'))])
                .enabled(is_over),
        ];
        view
    }
}

pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    for (pad, cell) in LAYOUT.cells(square, square.width * 0.05).enumerate() {
        draw_small_pad(canvas, pad, cell);
    }
}

fn corner_radius(cell: Rect) -> f32 {
    cell.short_side() * 0.09
}

/// A small pad needs more of its face for the symbol.
pub(super) fn draw_small_pad(canvas: &mut Canvas, pad: Pad, cell: Rect) {
    draw_face(canvas, pad, cell, false);
    PADS[pad].draw_symbol(canvas, cell.scaled(0.56), false);
}

fn draw_face(canvas: &mut Canvas, pad: Pad, cell: Rect, lit: bool) {
    let colour = PADS[pad].colour;
    let (face, side) = match lit {
        true => (Ink::Solid(Colour::WHITE), colour.lighter(0.7)),
        false => (
            Ink::Vertical(colour, colour.darker(0.2)),
            colour.darker(0.52),
        ),
    };
    canvas.raised(
        cell,
        corner_radius(cell),
        cell.short_side() * 0.03,
        face,
        side,
    );
}

/// In the outer corner, which the result never covers.
fn draw_keys(canvas: &mut Canvas, pad: Pad, cell: Rect, lit: bool, context: &Context) {
    let side = (cell.short_side() * 0.115).max(17.0);
    let mut inside = cell.inset(cell.short_side() * 0.06);
    inside.cut_bottom(cell.short_side() * 0.03);
    let mut row = if pad < 2 {
        inside.cut_top(side)
    } else {
        inside.cut_bottom(side)
    };
    let pair = if pad.is_multiple_of(2) {
        row.cut_left(side * 2.2)
    } else {
        row.cut_right(side * 2.2)
    };
    let colour = PADS[pad].colour;
    let plate = if lit {
        colour.lighter(0.82)
    } else {
        colour.darker(0.52)
    };
    for (label, keycap) in pads::key_labels(pad, &context.key_caps)
        .iter()
        .zip(GridLayout::new(1, 2).cells(pair, side * 0.2))
    {
        canvas.rounded(keycap, side * 0.24, plate);
        canvas.text(
            Text::plain(label, side * 0.64).colour(plate.legible_ink()),
            keycap,
        );
    }
}
