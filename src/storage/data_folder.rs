//! All of one user's files, with one player chosen.

use std::io;
use std::path::PathBuf;

use jiff::ZonedDateTime;

use super::conditions::PlayersGames;
use super::copy::Refusal;
use super::open_journals::OpenJournals;
use super::pending_files::Attempt;
use super::{
    DeckImport, Files, Folder, ImportCounts, JournalId, JournalText, MemoryFiles, Player,
    PlayerFiles, Rules, StoredDecks, conditions, copy, deck_files, players, remembered, settings,
};

pub(super) const ROOT_IN_MEMORY: &str = "simon";

pub(crate) struct DataFolder {
    pub root: Folder,
    /// The chosen player's. For the unnamed player it is the root.
    pub player: Folder,
    pub now: fn() -> ZonedDateTime,
    pub(super) journals: OpenJournals,
    /// The number of the latest change that a window has asked for.
    pub(super) last_change: u64,
}

/// Players.
impl DataFolder {
    pub(crate) fn new(
        disk: Box<dyn Files>,
        path: PathBuf,
        rules: Rules,
        now: fn() -> ZonedDateTime,
    ) -> Self {
        let root = Folder::new(disk, path, rules);
        Self {
            player: root.clone(),
            journals: OpenJournals::new(root.clone()),
            root,
            now,
            last_change: 0,
        }
    }

    pub(crate) fn in_memory(files: MemoryFiles, rules: Rules, now: fn() -> ZonedDateTime) -> Self {
        Self::new(Box::new(files), ROOT_IN_MEMORY.into(), rules, now)
    }

    /// In the order of their names.
    pub(crate) fn players(&self) -> Vec<Player> {
        players::all(&self.root)
            .into_iter()
            .map(|(player, _)| player)
            .collect()
    }

    /// The name of the player who was chosen last. `None` for the unnamed one.
    pub(crate) fn last_player(&self) -> Option<String> {
        players::last(&self.root)
    }

    pub(crate) fn save_last_player(&self) {
        players::save_last(&self.root, &self.player);
    }

    /// Chooses a player's folder, and writes nothing. Returns the player, if there is one already.
    pub(crate) fn turn_to(&mut self, name: Option<&str>) -> Option<Player> {
        self.player = players::folder_for(&self.root, name);
        self.journals = OpenJournals::new(self.player.clone());
        let (player, _) = players::find(&self.root, name?)?;
        Some(player)
    }

    /// A player whose name is new is added. A file that cannot be read is reported when that first matters: at a save.
    pub(crate) fn choose_player(&mut self, name: Option<&str>) -> PlayerFiles {
        let mut player = self.turn_to(name);
        if let (Some(name), None) = (name, &player) {
            let new_player = Player::new(name, &self.players());
            players::save(&self.player, &new_player);
            player = Some(new_player);
        }
        self.player_files(player)
    }

    pub(super) fn player_files(&self, player: Option<Player>) -> PlayerFiles {
        PlayerFiles {
            player,
            scores: self
                .player
                .scores()
                .map(|(scores, _)| scores)
                .unwrap_or_default(),
            remembered: remembered::read(&self.player).unwrap_or_default(),
            settings: settings::stored(&self.player),
            unfinished: self.journals.unfinished_games(),
        }
    }

    /// Each player's name and folder, or just the chosen player's. The unnamed player's name is empty.
    pub(crate) fn folders(&self, is_for_all: bool) -> Vec<(String, Folder)> {
        let mut everyone = players::everyone(&self.root);
        everyone.retain(|(_, folder)| is_for_all || folder.path == self.player.path);
        let name_of = |player: Option<Player>| player.map_or(String::new(), |player| player.name);
        everyone
            .into_iter()
            .map(|(player, folder)| (name_of(player), folder))
            .collect()
    }
}

/// What the driver needs before a window opens, or for a command that opens none.
impl DataFolder {
    /// The window that is about to open numbers its changes afresh.
    pub(crate) fn begin_window(&mut self) {
        self.last_change = 0;
    }

    pub(crate) fn take_unfinished(
        &mut self,
        journal_id: JournalId,
    ) -> io::Result<Option<JournalText>> {
        self.journals.take(None, journal_id)
    }

    pub(crate) fn pass_over(&mut self, journal_id: JournalId) {
        self.journals.pass_over(journal_id);
    }

    #[cfg(test)]
    pub(crate) fn journal_name(&self, journal_id: JournalId) -> String {
        self.journals.name_of(journal_id)
    }

    pub(crate) fn histories(&self, is_for_all: bool) -> io::Result<Vec<PlayersGames>> {
        let folders = self.folders(is_for_all).into_iter();
        folders
            .map(|(name, folder)| conditions::read_games(&folder, name))
            .collect()
    }

    pub(crate) fn decks(&self) -> StoredDecks {
        deck_files::read(&self.root, &StoredDecks::default())
    }

    pub(crate) fn make_copy(&self) -> Result<Vec<u8>, Refusal> {
        copy::make(&self.root)
    }

    pub(crate) fn bring_in(
        &self,
        zip: &[u8],
        import_decks: DeckImport,
    ) -> Result<ImportCounts, Refusal> {
        copy::bring_in(&self.root, zip, import_decks)
    }
}

/// Saving. The platform says when.
impl DataFolder {
    pub(crate) fn has_unsaved(&self) -> bool {
        !self.root.files().edits().is_empty()
    }

    pub(crate) fn save(&self) -> Attempt {
        Attempt {
            number: self.last_change,
            ..self.root.files().save()
        }
    }

    /// For a browser, which hears only later that an attempt did not last.
    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn take_back(&self, attempt: &mut Attempt, error: io::Error) {
        let edits = std::mem::take(&mut attempt.done);
        if !edits.is_empty() {
            attempt.error = Some(error);
        }
        self.root.files().restore(edits);
    }

    /// Whether something has been appended that a power cut could still take.
    pub(crate) fn needs_sync(&self) -> bool {
        self.root.files().disk.needs_sync()
    }

    pub(crate) fn sync(&self) {
        self.root.files().disk.sync();
    }
}
