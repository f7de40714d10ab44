//! The pages that hide the board and stop its clock, and the stack that they lie in.

use std::time::Duration;

use super::Options;
use crate::storage::players::Player;
use crate::toolkit::Message;

#[derive(Clone)]
pub(crate) enum Page {
    Pause,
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
    },
    Players,
    /// A new player, or the one called `old_name`, as changed so far.
    PlayerCard {
        old_name: Option<String>,
        player: Player,
    },
    /// Asks whether to remove the player of this name.
    Removal(String),
    /// With the number of the series that has been chosen.
    History(Option<usize>),
    Replay,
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
            Self::Help => "help",
            Self::Menu => "menu",
            Self::Options(_) => "options",
            Self::Question(_) => "question",
            Self::Settings => "settings",
            Self::Keys => "keys",
            Self::NewKey { .. } => "new key",
            Self::Players => "players",
            Self::PlayerCard { .. } => "player card",
            Self::Removal(_) => "removal",
            Self::History(_) => "history",
            Self::Replay => "replay",
            Self::Error(_) => "error",
            Self::Goodbye { .. } => "goodbye",
        }
    }

    /// It has said its piece once another page opens.
    fn is_fleeting(&self) -> bool {
        matches!(
            self,
            Self::Error(_) | Self::Question(_) | Self::Removal(_) | Self::NewKey { .. }
        )
    }
}

/// The last is on top.
#[derive(Default)]
pub(super) struct Pages(Vec<Page>);

impl Pages {
    pub(super) fn top(&self) -> Option<&Page> {
        self.0.last()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|page| page.name() == name)
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Opening a page that is open goes back to it, so that what was below it stays below.
    pub(super) fn open(&mut self, page: Page) {
        if let Some(index) = self.0.iter().position(|open| open.name() == page.name()) {
            self.0.truncate(index);
        }
        self.0.retain(|open| !open.is_fleeting());
        self.0.push(page);
    }

    pub(super) fn close_top(&mut self) {
        self.0.pop();
    }

    pub(super) fn close_all(&mut self) {
        self.0.clear();
    }
}
