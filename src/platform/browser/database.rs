//! IndexedDB, in which a record for each file lasts from one visit to the next.

use crate::toolkit::sort_by_key;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

use super::js;
use super::js::Outcome;
use crate::storage::MemoryFiles;
use crate::storage::memory_files::File;

const NAME: &str = "simon";
const VERSION: u32 = 1;
/// The data folder's files, as `{ path, stamp, bytes }`.
const FILES: &str = "files";
/// What the user has opened or dropped.
pub(super) const DROPPED: &str = "dropped";
/// The record with this path has the latest stamp, even when the latest change was a removal.
const LATEST: &str = "";

#[derive(Clone)]
pub(super) struct Database(IdbDatabase);

/// The browser runs one at a time across all tabs, and keeps all of its changes or none.
pub(super) struct Transaction {
    transaction: IdbTransaction,
    pub records: IdbObjectStore,
}

impl Database {
    pub(super) async fn open() -> Outcome<Self> {
        let factory = js::window().indexed_db()?.ok_or("there is no IndexedDB")?;
        let request = factory.open_with_u32(NAME, VERSION)?;
        let upgrading = request.clone();
        js::listen(&request, "upgradeneeded", move |_: JsValue| {
            // If it fails, so does the request.
            upgrading.result().and_then(create_stores).ok();
        });
        let database: IdbDatabase = result_of(&request).await?.unchecked_into();
        // Or a newer version, in another tab, would wait for this one.
        let closing = database.clone();
        js::listen(&database, "versionchange", move |_: JsValue| {
            closing.close()
        });
        Ok(Self(database))
    }

    pub(super) fn begin(&self, store: &str) -> Outcome<Transaction> {
        let transaction = self
            .0
            .transaction_with_str_and_mode(store, IdbTransactionMode::Readwrite)?;
        let records = transaction.object_store(store)?;
        Ok(Transaction {
            transaction,
            records,
        })
    }

    /// Begins by bringing `files` up to date with what other tabs have done since `seen`.
    pub(super) async fn catch_up(&self, files: &MemoryFiles, seen: u64) -> Outcome<Transaction> {
        let transaction = self.begin(FILES)?;
        let later = IdbKeyRange::lower_bound_with_open(&(seen as f64).into(), true)?;
        let changes = transaction
            .records
            .index("stamp")?
            .get_all_with_key(&later)?;
        let changes: Array = result_of(&changes).await?.unchecked_into();
        if changes.length() == 0 {
            return Ok(transaction);
        }
        let paths: Array = result_of(&transaction.records.get_all_keys()?)
            .await?
            .unchecked_into();
        let paths = paths.iter().filter_map(|path| path.as_string());
        let paths = HashSet::<_>::from_iter(paths.map(PathBuf::from));

        let state = &mut *files.state();
        state.files.retain(|path, _| paths.contains(path));
        for record in changes {
            let (path, file) = read(&record);
            state.last_stamp = state.last_stamp.max(file.stamp);
            if path != Path::new(LATEST) {
                state.files.insert(path, file);
            }
        }
        Ok(transaction)
    }
}

impl Transaction {
    /// Writes all that has changed in `files`.
    pub(super) fn write(&self, files: &MemoryFiles) -> Outcome {
        let state = &mut *files.state();
        let mut changed = Vec::from_iter(state.changed.keys());
        sort_by_key(&mut changed, |&path| {
            state.files.get(path).map(|file| file.stamp)
        });
        for &path in &changed {
            // A fresh stamp, since one from a save that failed may be older than other tabs' by now.
            state.last_stamp += 1;
            let path_text = path.to_string_lossy();
            match state.files.get_mut(path) {
                Some(file) => {
                    file.stamp = state.last_stamp;
                    self.put(&path_text, file.stamp, &file.bytes)?
                }
                None => _ = self.records.delete(&path_text.as_ref().into())?,
            }
        }
        match changed.is_empty() {
            true => Ok(()),
            false => self.put(LATEST, state.last_stamp, &[]),
        }
    }

    /// Waits until the browser has kept the changes.
    pub(super) async fn finish(self) -> Outcome {
        let ended = js::answer_of(|succeed, fail| {
            self.transaction.set_oncomplete(Some(succeed));
            self.transaction.set_onabort(Some(fail));
        });
        let ended = ended.await;
        ended.map(drop).map_err(|_| self.transaction.error().into())
    }

    fn put(&self, path: &str, stamp: u64, bytes: &[u8]) -> Outcome {
        let record = js::object(&[
            ("path", path.into()),
            ("stamp", (stamp as f64).into()),
            ("bytes", Uint8Array::from(bytes).into()),
        ]);
        self.records.put(&record).map(drop)
    }
}

pub(super) async fn result_of(request: &IdbRequest) -> Outcome<JsValue> {
    let ended = js::answer_of(|succeed, fail| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
    });
    match ended.await {
        Ok(_) => request.result(),
        Err(_) => Err(request.error()?.into()),
    }
}

fn create_stores(database: JsValue) -> Outcome {
    let database: IdbDatabase = database.unchecked_into();
    let by_path = js::object(&[("keyPath", "path".into())]);
    let create =
        |name| database.create_object_store_with_optional_parameters(name, by_path.unchecked_ref());
    create(FILES)?.create_index_with_str("stamp", "stamp")?;
    create(DROPPED).map(drop)
}

fn read(record: &JsValue) -> (PathBuf, File) {
    let path = js::get(record, "path").as_string().unwrap_or_default();
    let bytes: Uint8Array = js::get(record, "bytes").unchecked_into();
    let file = File {
        bytes: Arc::new(bytes.to_vec()),
        stamp: js::get(record, "stamp").as_f64().unwrap_or(0.0) as u64,
    };
    (path.into(), file)
}
