//! The journals that one window is writing. It claims each, so that no other window continues it.

use std::collections::{BTreeMap, HashSet};
use std::io;

use super::journals::{JournalStatus, game_of, number_of, place};
use super::{Claim, Folder, JournalText, journals};

/// A window's own number for a journal that it writes.
pub(crate) type JournalId = u32;

pub(super) struct OpenJournals {
    /// The player's.
    folder: Folder,
    open: BTreeMap<JournalId, OpenJournal>,
    /// Unfinished journals that proved to be damaged.
    passed_over: HashSet<String>,
}

struct OpenJournal {
    /// `NUMBER-GAME.txt`.
    name: String,
    status: JournalStatus,
    /// All of it, so that it can be written afresh if the file goes or changes.
    bytes: Vec<u8>,
    /// It was continued, and this window has added nothing yet.
    is_untouched: bool,
    claim: Claim,
}

impl OpenJournals {
    pub(super) fn new(folder: Folder) -> Self {
        Self {
            folder,
            open: BTreeMap::new(),
            passed_over: HashSet::new(),
        }
    }

    /// Empty if it is not open.
    pub(super) fn name_of(&self, id: JournalId) -> String {
        self.open
            .get(&id)
            .map_or(String::new(), |journal| journal.name.clone())
    }

    /// The games that can be continued, the latest first. Those open in any window are left out.
    pub(super) fn unfinished_games(&self) -> Vec<String> {
        let mut games = Vec::new();
        for name in self.names_to_offer() {
            let game = game_of(&name).to_owned();
            if !games.contains(&game) && journals::claim(&self.folder, &name).is_some() {
                games.push(game);
            }
        }
        games
    }

    /// Opens the latest unfinished game that no window has, of one kind or of any.
    pub(super) fn take(
        &mut self,
        game: Option<&str>,
        id: JournalId,
    ) -> io::Result<Option<JournalText>> {
        let mut failure = None;
        for name in self.names_to_offer() {
            if game.is_some_and(|game| game != game_of(&name)) {
                continue;
            }
            let Some(claim) = journals::claim(&self.folder, &name) else {
                continue;
            };
            match journals::read(&self.folder, &name) {
                Ok(Some(text)) => {
                    let journal = OpenJournal {
                        name,
                        status: JournalStatus::Unfinished,
                        bytes: text.bytes.clone(),
                        is_untouched: true,
                        claim,
                    };
                    self.open.insert(id, journal);
                    return Ok(Some(text));
                }
                Ok(None) => {}
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        failure.map_or(Ok(None), Err)
    }

    /// Leaves a damaged journal where it is, and takes it no more.
    pub(super) fn pass_over(&mut self, id: JournalId) {
        self.passed_over
            .extend(self.open.remove(&id).map(|journal| journal.name));
    }

    pub(super) fn close(&mut self, id: JournalId) {
        let Some(journal) = self.open.remove(&id) else {
            return;
        };
        if journal.status == JournalStatus::Finished {
            journals::remove_lock(&self.folder, &journal.name);
        }
        journals::release(&self.folder, &journal.name, journal.claim);
    }

    /// Adds lines to a journal, which is begun if it is new, and moves it to where it now belongs.
    pub(super) fn write(
        &mut self,
        id: JournalId,
        game: &str,
        lines: &str,
        status: JournalStatus,
        now: u128,
    ) {
        let mut has_moved = self
            .open
            .get(&id)
            .is_none_or(|journal| journal.status != status);
        if !self.open.contains_key(&id) {
            self.open.insert(id, self.begin(game, status, now));
        } else if !self.is_only_writer(&self.open[&id]) {
            let fork = self.fork(&self.open[&id], now);
            self.close(id);
            self.open.insert(id, fork);
            has_moved = true;
        }
        let journal = self.open.get_mut(&id).expect("it is open");
        let folder = place(&self.folder, journal.status);
        if std::mem::take(&mut journal.is_untouched) {
            cut_torn_line(&folder, journal);
        }
        folder.append(&journal.name, None, lines);
        journal.bytes.extend(lines.as_bytes());
        if journal.status != status {
            folder.move_to(&journal.name, &place(&self.folder, status));
            journal.status = status;
        }
        if has_moved && status == JournalStatus::Unfinished {
            journals::retire_unfinished(&self.folder, game);
        }
        if has_moved {
            journals::prune(&self.folder);
        }
    }

    /// Its number is above all others, even if the clock has been set back.
    fn begin(&self, game: &str, status: JournalStatus, now: u128) -> OpenJournal {
        let others = journals::all_names(&self.folder);
        let highest = others.iter().map(|name| number_of(name)).max().unwrap_or(0);
        let mut number = now.max(highest.wrapping_add(1));
        loop {
            let name = journals::name_for(number, game);
            if let Some(claim) = journals::claim(&self.folder, &name) {
                return OpenJournal {
                    name,
                    status,
                    bytes: Vec::new(),
                    is_untouched: false,
                    claim,
                };
            }
            number = number.wrapping_add(1);
        }
    }

    /// Claims do not work everywhere, and a store that fails may not have recorded this one.
    fn is_only_writer(&self, journal: &OpenJournal) -> bool {
        let is_claim_in_doubt = journal.is_untouched && self.folder.files().is_failing;
        let length = place(&self.folder, journal.status).length(&journal.name);
        !is_claim_in_doubt && length == Some(journal.bytes.len() as u64)
    }

    /// The same game in a new journal. The old one is gone, or is left to the other window.
    fn fork(&self, old: &OpenJournal, now: u128) -> OpenJournal {
        let new = self.begin(game_of(&old.name), old.status, now);
        place(&self.folder, old.status).replace(&new.name, &old.bytes[..]);
        OpenJournal {
            bytes: old.bytes.clone(),
            is_untouched: old.is_untouched,
            ..new
        }
    }

    /// A kill can leave an empty journal, in which there is nothing to continue.
    fn names_to_offer(&self) -> Vec<String> {
        let folder = place(&self.folder, JournalStatus::Unfinished);
        let mut names = journals::names(&self.folder, JournalStatus::Unfinished);
        names.retain(|name| !self.passed_over.contains(name) && folder.length(name) != Some(0));
        names
    }
}

/// A kill may have come in the middle of the last line.
fn cut_torn_line(folder: &Folder, journal: &mut OpenJournal) {
    let torn = journal
        .bytes
        .iter()
        .rev()
        .take_while(|&&byte| byte != b'\n')
        .count();
    if torn > 0 {
        journal.bytes.truncate(journal.bytes.len() - torn);
        folder.replace(&journal.name, &journal.bytes[..]);
    }
}

impl Drop for OpenJournals {
    fn drop(&mut self) {
        while let Some(&id) = self.open.keys().next() {
            self.close(id);
        }
    }
}
