//! Where journals lie, and who may write to them. What is in one is the host's business.
//!
//! A journal is in `unfinished/` while its game can be continued, and otherwise in `journals/`.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use super::Cabinet;
use super::files::Claim;
use super::scores::Scores;

pub(crate) const MOST_JOURNAL_BYTES: usize = 64 << 20;
/// Besides those of the bests.
const MOST_KEPT: usize = 200;
const BESTS_FILE: &str = "best-journals.txt";
const BESTS_HEADER: &str = "simon-best-journals 1\n";

/// A window's own number for a journal that it writes.
pub(crate) type Ticket = u32;

#[derive(Debug)]
pub(crate) struct JournalText {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub(super) struct OpenJournal {
    /// `NUMBER-GAME.txt`.
    name: String,
    is_unfinished: bool,
    /// A write has failed. Another would leave a gap, and so a different game.
    is_broken: bool,
    /// Bytes of a torn last line, to be cut off before anything is added.
    torn: usize,
    _claim: Option<Claim>,
}

impl Cabinet {
    /// The games that can be continued, the latest first. Those open in any window are left out.
    pub(super) fn unfinished_games(&mut self) -> Vec<String> {
        let mut games = Vec::new();
        for name in self.unfinished_names() {
            let game = game_of(&name).to_owned();
            if !games.contains(&game) && !matches!(self.claim(&name), Ok(None)) {
                games.push(game);
            }
        }
        games
    }

    /// Takes the latest unfinished game that no window has, of one kind or of any.
    pub(crate) fn take_unfinished(
        &mut self,
        game: Option<&str>,
        ticket: Ticket,
    ) -> io::Result<Option<JournalText>> {
        for name in self.unfinished_names() {
            if game.is_some_and(|game| game != game_of(&name)) {
                continue;
            }
            // On a disk that cannot be written nothing can be claimed, and nothing can clash.
            let claim = match self.claim(&name) {
                Ok(None) => continue,
                outcome => outcome.ok().flatten(),
            };
            let Some(text) = self.read_journal_at(self.journal_path(&name, true))? else {
                continue;
            };
            let journal = OpenJournal {
                name,
                is_unfinished: true,
                is_broken: false,
                torn: text
                    .bytes
                    .iter()
                    .rev()
                    .take_while(|&&byte| byte != b'\n')
                    .count(),
                _claim: claim,
            };
            self.open_journals.insert(ticket, journal);
            return Ok(Some(text));
        }
        Ok(None)
    }

    /// The journal of the last game in the history, or failing that the latest of any kind.
    pub(crate) fn last_journal(&self) -> io::Result<Option<JournalText>> {
        let in_history = self.history()?.rows.pop().map(|row| row.journal);
        let others = self
            .unfinished_names()
            .into_iter()
            .chain(self.finished_names());
        for name in in_history.into_iter().chain(others) {
            if let Some(text) = self.journal_named(&name)? {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    pub(super) fn journal_named(&self, name: &str) -> io::Result<Option<JournalText>> {
        // The name may come from a history that someone has edited.
        if !self.journal_names().contains(name) {
            return Ok(None);
        }
        match self.read_journal_at(self.journal_path(name, false))? {
            Some(text) => Ok(Some(text)),
            None => self.read_journal_at(self.journal_path(name, true)),
        }
    }

    pub(super) fn journal_names(&self) -> HashSet<String> {
        self.unfinished_names()
            .into_iter()
            .chain(self.finished_names())
            .collect()
    }

    pub(super) fn name_of(&self, ticket: Ticket) -> String {
        let journal = self.open_journals.get(&ticket);
        journal.map_or(String::new(), |journal| journal.name.clone())
    }

    /// Adds lines to a journal, which is begun if it is new, and moves it to where it now belongs.
    pub(super) fn write_journal(
        &mut self,
        ticket: Ticket,
        game: &str,
        lines: &str,
        is_unfinished: bool,
    ) -> io::Result<()> {
        let old = self.open_journals.remove(&ticket);
        let has_moved = old
            .as_ref()
            .is_none_or(|journal| journal.is_unfinished != is_unfinished);
        let mut journal = old.unwrap_or_else(|| self.new_journal(game, is_unfinished));
        let mut outcome = Ok(());
        if !journal.is_broken {
            outcome = self.add_lines(&mut journal, lines, is_unfinished);
            journal.is_broken = outcome.is_err();
        }
        self.open_journals.insert(ticket, journal);
        outcome?;
        if has_moved && is_unfinished {
            self.retire_unfinished(game)?;
        }
        if has_moved {
            self.prune_journals()?;
        }
        Ok(())
    }

    pub(super) fn close_journal(&mut self, ticket: Ticket) -> io::Result<()> {
        match self.open_journals.remove(&ticket) {
            Some(OpenJournal {
                name,
                is_unfinished: false,
                _claim: claim,
                ..
            }) => {
                drop(claim);
                self.files.remove(&self.lock_path(&name))
            }
            _ => Ok(()),
        }
    }

    /// Notes that a journal holds a best, so that it is kept.
    pub(super) fn note_best_journal(
        &mut self,
        ticket: Ticket,
        score_name: &str,
        score: u32,
    ) -> io::Result<()> {
        let line = format!("{}\t{score}\t{score_name}\n", self.name_of(ticket));
        self.files
            .append(&self.folder.join(BESTS_FILE), BESTS_HEADER, &line)
    }

    fn new_journal(&mut self, game: &str, is_unfinished: bool) -> OpenJournal {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let mut number = now.as_micros().max(self.last_journal_number + 1);
        loop {
            let name = format!("{number}-{game}.txt");
            let claim = self.claim(&name);
            if matches!(claim, Ok(None)) {
                number += 1;
                continue;
            }
            self.last_journal_number = number;
            return OpenJournal {
                name,
                is_unfinished,
                is_broken: false,
                torn: 0,
                _claim: claim.ok().flatten(),
            };
        }
    }

    fn add_lines(
        &mut self,
        journal: &mut OpenJournal,
        lines: &str,
        is_unfinished: bool,
    ) -> io::Result<()> {
        let path = self.journal_path(&journal.name, journal.is_unfinished);
        if journal.torn > 0 {
            let bytes = self
                .files
                .read(&path, MOST_JOURNAL_BYTES)?
                .unwrap_or_default();
            let whole_lines = &bytes[..bytes.len().saturating_sub(journal.torn)];
            self.files
                .replace(&path, &String::from_utf8_lossy(whole_lines))?;
            journal.torn = 0;
        }
        self.files.append(&path, "", lines)?;
        if journal.is_unfinished != is_unfinished {
            self.files
                .rename(&path, &self.journal_path(&journal.name, is_unfinished))?;
            journal.is_unfinished = is_unfinished;
        }
        Ok(())
    }

    /// A player keeps one unfinished game of each kind, besides those open in other windows.
    fn retire_unfinished(&mut self, game: &str) -> io::Result<()> {
        for name in self.unfinished_names() {
            if game_of(&name) == game
                && let Some(claim) = self.claim(&name)?
            {
                self.files.rename(
                    &self.journal_path(&name, true),
                    &self.journal_path(&name, false),
                )?;
                drop(claim);
                self.files.remove(&self.lock_path(&name))?;
            }
        }
        Ok(())
    }

    fn prune_journals(&mut self) -> io::Result<()> {
        let mut names = self.finished_names();
        if names.len() <= MOST_KEPT {
            return Ok(());
        }
        let bests = self.best_journals()?;
        names.retain(|name| !bests.contains(name));
        for name in names.iter().skip(MOST_KEPT) {
            self.files.remove(&self.journal_path(name, false))?;
            self.files.remove(&self.lock_path(name))?;
        }
        Ok(())
    }

    fn best_journals(&self) -> io::Result<HashSet<String>> {
        let bytes = self
            .files
            .read(&self.folder.join(BESTS_FILE), MOST_JOURNAL_BYTES)?;
        let mut scores = Scores::new();
        let mut journals = BTreeMap::new();
        for line in String::from_utf8_lossy(&bytes.unwrap_or_default()).lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            if let [journal, score, name] = fields[..]
                && let Ok(score) = score.parse()
                && self.rules.merge(&mut scores, name, score)
            {
                journals.insert(name.to_owned(), journal.to_owned());
            }
        }
        Ok(journals.into_values().collect())
    }

    fn read_journal_at(&self, path: PathBuf) -> io::Result<Option<JournalText>> {
        let bytes = self.files.read(&path, MOST_JOURNAL_BYTES + 1)?;
        Ok(bytes.map(|bytes| JournalText { path, bytes }))
    }

    fn unfinished_names(&self) -> Vec<String> {
        self.names_in("unfinished")
    }

    fn finished_names(&self) -> Vec<String> {
        self.names_in("journals")
    }

    /// The latest first. Files that someone else has put there are none of ours.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names = self.files.list(&self.folder.join(folder));
        names.retain(|name| !game_of(name).is_empty());
        names.reverse();
        names
    }

    fn claim(&mut self, name: &str) -> io::Result<Option<Claim>> {
        self.files.claim(&self.lock_path(name))
    }

    fn journal_path(&self, name: &str, is_unfinished: bool) -> PathBuf {
        let folder = if is_unfinished {
            "unfinished"
        } else {
            "journals"
        };
        self.folder.join(folder).join(name)
    }

    /// A lock on the journal itself would stop Windows from reading it.
    fn lock_path(&self, name: &str) -> PathBuf {
        self.folder.join("locks").join(name).with_extension("lock")
    }
}

/// Empty if it is not the name of a journal.
fn game_of(name: &str) -> &str {
    match name
        .strip_suffix(".txt")
        .and_then(|stem| stem.split_once('-'))
    {
        Some((number, game)) if number.parse::<u128>().is_ok() => game,
        _ => "",
    }
}
