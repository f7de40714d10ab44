//! The saved decks, as a window has them. The store sends them, and is sent each change.

use crate::storage::times::read_date;
use crate::toolkit::sort_by_key;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::import::list::{MOST_BYTES, MOST_ROWS};
use super::merging::merge_files;
use super::names::{TakenNames, folded, tidy_name};
use super::share::class::results_file;
use super::study::record::Record;
use super::{DeckId, Origin, PairId, SavedDeck};
use crate::storage::{HistoryRow, SharedChange, StoredDecks};
use crate::toolkit::text::text_of;
use crate::toolkit::{Message, Random};

/// A deck's name is among its first lines.
const START_BYTES: usize = 1024;
/// A list within its limit may grow a little as a deck.
const MOST_DECK_BYTES: usize = 2 * MOST_BYTES;
/// For so long a removed deck can be brought back.
const DAYS_KEPT: i64 = 30;

/// A player's record, after the rows that it was made from.
type KeptRecord = (Arc<[HistoryRow]>, Rc<Record>);

pub(crate) struct DeckStore {
    stored: RefCell<StoredDecks>,
    now: fn() -> ZonedDateTime,
    unsent: RefCell<Vec<SharedChange>>,
    /// It tells this window's changes from those of any other.
    window: u32,
    random: RefCell<Random>,
    /// It grows with each change, so that what is worked out from the decks can be kept until the next.
    version: Cell<u64>,
    records: RefCell<Vec<KeptRecord>>,
}

/// Files.
impl DeckStore {
    /// It is empty until the store has been asked. `seed` must differ from window to window.
    pub(crate) fn new(now: fn() -> ZonedDateTime, seed: u64) -> Rc<Self> {
        Rc::new(Self {
            stored: RefCell::default(),
            now,
            unsent: RefCell::default(),
            window: seed as u32,
            random: RefCell::new(Random::new(seed)),
            version: Cell::new(1),
            records: RefCell::default(),
        })
    }

    pub(crate) fn now(&self) -> ZonedDateTime {
        (self.now)()
    }

    pub(crate) fn random_number(&self) -> u32 {
        self.random.borrow_mut().below(u32::MAX as usize) as u32
    }

    pub(crate) fn version(&self) -> u64 {
        self.version.get()
    }

    pub(crate) fn stored(&self) -> Ref<'_, StoredDecks> {
        self.stored.borrow()
    }

    pub(crate) fn take_stored(&self, stored: StoredDecks) {
        let mut records = self.records.take();
        records.retain(|(rows, _)| {
            stored
                .lessons
                .iter()
                .any(|new| Arc::ptr_eq(&new.rows, rows))
        });
        self.records.replace(records);
        self.stored.replace(stored);
        self.version.update(|version| version + 1);
    }

    /// `None` if there is no such file.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Arc<[u8]>>, Message> {
        self.stored().files.get(name).cloned().transpose()
    }

    /// Empty if there is no such file.
    pub(super) fn bytes_of(&self, name: &str) -> Arc<[u8]> {
        self.read(name).ok().flatten().unwrap_or_default()
    }

    pub(crate) fn change(&self, change: SharedChange) {
        let files = &mut self.stored.borrow_mut().files;
        match &change {
            SharedChange::Write(name, bytes)
            | SharedChange::Update {
                name, after: bytes, ..
            } => files.insert(name.clone(), Ok(bytes.clone())),
            SharedChange::AddLines(name, lines) => {
                let old = files.remove(name).and_then(Result::ok).unwrap_or_default();
                let bytes = [&old, "\n".as_bytes(), lines.as_bytes()].concat();
                files.insert(name.clone(), Ok(bytes.into()))
            }
            SharedChange::Remove(name) => files.remove(name),
        };
        self.unsent.borrow_mut().push(change);
        self.version.update(|version| version + 1);
    }

    pub(crate) fn take_changes(&self) -> Vec<SharedChange> {
        self.unsent.take()
    }

    /// `None` is the unnamed player.
    pub(crate) fn everyone(&self) -> Vec<Option<String>> {
        self.stored()
            .lessons
            .iter()
            .map(|lessons| lessons.player.clone())
            .collect()
    }

    pub(crate) fn record_of(&self, player: Option<&str>) -> Rc<Record> {
        let stored = self.stored();
        let Some(own) = stored
            .lessons
            .iter()
            .find(|lessons| lessons.player.as_deref() == player)
        else {
            return Rc::default();
        };
        let mut records = self.records.borrow_mut();
        if let Some((_, record)) = records
            .iter()
            .find(|(rows, _)| Arc::ptr_eq(rows, &own.rows))
        {
            return record.clone();
        }
        let record = Rc::new(Record::of(&own.rows));
        records.push((own.rows.clone(), record.clone()));
        record
    }
}

/// Reading decks.
impl DeckStore {
    /// Each deck's id and name. A copy that was brought in may bring a name twice, so they are told apart here.
    pub(crate) fn names(&self) -> Vec<(DeckId, String)> {
        let mut taken = TakenNames::default();
        let mut names = Vec::new();
        for id in self
            .ids()
            .into_iter()
            .filter(|id| self.removed_on(id).is_none())
        {
            let name = self.setting(&id, "name ").unwrap_or(id.to_string());
            names.push((id, taken.add(&name)));
        }
        names
    }

    /// Those that can be brought back.
    pub(crate) fn removed(&self) -> Vec<(DeckId, String)> {
        let removed = self
            .ids()
            .into_iter()
            .filter(|id| self.removed_on(id).is_some());
        removed
            .filter_map(|id| Some((id.clone(), self.setting(&id, "name ")?)))
            .collect()
    }

    /// The id of the deck with this name, in any case.
    pub(crate) fn find(&self, name: &str) -> Option<DeckId> {
        let mut names = self.names().into_iter();
        names
            .find(|(_, known)| folded(known) == folded(name))
            .map(|(id, _)| id)
    }

    pub(crate) fn load(&self, id: &DeckId) -> Result<SavedDeck, Message> {
        let name = self.names().into_iter().find(|(known, _)| known == id);
        let (_, name) = name.ok_or(Message::new("cards-gone"))?;
        let mut deck = self.load_any(id)?;
        deck.name = name;
        Ok(deck)
    }

    /// Removed or not, and with its name as that is written.
    pub(crate) fn load_any(&self, id: &DeckId) -> Result<SavedDeck, Message> {
        /// A deck's first window counts from 1, and never comes this far.
        const FIRST_LATE_ID: u32 = 1 << 24;
        let parsed = self
            .stored_text(id)
            .and_then(|text| SavedDeck::parse(&text));
        let mut deck = parsed.map_err(|fault| fault.with("file", id.file_name()))?;
        deck.id = id.clone();
        // Another window may be adding pairs too, and must not give them the same numbers.
        deck.last_id = PairId(FIRST_LATE_ID + self.random_number() / 2);
        Ok(deck)
    }

    pub(crate) fn stored_text(&self, id: &DeckId) -> Result<String, Message> {
        match self.read(&id.file_name()) {
            Ok(Some(bytes)) if bytes.len() > MOST_DECK_BYTES => Err(Message::new("deck-too-large")),
            Ok(Some(bytes)) => Ok(text_of(&bytes)),
            Ok(None) => Err(Message::new("cards-gone")),
            Err(cause) => Err(Message::new("cannot-read").with("cause", cause)),
        }
    }

    /// Whether a deck other than `id` has this name, or one that is built in.
    pub(crate) fn is_taken(&self, name: &str, id: &DeckId) -> bool {
        self.name_for(name, id) != tidy_name(name)
    }

    /// The nearest to `wanted` that the deck `id` can have.
    pub(crate) fn name_for(&self, wanted: &str, id: &DeckId) -> String {
        let mut taken = TakenNames::default();
        for (_, name) in self.names().iter().filter(|(other, _)| other != id) {
            taken.add(name);
        }
        taken.add(wanted)
    }

    pub(super) fn ids(&self) -> Vec<DeckId> {
        let mut ids = Vec::from_iter(
            self.stored()
                .files
                .keys()
                .filter_map(|file| DeckId::of_file(file)),
        );
        sort_by_key(&mut ids, Clone::clone);
        ids
    }

    fn removed_on(&self, id: &DeckId) -> Option<Date> {
        read_date(&self.setting(id, "removed ")?)
    }

    /// What follows `key` on one of the deck's first lines.
    fn setting(&self, id: &DeckId, key: &str) -> Option<String> {
        let bytes = self.bytes_of(&id.file_name());
        let start = text_of(&bytes[..bytes.len().min(START_BYTES)]);
        let mut settings = start.lines().take_while(|line| !line.contains('\t'));
        Some(
            settings
                .find_map(|line| line.strip_prefix(key))?
                .trim()
                .to_owned(),
        )
    }
}

/// Changing decks.
impl DeckStore {
    /// It is not saved yet. If its name is taken, that gets a number.
    pub(crate) fn new_deck(&self, name: &str) -> SavedDeck {
        let id = DeckId::new(self.random_number());
        let name = self.name_for(name, &id);
        SavedDeck::new(id, name)
    }

    /// Saves a deck that has been edited, as its next revision. It refuses one that could not be opened again.
    pub(crate) fn save_edited(&self, deck: &mut SavedDeck) -> Result<(), Message> {
        deck.revision.count_change(self.window);
        if deck.origin == Origin::Received {
            deck.origin = Origin::Changed;
        }
        let text = deck.text();
        let fault = match text.len() {
            _ if deck.rows.len() > MOST_ROWS => "deck-too-many-rows",
            length if length > MOST_DECK_BYTES => "deck-too-large",
            _ => {
                self.write(&deck.id, &text);
                return Ok(());
            }
        };
        Err(Message::new(fault).with("file", deck.name.as_str()))
    }

    /// For what is no change to the deck itself.
    pub(crate) fn save(&self, deck: &SavedDeck) {
        self.write(&deck.id, &deck.text());
    }

    /// Its results and its pictures stay as long as it does.
    pub(crate) fn remove(&self, deck: &mut SavedDeck) {
        deck.removed_on = Some(self.now().date());
        self.save(deck);
    }

    pub(crate) fn bring_back(&self, deck: &mut SavedDeck) {
        deck.removed_on = None;
        deck.name = self.name_for(&deck.name, &deck.id);
        self.save(deck);
    }

    pub(crate) fn delete_long_removed(&self) {
        let today = self.now().date();
        let is_long_ago = |date: Date| date.duration_until(today).as_hours() > DAYS_KEPT * 24;
        for id in self.ids() {
            if self.removed_on(&id).is_some_and(is_long_ago) {
                self.delete(&id);
            }
        }
    }

    /// For good, with its results.
    pub(crate) fn delete(&self, id: &DeckId) {
        self.change(SharedChange::Remove(results_file(id)));
        self.change(SharedChange::Remove(id.file_name()));
    }

    fn write(&self, id: &DeckId, text: &str) {
        let name = id.file_name();
        let (before, after) = (self.bytes_of(&name), Arc::from(text.as_bytes()));
        if before != after {
            self.change(SharedChange::Update {
                name,
                before,
                after,
                merge: merge_files,
            });
        }
    }
}
