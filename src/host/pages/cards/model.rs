//! What the Cards pages share: the list of decks, the one that is open, and what can be undone.

use crate::toolkit::sort_by_key;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use super::CardsPage;
use super::class::ClassPages;
use super::editing::AwaitedPhoto;
use crate::decks::names::{natural_order, tidy_name};
use crate::decks::saved_deck::DeckRow;
use crate::decks::study::record::Record;
use crate::decks::{DeckId, DeckStore, Origin, PairId, PlayOptions, SavedDeck, merging};
use crate::toolkit::Message;

const MOST_UNDONE: usize = 50;

#[derive(Default)]
pub(crate) struct Cards {
    /// In the order of their names.
    pub entries: Vec<Entry>,
    /// Why some other decks cannot be read.
    pub faults: Vec<Message>,
    /// Those that can be brought back, with their names.
    pub removed: Vec<(DeckId, String)>,
    /// The names of the players on this device.
    pub players: Vec<String>,
    /// The one that is open.
    pub deck: SavedDeck,
    /// Of the open deck. `None` while that is not saved.
    pub entry: Option<Entry>,
    pub class: ClassPages,
    /// The date on which a copy was last saved.
    pub last_copy: Option<String>,
    /// A Cards page has been open.
    pub is_in_use: bool,
    pub photos: VecDeque<AwaitedPhoto>,
    /// What is in the editor's field for the name, which may not be one that the deck can have.
    pub typed_name: Option<String>,
    /// The open deck's name and rows from before the editor was opened. A row goes by the id that it has now.
    pub(super) first_name: String,
    pub(super) first_rows: HashMap<PairId, Rc<DeckRow>>,
    /// The version of the decks from which the list was made.
    listed_at: u64,
    undo: Vec<UndoStep>,
}

/// A deck, as the list shows it.
pub(crate) struct Entry {
    pub id: DeckId,
    pub name: String,
    pub pairs: usize,
    /// By the player.
    pub known: usize,
    /// The player has finished its homework.
    pub can_hand_in: bool,
    /// It was made here, so no link would bring it back.
    pub is_own: bool,
}

/// One change. To undo it is to make the change from `after` to `before`, in the deck as it is then.
struct UndoStep {
    before: SavedDeck,
    after: SavedDeck,
    /// Those of `before`. Another window may tidy them away.
    jpegs: Vec<Arc<[u8]>>,
    group: Option<UndoGroup>,
}

/// Changes of one group that follow each other are undone together.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UndoGroup {
    Name,
    Typing(TableCell),
    Photos,
}

/// One field of the editor's table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TableCell {
    pub row: usize,
    pub side: usize,
}

impl Entry {
    fn of(deck: &SavedDeck, record: &Record) -> Self {
        let own = record.of_deck(&deck.label());
        Self {
            id: deck.id.clone(),
            name: deck.name.clone(),
            is_own: deck.origin == Origin::Own,
            pairs: deck.rows.iter().filter(|row| row.is_whole()).count(),
            known: own.map_or(0, |own| own.boxes.count_known(deck)),
            can_hand_in: own.is_some_and(|own| !own.homework.is_empty()),
        }
    }
}

impl Cards {
    /// Works out what `page` shows, from the decks as they are now.
    pub(crate) fn refresh(&mut self, page: &CardsPage, decks: &DeckStore, player: Option<&str>) {
        if !std::mem::replace(&mut self.is_in_use, true) {
            decks.delete_long_removed();
        }
        let record = decks.record_of(player);
        self.last_copy = decks.stored().last_copy.clone();
        self.players = decks.everyone().into_iter().flatten().collect();
        let stored = decks.load(&self.deck.id).ok();
        self.entry = stored.as_ref().map(|deck| Entry::of(deck, &record));
        // Another window has changed it.
        if let Some(deck) = stored.filter(|deck| deck.text() != self.deck.text()) {
            self.open(deck);
        }
        match page {
            CardsPage::List if self.listed_at != decks.version() => self.list(decks, &record),
            CardsPage::Class | CardsPage::Pupil { .. } | CardsPage::Missed => {
                self.class.refresh(decks)
            }
            _ => {}
        }
    }

    pub(super) fn open(&mut self, deck: SavedDeck) {
        self.deck = deck;
        self.end_editing();
    }

    pub(crate) fn end_editing(&mut self) {
        self.typed_name = None;
        self.first_name = self.deck.name.clone();
        self.first_rows = self
            .deck
            .rows
            .iter()
            .map(|row| (row.id, row.clone()))
            .collect();
    }

    /// Every change is saved as it is made. One that would take the deck past a limit is not made.
    pub(super) fn change(
        &mut self,
        group: Option<UndoGroup>,
        decks: &DeckStore,
        change: impl FnOnce(&mut SavedDeck),
    ) -> Result<(), Message> {
        let mut deck = self.deck.clone();
        change(&mut deck);
        self.renumber_written_over(&mut deck);
        if deck != self.deck {
            decks.save_edited(&mut deck)?;
            self.remember(deck, group, decks);
        }
        Ok(())
    }

    /// What a pupil chooses is no change to the teacher's deck.
    pub(super) fn set_options(
        &mut self,
        options: PlayOptions,
        decks: &DeckStore,
    ) -> Result<(), Message> {
        if self.deck.origin == Origin::Own {
            return self.change(None, decks, |deck| deck.options = options);
        }
        self.deck.own_options = Some(options);
        decks.save(&self.deck);
        Ok(())
    }

    pub(super) fn set_language(
        &mut self,
        side: usize,
        tag: Option<&'static str>,
        decks: &DeckStore,
    ) -> Result<(), Message> {
        if self.deck.origin == Origin::Own {
            return self.change(None, decks, |deck| deck.languages[side] = tag);
        }
        self.deck.languages[side] = tag;
        decks.save(&self.deck);
        Ok(())
    }

    pub(super) fn rename(&mut self, name: &str, decks: &DeckStore) -> Result<(), Message> {
        let name = tidy_name(name);
        if name.is_empty() {
            return Err(Message::new("cards-name-empty"));
        }
        if decks.is_taken(&name, &self.deck.id) {
            return Err(Message::new("cards-name-taken").with("name", name));
        }
        self.change(Some(UndoGroup::Name), decks, |deck| deck.name = name)
    }

    /// While it is one that the deck cannot have, the deck has its old name, and not the half that was typed before.
    pub(super) fn type_name(&mut self, name: String, decks: &DeckStore) {
        if self.rename(&name, decks).is_err() {
            self.rename(&self.first_name.clone(), decks).ok();
        }
        self.typed_name = Some(name);
    }

    /// The copy is then the open deck.
    pub(super) fn copy(&mut self, decks: &DeckStore) -> Result<(), Message> {
        let mut copy = decks.new_deck(&self.deck.name);
        (copy.languages, copy.options) = (self.deck.languages, self.deck.options);
        for row in &self.deck.rows {
            copy.add(row.sides.clone());
        }
        decks.save_edited(&mut copy)?;
        self.open(copy);
        Ok(())
    }

    pub(super) fn remove(&mut self, decks: &DeckStore) {
        let mut deck = self.deck.clone();
        decks.remove(&mut deck);
        self.remember(deck, None, decks);
        self.photos.clear();
    }

    /// A deck's own pages undo only what was done to it.
    pub(super) fn can_undo(&self, page: &CardsPage) -> bool {
        match (page, self.undo.last()) {
            (CardsPage::List, Some(_)) => true,
            (CardsPage::Deck | CardsPage::Editor, Some(last)) => last.after.id == self.deck.id,
            _ => false,
        }
    }

    pub(super) fn undo(&mut self, decks: &DeckStore) -> Result<(), Message> {
        let Some(UndoStep {
            before,
            after,
            jpegs,
            ..
        }) = self.undo.pop()
        else {
            return Ok(());
        };
        let mut deck = match after.id == self.deck.id {
            true => self.deck.clone(),
            false => decks.load_any(&after.id)?,
        };
        merging::apply(&after, &before, &mut deck);
        deck.name = decks.name_for(&deck.name, &deck.id);
        for jpeg in jpegs {
            decks.save_jpeg(&jpeg);
        }
        match after.removed_on {
            Some(_) => decks.bring_back(&mut deck),
            None => decks.save_edited(&mut deck)?,
        }
        self.open(deck);
        self.photos.clear();
        Ok(())
    }

    fn list(&mut self, decks: &DeckStore, record: &Record) {
        (self.entries, self.faults) = Default::default();
        for (id, name) in decks.names() {
            match decks.load_any(&id) {
                Ok(deck) => self.entries.push(Entry {
                    name,
                    ..Entry::of(&deck, record)
                }),
                Err(fault) => self.faults.push(fault),
            }
        }
        sort_by_key(&mut self.entries, |entry| natural_order(&entry.name));
        self.removed = decks.removed();
        self.listed_at = decks.version();
    }

    /// Makes `after` the open deck.
    fn remember(&mut self, after: SavedDeck, group: Option<UndoGroup>, decks: &DeckStore) {
        let before = std::mem::replace(&mut self.deck, after.clone());
        // If another window's change has come in between, that must not be undone with it.
        let goes_on = |last: &&mut UndoStep| {
            group.is_some()
                && last.group == group
                && last.after.revision == before.revision
                && last.after.id == before.id
        };
        if let Some(last) = self.undo.last_mut().filter(goes_on) {
            last.after = after;
            return;
        }
        let jpegs = before
            .pictures()
            .filter_map(|picture| decks.jpeg(&picture.file))
            .collect();
        self.undo.push(UndoStep {
            before,
            after,
            jpegs,
            group,
        });
        if self.undo.len() > MOST_UNDONE {
            self.undo.remove(0);
        }
    }
}
