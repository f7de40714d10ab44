//! What a window can ask of the store, and the replies. This is the only road to the saved files.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::PathBuf;

use super::conditions::{Conditions, PlayersGames};
use super::copy::Refusal;
use super::journals::JournalStatus;
use super::series::Series;
use super::{
    DeckImport, Folder, HistoryRow, ImportCounts, JournalId, JournalText, Player, Remembered,
    Scores, SettingChange, SharedChange, StoredDecks, StoredSettings, WrongResult,
};
use crate::toolkit::Message;

/// The store does each in turn, for the player who was chosen last.
pub(crate) enum StoreRequest {
    /// A window numbers its changes from 1. Each is answered by `Saved` or `NotSaved`.
    Change(u64, Change),
    /// Tries at once to save what is waiting. It is answered in the same way.
    Save,
    Read(Query),
}

pub(crate) enum Change {
    /// A name that is new adds a player.
    ChoosePlayer(Option<String>),
    /// With their first settings, and their first options by game.
    AddPlayer {
        player: Player,
        settings: Vec<SettingChange>,
        options: Vec<(&'static str, Vec<(String, String)>)>,
    },
    EditPlayer {
        old_name: String,
        player: Player,
    },
    RemovePlayer(String),
    SaveBest {
        name: String,
        score: u32,
        journal_id: JournalId,
    },
    SaveOptions {
        section: String,
        pairs: Vec<(String, String)>,
    },
    SaveSettings(Vec<SettingChange>),
    WriteJournal {
        journal_id: JournalId,
        slot: String,
        lines: String,
        status: JournalStatus,
    },
    CloseJournal(JournalId),
    /// The journal is damaged, and is not to be offered again.
    PassOver(JournalId),
    AddToHistory {
        row: Box<HistoryRow>,
        conditions: Conditions,
        journal_id: JournalId,
    },
    /// To the player of this name, or to the unnamed one.
    MoveResult(Box<WrongResult>, Option<String>),
    RemoveResult(Box<WrongResult>),
    /// A zip of another data folder.
    BringIn(Vec<u8>, DeckImport),
    /// A copy has been saved today.
    NoteCopy,
    Shared(Vec<SharedChange>),
    /// Runs a clean-up on the whole data folder. If it fails, nothing is lost.
    Tidy(fn(&Folder) -> io::Result<()>),
}

pub(crate) enum Query {
    Players,
    Settings,
    Options,
    UnfinishedGames,
    /// With no slot, from any. The window then has that journal open.
    TakeUnfinished {
        slot: Option<String>,
        journal_id: JournalId,
    },
    Journal(String),
    History,
    /// Every row, of the chosen player or of everyone.
    Histories {
        is_for_all: bool,
    },
    EveryonesBests,
    /// Of the games that were played as this one was.
    EarlierScores(Box<HistoryRow>),
    /// With what the window has already.
    Decks(StoredDecks),
    /// A zip of every player's files.
    Copy,
}

pub(crate) enum StoreReply {
    /// Every change up to this number is saved.
    Saved {
        number: u64,
        /// Where a damaged score file has been kept.
        damaged_copy: Option<PathBuf>,
    },
    /// The store keeps what it could not save, and tries again when it is asked to.
    NotSaved(Message),
    /// The change cannot be made, now or later.
    Refused(Message),
    CannotRead(Message),
    Chosen(PlayerFiles),
    Players(Vec<Player>),
    /// With those that other windows have set.
    Scores(Scores),
    /// A result has gone, so these replace the bests that the window knows.
    ScoresCorrected(Scores),
    Settings(StoredSettings),
    Options(Remembered),
    EarlierScores(Vec<u32>),
    Unfinished(Vec<String>),
    /// With no text if another window was quicker.
    Taken {
        journal_id: JournalId,
        text: Option<JournalText>,
    },
    Journal(Option<JournalText>),
    History(History),
    Histories(Vec<PlayersGames>),
    EveryonesBests(EveryonesBests),
    Decks(StoredDecks),
    Copy {
        file_name: String,
        zip: Vec<u8>,
    },
    /// With the chosen player's files as they are now.
    BroughtIn(ImportCounts, PlayerFiles),
    CopyRefused(Refusal),
}

/// What a window needs to know of a player from the start.
#[derive(Debug)]
pub(crate) struct PlayerFiles {
    /// `None` for the unnamed player.
    pub player: Option<Player>,
    pub scores: Scores,
    pub remembered: Remembered,
    pub settings: StoredSettings,
    /// The names of the games that can be continued, the latest first.
    pub unfinished: Vec<String>,
}

/// All that the History page shows.
pub(crate) struct History {
    /// The one last played first.
    pub series: Vec<Series>,
    pub game_count: usize,
    /// The journals that are still there to watch.
    pub journals: HashSet<String>,
}

pub(crate) struct EveryonesBests {
    pub players: Vec<(Option<Player>, Scores)>,
    /// The options that each best was set with, by the best's name.
    pub options: BTreeMap<String, Vec<(String, String)>>,
}
