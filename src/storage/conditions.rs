//! `conditions.txt`: how each game of the history was played.

use std::collections::{BTreeSet, HashMap};
use std::io;

use super::{Folder, Format, HistoryRow, history};

pub(super) const FILE: &str = "conditions.txt";

/// Both are empty for a game from a release that kept none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Conditions {
    /// Such as `pointer` or `switch`.
    pub input: String,
    /// `KEY=VALUE` for each that was not as usual.
    pub settings: String,
}

/// One player's, to be looked up by a row of the history.
#[derive(Default)]
pub(crate) struct AllConditions(HashMap<String, Conditions>);

/// One player's whole history, for a table or a report.
pub(crate) struct PlayersGames {
    /// Empty for the unnamed player.
    pub name: String,
    /// The oldest first.
    pub games: Vec<(HistoryRow, Conditions)>,
}

fn key(row: &HistoryRow) -> String {
    format!("{} {} {} {:.3}", row.ended, row.game, row.seed, row.seconds)
}

impl AllConditions {
    pub(crate) fn of(&self, row: &HistoryRow) -> Conditions {
        self.0.get(&key(row)).cloned().unwrap_or_default()
    }
}

pub(crate) fn read(folder: &Folder) -> io::Result<AllConditions> {
    let mut all = HashMap::new();
    folder.read_lines(FILE, |line| {
        if let [key, input, settings] = Vec::from_iter(line.split('\t'))[..] {
            let (input, settings) = (input.to_owned(), settings.to_owned());
            all.insert(key.to_owned(), Conditions { input, settings });
        }
    })?;
    Ok(AllConditions(all))
}

pub(super) fn read_games(folder: &Folder, name: String) -> io::Result<PlayersGames> {
    let all = read(folder)?;
    let mut games = Vec::new();
    history::read(folder, |row| {
        let conditions = all.of(&row);
        games.push((row, conditions));
    })?;
    Ok(PlayersGames { name, games })
}

pub(super) fn add(folder: &Folder, row: &HistoryRow, conditions: &Conditions) {
    let line = format!(
        "{}\t{}\t{}\n",
        key(row),
        conditions.input,
        conditions.settings
    );
    folder.append(FILE, Some(Format::CONDITIONS), &line);
}

pub(super) fn merge(ours: &Folder, theirs: &Folder) -> io::Result<()> {
    let mut new_lines = BTreeSet::new();
    theirs.read_lines(FILE, |line| {
        new_lines.extend(line.contains('\t').then(|| format!("{line}\n")))
    })?;
    ours.read_lines(FILE, |line| _ = new_lines.remove(&format!("{line}\n")))?;
    ours.append(
        FILE,
        Some(Format::CONDITIONS),
        &String::from_iter(new_lines),
    );
    Ok(())
}
