//! `simon history`. It prints each row as it reads it, so a history of any length fits in memory.

use crate::host::tables::{BYTE_ORDER_MARK, csv_line};
use std::io::{self, BufWriter, Write};

use super::Failure;
use super::arguments::HistoryFormat;
use super::printing::{complain, ended, unreadable};
use crate::host::DetailTable;
use crate::storage::Cabinet;
use crate::storage::history::Row;

const COLUMNS: [&str; 10] = [
    "ended", "player", "game", "options", "result", "score", "seconds", "speed", "seed", "practice",
];

pub(super) fn print(
    cabinet: &Cabinet,
    player: &str,
    game: Option<&str>,
    format: HistoryFormat,
) -> Result<(), Failure> {
    let is_wanted = |row: &Row| game.is_none_or(|game| game == row.game);
    // A first reading finds how wide the columns must be.
    let mut widths = COLUMNS.map(str::len);
    let mut has_rows = false;
    let damaged_rows = cabinet.read_history(|row| {
        if is_wanted(&row) {
            has_rows = true;
            for (width, cell) in widths.iter_mut().zip(cells(&row, player)) {
                *width = cell.chars().count().max(*width);
            }
        }
    });
    let damaged_rows = damaged_rows.map_err(unreadable)?;
    if damaged_rows > 0 {
        complain(&format!(
            "warning: damaged rows of the history are left out: {damaged_rows}"
        ));
    }
    if !has_rows && matches!(format, HistoryFormat::Table) {
        complain("No finished games yet.");
        return Ok(());
    }

    let line = |cells: &[String]| match format {
        HistoryFormat::Table => aligned_line(cells, &widths),
        HistoryFormat::Csv | HistoryFormat::Details(_) => csv_line(cells),
    };
    let mut out = BufWriter::new(io::stdout());
    let mark = if matches!(format, HistoryFormat::Table) {
        ""
    } else {
        BYTE_ORDER_MARK
    };
    let mut writing = write!(out, "{mark}{}", line(&heading(format)));
    let reading = cabinet.read_history(|row| {
        if is_wanted(&row) && writing.is_ok() {
            let lines: String = table_rows(&row, player, format)
                .iter()
                .map(|cells| line(cells))
                .collect();
            writing = out.write_all(lines.as_bytes());
        }
    });
    reading.map_err(unreadable)?;
    ended(writing.and_then(|()| out.flush()))
}

fn heading(format: HistoryFormat) -> Vec<String> {
    let columns = match format {
        HistoryFormat::Details(details) => {
            [&["ended", "player", "options"], details.columns].concat()
        }
        HistoryFormat::Table | HistoryFormat::Csv => COLUMNS.to_vec(),
    };
    columns.into_iter().map(str::to_owned).collect()
}

fn table_rows(row: &Row, player: &str, format: HistoryFormat) -> Vec<Vec<String>> {
    match format {
        HistoryFormat::Details(details) => detail_rows(details, row, player),
        HistoryFormat::Table | HistoryFormat::Csv => vec![cells(row, player)],
    }
}

fn cells(row: &Row, player: &str) -> Vec<String> {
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

fn detail_rows(details: &DetailTable, row: &Row, player: &str) -> Vec<Vec<String>> {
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
