//! The scores above the table, and the two panels that take the table's place.

use super::button_listener::Action;
use super::card;
use super::faces::FACES;
use super::model::{Memory, Players};
use super::table::PAIRS;
use crate::toolkit::{
    Button, Canvas, Caption, Colour, GridLayout, Key, Obvious, Rect, Shortcut, Text, View, theme,
};

pub(super) fn draw_scores(canvas: &mut Canvas, row: Rect, game: &Memory, best: Option<u32>) {
    let (table, gap) = (&game.table, row.height * 0.2);
    if game.mode.players == Players::One {
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        let figures = [
            ("Flips", table.flips.to_string()),
            ("Pairs", format!("{}/{PAIRS}", table.pairs[0])),
            ("Best", best),
        ];
        for ((label, value), place) in figures.iter().zip(GridLayout::new(1, 3).cells(row, gap)) {
            draw_figure(canvas, place, label, value, false);
        }
        return;
    }
    for (seat, place) in GridLayout::new(1, 2).cells(row, gap).enumerate() {
        let has_turn = seat == table.turn && !table.is_cleared();
        let label = format!(
            "{}{}",
            game.player_name(seat),
            if has_turn { "'s turn" } else { "" }
        );
        draw_figure(
            canvas,
            place,
            &label,
            &table.pairs[seat].to_string(),
            has_turn,
        );
    }
}

fn draw_figure(canvas: &mut Canvas, place: Rect, label: &str, value: &str, highlighted: bool) {
    let (plate, label_ink, value_ink) = if highlighted {
        (theme::GOLD, Colour::BLACK, Colour::BLACK)
    } else {
        (theme::PANEL, theme::MUTED, theme::TEXT)
    };
    canvas.rounded(place, place.height * 0.22, plate);
    let mut inside = place.padded(place.height * 0.32, 0.0);
    let value = Text::counter(value, place.height * 0.52)
        .colour(value_ink)
        .right();
    canvas.text(
        value,
        inside.cut_right(value.width().min(inside.width * 0.6)),
    );
    canvas.text(
        Text::plain(label, (place.height * 0.46).max(11.0))
            .colour(label_ink)
            .left(),
        inside,
    );
}

/// Returns the inside.
fn draw_panel(canvas: &mut Canvas, table: Rect, aspect: f32, edge: Colour) -> Rect {
    let panel = table.scaled(0.9).fit(aspect);
    canvas.panel(panel, panel.width * 0.04, edge);
    panel.inset(panel.width * 0.06)
}

pub(super) fn draw_question(view: &mut View<Action>, table: Rect) {
    let inside = draw_panel(&mut view.canvas, table, 1.9, theme::GOLD);
    view.canvas.text(
        Text::heading("End this game?", inside.width * 0.075),
        inside.rows(0.0, 0.3),
    );
    let line =
        Text::plain("Switching deals the cards again.", inside.width * 0.052).colour(theme::MUTED);
    view.canvas.text(line, inside.rows(0.32, 0.56));
    let keep = Button::new("Keep Playing", Action::KeepPlaying)
        .obvious(Obvious::Press)
        .keys([Shortcut::Key(Key::Escape)]);
    let places = GridLayout::new(1, 2).cells(inside.rows(0.72, 1.0), inside.width * 0.04);
    for (button, place) in [keep, Button::new("Switch", Action::Switch)]
        .into_iter()
        .zip(places)
    {
        view.add_push_button(button, place, Caption::Label);
    }
}

pub(super) fn draw_result(view: &mut View<Action>, table: Rect, game: &Memory, best: Option<u32>) {
    let inside = draw_panel(&mut view.canvas, table, 1.3, theme::GOOD);
    let (leader, pairs) = (game.leader(), game.table.pairs);
    let (heading, line, footnote) = match game.mode.players {
        Players::One => {
            let best = format!(
                "{}: {} flips",
                if game.has_beaten_best {
                    "New best"
                } else {
                    "Best"
                },
                best.unwrap_or(game.table.flips)
            );
            (
                format!("{} flips", game.table.flips),
                best,
                "A perfect memory averages 47 flips.",
            )
        }
        _ => (
            format!("{} wins", game.player_name(leader)),
            format!("{} pairs to {}", pairs[leader], pairs[1 - leader]),
            "",
        ),
    };
    let canvas = &mut view.canvas;
    let trophies =
        GridLayout::new(1, 3).cells(inside.rows(0.0, 0.23).fit(3.3), inside.height * 0.035);
    for (place, name) in trophies.zip(["star", "crown", "star"]) {
        card::draw(
            canvas,
            place,
            FACES.iter().position(|face| face.name == name),
            1.0,
        );
    }
    canvas.text(
        Text::heading(&heading, inside.height * 0.15),
        inside.rows(0.29, 0.49),
    );
    canvas.text(
        Text::plain(&line, inside.height * 0.085).colour(theme::GOLD),
        inside.rows(0.51, 0.63),
    );
    canvas.text(
        Text::plain(footnote, inside.height * 0.07).colour(theme::MUTED),
        inside.rows(0.64, 0.76),
    );
    let button = Button::new("New Game", Action::NewGame).obvious(Obvious::Press);
    view.add_push_button(
        button,
        inside.rows(0.83, 1.0).columns(0.27, 0.73),
        Caption::Label,
    );
}
