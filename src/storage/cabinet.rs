//! All of one user's files, with one player's folder open.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::PathBuf;

use jiff::ZonedDateTime;

use super::journals::{OpenJournal, Ticket};
use super::players::Player;
use super::scores::{Rules, Saved, Scores};
use super::{Files, MemoryFiles, Remembered, StoredSettings};

pub(super) const ROOT_IN_MEMORY: &str = "simon";

/// The other modules of `storage` add the methods for their own files.
pub(crate) struct Cabinet {
    pub files: Box<dyn Files>,
    pub(super) now: fn() -> ZonedDateTime,
    pub(super) root: PathBuf,
    /// The chosen player's. For the unnamed player it is the root.
    pub(super) folder: PathBuf,
    pub(super) rules: Rules,
    pub(super) open_journals: BTreeMap<Ticket, OpenJournal>,
    pub(super) last_journal_number: i64,
    /// Unfinished journals that proved to be damaged.
    pub(super) passed_over: HashSet<String>,
    /// The chosen player is a named one, and was there when chosen.
    pub(super) has_player_file: bool,
    /// Bests that could not be saved. They are tried again with the next.
    unsaved: Scores,
}

/// What a window needs to know of a player from the start.
#[derive(Debug)]
pub(crate) struct PlayerFiles {
    /// `None` for the unnamed player.
    pub player: Option<Player>,
    pub scores: Scores,
    pub remembered: Remembered,
    pub settings: StoredSettings,
    /// Why a new player could not be saved.
    pub failure: Option<String>,
}

impl Cabinet {
    pub(crate) fn new(
        files: Box<dyn Files>,
        root: PathBuf,
        rules: Rules,
        now: fn() -> ZonedDateTime,
    ) -> Self {
        Self {
            now,
            files,
            folder: root.clone(),
            root,
            rules,
            open_journals: BTreeMap::new(),
            last_journal_number: 0,
            passed_over: HashSet::new(),
            has_player_file: false,
            unsaved: Scores::new(),
        }
    }

    pub(crate) fn in_memory(files: MemoryFiles, rules: Rules, now: fn() -> ZonedDateTime) -> Self {
        Self::new(Box::new(files), ROOT_IN_MEMORY.into(), rules, now)
    }

    /// With the same files, to read them as any player.
    pub(super) fn another(&self) -> Self {
        Self::new(
            self.files.another_handle(),
            self.root.clone(),
            self.rules.clone(),
            self.now,
        )
    }

    /// Turns to a player's folder, and writes nothing. Returns the player, if there is one already.
    pub(crate) fn turn_to(&mut self, name: Option<&str>) -> Option<Player> {
        self.open_journals.clear();
        self.unsaved.clear();
        self.has_player_file = false;
        let Some(name) = name else {
            self.folder = self.root.clone();
            return None;
        };
        let found = self.find_player(name);
        self.folder = found
            .as_ref()
            .map_or_else(|| self.free_folder(name), |(_, folder)| folder.clone());
        found.map(|(player, _)| player)
    }

    /// Turns to a player, who is added if the name is new. A file that cannot be read is reported
    /// when that first matters: at a save.
    pub(crate) fn choose_player(&mut self, name: Option<&str>) -> PlayerFiles {
        let mut player = self.turn_to(name);
        let mut failure = None;
        if let (Some(name), None) = (name, &player) {
            let new_player = Player::new(name, &self.players());
            failure = self
                .save_player(None, &new_player)
                .err()
                .map(|error| error.to_string());
            player = Some(new_player);
        }
        self.has_player_file = player.is_some() && failure.is_none();
        self.player_files(player, failure)
    }

    pub(super) fn player_files(
        &self,
        player: Option<Player>,
        failure: Option<String>,
    ) -> PlayerFiles {
        PlayerFiles {
            player,
            scores: self.scores().map(|(scores, _)| scores).unwrap_or_default(),
            remembered: self.remembered().unwrap_or_default(),
            settings: self.settings().map_err(|error| error.to_string()),
            failure,
        }
    }

    /// The player's bests, and whether some lines could not be read.
    pub(crate) fn scores(&self) -> io::Result<(Scores, bool)> {
        self.files.read_scores(&self.folder, &self.rules)
    }

    /// Every named player's bests, after the unnamed player's if there are any.
    pub(super) fn everyones_scores(&self) -> Vec<(Option<Player>, Scores)> {
        let scores_in = |folder: &PathBuf| {
            let found = self.files.read_scores(folder, &self.rules);
            found.map(|(scores, _)| scores).unwrap_or_default()
        };
        let mut everyone = vec![(None, scores_in(&self.root))];
        everyone.retain(|(_, scores)| !scores.is_empty());
        for (player, folder) in self.player_folders() {
            everyone.push((Some(player), scores_in(&folder)));
        }
        everyone
    }

    pub(super) fn save_best(&mut self, name: &str, score: u32) -> io::Result<Saved> {
        self.rules.merge(&mut self.unsaved, name, score);
        let saved = self
            .files
            .save_scores(&self.folder, &self.rules, &self.unsaved)?;
        self.unsaved.clear();
        Ok(saved)
    }
}
