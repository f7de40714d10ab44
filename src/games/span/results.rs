//! The last page: the span, the earlier ones, and each trial.

use super::board;
use super::button_listener::Command;
use super::model::Span;
use super::trial::Trial;
use crate::host::PlayerStats;
use crate::toolkit::{
    Align, BoxLayout, Ems, Environment, GridLayout, Label, Message, Panel, Picture, Role, Spacing,
    Style, icons,
};

const CARD_WIDTH: Ems = 7.4;
const PAGE_WIDTH: Ems = 48.0;

pub(super) fn results(game: &Span, stats: &PlayerStats, env: &Environment) -> Panel<Command> {
    let heading = Message::new("span-result")
        .with("span", game.span())
        .with("total", game.total());
    let earlier: Vec<String> = stats.earlier_scores.iter().map(u32::to_string).collect();
    let earlier = match earlier.is_empty() {
        true => Message::new("span-first"),
        false => Message::new("span-earlier").with("spans", earlier.join(", ")),
    };
    let room = env.width_in_ems().min(PAGE_WIDTH) - 3.0;
    let grid = GridLayout::holding(game.trials.len(), (room / CARD_WIDTH) as usize);
    let card_of = |trial| card(trial, game.rules.is_backward, env);
    let trials = Panel::new(grid)
        .gap(Spacing::Small)
        .add_all(game.trials.iter().map(card_of))
        .role(Role::List, "Trials", env.text("span-trials"));
    let mut whose = vec![stats.player.as_str(), &stats.ended_on];
    whose.retain(|part| !part.is_empty());
    let shown = Vec::from_iter(game.trials.iter().map(|trial| trial.sequence.clone()));
    let remark = game
        .rules
        .remark(&shown)
        .map(|remark| Label::new(env.text(remark)).colour(env.theme.gold));
    let note = |id: &'static str| Label::new(env.text(id)).small().colour(env.theme.muted);
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Medium)
        .at_most_wide(PAGE_WIDTH)
        .add(Label::heading(env.text(heading)).colour(env.theme.accent))
        .add_all((!whose.is_empty()).then(|| Label::new(whose.join(", "))))
        .add_all(remark)
        .add(Label::new(env.text(earlier)))
        .add(trials)
        .add(note("span-legend"))
        .add(note("span-caution"))
}

fn card(trial: &Trial, is_backward: bool, env: &Environment) -> Panel<Command> {
    let mut wanted = trial.sequence.clone();
    if is_backward {
        wanted.reverse();
    }
    let answer = trial.answer.clone();
    let theme = env.theme;
    let (icon, colour, id) = match trial.is_correct {
        true => (icons::TICK, theme.good, "span-trial-right"),
        false => (icons::CROSS, theme.bad, "span-trial-wrong"),
    };
    let paths = Picture::new(move |canvas, place| {
        board::draw_paths(canvas, place, &[(&wanted, theme.muted), (&answer, colour)])
    });
    let seconds = format!("{:.1}", trial.last_press.as_secs_f64());
    let words = Message::new(id)
        .with("length", trial.sequence.len())
        .with("seconds", env.decimal(seconds));
    let caption = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Small)
        .align(Align::Centre)
        .add(Picture::icon(icon).coloured(colour))
        .add(Label::new(env.text(words)).small().left().grow());
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Small)
        .add(paths.side(4.6))
        .add(caption)
}
