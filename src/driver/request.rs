//! What a command line asks for.

use std::path::PathBuf;

use crate::host::{DetailTable, Options, Speed};
use crate::storage::HistoryRow;
use crate::toolkit::Problem;

pub(crate) struct Request {
    pub task: Task,
    /// The player.
    pub name: Option<String>,
    pub is_quiet: bool,
    pub warnings: Vec<Problem>,
}

pub(crate) enum Task {
    Open(Opening),
    Print(String),
    PrintScores,
    PrintHistory(Scope, HistoryFormat),
    Report(Scope, PathBuf),
    PrintReplay(Journal),
    Settings(SettingsTask),
    Export(PathBuf),
    Import(PathBuf),
    Decks(DecksTask),
}

pub(crate) enum SettingsTask {
    List,
    Show(String),
    Change(String, String),
    Reset,
}

/// A window, as it was asked for.
pub(crate) struct Opening {
    pub target: Target,
    pub seed: Option<u64>,
    pub speed: Speed,
    pub is_muted: bool,
}

pub(crate) enum Target {
    Menu,
    Game(Options),
    Resume,
    Replay(Journal),
}

pub(crate) enum Journal {
    Last,
    File(PathBuf),
}

#[derive(Clone, Copy)]
pub(crate) enum HistoryFormat {
    Table,
    Csv,
    /// CSV of one game's own details.
    Details(&'static DetailTable),
}

/// Which rows are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    pub game: Option<&'static str>,
    /// Every player's, with the columns that only such a table has.
    pub is_for_all: bool,
}

impl Scope {
    pub(super) fn holds(self, row: &HistoryRow) -> bool {
        self.game.is_none_or(|game| game == row.game)
    }
}

pub(crate) enum DecksTask {
    List,
    Add { file: PathBuf, name: Option<String> },
    Remove(String),
    Link(String),
    Results { name: String, file: Option<PathBuf> },
    AllResults(Option<PathBuf>),
    Words,
}
