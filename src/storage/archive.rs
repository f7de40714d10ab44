//! What a window reads in place, because a game cannot begin without it.
//!
//! It writes nothing itself. Its changes go to the store, and it answers for them until they are saved.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use jiff::ZonedDateTime;

use super::Cabinet;
use super::history::Row;
use super::shared::SharedChange;

/// A shared file goes by this and its name, wherever a user's file goes by its path.
const PREFIX: &str = "shared:";

pub(crate) struct Archive {
    cabinet: RefCell<Cabinet>,
    unsaved: RefCell<BTreeMap<String, Option<Arc<[u8]>>>>,
    unsent: RefCell<Vec<SharedChange>>,
    /// Sets of changes that the store has not yet answered for.
    on_their_way: Cell<usize>,
}

pub(crate) fn shared_path(name: &str) -> PathBuf {
    format!("{PREFIX}{name}").into()
}

/// `None` for a file of the user's.
pub(crate) fn shared_name(path: &Path) -> Option<&str> {
    path.to_str()?.strip_prefix(PREFIX)
}

impl Cabinet {
    pub(crate) fn archive(&self) -> Rc<Archive> {
        Rc::new(Archive {
            cabinet: RefCell::new(self.another()),
            unsaved: RefCell::default(),
            unsent: RefCell::default(),
            on_their_way: Cell::new(0),
        })
    }
}

impl Archive {
    pub(crate) fn now(&self) -> ZonedDateTime {
        (self.cabinet.borrow().now)()
    }

    pub(crate) fn names(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::from_iter(self.cabinet.borrow().shared_names());
        for (name, bytes) in self.unsaved.borrow().iter() {
            match bytes {
                Some(_) => names.insert(name.clone()),
                None => names.remove(name),
            };
        }
        names
    }

    /// The first `most` bytes, or `None` if there is no such file.
    pub(crate) fn read(&self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        match self.unsaved.borrow().get(name) {
            Some(bytes) => Ok(bytes
                .as_ref()
                .map(|bytes| bytes[..bytes.len().min(most)].to_vec())),
            None => self.cabinet.borrow().read_shared(name, most),
        }
    }

    /// With no bytes, the file is removed.
    pub(crate) fn write(&self, name: &str, bytes: Option<&[u8]>) {
        let bytes = bytes.map(Arc::from);
        self.unsaved
            .borrow_mut()
            .insert(name.to_owned(), bytes.clone());
        self.unsent.borrow_mut().push((name.to_owned(), bytes));
    }

    pub(crate) fn take_changes(&self) -> Vec<SharedChange> {
        let changes = self.unsent.take();
        self.on_their_way
            .update(|count| count + usize::from(!changes.is_empty()));
        changes
    }

    /// After a save that failed this never comes to nought, so the window keeps what the disk would not.
    pub(crate) fn note_saved(&self) {
        self.on_their_way.update(|count| count.saturating_sub(1));
        if self.on_their_way.get() == 0 && self.unsent.borrow().is_empty() {
            self.unsaved.borrow_mut().clear();
        }
    }

    /// `None` is the unnamed player.
    pub(crate) fn everyone(&self) -> Vec<Option<String>> {
        let players = self.cabinet.borrow().everyone().into_iter();
        players
            .map(|player| player.map(|player| player.name))
            .collect()
    }

    /// A player's finished games whose details begin with `start`, the oldest first.
    pub(crate) fn games_with(&self, player: Option<&str>, start: &str) -> Vec<Row> {
        let mut cabinet = self.cabinet.borrow_mut();
        cabinet.turn_to(player);
        // A history that cannot be read is reported when a game is added to it.
        cabinet.rows_with(start).unwrap_or_default()
    }

    /// The value that the first player who has chosen one gives a setting.
    pub(crate) fn anyones_setting(&self, key: &str) -> Option<String> {
        self.everyone().into_iter().find_map(|player| {
            let mut cabinet = self.cabinet.borrow_mut();
            cabinet.turn_to(player.as_deref());
            let mut settings = cabinet
                .settings()
                .ok()?
                .into_iter()
                .filter_map(|line| line.setting);
            settings
                .find(|(own_key, _)| own_key == key)
                .map(|(_, value)| value)
        })
    }
}
