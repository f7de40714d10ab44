//! Which journals the other tabs are writing.
//!
//! Each tab lists its claims in a file, and holds a Web Lock of the same name. The browser ends
//! that lock when the tab ends, however that happens.

use std::path::{Path, PathBuf};

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{js, system};
use crate::storage::{Files, MemoryFiles};

/// Beside the data folder, and so in no copy of it.
const FOLDER: &str = "simon-tabs";

#[wasm_bindgen]
extern "C" {
    /// `navigator.locks`, which web-sys counts as unstable.
    type Locks;

    #[wasm_bindgen(method)]
    fn request(this: &Locks, name: &str, while_held: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    fn query(this: &Locks) -> Promise;
}

pub(super) struct Tabs {
    /// A page on plain HTTP has none. It then takes all other tabs for closed.
    locks: Option<Locks>,
    own_file: PathBuf,
}

impl Tabs {
    pub(super) fn join() -> Self {
        let name = format!("{FOLDER}/{}", system::fresh_seed());
        let locks = js::get(&js::window().navigator(), "locks");
        let locks: Option<Locks> = locks.is_object().then(|| locks.unchecked_into());
        if let Some(locks) = &locks {
            // It lets go early, so that the page that a reload brings finds its game free.
            let until_left = Promise::new(&mut |release: Function, _| {
                js::window()
                    .add_event_listener_with_callback("pagehide", &release)
                    .ok();
            });
            let held = locks.request(&name, &Closure::once_into_js(move || until_left));
            wasm_bindgen_futures::spawn_local(async { _ = JsFuture::from(held).await });
        }
        let own_file = name.into();
        Self { locks, own_file }
    }

    pub(super) fn own_name(&self) -> &Path {
        &self.own_file
    }

    /// The files of the tabs that are still open.
    pub(super) async fn open_ones(&self) -> Vec<PathBuf> {
        let Some(locks) = &self.locks else {
            return Vec::new();
        };
        let Ok(answer) = JsFuture::from(locks.query()).await else {
            return Vec::new();
        };
        let held: Array = js::get(&answer, "held").unchecked_into();
        let names = held
            .iter()
            .filter_map(|lock| js::get(&lock, "name").as_string());
        names.map(PathBuf::from).collect()
    }

    pub(super) fn read_claims(&self, files: &mut MemoryFiles, open_ones: &[PathBuf]) {
        let mut claims = Vec::new();
        for name in files.list(Path::new(FOLDER)) {
            let path = Path::new(FOLDER).join(name);
            if path == self.own_file {
                continue;
            }
            if open_ones.contains(&path) {
                let bytes = files.get(&path).unwrap_or_default().bytes;
                claims.extend(String::from_utf8_lossy(&bytes).lines().map(PathBuf::from));
            } else {
                files.remove(&path).expect("files in memory do not fail");
            }
        }
        files.state().claimed_elsewhere = claims;
    }

    pub(super) fn write_claims(&self, files: &mut MemoryFiles) {
        let claims = files.state().claims();
        let text = String::from_iter(claims.iter().map(|claim| format!("{}\n", claim.display())));
        if *files.get(&self.own_file).unwrap_or_default().bytes != text.as_bytes() {
            files
                .replace(&self.own_file, text.as_bytes())
                .expect("files in memory do not fail");
        }
    }
}
