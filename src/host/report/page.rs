//! A page for each player: a chart for each game, its details, and how it was played.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::chart::{chart, date};
use crate::host::pages::describe_series;
use crate::host::settings::{SETTINGS, Values};
use crate::host::{DetailTable, GameEntry};
use crate::storage::conditions::{Conditions, PlayersGames};
use crate::storage::tables::{element, html_page};
use crate::storage::{HistoryRow, Table};
use crate::toolkit::{Message, Strings};

/// Of each, the latest. The table has them all.
const MOST_POINTS: usize = 200;
const MOST_DETAILED: usize = 5;

const STYLE: &str = "article + article { break-before: page } article > h2 { font-size: 16pt; border-bottom: 2px solid #000 } \
h3, h4 { margin: 5mm 0 1mm; break-after: avoid } figure { margin: 0 } svg { width: 100% } \
small { display: block; margin-top: 2mm } figure table { font-size: 9.5pt } figure td { padding: 0.4mm 2mm }";

pub(crate) fn page(
    histories: &[PlayersGames],
    games: &'static [GameEntry],
    today: Date,
    strings: &Strings,
) -> String {
    let mut body = element(
        "p",
        &strings.get(&Message::new("report-made").with("date", today.to_string())),
    );
    let has_any = histories.iter().any(|history| !history.games.is_empty());
    for history in histories
        .iter()
        .filter(|history| !history.games.is_empty() || !has_any)
    {
        body += &format!(
            "<article>{}</article>\n",
            of_player(history, games, strings)
        );
    }
    html_page(
        &strings.get(&Message::new("report-title")),
        strings.tag(),
        STYLE,
        &body,
    )
}

fn of_player(history: &PlayersGames, games: &'static [GameEntry], strings: &Strings) -> String {
    let say = |tag: &str, message: Message| element(tag, &strings.get(&message));
    let mut html = match history.name.as_str() {
        "" => say("h2", "players-unnamed".into()),
        name => element("h2", name),
    };
    let (Some((first, _)), Some((last, _))) = (history.games.first(), history.games.last()) else {
        return html + &say("p", "history-empty".into()) + &say("p", "report-caution".into());
    };
    let count = Message::new("history-count").with("count", history.games.len());
    html += &say(
        "p",
        Message::new("report-dates")
            .with("first", date(first))
            .with("last", date(last))
            .with("games", count),
    );
    html += &say("p", "report-caution".into());

    // A test comes first, since that is what a report is most often for.
    let (tests, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.is_a_test);
    for game in tests.into_iter().chain(others) {
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for played in history
            .games
            .iter()
            .filter(|(row, _)| row.game == game.name)
        {
            kinds
                .entry((
                    &played.0.options,
                    &played.0.speed,
                    game.remark_on(&played.0).is_some(),
                ))
                .or_default()
                .push(played);
        }
        if game.is_a_test && !kinds.is_empty() {
            html += &say("p", game.message("about"));
        }
        for played in kinds.values() {
            html += &of_kind(played, game, strings);
        }
    }
    html + &say("small", "report-legend".into())
}

/// The games that were played with one set of options. Those with a remark are a kind of their own,
/// and need the message `NAME-not-as-planned`.
fn of_kind(
    played: &[&(HistoryRow, Conditions)],
    game: &'static GameEntry,
    strings: &Strings,
) -> String {
    let rows = Vec::from_iter(played.iter().map(|(row, _)| row));
    let latest = rows[rows.len() - 1];
    let mut name = describe_series(game, latest, strings);
    if game.remark_on(latest).is_some() {
        name = strings.get(&game.message("not-as-planned").with("name", name));
    }
    // A race that was not finished would look like a very good time.
    let mut shown = rows.clone();
    shown.retain(|row| row.is_ranked || !game.better.is_timed(&row.options));

    let mut html = format!("<figure>{}", element("h3", &name));
    if let Some(details) = game.detail_table() {
        html += &results_table(&rows, details, game, strings).html();
    }
    if let Some(row) = shown.last() {
        let count = Message::new("history-count").with("count", rows.len());
        let summary = Message::new("report-latest")
            .with("games", count)
            .with("score", game.score_text(row.score, &row.options));
        html += &element("p", &strings.get(&summary));
        html += &chart(
            &shown[shown.len().saturating_sub(MOST_POINTS)..],
            game,
            &name,
        );
    }
    let mut by_conditions = BTreeMap::<_, usize>::new();
    played
        .iter()
        .for_each(|(_, conditions)| *by_conditions.entry(conditions).or_default() += 1);
    for (conditions, count) in by_conditions {
        let count = strings.get(&Message::new("history-count").with("count", count));
        html += &element(
            "small",
            &format!("{count} {}", describe(conditions, strings)),
        );
    }
    html += "</figure>\n";

    if let Some(details) = game.detail_table() {
        html.extend(
            rows.iter()
                .rev()
                .take(MOST_DETAILED)
                .map(|row| in_detail(row, details, game, strings)),
        );
    }
    html
}

/// The date, the score and the total of each.
fn results_table(
    rows: &[&HistoryRow],
    details: &DetailTable,
    game: &GameEntry,
    strings: &Strings,
) -> Table {
    let columns = [
        Message::new("column-date"),
        game.message("column-score"),
        game.message("column-total"),
    ];
    let cells = |row: &&HistoryRow| {
        let total = (details.total)(&row.details, row.score);
        vec![
            date(row).to_owned(),
            row.score.to_string(),
            total.to_string(),
        ]
    };
    Table {
        columns: columns.iter().map(|column| strings.get(column)).collect(),
        rows: rows.iter().map(cells).collect(),
    }
}

/// The game has the message `NAME-report`, and `NAME-column-COLUMN` for each column.
fn in_detail(
    row: &HistoryRow,
    details: &DetailTable,
    game: &GameEntry,
    strings: &Strings,
) -> String {
    let total = (details.total)(&row.details, row.score);
    let heading = game
        .message("report")
        .with("date", date(row))
        .with("score", row.score)
        .with("total", total);
    let columns = details
        .columns
        .iter()
        .map(|column| strings.get(&game.message(&format!("column-{}", column.replace('_', "-")))));
    let translated = |cell: String| match cell.as_str() {
        "yes" | "no" => strings.get(&Message::new(format!("report-{cell}"))),
        _ => cell,
    };
    let rows = (details.rows)(&row.details)
        .into_iter()
        .map(|cells| cells.into_iter().map(translated).collect());
    let table = Table {
        columns: columns.collect(),
        rows: rows.collect(),
    };
    let remark = game
        .remark_on(row)
        .map(|remark| element("p", &strings.get(&remark)));
    format!(
        "<figure>{}{}{}</figure>\n",
        element("h4", &strings.get(&heading)),
        remark.unwrap_or_default(),
        table.html()
    )
}

fn describe(conditions: &Conditions, strings: &Strings) -> String {
    let mut settings = Vec::new();
    for (key, value) in conditions
        .settings
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
    {
        let Some(spec) = SETTINGS.iter().find(|spec| spec.key == key) else {
            continue;
        };
        let value = match spec.values {
            Values::Words(words) if words.contains(&value) => spec.word_label(value),
            _ => Message::new("as-written").with("text", value),
        };
        let pair =
            Message::new("history-option").with("name", Message::new(format!("setting-{key}")));
        settings.push(strings.get(&pair.with("value", value)));
    }
    let input = strings.get(&Message::new("report-input").with("input", conditions.input.as_str()));
    match settings.is_empty() {
        true if conditions.input.is_empty() => input,
        true => format!(
            "{input} {}",
            strings.get(&Message::new("report-usual-settings"))
        ),
        false => format!("{input} {}.", settings.join("; ")),
    }
}
