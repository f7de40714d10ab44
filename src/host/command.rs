//! The host's actions, and what each does to the session.

use std::ffi::OsStr;

use super::GameEntry;
use super::game::AnyAction;
use super::session::{Cover, Session};
use crate::toolkit::window::Request;

#[derive(Clone)]
pub(crate) enum Command {
    Game(AnyAction),
    NewGame,
    Show(Cover),
    Back,
    Start {
        entry: &'static GameEntry,
        board: Option<&'static str>,
    },
    Mute,
    FullScreen,
    ListComponents,
    Quit,
}

impl Command {
    pub(crate) fn perform(self, session: &mut Session) {
        match self {
            Self::Game(action) => session.with_game(|game, context| game.perform(&action, context)),
            Self::NewGame => session.new_game(),
            Self::Show(cover) => session.show(cover),
            Self::Back => session.go_back(),
            Self::Start { entry, board } => session.launch(entry, board.map(OsStr::new)),
            Self::Mute => session.context.toggle_mute(),
            Self::FullScreen => session.requests.push(Request::ToggleFullScreen),
            // It reads the view, not the session, so the host answers it.
            Self::ListComponents => {}
            Self::Quit => session.close(),
        }
    }

    pub(crate) fn release(self, session: &mut Session) {
        if let Self::Game(action) = self {
            session.with_game(|game, context| game.release(&action, context));
        }
    }
}
