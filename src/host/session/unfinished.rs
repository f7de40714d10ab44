//! Unfinished games that are not on the board, and the journals that keep them.

use super::Services;
use crate::host::application::launch::NewRun;
use crate::host::{FIRST_JOURNAL, Playthrough};
use crate::storage::journals::JournalStatus;
use crate::storage::{Change, JournalId, Query};
use crate::toolkit::Problem;

#[derive(Default)]
pub(crate) struct UnfinishedGames {
    /// The game that the one on the board replaced. It is at hand until that one's first move.
    pub previous: Option<Playthrough>,
    /// The slots of the games that are stored unfinished, the latest first.
    pub stored: Vec<String>,
    /// What was wrong with the journal that Continue found first.
    pub damage: Option<Problem>,
    /// It was asked for while a game of its kind is unfinished, which is being fetched.
    pub wanted: Option<NewRun>,
    ids_given: JournalId,
}

impl UnfinishedGames {
    pub(crate) fn new_journal_id(&mut self) -> JournalId {
        self.ids_given += 1;
        FIRST_JOURNAL + self.ids_given
    }

    /// Asks the store for an unfinished game, from one slot or from any.
    pub(crate) fn fetch(&mut self, slot: Option<String>, services: &mut Services) {
        let journal_id = self.new_journal_id();
        services
            .store
            .ask(Query::TakeUnfinished { slot, journal_id });
    }

    /// Takes the game that makes way for a new one in `slot`.
    pub(crate) fn set_aside(
        &mut self,
        old: Option<Playthrough>,
        slot: &str,
        services: &mut Services,
    ) {
        let is_same_kind = |other: &Playthrough| other.options().slot() == slot;
        let stays_at_hand = old
            .as_ref()
            .is_some_and(|old| old.is_unfinished() && is_same_kind(old));
        if stays_at_hand || !self.previous.as_ref().is_some_and(is_same_kind) {
            self.put_previous_away(services);
        }
        match stays_at_hand {
            true => self.previous = old,
            false => self.put_away(old, services),
        }
    }

    pub(crate) fn write_journal(&mut self, playing: &mut Playthrough, services: &mut Services) {
        let lines = playing.take_journal_lines();
        if lines.is_empty() {
            return;
        }
        let slot = playing.options().slot();
        // A first move replaces the old game of this kind, which must first be let go.
        if playing.has_moves {
            self.put_previous_away(services);
            self.stored.retain(|other| *other != slot);
        }
        services.store.change(Change::WriteJournal {
            journal_id: playing.journal.journal_id,
            slot,
            lines,
            status: match playing.is_unfinished() {
                true => JournalStatus::Unfinished,
                false => JournalStatus::Finished,
            },
        });
    }

    pub(crate) fn put_previous_away(&mut self, services: &mut Services) {
        let previous = self.previous.take();
        self.put_away(previous, services);
    }

    /// Its journal has all of it already, so that only has to be closed.
    pub(crate) fn put_away(&mut self, old: Option<Playthrough>, services: &mut Services) {
        let Some(old) = old.filter(|old| old.has_moves || old.is_over) else {
            return;
        };
        services
            .store
            .change(Change::CloseJournal(old.journal.journal_id));
        if old.is_unfinished() {
            self.stored.insert(0, old.options().slot());
        }
    }
}
