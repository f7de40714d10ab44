//! From a deck to a game: free play, or homework.

use super::CardsPage;
use super::button_listener::{Action, ask, show, show_deck};
use super::page::Topic;
use crate::decks::share::link;
use crate::decks::{Origin, PlayOptions, SavedDeck};
use crate::host::application::launch::NewRun;
use crate::host::listeners::command::Command;
use crate::host::listeners::{deck_reads, players};
use crate::host::options::homework_slot;
use crate::host::session::Session;
use crate::host::{FileKind, HOMEWORK, Options};
use crate::toolkit::Message;

pub(super) fn follow_link(session: &mut Session, value: &str) -> Result<(), Message> {
    let deck = link::unpack(value)?.keep(&session.library.decks);
    begin_homework(session, deck);
    Ok(())
}

pub(super) fn go_on_with_link(session: &mut Session, value: &str) -> Result<(), Message> {
    let deck = link::unpack(value)?.keep(&session.library.decks);
    let record = session.library.decks.record_of(session.profile.name());
    let has_a_result = record
        .of_deck(&deck.label())
        .is_some_and(|own| !own.homework.is_empty());
    // To begin again would look as if the result were lost.
    if has_a_result && !session.board.has_unfinished(&homework_slot(&deck.id)) {
        show_deck(session, deck.clone());
        return super::sending::hand_in_latest(session, &deck.id);
    }
    let player = session.profile.name().unwrap_or_default().to_owned();
    do_homework(session, deck, &player)
}

/// A device is often shared, so it always asks who is playing.
pub(super) fn begin_homework(session: &mut Session, deck: SavedDeck) {
    let saved = session.library.decks.load(&deck.id);
    show_deck(session, saved.unwrap_or_else(|_| deck.clone()));
    // The language would be kept in the open deck, so that must be the one to play.
    let can_ask = session.pages.cards.deck.origin != Origin::Changed;
    let reads_all = session.settings().has_voice;
    if !(can_ask && asks_for_a_language(session, deck.options, reads_all, Action::Homework)) {
        ask(session, Topic::Player(Box::new(deck)), "");
    }
}

pub(super) fn do_homework(
    session: &mut Session,
    deck: SavedDeck,
    player: &str,
) -> Result<(), Message> {
    let rules = deck.options.for_homework();
    let run = run_with(session, deck, rules, true)?;
    players::run_as(session, player.to_owned(), Command::Open(run));
    Ok(())
}

/// A deck that was sent here is homework.
pub(super) fn play_as_usual(session: &mut Session) -> Result<(), Message> {
    let deck = &session.pages.cards.deck;
    if deck.origin != Origin::Received {
        return play(session, deck.free_options(), Action::Play);
    }
    begin_homework(session, deck.clone());
    Ok(())
}

/// Plays the open deck freely. `again` is done once a language has been asked for.
pub(super) fn play(
    session: &mut Session,
    options: PlayOptions,
    again: Action,
) -> Result<(), Message> {
    if !asks_for_a_language(session, options, session.settings().has_voice, again) {
        let run = run_with(session, session.pages.cards.deck.clone(), options, false)?;
        deck_reads::run(session, Command::Open(run));
    }
    Ok(())
}

/// Says whether it had to: a side of the open deck will be read aloud, and its language is not known.
pub(super) fn asks_for_a_language(
    session: &mut Session,
    options: PlayOptions,
    reads_all: bool,
    then: Action,
) -> bool {
    let deck = &session.pages.cards.deck;
    let is_unknown = |&side: &usize| {
        let is_read = reads_all || (options.listens && side == options.asked_side());
        let has_words = deck
            .rows
            .iter()
            .any(|row| !row.sides[side].words.is_empty());
        is_read && has_words && deck.languages[side].is_none()
    };
    let Some(side) = (0..2).find(is_unknown) else {
        return false;
    };
    show(
        session,
        CardsPage::Language {
            side,
            then: Some(Box::new(then)),
        },
    );
    true
}

fn run_with(
    session: &mut Session,
    deck: SavedDeck,
    play: PlayOptions,
    is_homework: bool,
) -> Result<NewRun, Message> {
    deck_reads::send_deck_changes(session);
    let library = &session.library;
    let game = library.games.iter().find(|game| game.takes(FileKind::Deck));
    let game = game.ok_or(Message::new("cards-gone"))?;
    let mut options = Options::defaults(game, session.profile.usual_speed, library).with_deck(deck);
    for (key, value) in play.pairs() {
        options = options.with(key, value);
    }
    if is_homework {
        options = options.with(HOMEWORK.key, "on");
    }
    options.own()?;
    Ok(NewRun {
        options,
        seed: session.board.menu_seed.take(),
    })
}
