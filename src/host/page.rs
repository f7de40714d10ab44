//! The pages that hide the board and stop its clock.

use super::GameEntry;
use super::lock::Combination;
use super::settings::Preset;
use crate::toolkit::Shortcut;
use std::time::Duration;

use super::Options;
use crate::storage::players::Player;
use crate::toolkit::Message;

#[derive(Clone)]
pub(crate) enum Page {
    Pause,
    /// A browser gives no sound until the first tap, so a new game waits for one.
    Start,
    /// The game shows, and goes on at `until`.
    Count {
        until: Duration,
    },
    Unlock(Combination),
    Help,
    Menu,
    /// With the options as they have been changed so far.
    Options(Options),
    /// Asks whether to end the game in progress, for one with these options.
    Question(Options),
    Settings,
    Keys,
    /// Waits for an intent's new key, and says why the last one would not do.
    NewKey {
        intent: &'static str,
        refusal: Option<Message>,
        /// That key, if it can change places with this one.
        swap: Option<Shortcut>,
    },
    Players,
    /// A new player, or the one called `old_name`, as changed so far.
    PlayerForm {
        old_name: Option<String>,
        player: Player,
        preset: Preset,
    },
    /// Asks whether to remove the player of this name.
    Removal(String),
    /// With the number of the series that has been chosen.
    History(Option<usize>),
    Replay,
    /// This game's.
    Workshop(&'static GameEntry),
    Error(Message),
    /// The sign-off runs on wall time, so that a paused game still closes.
    Goodbye {
        until: Duration,
    },
}

impl Page {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Pause => "pause",
            Self::Start => "start",
            Self::Count { .. } => "count",
            Self::Unlock(_) => "unlock",
            Self::Help => "help",
            Self::Menu => "menu",
            Self::Options(_) => "options",
            Self::Question(_) => "question",
            Self::Settings => "settings",
            Self::Keys => "keys",
            Self::NewKey { .. } => "new key",
            Self::Players => "players",
            Self::PlayerForm { .. } => "player form",
            Self::Removal(_) => "removal",
            Self::History(_) => "history",
            Self::Replay => "replay",
            Self::Workshop(_) => "workshop",
            Self::Error(_) => "error",
            Self::Goodbye { .. } => "goodbye",
        }
    }

    /// It has said its piece once another page opens.
    pub(super) fn is_fleeting(&self) -> bool {
        matches!(
            self,
            Self::Count { .. }
                | Self::Unlock(_)
                | Self::Error(_)
                | Self::Question(_)
                | Self::Removal(_)
                | Self::NewKey { .. }
        )
    }
}
