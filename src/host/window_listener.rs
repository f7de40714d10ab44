//! What the window's own events mean for a game.

use super::Page;
use super::session::Session;
use crate::storage::Errand;
use crate::toolkit::WindowAdapter;

#[derive(Default)]
pub(super) struct WindowListener {
    /// X11 reports a loss of focus at start-up, before there was any to lose.
    has_focus: bool,
    has_been_away: bool,
}

impl WindowAdapter<Session> for WindowListener {
    fn window_closing(&mut self, session: &mut Session) {
        session.close();
    }

    fn window_gained_focus(&mut self, session: &mut Session) {
        self.has_focus = true;
        if self.has_been_away {
            // Someone may have changed the files meanwhile.
            session.world.store.send(Errand::ReadSettings);
            session.at_workshop(|workshop, desk| workshop.refresh(desk));
        }
    }

    fn window_lost_focus(&mut self, session: &mut Session) {
        session.interrupt();
        let is_counting = matches!(session.page(), Some(Page::Count { .. }));
        if self.has_focus && (session.is_timing() || is_counting) {
            session.show(Page::Pause);
        }
        if self.has_focus {
            session.pages.pause_replay(&mut session.world);
            self.has_been_away = true;
        }
        self.has_focus = false;
    }
}
