//! What pages had not saved as they were hidden or left. Local storage can be written at once.

use std::path::{Path, PathBuf};

use super::js;
use crate::storage::{DataFolder, MemoryFiles, unsaved};

/// A key is this, and then the name of the tab.
const PREFIX: &str = "simon-unsaved:";

pub(super) struct Leftovers {
    own_key: String,
    /// They can go once everything is saved.
    keys_in_use: Vec<String>,
    has_looked: bool,
}

impl Leftovers {
    pub(super) fn new(own_tab: &Path) -> Self {
        Self {
            own_key: format!("{PREFIX}{}", own_tab.display()),
            keys_in_use: Vec::new(),
            has_looked: false,
        }
    }

    /// Says whether there was room.
    pub(super) fn put(&mut self, text: &str) -> bool {
        self.keys_in_use.push(self.own_key.clone());
        local_storage().is_some_and(|storage| storage.set_item(&self.own_key, text).is_ok())
    }

    /// Once, as the page opens. A tab that is still open saves its own.
    pub(super) fn take_in(
        &mut self,
        open_tabs: &[PathBuf],
        data: &DataFolder,
        mirror: &MemoryFiles,
    ) {
        if std::mem::replace(&mut self.has_looked, true) {
            return;
        }
        let Some(storage) = local_storage() else {
            return;
        };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        for key in keys {
            if let Some(tab) = key.strip_prefix(PREFIX)
                && key != self.own_key
                && !open_tabs.contains(&tab.into())
                && let Ok(Some(text)) = storage.get_item(&key)
                && unsaved::take_in(&text, data, mirror)
            {
                self.keys_in_use.push(key);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        for key in self.keys_in_use.drain(..) {
            if let Some(storage) = local_storage() {
                storage.remove_item(&key).ok();
            }
        }
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    js::window().local_storage().ok()?
}
