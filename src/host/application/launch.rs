//! What a host is given as its window opens.

use crate::host::{Library, Options, Playthrough, SoundState, Speed};
use crate::locales::Language;
use crate::sound::Cue;
use crate::sound::speech::{SpeechNews, Utterance};
use crate::storage::{JournalId, PlayerFiles, Store};
use crate::toolkit::photo::Decoder;
use crate::toolkit::{Problem, Worker};

/// The ticket of a game that is continued as the window opens.
pub(crate) const FIRST_JOURNAL: JournalId = 0;

/// From the driver.
pub(crate) struct Launch {
    pub library: Library,
    pub first: First,
    pub player_files: PlayerFiles,
    /// Of damaged journals that were passed over.
    pub warnings: Vec<Problem>,
    /// These two are for the first game, or with none for the menu.
    pub seed: Option<u64>,
    pub speed: Speed,
    pub is_muted: bool,
    /// The player that a web page's address names. If it is not the chosen one, the window asks.
    pub name_in_address: Option<String>,
    /// What was written on the way here, such as a new player, has not been saved.
    pub has_unsaved: bool,
    /// A web page's, as it was given.
    pub address: String,
}

/// The first game of a run. A chosen seed lasts through New Game, and ends with the run.
#[derive(Clone)]
pub(crate) struct NewRun {
    pub options: Options,
    pub seed: Option<u64>,
}

pub(crate) enum First {
    Menu,
    /// From the command line, which always starts afresh.
    Game(Options),
    /// From an address, which continues its game if that is unfinished.
    Address(Options),
    Continued(Box<Playthrough>),
    Replay(Box<Playthrough>),
    /// The menu, under the reason why something else would not open.
    Refusal(Problem),
    /// A link to a deck, from after its key.
    Link(String),
    /// The same, for a tab whose player has begun that homework.
    BegunLink(String),
}

/// From the platform.
pub(crate) struct Machine {
    pub store: Store,
    pub speaker: Box<dyn Worker<Cue, SoundState>>,
    pub voice: Box<dyn Worker<Utterance, SpeechNews>>,
    pub decoder: Decoder,
    pub device: Device,
    /// For when the player has chosen none.
    pub fresh_seed: u64,
    /// A web page's own, without what follows the `#`.
    pub page_address: Option<String>,
}

/// What the program runs on, and what its user has asked of all programs.
#[derive(Clone, Copy)]
pub(crate) struct Device {
    pub language: Language,
    pub has_command_key: bool,
    /// A browser keeps some keys for itself, and a page cannot close.
    pub is_browser: bool,
    /// A browser may clear what a page has stored, unless it has promised not to.
    pub may_lose_store: bool,
    pub has_share_sheet: bool,
    pub is_touch: bool,
    pub wants_less_motion: bool,
}
