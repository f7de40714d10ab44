//! The window reads the decks only when a command needs them, and then afresh.

use super::command::Command;
use super::homework;
use crate::host::{Page, Session};
use crate::storage::{Change, Query, StoredDecks};

/// Performs a command, once the session has all that it needs.
pub(crate) fn run(session: &mut Session, command: Command) {
    if needs_decks(session, &command) {
        session.deck_reads.waiting = Some(command);
        read_decks(session);
    } else {
        command.perform(session);
    }
}

pub(crate) fn read_decks(session: &mut Session) {
    session.deck_reads.unanswered += 1;
    let known = session.library.decks.stored().clone();
    session.services.store.ask(Query::Decks(known));
}

pub(crate) fn send_deck_changes(session: &mut Session) {
    let changes = session.library.decks.take_changes();
    if changes.is_empty() {
        return;
    }
    session.services.store.change(Change::Shared(changes));
    if session.deck_reads.unanswered > 0 {
        read_decks(session);
    }
}

pub(crate) fn take_decks(session: &mut Session, decks: StoredDecks) {
    session.deck_reads.unanswered -= 1;
    if session.deck_reads.unanswered > 0 {
        return;
    }
    session.library.decks.take_stored(decks);
    session.services.photos.forget_unreadable();
    match session.deck_reads.waiting.take() {
        Some(_) if session.pages.sign_off_end().is_some() => {}
        Some(command) => command.perform(session),
        None if matches!(session.page(), Some(Page::Menu)) => homework::list_tasks(session),
        None if session.pages.has_cards() => session.prepare_page(),
        None => {}
    }
}

fn needs_decks(session: &Session, command: &Command) -> bool {
    match command {
        Command::Cards(_) | Command::Show(Page::Cards(_)) => !session.pages.has_cards(),
        Command::Show(page @ Page::Options(options)) => {
            !session.pages.has(page) && options.needs_decks()
        }
        Command::Choose(options) | Command::Start(options) | Command::Switch(options) => {
            options.needs_decks()
        }
        Command::Open(run) | Command::Replace(run) => run.options.needs_decks(),
        Command::NewGame | Command::AskForNewGame | Command::ChangeOption(..) => session
            .playing()
            .is_some_and(|playing| playing.options().needs_decks()),
        _ => false,
    }
}

/// They may have changed elsewhere.
pub(crate) fn read_decks_if_shown(session: &mut Session) {
    if session.pages.has_cards() {
        read_decks(session);
    }
}
