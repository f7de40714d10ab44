//! Unfinished games that are not on the board, and the journals that keep them.

use super::World;
use crate::host::{FIRST_TICKET, Playthrough, Problem};
use crate::storage::{Errand, Ticket};

#[derive(Default)]
pub(super) struct Shelf {
    /// The game that the one on the board replaced. It is at hand until that one's first move.
    pub previous: Option<Playthrough>,
    /// The names of the games that are stored unfinished, the latest first.
    pub stored: Vec<String>,
    /// What was wrong with the journal that Continue found first.
    pub damage: Option<Problem>,
    tickets_given: Ticket,
}

impl Shelf {
    pub(super) fn new_ticket(&mut self) -> Ticket {
        self.tickets_given += 1;
        FIRST_TICKET + self.tickets_given
    }

    /// Asks the store for an unfinished game, of one kind or of any.
    pub(super) fn fetch(&mut self, game: Option<&'static str>, world: &mut World) {
        let ticket = self.new_ticket();
        world.store.send(Errand::TakeUnfinished { game, ticket });
    }

    /// Takes the game that makes way for a new one of the kind `next_game`.
    pub(super) fn set_aside(
        &mut self,
        old: Option<Playthrough>,
        next_game: &str,
        world: &mut World,
    ) {
        let is_same_kind = |other: &Playthrough| other.options().game.name == next_game;
        let stays_at_hand = old
            .as_ref()
            .is_some_and(|old| old.is_in_progress() && is_same_kind(old));
        if stays_at_hand || !self.previous.as_ref().is_some_and(is_same_kind) {
            self.put_previous_away(world);
        }
        match stays_at_hand {
            true => self.previous = old,
            false => self.put_away(old, world),
        }
    }

    pub(super) fn write_journal(&mut self, playing: &mut Playthrough, world: &mut World) {
        let lines = playing.take_journal_lines();
        if lines.is_empty() {
            return;
        }
        let game = playing.options().game.name;
        // A first move replaces the old game of this kind, which must first be let go.
        if playing.has_moves {
            self.put_previous_away(world);
            self.stored.retain(|other| other != game);
        }
        world.store.send(Errand::WriteJournal {
            ticket: playing.journal.ticket,
            game,
            lines,
            is_unfinished: playing.is_in_progress(),
        });
    }

    pub(super) fn put_previous_away(&mut self, world: &mut World) {
        let previous = self.previous.take();
        self.put_away(previous, world);
    }

    /// Its journal has all of it already, so that only has to be closed.
    pub(super) fn put_away(&mut self, old: Option<Playthrough>, world: &mut World) {
        let Some(old) = old.filter(|old| old.has_moves || old.is_over) else {
            return;
        };
        world.store.send(Errand::CloseJournal(old.journal.ticket));
        if old.is_in_progress() {
            self.stored.insert(0, old.options().game.name.to_owned());
        }
    }
}
