//! All of one user's files, with one player's folder open.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::PathBuf;

use super::disk_files::DiskFiles;
use super::files::{Files, MemoryFiles};
use super::journals::{OpenJournal, Ticket};
use super::players::Player;
use super::scores::{Rules, Saved, Scores};
use super::{NEWER, SettingLine, disk, has_other_version};

const OPTIONS_FILE: &str = "options.txt";
const OPTIONS_HEADER: &str = "simon-options 1";
const MOST_SMALL_FILE_BYTES: usize = 1 << 20;

/// The other modules of `storage` add the methods for their own files.
pub(crate) struct Cabinet {
    pub(super) files: Box<dyn Files>,
    pub(super) root: PathBuf,
    /// The chosen player's. For the unnamed player it is the root.
    pub(super) folder: PathBuf,
    pub(super) rules: Rules,
    pub(super) open_journals: BTreeMap<Ticket, OpenJournal>,
    pub(super) last_journal_number: u128,
    /// Unfinished journals that proved to be damaged.
    pub(super) passed_over: HashSet<String>,
    /// The chosen player is a named one, and was there when chosen.
    pub(super) has_card: bool,
    /// Bests that could not be saved. They are tried again with the next.
    unsaved: Scores,
}

/// What a window needs to know of a player from the start.
#[derive(Debug)]
pub(crate) struct Profile {
    /// `None` for the unnamed player.
    pub player: Option<Player>,
    pub scores: Scores,
    /// The game, key and value of each option that the menu starts games with.
    pub options: Vec<[String; 3]>,
    /// Or why they cannot be read.
    pub settings: Result<Vec<SettingLine>, String>,
    /// Why a new player could not be saved.
    pub failure: Option<String>,
}

impl Cabinet {
    pub(crate) fn of_user(rules: Rules) -> io::Result<Self> {
        Ok(Self::on_disk(disk::data_folder()?, rules))
    }

    pub(crate) fn on_disk(root: PathBuf, rules: Rules) -> Self {
        Self::new(Box::new(DiskFiles::default()), root, rules)
    }

    pub(crate) fn in_memory(rules: Rules) -> Self {
        Self::new(
            Box::new(MemoryFiles::default()),
            PathBuf::from("simon"),
            rules,
        )
    }

    fn new(files: Box<dyn Files>, root: PathBuf, rules: Rules) -> Self {
        Self {
            files,
            folder: root.clone(),
            root,
            rules,
            open_journals: BTreeMap::new(),
            last_journal_number: 0,
            passed_over: HashSet::new(),
            has_card: false,
            unsaved: Scores::new(),
        }
    }

    /// Turns to a player's folder, and writes nothing. Returns the player, if there is one already.
    pub(crate) fn turn_to(&mut self, name: Option<&str>) -> Option<Player> {
        self.open_journals.clear();
        self.unsaved.clear();
        self.has_card = false;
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
    pub(crate) fn choose_player(&mut self, name: Option<&str>) -> Profile {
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
        self.has_card = player.is_some() && failure.is_none();
        Profile {
            player,
            scores: self.scores().map(|(scores, _)| scores).unwrap_or_default(),
            options: self.options().unwrap_or_default(),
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

    /// Replaces one game's options, and leaves the other games' as they are.
    pub(super) fn save_options(
        &mut self,
        game: &str,
        pairs: &[(String, String)],
    ) -> io::Result<()> {
        let mut text = format!("{OPTIONS_HEADER}\n");
        for [other, key, value] in self.options()? {
            if other != game {
                text += &format!("{other} {key} {value}\n");
            }
        }
        for (key, value) in pairs {
            text += &format!("{game} {key} {value}\n");
        }
        self.files.replace(&self.folder.join(OPTIONS_FILE), &text)
    }

    fn options(&self) -> io::Result<Vec<[String; 3]>> {
        let path = self.folder.join(OPTIONS_FILE);
        let bytes = self
            .files
            .read(&path, MOST_SMALL_FILE_BYTES)?
            .unwrap_or_default();
        if has_other_version(&bytes, OPTIONS_HEADER) {
            return Err(io::Error::other(format!("{}: {NEWER}", path.display())));
        }
        let mut options = Vec::new();
        for line in String::from_utf8_lossy(&bytes).lines() {
            let words: Vec<String> = line.splitn(3, ' ').map(str::to_owned).collect();
            options.extend(<[String; 3]>::try_from(words));
        }
        Ok(options)
    }
}
