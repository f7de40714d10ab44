//! The panel that gives a round's result, and explains a loss.

use super::frame::draw_small_pad;
use super::model::{Classic, Phase};
use crate::games::pads::{PADS, TICK};
use crate::games::simon::Simon;
use crate::toolkit::{Canvas, GridLayout, Path, Rect, Text, theme};

/// How many steps of the two sequences are shown.
const STEPS: usize = 7;

pub(super) fn draw(canvas: &mut Canvas, board: Rect, game: &Classic) {
    let stage = board.scaled(0.9).fit(1.15);
    match game.phase {
        Phase::Playing => {}
        Phase::Won { is_best } => draw_win(
            canvas,
            stage.scaled(0.56).fit(2.1),
            game.simon.sequence().len(),
            is_best,
        ),
        Phase::Lost { step } => draw_loss(canvas, stage.fit(1.85), &game.simon, step),
    }
}

fn draw_win(canvas: &mut Canvas, panel: Rect, length: usize, is_best: bool) {
    let unit = panel.height;
    canvas.panel(panel, unit * 0.16, theme::GOOD);
    let mut inside = panel.inset(unit * 0.16);
    canvas.icon(TICK, inside.cut_left(unit * 0.46).scaled(0.9), theme::GOOD);
    inside.cut_left(unit * 0.1);
    canvas.text(
        Text::heading("Correct!", unit * 0.25).left(),
        inside.rows(0.05, 0.58),
    );
    let (line, colour) = if is_best {
        (format!("New best: {length}"), theme::GOLD)
    } else {
        (format!("{length} out of {length}"), theme::MUTED)
    };
    canvas.text(
        Text::plain(&line, unit * 0.17).colour(colour).left(),
        inside.rows(0.58, 0.95),
    );
}

fn draw_loss(canvas: &mut Canvas, panel: Rect, simon: &Simon, step: usize) {
    let (shown, entered, unit) = (simon.sequence(), simon.entered(), panel.height);
    canvas.panel(panel, unit * 0.08, theme::BAD);
    let inside = panel.inset(unit * 0.07);
    let line = format!(
        "Step {}: you pressed {}, it was {}",
        step + 1,
        PADS[entered[step]].name,
        PADS[shown[step]].name
    );
    canvas.text(
        Text::heading("Not quite", unit * 0.11).colour(theme::BAD),
        inside.rows(0.0, 0.16),
    );
    canvas.text(Text::plain(&line, unit * 0.085), inside.rows(0.86, 1.0));

    let count = shown.len().min(STEPS);
    let first = step.saturating_sub(STEPS / 2).min(shown.len() - count);
    let (pitch, label_width) = (unit * 0.19, unit * 0.3);
    let mut table = Rect::around(
        inside.rows(0.2, 0.82).centre(),
        label_width + pitch * count as f32,
        pitch * 2.6,
    );
    let rows = |mut column: Rect| [column.cut_top(pitch * 0.6), column.cut_top(pitch), column];
    let small = Text::plain("", unit * 0.075).colour(theme::MUTED);
    for (label, place) in ["Step", "Simon", "You"]
        .into_iter()
        .zip(rows(table.cut_left(label_width)))
    {
        canvas.text(small.with(label).left(), place);
    }
    for (index, column) in (first..).zip(GridLayout::new(1, count).cells(table, 0.0)) {
        let [number, above, below] = rows(column);
        if index == step {
            canvas.stroke(
                &Path::rounded(column.padded(0.0, -unit * 0.012), unit * 0.03),
                unit * 0.011,
                theme::TEXT,
            );
        }
        let label = (index + 1).to_string();
        canvas.text(
            small.with(&label).colour(if index == step {
                theme::TEXT
            } else {
                theme::MUTED
            }),
            number.padded(1.0, 0.0),
        );
        draw_small_pad(canvas, shown[index], above.scaled(0.8).snapped());
        draw_small_pad(canvas, entered[index], below.scaled(0.8).snapped());
    }
}
