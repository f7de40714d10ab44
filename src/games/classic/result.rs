//! A round's result.

use super::button_listener::Action;
use super::button_listener::Command;
use super::model::{Classic, Phase};
use crate::games::pads;
use crate::games::sequence::{Pad, Simon};
use crate::host::Figure;
use crate::host::Outcome;
use crate::host::ResultCard;
use crate::host::ResultPicture;
use crate::toolkit::Button;
use crate::toolkit::Ems;
use crate::toolkit::Intent;
use crate::toolkit::Prompt;
use crate::toolkit::{
    BoxLayout, Environment, GridLayout, Label, Message, Panel, Picture, Spacing, Style, icons,
};

/// How many steps of the two sequences a loss shows, at most.
const STEPS: usize = 7;
const NAMES_WIDTH: Ems = 3.4;
const PAD_SIDE: Ems = 2.1;
const CHILDS_PAD_SIDE: Ems = 4.2;
const BETWEEN_STEPS: Ems = 0.5;

pub(super) fn card(game: &Classic, env: &Environment) -> Option<ResultCard<Action>> {
    let button = |id: &str, message: &'static str, action: Action| {
        Button::new(id, env.text(message), Command::Play(action))
    };
    let next_round =
        button("Next Round", "classic-next-round", Action::NextRound).icon(icons::NEXT);
    // With Adapt, it is the next round that gets shorter.
    let again = if game.would_get_easier() {
        Action::NextRound
    } else {
        Action::TryAgain
    };
    let try_again = button("Try Again", "classic-try-again", again)
        .icon(icons::AGAIN)
        .intent(Intent::Named("try-again"));
    let simon = &game.simon;
    match game.phase {
        Phase::Playing => None,
        Phase::Won => Some(ResultCard {
            outcome: Outcome::Won,
            heading: "classic-correct".into(),
            picture: ResultPicture::Stars(3),
            figure: Figure::score(simon.sequence().len(), "result-in-a-row"),
            details: Vec::new(),
            main_button: next_round,
            lesser_buttons: vec![try_again],
            has_statistics: false,
        }),
        Phase::Lost { step } => {
            let explanation = Message::new("classic-mistake")
                .with("step", step + 1)
                .with("pressed", pads::colour_name(simon.entered()[step]))
                .with("right", pads::colour_name(simon.sequence()[step]));
            Some(ResultCard {
                outcome: Outcome::Lost,
                heading: "classic-not-quite".into(),
                picture: ResultPicture::Diagram(comparison(simon, step, env)),
                figure: Figure::score(
                    format!("{step}/{}", simon.sequence().len()),
                    "result-in-a-row",
                ),
                details: vec![explanation],
                main_button: try_again,
                lesser_buttons: vec![next_round],
                has_statistics: false,
            })
        }
    }
}

/// The two sequences around the mistake, one above the other.
fn comparison(simon: &Simon, step: usize, env: &Environment) -> Panel<Command> {
    let length = simon.sequence().len();
    let side = if env.is_for_a_child {
        CHILDS_PAD_SIDE
    } else {
        PAD_SIDE
    };
    let fitting = ((ResultPicture::<Action>::room_across(env) - NAMES_WIDTH)
        / (side + BETWEEN_STEPS)) as usize;
    let count = length.min(STEPS).min(fitting.max(1));
    let first = step.saturating_sub(count / 2).min(length - count);
    let small = |text: String| Label::new(text).small().colour(env.theme.muted);
    let column = || {
        Panel::new(GridLayout::new(if env.is_for_a_child { 2 } else { 3 }, 1))
            .padding(Spacing::Tiny)
            .gap(Spacing::Tiny)
    };

    // A child knows the eye and the hand from the game.
    let sign = |prompt: Prompt| Panel::of(Picture::icon(prompt.icon()).side(2.2)).centred();
    let names = match env.is_for_a_child {
        true => column().add_all([Prompt::Watch, Prompt::Play].map(sign)),
        false => column().add_all(
            ["classic-step", "classic-simon", "classic-you"].map(|id| small(env.text(id)).left()),
        ),
    };
    let mut table = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Tiny)
        .add(names);
    for index in first..first + count {
        let style = if index == step {
            Style::Edged(env.theme.text)
        } else {
            Style::Plain
        };
        let pair = column()
            .style(style)
            .paddings(Spacing::Tiny, Spacing::Small)
            .add_all((!env.is_for_a_child).then(|| small((index + 1).to_string())))
            .add(small_pad(simon.sequence()[index]).side(side))
            .add(small_pad(simon.entered()[index]).side(side));
        table = table.add(pair);
    }
    table
}

fn small_pad(pad: Pad) -> Picture {
    Picture::new(move |canvas, place| {
        pads::draw_small_tile(canvas, pad, place.fit(1.0).scaled(0.9))
    })
}
