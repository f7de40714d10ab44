//! `conditions.txt`: how each game of the history was played. It only grows, as the history does.

use std::collections::{BTreeSet, HashMap};
use std::io;

use super::history::Row;
use super::{Cabinet, NEWER, has_other_version};

const FILE: &str = "conditions.txt";
const HEADER: &str = "simon-conditions 1";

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

/// One player's whole history.
pub(crate) struct PlayersGames {
    /// Empty for the unnamed player.
    pub name: String,
    /// The oldest first.
    pub games: Vec<(Row, Conditions)>,
}

fn key(row: &Row) -> String {
    format!("{} {} {} {:.3}", row.ended, row.game, row.seed, row.seconds)
}

impl AllConditions {
    pub(crate) fn of(&self, row: &Row) -> Conditions {
        self.0.get(&key(row)).cloned().unwrap_or_default()
    }
}

impl Cabinet {
    pub(crate) fn conditions(&self) -> io::Result<AllConditions> {
        let mut all = HashMap::new();
        self.files
            .read_lines(&self.folder.join(FILE), &mut |line| {
                if let [key, input, settings] = Vec::from_iter(line.split('\t'))[..] {
                    all.insert(
                        key.to_owned(),
                        Conditions {
                            input: input.to_owned(),
                            settings: settings.to_owned(),
                        },
                    );
                }
            })?;
        Ok(AllConditions(all))
    }

    /// The chosen player's, or everyone's.
    pub(crate) fn histories(&self, is_for_all: bool) -> io::Result<Vec<PlayersGames>> {
        let mut histories = Vec::new();
        for (name, cabinet) in self.turned_to_each(is_for_all) {
            let (conditions, mut games) = (cabinet.conditions()?, Vec::new());
            cabinet.read_history(|row| games.push((conditions.of(&row), row)))?;
            games.sort_by_key(|(_, row)| row.second);
            let games = games
                .into_iter()
                .map(|(conditions, row)| (row, conditions))
                .collect();
            histories.push(PlayersGames { name, games });
        }
        Ok(histories)
    }

    /// A cabinet for each player, or for just the chosen one, with their name.
    pub(crate) fn turned_to_each(&self, is_for_all: bool) -> Vec<(String, Self)> {
        let named = self
            .player_folders()
            .into_iter()
            .map(|(player, folder)| (player.name, folder));
        let mut folders = Vec::from_iter(
            [(String::new(), self.root.clone())]
                .into_iter()
                .chain(named),
        );
        folders.retain(|(_, folder)| is_for_all || *folder == self.folder);
        let turned = |(name, folder)| {
            let mut cabinet = self.another();
            cabinet.folder = folder;
            (name, cabinet)
        };
        folders.into_iter().map(turned).collect()
    }

    pub(super) fn add_conditions(&mut self, row: &Row, conditions: &Conditions) -> io::Result<()> {
        self.add_condition_lines(&format!(
            "{}\t{}\t{}\n",
            key(row),
            conditions.input,
            conditions.settings
        ))
    }

    pub(super) fn merge_conditions(&mut self, copy: &Self) -> io::Result<()> {
        let mut new = BTreeSet::new();
        copy.files
            .read_lines(&copy.folder.join(FILE), &mut |line| {
                new.extend(line.contains('\t').then(|| format!("{line}\n")))
            })?;
        self.files
            .read_lines(&self.folder.join(FILE), &mut |line| {
                _ = new.remove(&format!("{line}\n"))
            })?;
        match new.is_empty() {
            true => Ok(()),
            false => self.add_condition_lines(&String::from_iter(new)),
        }
    }

    fn add_condition_lines(&mut self, lines: &str) -> io::Result<()> {
        let path = self.folder.join(FILE);
        if has_other_version(
            &self
                .files
                .read(&path, 2 * HEADER.len())?
                .unwrap_or_default(),
            HEADER,
        ) {
            return Err(io::Error::other(format!("{}: {NEWER}", path.display())));
        }
        self.files.append(&path, &format!("{HEADER}\n"), lines)
    }
}
