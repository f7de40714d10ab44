//! The commands that print, and open no window.

use std::io::{self, ErrorKind, Write};

use super::Failure;
use super::arguments::{HistoryFormat, Journal};
use crate::host::{self, DetailTable, Replay};
use crate::storage::Cabinet;
use crate::storage::history::Row;
use crate::storage::scores;

const COLUMNS: [&str; 10] = [
    "ended", "player", "game", "options", "result", "score", "seconds", "speed", "seed", "practice",
];
/// Without this mark Excel takes a file for Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub(super) fn scores(cabinet: &Cabinet) -> Result<(), Failure> {
    let (bests, is_damaged) = cabinet.scores().map_err(unreadable)?;
    if is_damaged {
        complain("warning: the score file is damaged; these are the lines that can be read");
    } else if bests.is_empty() {
        complain("No best scores yet.");
    }
    print(&scores::listing(
        &bests,
        &host::score_rules(crate::games::GAMES),
    ))
}

pub(super) fn history(
    cabinet: &Cabinet,
    player: &str,
    game: Option<&str>,
    format: HistoryFormat,
) -> Result<(), Failure> {
    let mut history = cabinet.history().map_err(unreadable)?;
    if history.damaged_rows > 0 {
        complain(&format!(
            "warning: damaged rows of the history are left out: {}",
            history.damaged_rows
        ));
    }
    history
        .rows
        .retain(|row| game.is_none_or(|game| game == row.game));
    let mut table = vec![COLUMNS.map(str::to_owned).to_vec()];
    table.extend(history.rows.iter().map(|row| cells(row, player)));
    match format {
        HistoryFormat::Details(details) => {
            print(&csv(&detail_table(details, &history.rows, player))?)
        }
        HistoryFormat::Csv => print(&csv(&table)?),
        HistoryFormat::Table if history.rows.is_empty() => {
            complain("No finished games yet.");
            Ok(())
        }
        HistoryFormat::Table => print(&aligned(&table)),
    }
}

pub(super) fn replay(cabinet: &Cabinet, journal: &Journal) -> Result<(), Failure> {
    let whole = super::opening::read_replay(cabinet, journal).map_err(Failure::Input)?;
    let replay =
        Replay::new(whole, Default::default()).map_err(|problem| Failure::Input(problem.report))?;
    let mut text = String::new();
    for (time, event) in replay.all_events() {
        for line in host::log_lines(&event) {
            text += &format!("[{:.3} INFO] {line}\n", time.as_secs_f64());
        }
    }
    print(&text)
}

/// `println!` would panic on a closed pipe.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes());
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Machine(format!(
            "cannot write the output: {error}"
        ))),
        _ => Ok(()),
    }
}

pub(super) fn complain(message: &str) {
    writeln!(io::stderr(), "{}", message.trim_end()).ok();
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("error: cannot read {error}"))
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

fn detail_table(details: &DetailTable, rows: &[Row], player: &str) -> Vec<Vec<String>> {
    let columns = ["ended", "player", "options"].iter().chain(details.columns);
    let mut table = vec![columns.map(|column| column.to_string()).collect()];
    for row in rows {
        for own_cells in (details.rows)(&row.details) {
            let shared_cells = vec![row.ended.clone(), player.to_owned(), row.options.clone()];
            table.push([shared_cells, own_cells].concat());
        }
    }
    table
}

fn csv(table: &[Vec<String>]) -> Result<String, Failure> {
    let failed = |error: &dyn std::error::Error| {
        Failure::Machine(format!("cannot write the table: {error}"))
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in table {
        writer
            .write_record(row.iter().map(|cell| as_text(cell)))
            .map_err(|error| failed(&error))?;
    }
    let bytes = writer.into_inner().map_err(|error| failed(&error))?;
    Ok(format!(
        "{BYTE_ORDER_MARK}{}",
        String::from_utf8_lossy(&bytes)
    ))
}

/// A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe is first.
/// One that expects semicolons would begin a new cell at each, so the same goes after those.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| match part.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn aligned(table: &[Vec<String>]) -> String {
    let mut widths = [0; COLUMNS.len()];
    for row in table {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    let mut text = String::new();
    for row in table {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}"));
        text += padded.collect::<Vec<_>>().join("  ").trim_end();
        text += "\n";
    }
    text
}
