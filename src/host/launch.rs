//! What a host is given as its window opens.

use super::{GameEntry, Library, Options, Playthrough, Problem, SoundState, Speed, WorkshopAction};
use crate::locales::Language;
use crate::sound::Cue;
use crate::sound::speech::{SpeechNews, Utterance};
use crate::storage::{PlayerFiles, Store, Ticket};
use crate::toolkit::Worker;
use crate::toolkit::photo::Decoder;

/// The ticket of a game that is continued as the window opens.
pub(crate) const FIRST_TICKET: Ticket = 0;

/// From the driver.
pub(crate) struct Launch {
    pub library: Library,
    pub first: First,
    pub player_files: PlayerFiles,
    /// Of damaged journals that were passed over.
    pub warnings: Vec<Problem>,
    pub seed: Option<u64>,
    pub speed: Speed,
    pub is_muted: bool,
}

pub(crate) enum First {
    Menu,
    Game(Options),
    Continued(Box<Playthrough>),
    Replay(Box<Playthrough>),
    /// The menu, under the reason why something else would not open.
    Refusal(Problem),
    /// A game's workshop, which follows a link.
    Workshop(&'static GameEntry, WorkshopAction),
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
    pub is_touch: bool,
    pub wants_less_motion: bool,
}
