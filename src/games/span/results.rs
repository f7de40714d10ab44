//! The result, and behind it the earlier spans and each trial.

use super::board;
use super::button_listener::Action;
use super::button_listener::Command;
use super::model::Span;
use super::trial::Trial;
use crate::host::Figure;
use crate::host::Outcome;
use crate::host::PlayerStats;
use crate::host::ResultCard;
use crate::host::ResultPicture;
use crate::toolkit::Button;
use crate::toolkit::{
    Align, BoxLayout, Ems, Environment, GridLayout, Label, Message, Panel, Picture, Role, Spacing,
    Style, icons,
};

const CARD_WIDTH: Ems = 7.4;
const PAGE_WIDTH: Ems = 38.0;

pub(super) fn card(game: &Span, stats: &PlayerStats, env: &Environment) -> ResultCard<Action> {
    let longest = game.trials.iter().rfind(|trial| trial.is_correct);
    let path = longest.map_or(Vec::new(), |trial| trial.answer.clone());
    let picture = Picture::new(move |canvas, place| {
        board::draw_paths(canvas, place, &[(&path, canvas.theme.gold)])
    });
    let mut whose = vec![stats.player.as_str(), &stats.ended_on];
    whose.retain(|part| !part.is_empty());
    let shown = Vec::from_iter(game.trials.iter().map(|trial| trial.sequence.clone()));
    let mut details = Vec::from_iter(game.rules.remark(&shown));
    details.extend(
        (!whose.is_empty()).then(|| Message::new("as-written").with("text", whose.join(", "))),
    );
    details.push("span-no-diagnosis".into());
    let again = Button::new("New Game", env.text("new-game"), Command::NewGame);
    let print = Button::new("Print", env.text("print"), Command::PrintReport);
    ResultCard {
        outcome: Outcome::Completed,
        heading: "span-finished-heading".into(),
        picture: ResultPicture::Board(Panel::of(picture), board::BOARD.width / board::BOARD.height),
        figure: Figure::score(game.span(), result(game)),
        details,
        main_button: again.icon(icons::AGAIN),
        lesser_buttons: vec![print.icon(icons::PRINT)],
        has_statistics: true,
    }
}

fn result(game: &Span) -> Message {
    Message::new("span-result")
        .with("score", game.span())
        .with("total", game.total())
}

pub(super) fn statistics(game: &Span, stats: &PlayerStats, env: &Environment) -> Panel<Command> {
    let earlier: Vec<String> = stats.earlier_scores.iter().map(u32::to_string).collect();
    let earlier = match earlier.is_empty() {
        true => Message::new("span-first"),
        false => Message::new("span-earlier").with("spans", earlier.join(", ")),
    };
    let room = env.width_in_ems().min(PAGE_WIDTH) - 3.0;
    let grid = GridLayout::holding(game.trials.len(), (room / CARD_WIDTH) as usize);
    let card_of = |trial| trial_plate(trial, game.rules.is_backward, env);
    let trials = Panel::new(grid)
        .gap(Spacing::Small)
        .add_all(game.trials.iter().map(card_of))
        .role(Role::List, "Trials", env.text("span-trials"));
    let note = |id: &'static str| {
        Label::new(env.text(id))
            .small()
            .left()
            .colour(env.theme.muted)
    };
    Panel::new(BoxLayout::Vertical)
        .gap(Spacing::Medium)
        .add(
            Label::new(env.text(result(game)))
                .left()
                .colour(env.theme.gold),
        )
        .add(Label::new(env.text(earlier)).left())
        .add(trials)
        .add(note("span-legend"))
        .add(note("span-caution"))
}

fn trial_plate(trial: &Trial, is_backward: bool, env: &Environment) -> Panel<Command> {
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
