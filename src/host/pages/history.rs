//! The History page: all of a player's games at a glance, and one of them by date. It shows one player alone.

use super::chart::{chart, date};
use super::describe_series;
use super::tiles;
use crate::host::report::Form;
use crate::host::session::progress::{Progress, Series};
use crate::host::{Command, Page, Session};
use crate::storage::{HistoryRow, WrongResult};
use crate::toolkit::Choice;
use crate::toolkit::Component;
use crate::toolkit::Ems;
use crate::toolkit::Font;
use crate::toolkit::GridLayout;
use crate::toolkit::{
    Align, BoxLayout, Button, Caption, Environment, FlowLayout, Label, List, Message, Panel,
    Spacing, Style, icons,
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
            .add(overview(series, progress, env))
            .add(series_choice(index, progress, env))
            .add_all((series.games.points.len() > 1).then(|| chart(series, env)))
            .add(summary(series, env))
            .add(ways_out(false, env))
            .add(latest_games(series, progress, env)),
        None => page.add(Label::new(env.text("history-empty")).left()),
    }
}

/// The page behind a result's Statistics button. `own` is the game's part of it.
pub(super) fn statistics(own: Option<Component<Command>>, env: &Environment) -> Panel<Command> {
    let history = Button::new(
        "History",
        env.text("history"),
        Command::Show(Page::History(None)),
    )
    .icon(icons::CHART);
    super::titled("statistics", env)
        .add_all(own)
        .add(Panel::new(FlowLayout).align(Align::End).add(history))
}

/// A tile for each game that has been played, the latest first.
fn overview(chosen: &Series, progress: &Progress, env: &Environment) -> Panel<Command> {
    const TILE_WIDTH: Ems = 11.0;
    const MOST_COLUMNS: usize = 3;
    let mut tiles: Vec<Button<Command>> = Vec::new();
    for (index, series) in progress.series.iter().enumerate() {
        if tiles.iter().all(|tile| tile.id != series.game.id) {
            tiles.push(game_tile(
                index,
                series.game.name == chosen.game.name,
                progress,
                env,
            ));
        }
    }
    let columns = ((env.width_in_ems() / TILE_WIDTH) as usize).clamp(1, MOST_COLUMNS);
    Panel::new(GridLayout::holding(tiles.len(), columns))
        .gap(Spacing::Small)
        .align(Align::Start)
        .add_all(tiles)
}

/// `index` is that of the game's latest series, whose best it shows.
fn game_tile(
    index: usize,
    is_chosen: bool,
    progress: &Progress,
    env: &Environment,
) -> Button<Command> {
    let series = &progress.series[index];
    let game = series.game;
    let own = progress
        .series
        .iter()
        .filter(|other| other.game.name == game.name);
    let count: usize = own.map(|other| other.games.points.len()).sum();
    let name = env.text(game.message("label"));
    let count = env.text(Message::new("history-games").with("count", count));
    let best = series.games.best.as_ref().filter(|best| !best.is_practice);
    let best =
        best.map(|best| env.text(Message::new("best").with("best", series.score_text(best.score))));
    let label = [name.as_str(), &count]
        .into_iter()
        .chain(best.as_deref())
        .collect::<Vec<_>>()
        .join(", ");
    let words = Panel::new(BoxLayout::Vertical)
        .add(Label::new(name).font(Font::Heading).lines(1).left())
        .add(Label::new(count).small().left().colour(env.theme.muted))
        .add_all(best.map(|best| Label::new(best).small().left().colour(env.theme.gold)));
    let style = if is_chosen {
        Style::Edged(env.theme.accent)
    } else {
        Style::Plate
    };
    let face = Panel::new(BoxLayout::Horizontal)
        .style(style)
        .padding(Spacing::Small)
        .gap(Spacing::Small)
        .add(tiles::picture(game.picture).side(2.8 / env.text_size))
        .add(words.grow());
    Button::new(game.id, label, Command::Show(Page::History(Some(index))))
        .face(face)
        .selected(is_chosen)
        .in_grid("form")
}

/// The sets of options that the chosen game has been played with. One alone is only named.
fn series_choice(chosen: usize, progress: &Progress, env: &Environment) -> Component<Command> {
    const MOST_SHOWN: usize = 8;
    let game = progress.series[chosen].game;
    let name = |index: usize| describe_series(game, progress.series[index].latest(), env.strings);
    let show = |index: usize| Command::Show(Page::History(Some(index)));
    let own = Vec::from_iter(
        (0..progress.series.len()).filter(|&index| progress.series[index].game.name == game.name),
    );
    if own.len() == 1 {
        return Label::new(name(chosen)).left().into();
    }
    let place = own.iter().position(|&index| index == chosen).unwrap_or(0);
    let first = place - place % MOST_SHOWN;
    let mut choice = Choice::new("Played with", env.text("options")).align(Align::Start);
    for (number, &index) in (1..).zip(&own).skip(first).take(MOST_SHOWN) {
        let button = Button::new(format!("Series {number}"), name(index), show(index));
        choice = choice.add(button.in_grid("form"), index == chosen);
    }
    if own.len() > MOST_SHOWN {
        let next = own.get(first + MOST_SHOWN).unwrap_or(&own[0]);
        let more = Button::new("More", env.text("history-more"), show(*next)).icon(icons::NEXT);
        choice = choice.add(more.in_grid("form"), false);
    }
    choice.into()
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
    let result = match series.game.detail_table() {
        Some(details) => series
            .game
            .message("result")
            .with("score", row.score)
            .with("total", (details.total)(&row.details, row.score)),
        None => Message::new(form)
            .with("result", row.result.as_str())
            .with("score", series.score_text(row.score)),
    };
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
