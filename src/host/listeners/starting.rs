//! The ways in which a game comes onto the board: new, continued, or as a replay.

use super::command::Command;
use super::{deck_reads, homework, lock};
use crate::host::application::launch::NewRun;
use crate::host::playthrough::journal;
use crate::host::session::event::Event;
use crate::host::{
    CardsAction, FileSource, First, Options, Page, Playthrough, Question, Replay, Session,
};
use crate::locales::english;
use crate::storage::{Change, JournalId, JournalText, Query};
use crate::toolkit::{Message, Problem};

pub(crate) fn open_first(session: &mut Session, first: First, seed: Option<u64>) {
    if !matches!(first, First::Game(_) | First::Address(_)) {
        session.board.menu_seed = seed;
        session.profile.usual_speed = session.profile.launch_speed;
    }
    let command = match first {
        First::Game(options) => return begin_first_run(session, NewRun { options, seed }),
        First::Continued(playthrough) => return resume(session, *playthrough),
        // No address leads out of the lock.
        _ if session.settings().is_locked => return,
        First::Replay(playthrough) => return watch(session, Ok(*playthrough)),
        First::Link(value) => {
            return Command::Cards(CardsAction::FollowLink(value)).perform(session);
        }
        First::BegunLink(value) => {
            return Command::Cards(CardsAction::GoOnWithLink(value)).perform(session);
        }
        First::Menu => Command::Show(Page::Menu),
        First::Refusal(problem) => {
            log::warn!("{}", english(problem.summary.clone()));
            Command::Show(Page::Error(problem.summary))
        }
        First::Address(options) => Command::Open(NewRun { options, seed }),
    };
    session.prepare_page();
    match session
        .name_in_address
        .clone()
        .filter(|name| !session.profile.is_called(name))
    {
        Some(name) => session.show(
            Question::ChangePlayer {
                name,
                then: Box::new(command),
            }
            .page(),
        ),
        // The driver has read the decks, if it needs them.
        None => command.perform(session),
    }
}

pub(crate) fn choose_game(session: &mut Session, options: Options) {
    let options = options.with_fresh_file(&mut session.services);
    let seed = session.board.menu_seed.take();
    session
        .profile
        .remember_if_named(&options, &mut session.services);
    open(session, NewRun { options, seed });
    session.wait_until_ready();
}

/// The menu then shows this kind, for any player.
pub(crate) fn choose_kind(session: &mut Session, options: Options) {
    session.profile.remember(&options, &mut session.services);
    choose_game(session, options);
}

/// An unfinished game of its kind comes back first. `resume` then asks, unless that is the game wanted.
pub(crate) fn open(session: &mut Session, run: NewRun) {
    let slot = run.options.slot();
    if !session.board.has_unfinished(&slot) {
        return begin_run(session, run);
    }
    session.board.unfinished.wanted = Some(run);
    continue_game(session, &slot);
}

pub(crate) fn begin_run(session: &mut Session, run: NewRun) {
    match run.options.source == FileSource::BuiltIn || run.options.is_homework() {
        true => begin_first_run(session, run),
        false => {
            session.services.emit(Event::Opened(run.options.game.name));
            session
                .profile
                .remember(&run.options, &mut session.services);
            start(session, run.options, run.seed);
        }
    }
}

/// The defaults of a command line or an address must not undo what was set up for a player.
fn begin_first_run(session: &mut Session, NewRun { options, seed }: NewRun) {
    session.services.emit(Event::Opened(options.game.name));
    if options.is_homework() {
        homework::note_begun(session, &options);
    } else if !options.is_default() {
        session
            .profile
            .remember_if_named(&options, &mut session.services);
    }
    start(session, options, seed);
}

pub(crate) fn ask_for_new_game(session: &mut Session) {
    match session.playing().is_some_and(Playthrough::has_progress) {
        true => session.show(Question::EndGame(Box::new(Command::NewGame)).page()),
        false => new_game(session),
    }
}

/// From the Options page, whose choices the menu then keeps for any player.
pub(crate) fn start_and_remember(session: &mut Session, options: Options) {
    let options = options.with_fresh_file(&mut session.services);
    session.profile.remember(&options, &mut session.services);
    start(session, options, session.board.seed_in_run());
}

pub(crate) fn new_game(session: &mut Session) {
    if let Some(playing) = session.playing() {
        let options = playing
            .next_options()
            .with_fresh_file(&mut session.services);
        start(session, options, session.board.seed_in_run());
    }
}

pub(crate) fn change_option(session: &mut Session, key: &str, value: &str) {
    let Some(playing) = session
        .playing()
        .filter(|game| game.options().get(key) != value)
    else {
        return;
    };
    let changed = playing.options().with_above_all(key, value);
    match playing.is_in_progress() {
        true => session.show(Question::EndGame(Box::new(Command::Switch(changed))).page()),
        false => switch_to(session, changed),
    }
}

pub(crate) fn switch_to(session: &mut Session, options: Options) {
    let options = options.with_fresh_file(&mut session.services);
    session
        .profile
        .remember_if_named(&options, &mut session.services);
    start(session, options, session.board.seed_in_run());
}

pub(crate) fn continue_game(session: &mut Session, slot: &str) {
    let is_wanted =
        |other: &mut Playthrough| other.options().slot() == slot && other.is_unfinished();
    let on_board = session.board.playing.take_if(is_wanted);
    match on_board.or_else(|| session.board.unfinished.previous.take_if(is_wanted)) {
        Some(playthrough) => resume(session, playthrough),
        None => session
            .board
            .unfinished
            .fetch(Some(slot.to_owned()), &mut session.services),
    }
}

/// A damaged journal gives way to the next, so that it hides no good one.
pub(crate) fn continue_journal(
    session: &mut Session,
    journal_id: JournalId,
    text: Option<JournalText>,
) {
    let damage = session.board.unfinished.damage.take();
    let Some(text) = text else {
        session.board.unfinished.stored.clear();
        session.services.store.ask(Query::UnfinishedGames);
        match session.board.unfinished.wanted.take() {
            Some(run) => {
                deck_reads::run(session, Command::Replace(run));
                session.services.warn_of_all(Vec::from_iter(damage));
            }
            None => session.fail(
                damage
                    .unwrap_or(Problem::error(Message::new("journal-taken")))
                    .summary,
            ),
        }
        return lock::keep_to_the_lock(session);
    };
    match journal::restore(&text, &session.library) {
        Ok(mut playthrough) => {
            playthrough.journal.journal_id = journal_id;
            resume(session, playthrough);
            session.services.warn_of_all(Vec::from_iter(damage));
        }
        Err(problem) => {
            session.board.unfinished.damage = damage.or(Some(problem));
            session.services.store.change(Change::PassOver(journal_id));
            session.services.store.ask(Query::UnfinishedGames);
            // With no game wanted, any other will do.
            let wanted = session.board.unfinished.wanted.as_ref();
            let slot = wanted.map(|run| run.options.slot());
            session.board.unfinished.fetch(slot, &mut session.services);
        }
    }
}

/// An unfinished game comes back paused. That counts as looking away from it.
pub(crate) fn resume(session: &mut Session, playthrough: Playthrough) {
    read_pictures_of(session, &playthrough);
    session.interrupt();
    session
        .board
        .resume(playthrough, &session.profile, &mut session.services);
    uncover_board(session);
    let wanted = session.board.unfinished.wanted.take();
    session.show(match wanted.filter(|run| !is_on_the_board(session, run)) {
        Some(run) => Question::EndGame(Box::new(Command::Replace(run))).page(),
        None => Page::Pause,
    });
}

pub(crate) fn watch(session: &mut Session, whole: Result<Playthrough, Problem>) {
    let replay = whole.and_then(|whole| match session.pages.row_to_watch.take() {
        Some(row) => Replay::of_row(whole, &row, session.services.now),
        None => Replay::new(whole, session.services.now),
    });
    match replay {
        Ok(replay) => {
            read_pictures_of(session, &replay.playthrough);
            session.show(Page::Replay);
            replay.add_opening_effects(&mut session.services.effects);
            session.pages.replay = Some(replay);
            session.prepare_page();
        }
        Err(problem) => session.fail(problem.summary),
    }
}

/// Every new game begins here.
fn start(session: &mut Session, options: Options, chosen_seed: Option<u64>) {
    let new = match session
        .board
        .prepare(options, chosen_seed, &session.profile)
    {
        Ok(new) => new,
        Err(problem) => return session.fail(problem.summary),
    };
    session.interrupt();
    session
        .profile
        .note_recent_file(new.options(), &mut session.services);
    session
        .board
        .start(new, &mut session.profile, &mut session.services);
    uncover_board(session);
}

fn is_on_the_board(session: &Session, run: &NewRun) -> bool {
    session
        .playing()
        .is_some_and(|Playthrough { recording, .. }| {
            let carried_on = session.profile.with_what_is_carried(&run.options);
            let is_alike =
                recording.options.is_like(&run.options) || recording.options.is_like(&carried_on);
            let has_the_seed = recording.has_known_seed.then_some(recording.seed) == run.seed;
            is_alike && (has_the_seed || run.options.is_homework())
        })
}

/// A journal has a saved deck's words, but not its pictures.
fn read_pictures_of(session: &mut Session, game: &Playthrough) {
    if game.options().source.is_saved_deck() {
        deck_reads::read_decks(session);
    }
}

fn uncover_board(session: &mut Session) {
    let own_keys = session
        .playing()
        .map_or(&[][..], |playing| &playing.game.own_keys);
    if let Some(clash) = session
        .profile
        .preferences
        .values
        .clash_with_board(own_keys)
    {
        session.services.warn(clash);
    }
    session.pages.stack.clear();
    session.prepare_page();
    session.apply_settings();
}
