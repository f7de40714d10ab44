//! `best-journals.txt`: a line for each best that was ever set, with the journal of its game.

use std::collections::BTreeMap;
use std::io;

use super::{Folder, Format, Scores, journals};

pub(super) const FILE: &str = "best-journals.txt";

#[derive(Clone, PartialEq)]
pub(super) struct BestJournal {
    pub journal: String,
    pub score: u32,
    /// The name of the best.
    pub name: String,
}

impl BestJournal {
    fn line(&self) -> String {
        format!("{}\t{}\t{}\n", self.journal, self.score, self.name)
    }

    fn parse(line: &str) -> Option<Self> {
        let [journal, score, name] = Vec::from_iter(line.trim_end().split('\t'))
            .try_into()
            .ok()?;
        let best = Self {
            journal: journal.to_owned(),
            score: score.parse().ok()?,
            name: name.to_owned(),
        };
        (!journals::game_of(journal).is_empty()).then_some(best)
    }
}

/// The oldest first.
pub(super) fn read(folder: &Folder) -> io::Result<Vec<BestJournal>> {
    let mut all = Vec::new();
    folder.read_lines(FILE, |line| all.extend(BestJournal::parse(line)))?;
    Ok(all)
}

/// The journal of each best that still stands, by the best's name.
pub(super) fn current(folder: &Folder) -> io::Result<BTreeMap<String, String>> {
    let mut scores = Scores::new();
    let mut journals = BTreeMap::new();
    for best in read(folder)? {
        if folder.rules.merge(&mut scores, &best.name, best.score) {
            journals.insert(best.name, best.journal);
        }
    }
    Ok(journals)
}

/// Saves a score, and notes its journal so that that is kept.
pub(super) fn add(folder: &Folder, best: &BestJournal) {
    folder.add_scores(Scores::from([(best.name.clone(), best.score)]));
    note(folder, best);
}

pub(super) fn note(folder: &Folder, best: &BestJournal) {
    folder.append(FILE, Some(Format::BEST_JOURNALS), &best.line());
}

pub(super) fn forget(folder: &Folder, journal: String) {
    folder.rewrite(FILE, move |old| {
        let old = String::from_utf8_lossy(old);
        let is_kept =
            |line: &&str| BestJournal::parse(line).is_none_or(|best| best.journal != journal);
        Ok(String::from_iter(old.split_inclusive('\n').filter(is_kept)).into())
    });
}

/// The options that each best was set with, by its name. That has only a hash of a file's name.
pub(super) fn options(folder: &Folder) -> BTreeMap<String, Vec<(String, String)>> {
    let mut all = BTreeMap::new();
    for (name, journal) in current(folder).unwrap_or_default() {
        let Ok(Some(text)) = journals::read(folder, &journal) else {
            continue;
        };
        let text = String::from_utf8_lossy(&text.bytes);
        let pairs = text
            .lines()
            .filter_map(|line| line.strip_prefix("option ")?.split_once(' '));
        all.insert(
            name,
            pairs
                .map(|(key, value)| (key.to_owned(), value.to_owned()))
                .collect(),
        );
    }
    all
}
