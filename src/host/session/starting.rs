//! The ways in which a game comes onto the board: new, continued, or as a replay.

use super::Session;
use crate::host::{Event, GameEntry, Options, Page, Playthrough, Problem, Replay, journal};
use crate::storage::{Errand, JournalText, Ticket};
use crate::toolkit::Message;

impl Session {
    /// Starts what may be another game altogether.
    pub(crate) fn open(&mut self, options: Options) {
        let options = self.with_fresh_file(options);
        self.open_as_read(options);
    }

    pub(super) fn open_as_read(&mut self, options: Options) {
        self.world.emit(Event::Opened(options.game.name));
        match options.paths().is_empty() {
            true => self.profile.remember_if_named(&options, &mut self.world),
            false => self.profile.remember(&options, &mut self.world),
        }
        self.board.was_opened_from_menu = true;
        self.start(options);
    }

    /// The command line's defaults must not undo what was set up for a player.
    pub(super) fn open_first(&mut self, options: Options) {
        self.world.emit(Event::Opened(options.game.name));
        if !options.is_default() {
            self.profile.remember_if_named(&options, &mut self.world);
        }
        self.start(options);
    }

    /// From the Options page, whose choices the menu then keeps for any player.
    pub(crate) fn start_and_remember(&mut self, options: Options) {
        let options = self.with_fresh_file(options);
        self.profile.remember(&options, &mut self.world);
        self.start(options);
    }

    pub(crate) fn new_game(&mut self) {
        if let Some(playing) = self.playing() {
            let options = self.with_fresh_file(playing.next_options());
            self.start(options);
        }
    }

    pub(crate) fn change_option(&mut self, key: &str, value: &str) {
        let Some(playing) = self
            .playing()
            .filter(|game| game.options().get(key) != value)
        else {
            return;
        };
        let mut changed = playing.options().with(key, value);
        // The other options give way to one that cannot go with them.
        if changed.own().is_err() {
            changed = changed.reset().with(key, value);
        }
        match playing.is_in_progress() {
            true => self.show(Page::Question(changed)),
            false => self.switch_to(changed),
        }
    }

    pub(crate) fn switch_to(&mut self, options: Options) {
        let options = self.with_fresh_file(options);
        self.profile.remember_if_named(&options, &mut self.world);
        self.start(options);
    }

    pub(crate) fn continue_game(&mut self, game: &'static GameEntry) {
        let is_wanted = |other: &mut Playthrough| {
            other.options().game.name == game.name && other.is_in_progress()
        };
        let on_board = self.board.playing.take_if(is_wanted);
        match on_board.or_else(|| self.board.shelf.previous.take_if(is_wanted)) {
            Some(playthrough) => self.carry_on(playthrough),
            None => self.board.shelf.fetch(Some(game.name), &mut self.world),
        }
    }

    /// A damaged journal gives way to the next, so that it hides no good one.
    pub(super) fn continue_journal(&mut self, ticket: Ticket, text: Option<JournalText>) {
        let damage = self.board.shelf.damage.take();
        let Some(text) = text else {
            let taken = Problem::error(Message::new("journal-taken"));
            return self.fail(damage.unwrap_or(taken));
        };
        match journal::restore(&text, &self.library) {
            Ok(mut playthrough) => {
                playthrough.journal.ticket = ticket;
                self.carry_on(playthrough);
                self.world.warn_of_all(Vec::from_iter(damage));
            }
            Err(problem) => {
                self.board.shelf.damage = damage.or(Some(problem));
                self.world.store.send(Errand::PassOver(ticket));
                self.world.store.send(Errand::ListUnfinished);
                // The menu's Continue is for a game of any kind, and the bar's for this one.
                let game = self
                    .uncovered_game()
                    .map(|playing| playing.options().game.name);
                self.board.shelf.fetch(game, &mut self.world);
            }
        }
    }

    /// An unfinished game comes back paused. That counts as looking away from it.
    pub(super) fn carry_on(&mut self, playthrough: Playthrough) {
        self.interrupt();
        self.board
            .carry_on(playthrough, &self.profile, &mut self.world);
        self.uncover_board();
        self.show(Page::Pause);
    }

    pub(super) fn watch(&mut self, whole: Result<Playthrough, Problem>) {
        match whole.and_then(|whole| Replay::new(whole, self.world.now)) {
            Ok(replay) => {
                self.show(Page::Replay);
                replay.tell_opening(&mut self.world.audience);
                self.pages.replay = Some(replay);
                self.prepare_page();
            }
            Err(problem) => self.fail(problem),
        }
    }

    /// Every new game begins here.
    fn start(&mut self, options: Options) {
        let new = match self.board.prepare(options, self.profile.name()) {
            Ok(new) => new,
            Err(problem) => return self.fail(problem),
        };
        self.interrupt();
        self.profile
            .note_recent_file(new.options(), &mut self.world);
        self.board.start(new, &mut self.world);
        self.uncover_board();
    }

    fn uncover_board(&mut self) {
        let own_keys = self
            .playing()
            .map_or(&[][..], |playing| &playing.game.own_keys);
        if let Some(clash) = self.profile.preferences.values.clash_with_board(own_keys) {
            self.world.warn(clash);
        }
        self.pages.stack.clear();
        self.prepare_page();
        self.apply_settings();
    }
}
