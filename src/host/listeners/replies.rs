//! What the store has to say, and which part of the session hears it.

use super::{closing, deck_reads, files, homework, lock, starting};
use crate::host::playthrough::journal;
use crate::host::session::bests::Bests;
use crate::host::session::progress::Progress;
use crate::host::{Page, Session, brought_in, copy_refused, score_rules};
use crate::storage::StoreReply;
use crate::toolkit::{Message, Request};

/// Each move is answered with `Saved`, which as a rule changes nothing on the board.
pub(crate) fn would_show(session: &Session, reply: &StoreReply) -> bool {
    let is_routine = matches!(
        reply,
        StoreReply::Saved {
            damaged_copy: None,
            ..
        }
    ) && !session.services.store.has_news_to_come();
    !is_routine || session.page().is_some()
}

pub(crate) fn take_reply(session: &mut Session, reply: StoreReply) {
    let services = &mut session.services;
    let shows_history = matches!(session.pages.top(), Some(Page::History(_)));
    match reply {
        StoreReply::Saved {
            number,
            damaged_copy,
        } => {
            for notice in services.store.note_saved(number) {
                services.inform(notice);
            }
            if let Some(copy) = damaged_copy {
                services
                    .warn(Message::new("scores-damaged").with("copy", copy.display().to_string()));
            }
            closing::close_if_saved(session);
        }
        StoreReply::NotSaved(cause) => {
            services.store.note_failure(cause, services.now);
            closing::ask_if_closing(session);
        }
        StoreReply::Refused(reason) => services.warn_unless_showing(reason),
        StoreReply::CannotRead(cause) => {
            // The history would only ask again when the error is closed.
            if shows_history && session.pages.progress.is_none() {
                session.go_back();
            }
            session.fail(Message::new("cannot-read").with("cause", cause));
        }
        StoreReply::Chosen(files) => {
            session.turn_to(files);
            session.apply_settings();
            session.prepare_page();
            if let Some(command) = session.awaits_player.take()
                && !session.settings().is_locked
            {
                deck_reads::run(session, command);
            }
            lock::keep_to_the_lock(session);
        }
        StoreReply::Decks(decks) => deck_reads::take_decks(session, decks),
        // Nothing may start or open behind the sign-off.
        _ if session.pages.sign_off_end().is_some() => {}
        StoreReply::Histories(histories) => files::give_history(session, histories),
        StoreReply::Players(players) => session.pages.players = players,
        StoreReply::EveryonesBests(bests) => session.pages.everyones_bests = Some(bests),
        StoreReply::Scores(scores) => session.profile.bests.learn(&scores),
        StoreReply::ScoresCorrected(scores) => {
            session.profile.bests = Bests::new(score_rules(session.library.games));
            session.profile.bests.learn(&scores);
            services
                .store
                .inform_when_saved(Message::new("result-corrected"));
        }
        StoreReply::Settings(stored) if stored != session.profile.preferences.stored => {
            session.profile.preferences.take_stored(stored, services);
            session.apply_settings();
            lock::keep_to_the_lock(session);
        }
        StoreReply::Options(stored) => homework::catch_up(session, &stored),
        StoreReply::EarlierScores(scores) => session.board.earlier_scores = scores,
        StoreReply::Unfinished(games) => session.board.unfinished.stored = games,
        StoreReply::Taken { journal_id, text } => {
            starting::continue_journal(session, journal_id, text)
        }
        StoreReply::Journal(Some(text)) => {
            starting::watch(session, journal::restore(&text, &session.library))
        }
        StoreReply::Journal(None) => session.fail(Message::new("journal-gone")),
        StoreReply::History(history) if shows_history => {
            session.pages.progress = Some(Progress::new(history, session.library.games));
        }
        StoreReply::Copy { file_name, zip } => {
            services.requests.push(Request::SaveFile {
                name: file_name,
                bytes: zip,
            });
            session.pages.is_saving_a_copy = true;
        }
        StoreReply::BroughtIn(counts, files) => {
            services.store.inform_when_saved(brought_in(&counts));
            session.board.unfinished.stored = files.unfinished.clone();
            session.profile.take_in(files, services);
            session.apply_settings();
            session.prepare_page();
            lock::keep_to_the_lock(session);
            deck_reads::read_decks_if_shown(session);
        }
        StoreReply::CopyRefused(refusal) => session.fail(copy_refused(&refusal)),
        StoreReply::Settings(_) | StoreReply::History(_) => {}
    }
}
