//! The arcade window: the console, its pads, and the status.

use super::console::{self, Console};
use super::hub;
use super::model::{Arcade, Loss, Phase};
use crate::games::pads::{self, PADS};
use crate::games::simon::Pad;
use crate::games::turn;
use crate::host::{Command, Standing};
use crate::toolkit::{
    ArtLayout, Button, Colour, Environment, Font, Frame, Label, Message, Panel, Picture, Prompt,
    Rect, Spacing, TextSize, View,
};

pub(super) struct ArcadeFrame;

impl Frame<Arcade, Standing> for ArcadeFrame {
    type Action = Command;

    fn view(&self, game: &Arcade, standing: &Standing, env: &Environment) -> View<Command> {
        let body = Picture::new(|canvas, place| Console::inside(place).draw_body(canvas));
        let mut board = Panel::new(ArtLayout::new(console::WHOLE))
            .padding(Spacing::Tiny)
            .at_least(0.0, 4.0)
            .add_at(console::WHOLE, body);
        for pad in 0..PADS.len() {
            board = board.add_at(console::WHOLE, pad_button(pad, game, env));
        }
        board = hub::add_to(board, game, standing, env);

        let mut view = View::new("arcade-title", status(game, standing), board);
        view.prompt = match game.phase {
            Phase::Ready(_) => Some(Prompt::Watch),
            _ => turn::prompt(&game.simon),
        };
        view
    }
}

fn status(game: &Arcade, standing: &Standing) -> Message {
    match game.phase {
        Phase::Waiting => Message::new("arcade-waiting"),
        Phase::Ready(countdown) => Message::new("arcade-ready").with("seconds", countdown.left),
        Phase::Playing { .. } => turn::status(&game.simon),
        Phase::Over { .. } => Message::new("arcade-over")
            .with("score", game.score())
            .with("best", standing.best.unwrap_or(0)),
    }
}

/// Each pad is given the whole console to draw on, and takes clicks in its own quarter.
fn pad_button(pad: Pad, game: &Arcade, env: &Environment) -> Button<Command> {
    let is_lit = game.is_lit(pad) && !env.is_gentle;
    let is_marked = game.simon.is_lit(pad) && env.is_gentle;
    let was_right =
        matches!(game.phase, Phase::Over { loss: Loss::WrongPad { right }, .. } if right == pad);
    let picture = Picture::new(move |canvas, place| {
        let console = Console::inside(place);
        console.draw_pad(canvas, pad, is_lit);
        if is_marked {
            console.light_gently(canvas, pad);
        }
        if was_right {
            console.outline_pad(canvas, pad);
        }
    });
    let mut face = Panel::new(ArtLayout::new(console::WHOLE)).add_at(console::WHOLE, picture);
    let plate = if is_lit {
        Colour::WHITE
    } else {
        PADS[pad].colour.darker(0.62)
    };
    let caps = if env.is_cramped() {
        Vec::new()
    } else {
        pads::key_caps(pad, env)
    };
    for (cap, place) in caps.into_iter().zip(console::key_places(pad)) {
        face = face.add_at(place, key_cap(cap, plate));
    }
    pads::button(pad, &game.simon, env)
        .face(face)
        .shape(move |place| Console::inside(place).pad_outline(pad))
}

fn key_cap(cap: String, plate: Colour) -> Panel<Command> {
    let disc = Picture::new(move |canvas, place: Rect| {
        canvas.disc(place.centre(), place.width / 2.0, plate)
    });
    let label = Label::new(cap)
        .font(Font::Heading)
        .size(TextSize::Share(0.56));
    Panel::of(disc).add(label.colour(plate.legible_ink()))
}
