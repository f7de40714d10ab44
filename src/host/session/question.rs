//! What is asked before something is lost, or changed in a way that is hard to undo.

use super::page::Page;
use crate::host::Command;
use crate::storage::WrongResult;

#[derive(Clone)]
pub(crate) enum Question {
    /// The command would start a new game in place of one that is unfinished.
    EndGame(Box<Command>),
    /// An address names another player. Either way, the rest of it is then carried out.
    ChangePlayer {
        name: String,
        then: Box<Command>,
    },
    RemovePlayer(String),
    RemoveResult(Box<WrongResult>),
    ResetSettings,
    Lock,
    /// Not everything is saved.
    Close,
}

impl Question {
    pub(crate) fn page(self) -> Page {
        Page::Question(self)
    }

    /// The command that asks it.
    pub(crate) fn ask(self) -> Command {
        Command::Show(self.page())
    }
}
