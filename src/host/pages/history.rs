//! The History page: one game's scores by date, its latest games, and everyone's bests.

use crate::host::report::Form;
use crate::toolkit::Strings;
use std::collections::BTreeSet;

use super::avatar::avatar;
use super::chart::{chart, date};
use crate::host::progress::{Progress, Series};
use crate::host::session::Session;
use crate::host::{Command, GameEntry, Kind, Page, file_option};
use crate::storage::history::Row;
use crate::toolkit::{
    Align, BoxLayout, Button, Environment, FlowLayout, Label, List, Message, Panel, Spacing, Style,
    TextSize, icons, stepper,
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
    let mut page = super::titled("history-heading", env);
    let Some(progress) = &session.pages.progress else {
        return page;
    };
    let playing = session.playing();
    let index = chosen
        .or_else(|| progress.position_of(playing?))
        .unwrap_or(0);
    page = match progress.series.get(index) {
        Some(series) => page
            .add(chooser(index, progress, env))
            .add(chart(series, env))
            .add(summary(series, env))
            .add(ways_out(false, env))
            .add(latest_games(series, progress, env)),
        None => page.add(Label::new(env.text("history-empty")).left()),
    };
    let has_others = progress
        .history
        .everyone
        .iter()
        .any(|(player, _)| *player != session.profile.player);
    page = page.add_all(has_others.then(|| ways_out(true, env)));
    if progress.history.everyone.len() >= 2 {
        let heading = Label::new(env.text("history-everyone")).left();
        page = page.add(heading.size(TextSize::Large));
        page = page.add(everyones_bests(progress, session.library.games, env));
    }
    page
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

/// From `players=2 file="my words.txt"`. A word with no `=` has an empty key.
fn option_pairs(options: &str) -> Vec<(&str, &str)> {
    let mut pairs = Vec::new();
    let mut rest = options;
    while !rest.is_empty() {
        let word = rest.split(' ').next().unwrap_or_default();
        let (key, _) = word.split_once('=').unwrap_or_default();
        let from_value = rest[key.len()..].trim_start_matches('=');
        let (value, after) = match from_value.strip_prefix('"') {
            Some(quoted) => quoted
                .split_once("\" ")
                .unwrap_or((quoted.trim_end_matches('"'), "")),
            None => from_value.split_once(' ').unwrap_or((from_value, "")),
        };
        pairs.push((key, value));
        rest = after;
    }
    pairs
}

/// A best goes by a hash of its file, which means nothing to a player. Its journal has the name.
fn describe_best(
    game: &'static GameEntry,
    options: &str,
    score_name: &str,
    progress: &Progress,
    env: &Environment,
) -> String {
    let own_file = env.text("own-file");
    let mut pairs = option_pairs(options);
    if let Some((spec, _)) = file_option(game) {
        let played_with = progress.history.options_of_bests.get(score_name);
        let path = played_with.and_then(|pairs| pairs.iter().rfind(|(key, _)| key == spec.key));
        let files = pairs
            .iter_mut()
            .filter(|(key, _)| ["", spec.key].contains(key));
        for (key, value) in files {
            *key = spec.key;
            if !spec.named_values().contains(value) {
                *value = path.map_or(&own_file, |(_, path)| path);
            }
        }
    }
    describe(game, &pairs, env.strings)
}

/// `Memory, Players: Computer`.
fn describe(game: &'static GameEntry, options: &[(&str, &str)], strings: &Strings) -> String {
    let text = |message: Message| strings.get(&message);
    let mut parts = vec![text(game.message("label"))];
    for &(key, value) in options {
        let spec = game.options.iter().find(|spec| spec.key == key);
        let value = match spec {
            Some(spec) if spec.named_values().contains(&value) => {
                text(spec.value_label(value, game))
            }
            Some(spec) if matches!(spec.kind, Kind::File(_)) => {
                let name = value.rsplit(['/', '\\']).find(|name| !name.is_empty());
                name.unwrap_or(value).to_owned()
            }
            _ => value.to_owned(),
        };
        let with_value = Message::new("history-option").with("value", value.as_str());
        let pair = |name: Message| text(with_value.with("name", name));
        parts.push(match spec {
            Some(_) => pair(game.message(key)),
            None if key == "speed" => pair(Message::new("speed")),
            None if key == "time-limits" => text("history-untimed".into()),
            None => value.clone(),
        });
    }
    parts.join(", ")
}

/// The game and the options that a row was played with.
pub(in crate::host) fn describe_series(
    game: &'static GameEntry,
    row: &Row,
    strings: &Strings,
) -> String {
    let mut pairs = option_pairs(&row.options);
    if row.speed != "1" {
        pairs.push(("speed", &row.speed));
    }
    describe(game, &pairs, strings)
}

fn ways_out(is_for_all: bool, env: &Environment) -> Panel<Command> {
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
    row: &Row,
    series: &Series,
    progress: &Progress,
    env: &Environment,
) -> Panel<Command> {
    let id = match index {
        0 => "Watch".to_owned(),
        _ => format!("Watch {}", index + 1),
    };
    let command = Command::Watch(row.journal.clone());
    let watch = Button::new(id, env.text("history-watch"), command)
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
        .add_all(row.is_practice.then(|| practice.colour(env.theme.gold)));
    Panel::new(BoxLayout::Horizontal)
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Small)
        .add(words.grow())
        .add(Panel::new(FlowLayout).add(watch))
}

/// A row for each kind of score, with an entry for each player who has one.
fn everyones_bests(
    progress: &Progress,
    games: &'static [GameEntry],
    env: &Environment,
) -> Panel<Command> {
    let everyone = progress.history.everyone.iter();
    let names: BTreeSet<&String> = everyone.flat_map(|(_, scores)| scores.keys()).collect();
    let mut rows = Vec::new();
    for game in games {
        for name in &names {
            let (first_word, options) = name.split_once(' ').unwrap_or((name, ""));
            if first_word == game.name {
                rows.push(bests_row(game, options, name, progress, env));
            }
        }
    }
    List::of("Everyone", env.text("history-everyone"), rows)
}

fn bests_row(
    game: &'static GameEntry,
    options: &str,
    score_name: &str,
    progress: &Progress,
    env: &Environment,
) -> Panel<Command> {
    let mut entries = Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Medium);
    for (player, scores) in &progress.history.everyone {
        let Some(score) = scores.get(score_name) else {
            continue;
        };
        let name = player
            .as_ref()
            .map_or_else(|| env.text("players-unnamed"), |player| player.name.clone());
        let entry = Panel::new(BoxLayout::Horizontal)
            .gap(Spacing::Small)
            .add(avatar(player.as_ref()).side(1.6))
            .add(Label::new(name).left().grow())
            .add(Label::new(game.score_text(*score, options)).colour(env.theme.gold));
        entries = entries.add(entry);
    }
    let heading = Label::new(describe_best(game, options, score_name, progress, env));
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add(heading.small().colour(env.theme.muted).left())
        .add(entries)
}
