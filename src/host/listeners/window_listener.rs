//! What the window's own events mean for a game.

use super::{closing, deck_reads};
use crate::host::{Page, Session};
use crate::storage::Query;
use crate::toolkit::WindowAdapter;

#[derive(Default)]
pub(crate) struct WindowListener {
    /// X11 reports a loss of focus at start-up, before there was any to lose.
    has_focus: bool,
    has_been_away: bool,
}

impl WindowAdapter<Session> for WindowListener {
    fn window_closing(&mut self, session: &mut Session) {
        closing::close(session);
    }

    fn window_gained_focus(&mut self, session: &mut Session) {
        self.has_focus = true;
        if self.has_been_away {
            // Someone may have changed the files meanwhile.
            session.services.store.ask(Query::Settings);
            session.services.store.ask(Query::Options);
            deck_reads::read_decks_if_shown(session);
        }
    }

    fn window_lost_focus(&mut self, session: &mut Session) {
        session.interrupt();
        let is_counting = matches!(session.page(), Some(Page::Count { .. }));
        if self.has_focus && (session.is_timing() || is_counting) {
            session.show(Page::Pause);
        }
        if self.has_focus {
            session.pages.pause_replay(&mut session.services);
            self.has_been_away = true;
        }
        self.has_focus = false;
    }
}
