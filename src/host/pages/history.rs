//! The History page: one game's scores by date, and its latest games. It shows one player alone.

use super::chart::{chart, date};
use super::describe_series;
use crate::host::report::Form;
use crate::host::session::progress::{Progress, Series};
use crate::host::{Command, Page, Session};
use crate::storage::{HistoryRow, WrongResult};
use crate::toolkit::{
    Align, BoxLayout, Button, Caption, Environment, FlowLayout, Label, List, Message, Panel,
    Spacing, Style, icons, stepper,
};

pub(super) fn status(session: &Session) -> Message {
    match &session.pages.progress {
        Some(progress) => {
            Message::new("status-history-of").with("count", progress.history.game_count)
        }
        None => Message::new("status-history"),
    }
}

/// With no series `chosen`, it shows that of the game under it, or else the one last played.
pub(super) fn page(chosen: Option<usize>, session: &Session, env: &Environment) -> Panel<Command> {
    let page = super::titled("history-heading", env);
    let Some(progress) = &session.pages.progress else {
        return page;
    };
    let playing = session.playing();
    let index = chosen
        .or_else(|| progress.position_of(playing?))
        .unwrap_or(0);
    match progress.series.get(index) {
        Some(series) => page
            .add(chooser(index, progress, env))
            .add(chart(series, env))
            .add(summary(series, env))
            .add(ways_out(false, env))
            .add(latest_games(series, progress, env)),
        None => page.add(Label::new(env.text("history-empty")).left()),
    }
}

fn chooser(index: usize, progress: &Progress, env: &Environment) -> Panel<Command> {
    let series = &progress.series[index];

    let step_to = |next: usize| {
        let exists = next < progress.series.len() && next != index;
        (Command::Show(Page::History(Some(next))), exists)
    };
    let steps = [step_to(index.saturating_sub(1)), step_to(index + 1)];
    let place = format!("{}/{}", index + 1, progress.series.len());
    Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Small)
        .add(
            Label::new(describe_series(series.game, series.latest(), env.strings))
                .left()
                .grow(),
        )
        .add(stepper("Game", env.text("history-game"), place, steps, env).centred())
}

pub(super) fn ways_out(is_for_all: bool, env: &Environment) -> Panel<Command> {
    let button = |id: &str, label: &'static str, icon, form| {
        let id = if is_for_all {
            format!("{id} for All")
        } else {
            id.to_owned()
        };
        let label = if is_for_all {
            Message::new("history-for-all").with("does", Message::new(label))
        } else {
            Message::new(label)
        };
        Button::new(
            id,
            env.text(label),
            Command::TakeHistory { form, is_for_all },
        )
        .icon(icon)
        .in_grid("form")
    };
    Panel::new(FlowLayout)
        .align(Align::End)
        .gap(Spacing::Small)
        .add(button(
            "Save Table",
            "history-save",
            icons::SAVE,
            Form::Table,
        ))
        .add(button("Print", "print", icons::PRINT, Form::Page))
}

fn summary(series: &Series, env: &Environment) -> Label {
    let count = series.games.points.len();
    let message = match &series.games.best {
        Some(best) => Message::new("history-best")
            .with("count", count)
            .with("best", series.score_text(best.score))
            .with("date", date(&best.ended)),
        None => Message::new("history-count").with("count", count),
    };
    Label::new(env.text(message)).colour(env.theme.gold).left()
}

fn latest_games(series: &Series, progress: &Progress, env: &Environment) -> Panel<Command> {
    let latest = series.games.latest.iter().enumerate();
    let rows = latest.map(|(index, row)| game_row(index, row, series, progress, env));
    List::of("Latest games", env.text("history-latest"), rows)
}

fn game_row(
    index: usize,
    row: &HistoryRow,
    series: &Series,
    progress: &Progress,
    env: &Environment,
) -> Panel<Command> {
    let numbered = |id: &str| match index {
        0 => id.to_owned(),
        _ => format!("{id} {}", index + 1),
    };
    let shared_options = series
        .game
        .options
        .iter()
        .filter(|spec| !spec.names_score)
        .map(|spec| spec.key);
    let result = WrongResult {
        row: row.clone(),
        shared_options: shared_options.collect(),
    };
    let change = Button::new(
        numbered("Change"),
        env.text("result-change"),
        Command::Show(Page::WrongResult(Box::new(result))),
    )
    .icon(icons::PENCIL)
    .caption(Caption::IconOnly)
    .in_grid("form");
    let command = Command::Watch(Box::new(row.clone()));
    let watch = Button::new(numbered("Watch"), env.text("history-watch"), command)
        .icon(icons::PLAY)
        .in_grid("form")
        .enabled(progress.history.journals.contains(&row.journal));
    let form = if series.is_timed() {
        "history-time"
    } else {
        "history-result"
    };
    let result = Message::new(form)
        .with("result", row.result.as_str())
        .with("score", series.score_text(row.score));
    let practice = Label::new(env.text("practice")).small();
    let words = Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Medium)
        .add(Label::new(date(&row.ended)).small().colour(env.theme.muted))
        .add(Label::new(env.text(result)).left())
        .add_all(row.is_practice.then(|| practice.colour(env.theme.gold)))
        .add_all(series.game.remark_on(row).map(|remark| {
            Label::new(env.text(remark))
                .small()
                .left()
                .colour(env.theme.gold)
        }));
    let direction = if env.is_cramped() {
        BoxLayout::Vertical
    } else {
        BoxLayout::Horizontal
    };
    Panel::new(direction)
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Small)
        .add(words.grow())
        .add(
            Panel::new(FlowLayout)
                .gap(Spacing::Small)
                .add(watch)
                .add(change),
        )
}
