//! The pages that hide the board and stop its clock.

use crate::decks::SavedDeck;
use std::time::Duration;

use super::combination::Combination;
use super::question::Question;
use crate::host::settings::Preset;
use crate::host::{CardsPage, Options};
use crate::storage::{Player, WrongResult};
use crate::toolkit::{Message, Shortcut};

#[derive(Clone)]
pub(crate) enum Page {
    Pause,
    /// A new game waits until the player is ready. A browser also gives no sound until the first tap.
    Start,
    /// The game shows, and goes on at `until`.
    Count {
        until: Duration,
    },
    Unlock(Combination),
    Help,
    Menu,
    /// The ways to play a game. The options are those that the player last used.
    Kinds(Options),
    /// More about the result on the board.
    Statistics,
    /// With the options as they have been changed so far.
    Options(Options),
    Question(Question),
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
    /// Everyone's bests.
    Compare,
    /// With the number of the series that has been chosen.
    History(Option<usize>),
    /// Offers to move a result to another player, or to remove it.
    WrongResult(Box<WrongResult>),
    Replay,
    Cards(CardsPage),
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
            Self::Kinds(_) => "kinds",
            Self::Statistics => "statistics",
            Self::Options(_) => "options",
            Self::Question(_) => "question",
            Self::Settings => "settings",
            Self::Keys => "keys",
            Self::NewKey { .. } => "new key",
            Self::Players => "players",
            Self::PlayerForm { .. } => "player form",
            Self::Compare => "compare",
            Self::WrongResult(_) => "wrong result",
            Self::History(_) => "history",
            Self::Replay => "replay",
            Self::Cards(page) => page.name(),
            Self::Error(_) => "error",
            Self::Goodbye { .. } => "goodbye",
        }
    }

    /// While it asks who is to do that.
    pub(crate) fn homework_on_offer(&self) -> Option<&SavedDeck> {
        match self {
            Self::Cards(page) => page.homework_on_offer(),
            _ => None,
        }
    }

    /// Its main button is always at the window's foot.
    pub(crate) fn is_a_form(&self) -> bool {
        matches!(
            self,
            Self::Options(_) | Self::PlayerForm { .. } | Self::Cards(_)
        )
    }

    /// It has said its piece once another page opens.
    pub(crate) fn is_fleeting(&self) -> bool {
        matches!(
            self,
            Self::Count { .. }
                | Self::Unlock(_)
                | Self::Error(_)
                | Self::Question(_)
                | Self::NewKey { .. }
        )
    }
}
