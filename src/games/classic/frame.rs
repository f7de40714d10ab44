//! The classic window: four buttons in a grid, and a title.

use super::button_listener::{Action, Command};
use super::model::{Classic, Phase};
use super::result;
use crate::games::light::draw_gentle_light;
use crate::games::pads::PADS;
use crate::games::sequence::Pad;
use crate::games::{pads, turn};
use crate::host::PlayerStats;
use crate::toolkit::Prompt;
use crate::toolkit::{
    Align, BoxLayout, Button, Canvas, Colour, Environment, Frame, GridLayout, Label, Message,
    OverlayLayout, Panel, Path, Picture, Rect, Spacing, Style, View,
};

pub(super) struct SimonFrame;

impl Frame<Classic, PlayerStats> for SimonFrame {
    type Action = Command;

    fn view(&self, game: &Classic, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let grid = Panel::new(GridLayout::new(2, 2))
            .padding(Spacing::Small)
            .gap(Spacing::Medium)
            .add_all((0..PADS.len()).map(|pad| pad_button(pad, game, env)));
        let card = result::card(game, env).map(|card| card.shown(stats, env));
        let is_hidden = card.is_some() && env.is_cramped();
        let board = Panel::new(OverlayLayout)
            .add_all((!is_hidden).then_some(grid))
            .add_all(
                turn::prompt(&game.simon).map(|prompt| Panel::of(badge(prompt, env)).centred()),
            )
            .add_all(card);

        let mut view = View::new("classic-title", status(game), board);
        view.prompt = turn::prompt(&game.simon);

        view
    }
}

/// For the menu.
pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    let tiles = GridLayout::new(2, 2).cells(square, square.width * 0.05);
    for (pad, tile) in tiles.into_iter().enumerate() {
        pads::draw_small_tile(canvas, pad, tile);
    }
}

fn status(game: &Classic) -> Message {
    let state = match game.phase {
        Phase::Playing => turn::status(&game.simon),
        Phase::Won => Message::new("classic-won"),
        Phase::Lost { .. } => Message::new("classic-lost"),
    };
    Message::new("classic-status")
        .with("round", game.round)
        .with("state", state)
}

fn pad_button(pad: Pad, game: &Classic, env: &Environment) -> Button<Command> {
    let is_lit = game.simon.is_lit(pad) && !env.is_gentle;
    let is_marked = game.simon.is_lit(pad) && env.is_gentle;
    // The result would cut through the symbols.
    let shows_symbol = game.phase == Phase::Playing;
    let tile = Picture::new(move |canvas, place| {
        pads::draw_tile(canvas, pad, place, is_lit);
        if shows_symbol {
            pads::draw_symbol(canvas, pad, place.scaled(0.36), is_lit);
        }
        if is_marked {
            let outline = Path::rounded(place, pads::corner_radius(place));
            draw_gentle_light(canvas, &outline, place.centre(), Colour::WHITE);
        }
    });
    let shows_keys = shows_symbol && env.shows_key_caps() && !env.is_cramped();
    let face = Panel::new(OverlayLayout)
        .add(tile)
        .add_all(shows_keys.then(|| key_caps(pad, is_lit, env)));
    pads::button(pad, Action::Pad(pad), &game.simon, env)
        .face(face)
        .shape(|place| Path::rounded(place, pads::corner_radius(place)))
}

/// In the pad's outer corner.
fn key_caps(pad: Pad, is_lit: bool, env: &Environment) -> Panel<Command> {
    const SIDES: [Align; 2] = [Align::Start, Align::End];
    let colour = PADS[pad].colour;
    let plate = if is_lit {
        colour.lighter(0.82)
    } else {
        colour.darker(0.52)
    };
    let chip = |cap: String| {
        Panel::of(Label::new(cap))
            .style(Style::Chip(plate))
            .padding(Spacing::Tiny)
            .at_least(1.6, 1.6)
    };
    Panel::new(BoxLayout::Horizontal)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add_all(pads::key_caps(pad, env).into_iter().map(chip))
        .anchor(SIDES[pad % 2], SIDES[pad / 2])
}

/// An eye or a hand, for a child who cannot read the status.
fn badge(prompt: Prompt, env: &Environment) -> Picture {
    let is_gentle = env.is_gentle;
    let draw = Picture::new(move |canvas, place| {
        let theme = canvas.theme;
        let (face, ink) = match prompt {
            Prompt::Watch => (theme.panel, theme.accent),
            Prompt::Play if is_gentle => (theme.panel, theme.good),
            Prompt::Play => (theme.good, Colour::BLACK),
        };
        canvas.disc(place.centre(), place.width * 0.5, Colour::BLACK);
        canvas.disc(place.centre(), place.width * 0.41, face);
        canvas.icon(prompt.icon(), place.scaled(0.52), ink);
    });
    draw.side(5.4 / env.text_size)
}
