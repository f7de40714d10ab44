//! What the window's own events mean for a game.

use super::session::Session;
use super::{Page, StepInput};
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
            session.read_settings_again();
        }
    }

    fn window_lost_focus(&mut self, session: &mut Session) {
        session.tell_game(StepInput::Interrupt);
        if self.has_focus && session.is_timing() {
            session.show(Page::Pause);
        }
        if self.has_focus {
            session.pause_replay();
            self.has_been_away = true;
        }
        self.has_focus = false;
    }
}
