//! The arcade window: the console, and what its hub says.

use super::button_listener::Action;
use super::console::Console;
use super::model::{Arcade, Loss, Phase, SIGNAL_TENTHS};
use crate::games::pads::{self, PADS};
use crate::host::Context;
use crate::toolkit::{Button, Canvas, Colour, Font, Frame, Obvious, Path, Size, Text, View, theme};

const RED_LIGHT: Colour = Colour::hex(0xFF2A22);
const GREEN_LIGHT: Colour = Colour::hex(0x2AF06A);
/// The clock turns red for its last second and a half.
const HURRY_TENTHS: u32 = 15;

pub(super) struct ArcadeFrame;

impl Frame<Arcade, Context> for ArcadeFrame {
    type Action = Action;

    fn view(&self, game: &Arcade, context: &Context, size: Size) -> View<Action> {
        let best = context.best(super::NAME).unwrap_or(0);
        let status = match game.phase {
            Phase::Waiting => "press START".to_owned(),
            Phase::Ready(countdown) => format!("get ready ({})", countdown.left),
            Phase::Playing { .. } => game.simon.status(),
            Phase::Over { .. } => format!("game over, score {}, best {best}", game.last_score),
        };
        let mut view = View {
            font: Font::Console,
            ..View::new("Simon Arcade", status)
        };
        let console = Console::inside(size.rect().scaled(0.965));
        console.draw_body(&mut view.canvas);
        for pad in 0..PADS.len() {
            console.draw_pad(&mut view.canvas, pad, game.is_lit(pad));
            console.draw_keys(&mut view.canvas, pad, game.is_lit(pad), &context.key_caps);
            let button = pads::button(pad, Action::Pad(pad)).shaped(console.pad_outline(pad));
            view.add(
                button
                    .keys(pads::keys(pad))
                    .enabled(game.simon.is_listening()),
            );
        }

        let start = Path::circle(console.at(0.0, -0.02), console.radius * 0.16);
        let ink = console.draw_start(&mut view.canvas, start.clone(), !game.is_on());
        view.canvas.text(
            Text::heading("START", (console.radius * 0.064).max(9.0)).colour(ink),
            start.bounds().scaled(0.88),
        );
        view.add(
            Button::new("START", Action::Start)
                .shaped(start)
                .obvious(Obvious::Press)
                .enabled(!game.is_on()),
        );

        let light = console.place(0.0, 0.222, 0.066, 0.066);
        console.draw_light(
            &mut view.canvas,
            light,
            if game.is_on() { GREEN_LIGHT } else { RED_LIGHT },
        );
        view.areas.push(("Status light", light));
        for (name, side, value, colour) in [
            ("Best", -1.0, best, theme::GOLD),
            ("Last", 1.0, game.last_score, theme::ACCENT),
        ] {
            let display = console.place(side * 0.332, -0.005, 0.265, 0.16);
            console.draw_display(
                &mut view.canvas,
                display,
                &name.to_uppercase(),
                value,
                colour,
            );
            view.areas.push((name, display));
        }
        draw_messages(&mut view.canvas, console, game);
        view
    }
}

/// What is written above START, and under the light.
fn draw_messages(canvas: &mut Canvas, console: Console, game: &Arcade) {
    let (above, below) = (
        console.place(0.0, -0.305, 0.62, 0.2),
        console.place(0.0, 0.36, 0.5, 0.15),
    );
    let headline = Text::heading("", console.radius * 0.092);
    let note = Text::new("", Font::Console, (console.radius * 0.052).max(9.0)).colour(theme::MUTED);
    match game.phase {
        Phase::Waiting => canvas.text(headline.with("SIMON").sized(console.radius * 0.145), above),
        Phase::Ready(countdown) => {
            canvas.text(
                Text::counter(&countdown.left.to_string(), console.radius * 0.2),
                above.moved(0.0, -console.radius * 0.02),
            );
            canvas.text(note.with("GET READY"), below);
        }
        Phase::Playing { clock: None } => {
            canvas.text(headline.with("WATCH"), above);
            canvas.text(
                note.with(&format!("ROUND {}", game.simon.sequence().len())),
                below,
            );
        }
        Phase::Playing { clock: Some(clock) } => {
            let colour = if clock.left > HURRY_TENTHS {
                theme::GOOD
            } else {
                theme::BAD
            };
            canvas.text(headline.with("YOUR TURN"), above);
            let seconds = format!("{}.{}", clock.left / 10, clock.left % 10);
            canvas.text(
                Text::counter(&seconds, console.radius * 0.085).colour(colour),
                below,
            );
            draw_clock(canvas, console, clock.left, colour);
        }
        Phase::Over { loss, .. } => {
            canvas.text(headline.with("GAME OVER").colour(theme::BAD), above);
            let (first, second) = match loss {
                Loss::OutOfTime => ("TIME", "RAN OUT".to_owned()),
                Loss::WrongPad { right } => {
                    canvas.stroke(
                        &console.pad_outline(right),
                        console.radius * 0.018,
                        Colour::WHITE,
                    );
                    ("IT WAS", PADS[right].name.to_uppercase())
                }
            };
            let note = Text::heading(first, note.size * 1.1);
            canvas.text(note, below.rows(0.0, 0.5));
            canvas.text(note.with(&second), below.rows(0.5, 1.0));
        }
    }
}

/// A ring of dots, one for each tenth of a second that is left.
fn draw_clock(canvas: &mut Canvas, console: Console, tenths: u32, colour: Colour) {
    for dot in 0..tenths {
        let degrees = 360.0 * dot as f32 / SIGNAL_TENTHS as f32 - 90.0;
        canvas.disc(
            console.centre.towards(degrees, console.radius * 0.497),
            console.radius * 0.013,
            colour,
        );
    }
}
