//! Journals: writing them, continuing their games, and watching them.

use super::Session;
use crate::host::{
    GameEntry, GameEvent, Page, Playthrough, Problem, Replay, ReplayControl, StepInput, journal,
};
use crate::storage::{Errand, JournalText, Ticket};
use crate::toolkit::Message;

impl Session {
    pub(crate) fn has_unfinished(&self, game: &GameEntry) -> bool {
        self.unfinished_games()
            .iter()
            .any(|other| other.name == game.name)
    }

    /// The game that the menu's Continue goes back to.
    pub(crate) fn latest_unfinished(&self) -> Option<&'static GameEntry> {
        self.unfinished_games().first().copied()
    }

    /// The game that the bar's Continue brings back, until this one's first move.
    pub(crate) fn replaced_game(&self) -> Option<&'static GameEntry> {
        let playing = self.playing.as_ref().filter(|playing| !playing.has_moves)?;
        let game = playing.options().game;
        let is_offered =
            self.previous.is_some() || (self.was_opened_from_menu && self.has_unfinished(game));
        is_offered.then_some(game)
    }

    pub(crate) fn continue_game(&mut self, game: &'static GameEntry) {
        let is_wanted =
            |other: &Playthrough| other.options().game.name == game.name && other.is_in_progress();
        let at_hand = self.playing.take_if(|playing| is_wanted(playing));
        match at_hand.or_else(|| self.previous.take_if(|previous| is_wanted(previous))) {
            Some(playthrough) => self.carry_on(playthrough),
            None => self.take_unfinished(Some(game.name)),
        }
    }

    fn take_unfinished(&mut self, game: Option<&'static str>) {
        let ticket = self.new_ticket();
        self.errands.push(Errand::TakeUnfinished { game, ticket });
    }

    pub(crate) fn control_replay(&mut self, control: ReplayControl) {
        if let Some(replay) = &mut self.replay {
            replay.control(control, self.wall);
            self.events.push(GameEvent::Hushed);
        }
    }

    pub(crate) fn watch_from_history(&mut self, journal: String) {
        self.errands.push(Errand::ReadJournal(journal));
    }

    /// A damaged journal gives way to the next, so that it hides no good one.
    pub(super) fn continue_journal(&mut self, ticket: Ticket, text: Option<JournalText>) {
        let damage = self.journal_damage.take();
        let Some(text) = text else {
            let taken = Problem::error(Message::new("journal-taken"));
            return self.fail(damage.unwrap_or(taken));
        };
        match journal::restore(&text, self.games) {
            Ok(mut playthrough) => {
                playthrough.journal.ticket = ticket;
                self.carry_on(playthrough);
                if let Some(damage) = damage {
                    self.warn(damage.summary);
                }
            }
            Err(problem) => {
                self.journal_damage = damage.or(Some(problem));
                self.errands.push(Errand::PassOver(ticket));
                self.errands.push(Errand::ListUnfinished);
                // The menu's Continue is for a game of any kind, and the bar's for this one.
                let on_board = self.playing.as_ref().filter(|_| self.page().is_none());
                self.take_unfinished(on_board.map(|playing| playing.options().game.name));
            }
        }
    }

    /// Puts an unfinished game back on the board, paused. That counts as looking away from it.
    pub(super) fn carry_on(&mut self, playthrough: Playthrough) {
        let game = playthrough.options().game.name;
        self.put_all_away();
        self.unfinished.retain(|other| other != game);
        self.events.push(GameEvent::Continued(game));
        let best = self.standing(&playthrough).best;
        let holds_the_best = best.is_some() && best == playthrough.round_score;
        self.put_on_board(playthrough);
        self.is_new_best = holds_the_best;
        self.show(Page::Pause);
    }

    pub(super) fn watch_journal(&mut self, text: &JournalText) {
        match journal::restore(text, self.games) {
            Ok(whole) => self.watch(whole),
            Err(problem) => self.fail(problem),
        }
    }

    pub(super) fn watch(&mut self, whole: Playthrough) {
        match Replay::new(whole, self.wall) {
            Ok(replay) => {
                self.show(Page::Replay);
                self.events.extend(replay.opening_events());
                self.replay = Some(replay);
                self.prepare_page();
            }
            Err(problem) => self.fail(problem),
        }
    }

    pub(super) fn advance_replay(&mut self) -> bool {
        let Some(replay) = &mut self.replay else {
            return false;
        };
        let has_moved = replay.advance(self.wall);
        self.events.extend(replay.playthrough.take_events());
        has_moved
    }

    /// Clears the board for a new game of this kind. One in progress is kept at hand.
    pub(super) fn set_aside(&mut self, next_game: &str) {
        self.tell_game(StepInput::Interrupt);
        let is_same_kind = |other: &Playthrough| other.options().game.name == next_game;
        let old = self.playing.take();
        let (in_progress, rest) = match old {
            Some(old) if old.is_in_progress() && is_same_kind(&old) => (Some(old), None),
            old => (None, old),
        };
        let outdated = self
            .previous
            .take_if(|previous| in_progress.is_some() || !is_same_kind(previous));
        self.put_away(outdated);
        self.put_away(rest);
        self.previous = in_progress.or(self.previous.take());
    }

    pub(super) fn put_all_away(&mut self) {
        self.tell_game(StepInput::Interrupt);
        let previous = self.previous.take();
        self.put_away(previous);
        let playing = self.playing.take();
        self.put_away(playing);
    }

    pub(super) fn write_journal(&mut self) {
        let Some(playing) = &mut self.playing else {
            return;
        };
        let lines = playing.take_journal_lines();
        if lines.is_empty() {
            return;
        }
        let game = playing.options().game.name;
        let write = Errand::WriteJournal {
            ticket: playing.journal.ticket,
            game,
            lines,
            is_unfinished: playing.is_in_progress(),
        };
        // A first move replaces the old game of this kind, which must first be let go.
        if playing.has_moves {
            let previous = self.previous.take();
            self.put_away(previous);
            self.unfinished.retain(|other| other != game);
        }
        self.errands.push(write);
    }

    /// Its journal has all of it already, so that only has to be closed.
    fn put_away(&mut self, playthrough: Option<Playthrough>) {
        let Some(playthrough) = playthrough.filter(|old| old.has_moves || old.is_over) else {
            return;
        };
        self.errands
            .push(Errand::CloseJournal(playthrough.journal.ticket));
        if playthrough.is_in_progress() {
            self.unfinished
                .insert(0, playthrough.options().game.name.to_owned());
        }
    }

    /// The latest first.
    fn unfinished_games(&self) -> Vec<&'static GameEntry> {
        let at_hand = [&self.playing, &self.previous].into_iter().flatten();
        let at_hand = at_hand.filter(|playthrough| playthrough.is_in_progress());
        let named = |name: &String| self.games.iter().find(|game| game.name == name);
        let stored = self.unfinished.iter().filter_map(named);
        at_hand
            .map(|playthrough| playthrough.options().game)
            .chain(stored)
            .collect()
    }
}
