//! What lies over the middle of the pads: whose move it is, or a round's result.

use super::button_listener::Command;
use super::model::{Classic, Phase};
use crate::games::sequence::{Pad, Simon};
use crate::games::{pads, turn};
use crate::host::PlayerStats;
use crate::toolkit::{
    BoxLayout, Colour, Environment, GridLayout, Label, Message, Panel, Picture, Prompt, Spacing,
    Style, icons,
};

/// How many steps of the two sequences a loss shows, at most.
const STEPS: usize = 7;

pub(super) fn result_panel(
    game: &Classic,
    stats: &PlayerStats,
    env: &Environment,
) -> Option<Panel<Command>> {
    let panel = match game.phase {
        Phase::Playing => Panel::of(badge(turn::prompt(&game.simon)?, env)),
        Phase::Won => win(game.simon.sequence().len(), stats, env),
        Phase::Lost { step } => loss(&game.simon, step, env),
    };
    Some(panel.centred())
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

fn win(length: usize, stats: &PlayerStats, env: &Environment) -> Panel<Command> {
    let (id, colour) = match (stats.is_new_best, stats.is_practice) {
        (true, false) => ("classic-new-best", env.theme.gold),
        _ => ("classic-all-right", env.theme.muted),
    };
    let detail = env.text(Message::new(id).with("length", length));
    let words = Panel::new(BoxLayout::Vertical)
        .gap(Spacing::Small)
        .add(Label::heading(env.text("classic-correct")).left())
        .add(Label::new(detail).colour(colour).left());
    let tick = Picture::icon(icons::TICK).side(3.0 / env.text_size);
    let padding = match env.is_cramped() {
        true => Spacing::Small,
        false => Spacing::Large,
    };
    Panel::new(BoxLayout::Horizontal)
        .style(Style::Success)
        .padding(padding)
        .gap(Spacing::Medium)
        .add(tick.coloured(env.theme.good))
        .add(words.grow())
}

fn loss(simon: &Simon, step: usize, env: &Environment) -> Panel<Command> {
    let explanation = Message::new("classic-mistake")
        .with("step", step + 1)
        .with("pressed", pads::colour_name(simon.entered()[step]))
        .with("right", pads::colour_name(simon.sequence()[step]));
    Panel::new(BoxLayout::Vertical)
        .style(Style::Failure)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add(Label::heading(env.text("classic-not-quite")).colour(env.theme.bad))
        .add(comparison(simon, step, env).centred())
        .add(Label::new(env.text(explanation)))
}

/// The two sequences around the mistake, one above the other.
fn comparison(simon: &Simon, step: usize, env: &Environment) -> Panel<Command> {
    let length = simon.sequence().len();
    let fitting = ((env.width_in_ems() - 7.0) / 2.6) as usize;
    let count = length.min(STEPS).min(fitting.max(1));
    let first = step.saturating_sub(count / 2).min(length - count);
    let small = |text: String| Label::new(text).small().colour(env.theme.muted);
    let column = || {
        Panel::new(GridLayout::new(3, 1))
            .padding(Spacing::Tiny)
            .gap(Spacing::Tiny)
    };

    let names =
        ["classic-step", "classic-simon", "classic-you"].map(|id| small(env.text(id)).left());
    let mut table = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Tiny)
        .add(column().add_all(names));
    for index in first..first + count {
        let style = if index == step {
            Style::Edged(env.theme.text)
        } else {
            Style::Plain
        };
        let pair = column()
            .style(style)
            .paddings(Spacing::Tiny, Spacing::Small)
            .add(small((index + 1).to_string()))
            .add(small_pad(simon.sequence()[index]))
            .add(small_pad(simon.entered()[index]));
        table = table.add(pair);
    }
    table
}

fn small_pad(pad: Pad) -> Picture {
    Picture::new(move |canvas, place| {
        pads::draw_small_tile(canvas, pad, place.fit(1.0).scaled(0.9))
    })
    .side(2.1)
}
