//! Closing the window. It signs off while the store saves, and asks if that fails.

use std::time::Duration;

use crate::host::session::event::Event;
use crate::host::{Page, Question, Session};

const SIGN_OFF: Duration = Duration::from_secs(1);

/// Signs off, or at a second request ends at once.
pub(crate) fn close(session: &mut Session) {
    let is_second_request = session.pages.sign_off_end().is_some();
    // A store that does not answer at all must not hold the window.
    session.is_closing_anyway |= is_second_request && session.services.store.warning().is_none();
    if !session.services.store.is_all_saved() {
        session.services.store.save_now();
    }
    session.interrupt();
    session.services.emit(Event::Closing);
    if session.playing().is_some() {
        session.services.emit(Event::Hushed);
    }
    let wait = if is_second_request {
        Duration::ZERO
    } else {
        SIGN_OFF
    };
    session.board.celebration = None;
    session.pages.open(Page::Goodbye {
        until: session.services.now + wait,
    });
    session.prepare_page();
}

pub(crate) fn close_anyway(session: &mut Session) {
    session.is_closing_anyway = true;
    close(session);
}

pub(crate) fn has_finished(session: &Session) -> bool {
    let has_signed_off = session
        .pages
        .sign_off_end()
        .is_some_and(|end| end <= session.services.now);
    has_signed_off && (session.is_closing_anyway || session.services.store.is_all_saved())
}

/// A save has failed.
pub(crate) fn ask_if_closing(session: &mut Session) {
    if session.pages.sign_off_end().is_some() && !session.is_closing_anyway {
        session.pages.stack.pop();
        session.show(Question::Close.page());
    }
}

/// Once all is saved, the question has no point.
pub(crate) fn close_if_saved(session: &mut Session) {
    if matches!(session.page(), Some(Page::Question(Question::Close)))
        && session.services.store.is_all_saved()
    {
        close(session);
    }
}
