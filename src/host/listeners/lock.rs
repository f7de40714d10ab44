//! The child lock. `Command::passes_the_lock` says what it lets through.

use super::command::Command;
use super::{deck_reads, settings, starting};
use crate::host::session::combination::{Combination, LockKey, Verdict};
use crate::host::settings::LOCK;
use crate::host::{Page, Question, Session};

/// The section of the remembered options that names the game to come back to.
const SECTION: &str = "locked";
const GAME_KEY: &str = "game";

/// Under the lock there is a game on the board, and no page but a pause over it.
pub(crate) fn keep_to_the_lock(session: &mut Session) {
    if !session.settings().is_locked || session.pages.sign_off_end().is_some() {
        return;
    }
    let is_allowed = |page: &Page| {
        matches!(
            page,
            Page::Pause
                | Page::Start
                | Page::Count { .. }
                | Page::Unlock(_)
                | Page::Question(Question::Close)
        )
    };
    let Some(options) = session.playing().map(|playing| playing.options().clone()) else {
        let names = session.profile.remembered.values(SECTION, GAME_KEY);
        let game = names
            .first()
            .and_then(|name| session.library.game_called(name));
        let game = game.unwrap_or(&session.library.games[0]);
        let options = session.profile.usual_options(game);
        return match session.board.has_unfinished(&options.slot()) {
            true => starting::continue_game(session, &options.slot()),
            false => deck_reads::run(session, Command::Choose(options)),
        };
    };
    if session.profile.remembered.values(SECTION, GAME_KEY) != [options.game.name]
        || !session
            .profile
            .usual_options(options.game)
            .is_like(&options)
    {
        session.profile.remember(&options, &mut session.services);
        session.profile.keep(
            SECTION,
            vec![(GAME_KEY.to_owned(), options.game.name.to_owned())],
            &mut session.services,
        );
    }
    if !session.pages.stack.iter().all(is_allowed) {
        session.pages.stack = vec![Page::Pause];
        session.prepare_page();
    }
}

/// The question has been answered.
pub(crate) fn lock(session: &mut Session) {
    session.go_back();
    settings::change_setting(session, LOCK.key, "on");
}

pub(crate) fn ask_to_unlock(session: &mut Session) {
    session.pages.tries += 1;
    let seed = session
        .playing()
        .map_or(0, |playing| playing.recording.seed);
    let switch_keys = session.profile.preferences.values.switch_keys();
    let combination = Combination::new(seed.wrapping_add(session.pages.tries.into()), &switch_keys);
    session.show(Page::Unlock(combination));
}

/// One wrong press, and the game is back.
pub(crate) fn press_lock_key(session: &mut Session, lock_key: LockKey) {
    let Some(Page::Unlock(combination)) = session.pages.stack.last_mut() else {
        return;
    };
    match combination.judge(lock_key, session.input_device) {
        Verdict::GoesOn => {}
        Verdict::Wrong => session.go_back(),
        Verdict::Opens => {
            settings::change_setting(session, LOCK.key, "off");
            session.go_back();
        }
    }
}
