//! The history to take away: as a table, and as a page to print.

mod chart;
mod page;

pub(crate) use self::page::page;

use super::GameEntry;
use crate::storage::conditions::{Conditions, PlayersGames};
use crate::storage::{HistoryRow, Table};

pub(crate) const COLUMNS: [&str; 10] = [
    "ended", "player", "game", "options", "result", "score", "seconds", "speed", "seed", "practice",
];
/// A table of every player has these after the others.
pub(crate) const MORE_COLUMNS: [&str; 2] = ["total", "input"];

#[derive(Clone, Copy, Default)]
pub(crate) enum Form {
    #[default]
    Table,
    Page,
}

pub(crate) fn table(histories: &[PlayersGames], games: &[GameEntry]) -> Table {
    let mut table = Table::new(&[&COLUMNS[..], &MORE_COLUMNS].concat());
    for PlayersGames {
        name,
        games: played,
    } in histories
    {
        for (row, conditions) in played {
            table
                .rows
                .push([cells(row, name), more_cells(row, conditions, games)].concat());
        }
    }
    table
}

pub(crate) fn cells(row: &HistoryRow, player: &str) -> Vec<String> {
    vec![
        row.ended.clone(),
        player.to_owned(),
        row.game.clone(),
        row.options.clone(),
        row.result.clone(),
        row.score.to_string(),
        format!("{:.1}", row.seconds),
        row.speed.clone(),
        row.seed.to_string(),
        if row.is_practice { "yes" } else { "no" }.to_owned(),
    ]
}

pub(crate) fn more_cells(
    row: &HistoryRow,
    conditions: &Conditions,
    games: &[GameEntry],
) -> Vec<String> {
    let total = total(row, games).map(|total| total.to_string());
    vec![total.unwrap_or_default(), conditions.input.clone()]
}

/// `None` for a game that has none.
fn total(row: &HistoryRow, games: &[GameEntry]) -> Option<u32> {
    let details = games
        .iter()
        .find(|game| game.name == row.game)?
        .detail_table()?;
    Some((details.total)(&row.details, row.score))
}
