//! Where journals lie, and who may write to them. What is in one is the host's business.
//!
//! A journal is in `unfinished/` while its game can be continued, and otherwise in `journals/`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::Cabinet;
use super::files::{Claim, about};
use super::scores::Scores;

pub(crate) const MOST_JOURNAL_BYTES: usize = 64 << 20;
/// Besides those of the bests.
const MOST_KEPT: usize = 200;
pub(super) const BESTS_FILE: &str = "best-journals.txt";
pub(super) const BESTS_HEADER: &str = "simon-best-journals 1\n";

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
    /// As this window left it. `None` until it is first written.
    length: Option<u64>,
    _claim: Option<Claim>,
}

impl Cabinet {
    /// The games that can be continued, the latest first. Those open in any window are left out.
    pub(super) fn unfinished_games(&mut self) -> Vec<String> {
        let mut games = Vec::new();
        for name in self.names_to_offer() {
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
        let mut failure = None;
        for name in self.names_to_offer() {
            if game.is_some_and(|game| game != game_of(&name)) {
                continue;
            }
            // On a disk that cannot be written nothing can be claimed, and nothing can clash.
            let claim = match self.claim(&name) {
                Ok(None) => continue,
                outcome => outcome.ok().flatten(),
            };
            let text = match self.read_journal_at(self.journal_path(&name, true)) {
                Ok(Some(text)) => text,
                unread => {
                    failure = failure.or(unread.err());
                    continue;
                }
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
                length: Some(text.bytes.len() as u64),
                _claim: claim,
            };
            self.open_journals.insert(ticket, journal);
            return Ok(Some(text));
        }
        failure.map_or(Ok(None), Err)
    }

    /// Leaves a journal that was taken as it is, for any window to take.
    pub(crate) fn put_back(&mut self, ticket: Ticket) {
        self.open_journals.remove(&ticket);
    }

    /// Leaves a damaged journal where it is, and takes it no more.
    pub(crate) fn pass_over(&mut self, ticket: Ticket) {
        let journal = self.open_journals.remove(&ticket);
        self.passed_over.extend(journal.map(|journal| journal.name));
    }

    /// A full disk or a kill can leave an empty journal, in which there is nothing to continue.
    fn names_to_offer(&self) -> Vec<String> {
        let is_empty = |name: &String| {
            let start = self.files.read(&self.journal_path(name, true), 1);
            matches!(start, Ok(Some(bytes)) if bytes.is_empty())
        };
        let mut names = self.unfinished_names();
        names.retain(|name| !self.passed_over.contains(name) && !is_empty(name));
        names
    }

    /// The journal of the last game in the history, and then the others, the latest first.
    pub(crate) fn latest_journal_names(&self) -> io::Result<Vec<String>> {
        let mut in_history = None;
        self.read_history(|row| in_history = Some(row.journal))?;
        let mut names = [self.names_to_offer(), self.finished_names()].concat();
        names.sort_by_key(|name| Some(name) != in_history.as_ref());
        Ok(names)
    }

    /// From the journals of every player's bests, for what a best's own name does not say.
    pub(super) fn options_of_bests(&self) -> BTreeMap<String, Vec<(String, String)>> {
        let players = self.player_folders().into_iter().map(|(_, folder)| folder);
        let mut all = BTreeMap::new();
        for folder in players.chain([self.root.clone()]) {
            for (best, journal) in self.best_journals(&folder).unwrap_or_default() {
                let options: &mut Vec<_> = all.entry(best).or_default();
                let mut take_option = |line: &str| {
                    let pair = line
                        .strip_prefix("option ")
                        .and_then(|rest| rest.split_once(' '));
                    options.extend(pair.map(|(key, value)| (key.to_owned(), value.to_owned())));
                };
                for place in ["journals", "unfinished"] {
                    self.files
                        .read_lines(&folder.join(place).join(&journal), &mut take_option)
                        .ok();
                }
            }
        }
        all
    }

    pub(crate) fn journal_named(&self, name: &str) -> io::Result<Option<JournalText>> {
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

    pub(crate) fn name_of(&self, ticket: Ticket) -> String {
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
            outcome = self
                .check_untouched(&journal)
                .and_then(|()| self.add_lines(&mut journal, lines, is_unfinished));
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
        let now = (self.now)().timestamp().as_microsecond();
        let mut number = now.max(self.last_journal_number + 1);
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
                length: None,
                _claim: claim.ok().flatten(),
            };
        }
    }

    /// Someone may have deleted it. And where claims do not work, another window may have taken it.
    fn check_untouched(&self, journal: &OpenJournal) -> io::Result<()> {
        let path = self.journal_path(&journal.name, journal.is_unfinished);
        let cause = match self.files.length(&path) {
            length if length == journal.length => return Ok(()),
            Some(_) => "another window has written to it",
            None => "it has been deleted",
        };
        Err(about(&path)(io::Error::other(cause)))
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
            self.files.replace(&path, whole_lines)?;
            journal.torn = 0;
        }
        self.files.append(&path, "", lines)?;
        journal.length = self.files.length(&path);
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
        let bests = self.best_journals(&self.folder)?;
        names.retain(|name| bests.values().all(|best| best != name));
        // Those that were brought in from a copy are new files, but may be old games.
        names.sort_by_key(|name| Reverse(number_of(name)));
        for name in names.iter().skip(MOST_KEPT) {
            self.files.remove(&self.journal_path(name, false))?;
            self.files.remove(&self.lock_path(name))?;
        }
        Ok(())
    }

    /// By the name of each best.
    fn best_journals(&self, folder: &Path) -> io::Result<BTreeMap<String, String>> {
        let bytes = self
            .files
            .read(&folder.join(BESTS_FILE), MOST_JOURNAL_BYTES)?;
        let mut scores = Scores::new();
        let mut journals = BTreeMap::new();
        for line in String::from_utf8_lossy(&bytes.unwrap_or_default()).lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            if let [journal, score, name] = fields[..]
                && !game_of(journal).is_empty()
                && let Ok(score) = score.parse()
                && self.rules.merge(&mut scores, name, score)
            {
                journals.insert(name.to_owned(), journal.to_owned());
            }
        }
        Ok(journals)
    }

    fn read_journal_at(&self, path: PathBuf) -> io::Result<Option<JournalText>> {
        let bytes = self.files.read(&path, MOST_JOURNAL_BYTES + 1)?;
        Ok(bytes.map(|bytes| JournalText { path, bytes }))
    }

    pub(super) fn unfinished_names(&self) -> Vec<String> {
        self.names_in("unfinished")
    }

    pub(super) fn finished_names(&self) -> Vec<String> {
        self.names_in("journals")
    }

    /// The latest first. Files that someone else has put there are none of ours.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names = self.files.list(&self.folder.join(folder));
        names.retain(|name| !game_of(name).is_empty());
        names.reverse();
        names
    }

    pub(super) fn claim(&mut self, name: &str) -> io::Result<Option<Claim>> {
        self.files.claim(&self.lock_path(name))
    }

    pub(super) fn journal_path(&self, name: &str, is_unfinished: bool) -> PathBuf {
        let folder = if is_unfinished {
            "unfinished"
        } else {
            "journals"
        };
        self.folder.join(folder).join(name)
    }

    /// A lock on the journal itself would stop Windows from reading it.
    pub(super) fn lock_path(&self, name: &str) -> PathBuf {
        self.folder.join("locks").join(name).with_extension("lock")
    }
}

/// Empty if it is not the name of a journal.
pub(super) fn game_of(name: &str) -> &str {
    match name
        .strip_suffix(".txt")
        .and_then(|stem| stem.split_once('-'))
    {
        Some((number, game)) if number.parse::<u128>().is_ok() && !game.contains(['/', '\\']) => {
            game
        }
        _ => "",
    }
}

/// When its game began, in microseconds from 1970.
pub(super) fn number_of(name: &str) -> u128 {
    let (number, _) = name.split_once('-').unwrap_or_default();
    number.parse().unwrap_or(0)
}
