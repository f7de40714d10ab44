//! Brings another data folder into this one. It only ever adds, so doing it twice adds nothing.

use std::collections::{BTreeMap, HashSet};
use std::io;

use super::history::{self, Row};
use super::journals::{BESTS_FILE, BESTS_HEADER, game_of, number_of};
use super::players::Player;
use super::scores::{Contents, Scores};
use super::{Cabinet, MOST_JOURNAL_BYTES, settings};

/// What was new.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub players: usize,
    pub bests: usize,
    pub finished_games: usize,
    pub unfinished_games: usize,
    pub shared_files: usize,
}

/// The name that each of the copy's journals has here.
type JournalNames = BTreeMap<String, String>;

impl Cabinet {
    /// Fails if any file is from a newer version.
    pub(super) fn check_versions(&mut self) -> io::Result<()> {
        for player in self.everyone() {
            self.turn_to(name_of(&player));
            self.scores()?;
            self.check_history_version()?;
            self.remembered()?;
            self.settings()?;
        }
        Ok(())
    }

    /// The player who is chosen stays so.
    pub(super) fn merge(&mut self, copy: &mut Self) -> io::Result<Tally> {
        let chosen_folder = self.folder.clone();
        let mut tally = Tally::default();
        let mut everyone = copy.everyone().into_iter();
        let outcome = everyone.try_for_each(|player| self.merge_player(player, copy, &mut tally));
        self.folder = chosen_folder;
        outcome?;
        tally.shared_files = self.merge_shared(copy)?;
        Ok(tally)
    }

    /// `None` is the unnamed player.
    pub(super) fn everyone(&self) -> Vec<Option<Player>> {
        let named = self.players().into_iter().map(Some);
        [None].into_iter().chain(named).collect()
    }

    fn merge_player(
        &mut self,
        player: Option<Player>,
        copy: &mut Self,
        tally: &mut Tally,
    ) -> io::Result<()> {
        copy.turn_to(name_of(&player));
        self.folder = self.root.clone();
        if let Some(player) = player {
            let known = self.find_player(&player.name).map(|(_, folder)| folder);
            self.folder = known
                .clone()
                .unwrap_or_else(|| self.free_folder(&player.name));
            if known.is_none() {
                self.save_player(None, &player)?;
                tally.players += 1;
            }
        }
        let names = self.merge_journals(copy, tally)?;
        tally.finished_games += self.merge_history(copy, &names)?;
        self.merge_conditions(copy)?;
        tally.bests += self.merge_scores(copy)?;
        self.merge_best_journals(copy, &names)?;
        self.merge_choices(copy)
    }

    fn merge_scores(&mut self, copy: &Self) -> io::Result<usize> {
        let (mut ours, _) = self.scores()?;
        let mut better = copy.scores_with_side_files()?;
        better.retain(|name, score| self.rules.merge(&mut ours, name, *score));
        if !better.is_empty() {
            self.files.save_scores(&self.folder, &self.rules, &better)?;
        }
        Ok(better.len())
    }

    /// A desktop may have left some bests waiting beside its score file.
    fn scores_with_side_files(&self) -> io::Result<Scores> {
        let (mut scores, _) = self.scores()?;
        let names = self.files.list(&self.folder);
        for name in names.iter().filter(|name| name.starts_with("scores.side-")) {
            let bytes = self.files.read(&self.folder.join(name), usize::MAX)?;
            let bytes = bytes.unwrap_or_default();
            if let Ok(side) = Contents::parse(&bytes, &self.rules)
                && bytes.trim_ascii_end().ends_with(b"# end")
            {
                self.rules.merge_all(&mut scores, &side.scores);
            }
        }
        Ok(scores)
    }

    fn merge_history(&mut self, copy: &Self, names: &JournalNames) -> io::Result<usize> {
        let identity = |row: &Row| {
            let journal = String::new();
            Row {
                journal,
                ..row.clone()
            }
            .line()
        };
        // Two rounds can be alike to the second, so each of our rows answers for one of theirs.
        let mut ours: BTreeMap<String, usize> = BTreeMap::new();
        self.read_history(|row| *ours.entry(identity(&row)).or_default() += 1)?;
        let mut new_lines = Vec::new();
        copy.read_history(|mut row| match ours.get_mut(&identity(&row)) {
            Some(count @ 1..) => *count -= 1,
            _ => {
                row.journal = names.get(&row.journal).cloned().unwrap_or(row.journal);
                new_lines.push(row.line());
            }
        })?;
        if !new_lines.is_empty() {
            let (path, header) = (self.folder.join(history::FILE), history::HEADER);
            self.files
                .append(&path, &format!("{header}\n"), &new_lines.concat())?;
        }
        Ok(new_lines.len())
    }

    fn merge_best_journals(&mut self, copy: &Self, names: &JournalNames) -> io::Result<()> {
        let path = self.folder.join(BESTS_FILE);
        let mut ours = HashSet::new();
        self.files
            .read_lines(&path, &mut |line| _ = ours.insert(format!("{line}\n")))?;
        let mut new_lines = String::new();
        copy.files
            .read_lines(&copy.folder.join(BESTS_FILE), &mut |line| {
                let (journal, rest) = line.split_once('\t').unwrap_or_default();
                let line = names.get(journal).map(|name| format!("{name}\t{rest}\n"));
                new_lines.extend(line.filter(|line| !ours.contains(line)));
            })?;
        match new_lines.is_empty() {
            true => Ok(()),
            false => self.files.append(&path, BESTS_HEADER, &new_lines),
        }
    }

    /// What a player has chosen on this computer stays as it is.
    fn merge_choices(&mut self, copy: &Self) -> io::Result<()> {
        let (ours, theirs) = (self.remembered()?, copy.remembered()?);
        for section in theirs.sections() {
            if ours.section(section).is_empty() {
                self.save_options(section, theirs.section(section).to_vec())?;
            }
        }
        let path = self.folder.join(settings::FILE);
        let their_path = copy.folder.join(settings::FILE);
        match (
            self.files.length(&path),
            copy.files.read(&their_path, usize::MAX)?,
        ) {
            (None, Some(bytes)) => self.files.replace(&path, &bytes),
            _ => Ok(()),
        }
    }

    fn merge_journals(&mut self, copy: &Self, tally: &mut Tally) -> io::Result<JournalNames> {
        let finished = copy.finished_names().into_iter().map(|name| (name, false));
        let unfinished = copy.unfinished_names().into_iter().map(|name| (name, true));
        let mut all = Vec::from_iter(finished.chain(unfinished));
        all.sort_by_key(|(name, _)| number_of(name));
        let mut names = JournalNames::new();
        for (name, is_unfinished) in all {
            let path = copy.journal_path(&name, is_unfinished);
            let bytes = copy.files.read(&path, MOST_JOURNAL_BYTES + 1)?;
            let name_here =
                self.merge_journal(&name, &bytes.unwrap_or_default(), is_unfinished, tally)?;
            names.insert(name, name_here);
        }
        Ok(names)
    }

    /// Returns the name that it has here. A game that went on differently in both places becomes two.
    fn merge_journal(
        &mut self,
        name: &str,
        theirs: &[u8],
        is_unfinished: bool,
        tally: &mut Tally,
    ) -> io::Result<String> {
        let mut is_offered = is_unfinished;
        let mut name = name.to_owned();
        loop {
            let ours = self.journal_in_either_place(&name)?;
            if ours.starts_with(theirs) {
                return Ok(name);
            }
            // A journal that a window has open is that window's to write.
            if theirs.starts_with(&ours) && self.claim(&name)?.is_some() {
                break;
            }
            // Where it went on differently, ours stays the one to continue.
            is_offered &= theirs.starts_with(&ours);
            name = format!(
                "{}-{}.txt",
                number_of(&name).wrapping_add(1),
                game_of(&name)
            );
        }
        // It must not take the place of a game of its kind that was begun later.
        let is_later = |other: &String| {
            game_of(other) == game_of(&name) && number_of(other) > number_of(&name)
        };
        is_offered &= !self.unfinished_names().iter().any(is_later);
        self.files
            .replace(&self.journal_path(&name, is_offered), theirs)?;
        self.files.remove(&self.journal_path(&name, !is_offered))?;
        self.files.remove(&self.lock_path(&name))?;
        tally.unfinished_games += usize::from(is_offered);
        Ok(name)
    }

    /// Empty if there is none.
    fn journal_in_either_place(&self, name: &str) -> io::Result<Vec<u8>> {
        let read = |is_unfinished| {
            let path = self.journal_path(name, is_unfinished);
            self.files.read(&path, MOST_JOURNAL_BYTES + 1)
        };
        Ok(read(true)?.or(read(false)?).unwrap_or_default())
    }
}

fn name_of(player: &Option<Player>) -> Option<&str> {
    player.as_ref().map(|player| player.name.as_str())
}
