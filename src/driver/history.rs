//! `simon history`. It prints each row as it reads it, so a history of any length fits in memory.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::failure::{Failure, unreadable};
use super::output::ended;
use super::request::{HistoryFormat, Scope};
use crate::games::GAMES;
use crate::host::report::{COLUMNS, MORE_COLUMNS};
use crate::host::{DetailTable, SettingValues, Settings, report};
use crate::locales::Language;
use crate::platform::desktop::terminal::complain;
use crate::platform::desktop::write_file;
use crate::storage;
use crate::storage::conditions::AllConditions;
use crate::storage::tables::{BYTE_ORDER_MARK, csv_line};
use crate::storage::{DataFolder, HistoryRow};

pub(super) fn print(data: &DataFolder, scope: Scope, format: HistoryFormat) -> Result<(), Failure> {
    let heading = heading(scope, format);
    // A first reading finds how wide the columns must be.
    let mut widths = Vec::from_iter(heading.iter().map(String::len));
    let mut has_rows = false;
    let damaged_rows = each_line(data, scope, format, |cells| {
        has_rows = true;
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.chars().count().max(*width);
        }
    })?;
    if damaged_rows > 0 {
        complain(&format!(
            "warning: damaged rows of the history are left out: {damaged_rows}"
        ));
    }
    let is_a_table = matches!(format, HistoryFormat::Table);
    if !has_rows && is_a_table {
        complain("No finished games yet.");
        return Ok(());
    }

    let line = |cells: &[String]| {
        if is_a_table {
            aligned_line(cells, &widths)
        } else {
            csv_line(cells)
        }
    };
    let mut out = BufWriter::new(io::stdout());
    let mark = if is_a_table { "" } else { BYTE_ORDER_MARK };
    let mut writing = write!(out, "{mark}{}", line(&heading));
    each_line(data, scope, format, |cells| {
        if writing.is_ok() {
            writing = out.write_all(line(cells).as_bytes());
        }
    })?;
    ended(writing.and_then(|()| out.flush()))
}

/// It is in the language that the player has chosen, or else in English.
pub(super) fn write_report(
    data: &DataFolder,
    player: &str,
    scope: Scope,
    path: &Path,
) -> Result<(), Failure> {
    let mut histories = data.histories(scope.is_for_all).map_err(unreadable)?;
    if histories.is_empty() {
        return Err(Failure::Input(format!(
            "error: there is no player called {player:?}"
        )));
    }
    for history in &mut histories {
        history.games.retain(|(row, _)| scope.holds(row));
    }
    let stored = storage::settings::stored(&data.player);
    let (values, _) = SettingValues::defaults(GAMES).taking(&stored);
    let language = Settings::of(&values).language.unwrap_or(Language::ENGLISH);
    let html = report::page(&histories, GAMES, (data.now)().date(), language.strings());
    write_file(path, html.as_bytes()).map_err(Failure::unwritable)
}

/// Visits the cells of each line under the heading. Returns how many rows were damaged.
fn each_line(
    data: &DataFolder,
    scope: Scope,
    format: HistoryFormat,
    mut visit: impl FnMut(&[String]),
) -> Result<usize, Failure> {
    let mut damaged_rows = 0;
    for (player, folder) in data.folders(scope.is_for_all) {
        let conditions = match scope.is_for_all {
            true => storage::conditions::read(&folder).map_err(unreadable)?,
            false => AllConditions::default(),
        };
        let reading = storage::history::read(&folder, |row| match format {
            _ if !scope.holds(&row) => {}
            HistoryFormat::Details(details) => detail_rows(details, &row, &player)
                .iter()
                .for_each(|cells| visit(cells)),
            _ if scope.is_for_all => visit(
                &[
                    report::cells(&row, &player),
                    report::more_cells(&row, &conditions.of(&row), GAMES),
                ]
                .concat(),
            ),
            _ => visit(&report::cells(&row, &player)),
        });
        damaged_rows += reading.map_err(unreadable)?;
    }
    Ok(damaged_rows)
}

fn heading(scope: Scope, format: HistoryFormat) -> Vec<String> {
    let columns = match format {
        HistoryFormat::Details(details) => {
            [&["ended", "player", "options"], details.columns].concat()
        }
        _ if scope.is_for_all => [&COLUMNS[..], &MORE_COLUMNS].concat(),
        _ => COLUMNS.to_vec(),
    };
    columns.into_iter().map(str::to_owned).collect()
}

fn detail_rows(details: &DetailTable, row: &HistoryRow, player: &str) -> Vec<Vec<String>> {
    let shared_cells = vec![row.ended.clone(), player.to_owned(), row.options.clone()];
    let rows = (details.rows)(&row.details).into_iter();
    rows.map(|own_cells| [shared_cells.clone(), own_cells].concat())
        .collect()
}

fn aligned_line(cells: &[String], widths: &[usize]) -> String {
    let padded = cells
        .iter()
        .zip(widths)
        .map(|(cell, width)| format!("{cell:width$}"));
    let line = padded.collect::<Vec<_>>().join("  ");
    format!("{}\n", line.trim_end())
}
