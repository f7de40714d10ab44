//! The pictures of saved decks. Each is a small JPEG, named by its contents.

use std::io;
use std::sync::Arc;

use super::names::tidy_name;
use super::{DeckStore, SavedPicture};
use crate::storage::{Folder, SharedChange, journals, players, shared, stable_hash};
use crate::toolkit::Bitmap;
use crate::toolkit::text::text_of;

/// In pixels: sharp on a card, and small enough to mail.
pub(crate) const PICTURE_SIDE: u32 = 640;

impl DeckStore {
    pub(crate) fn save_photo(&self, photo: &Bitmap, name: &str) -> Option<SavedPicture> {
        let name = Some(tidy_name(name)).filter(|name| !name.is_empty());
        Some(SavedPicture {
            file: self.save_jpeg(&photo.to_jpeg()?),
            name: name.unwrap_or("?".to_owned()),
        })
    }

    /// Returns the name of its file.
    pub(crate) fn save_jpeg(&self, jpeg: &[u8]) -> String {
        let file = format!("{:016x}.jpg", stable_hash(jpeg.iter().copied()));
        self.change(SharedChange::Write(file.clone(), jpeg.into()));
        file
    }

    pub(crate) fn jpeg(&self, file: &str) -> Option<Arc<[u8]>> {
        self.read(file).ok()?
    }
}

/// Removes the pictures that no deck names, unless a saved game was played with them.
pub(crate) fn remove_unused_pictures(root: &Folder) -> io::Result<()> {
    let folder = root.join(shared::FOLDER);
    let (mut unused, texts): (Vec<_>, Vec<_>) = folder
        .names()
        .into_iter()
        .partition(|name| name.ends_with(".jpg"));
    let keep_those_in = |bytes: &[u8], unused: &mut Vec<String>| {
        let text = text_of(bytes);
        unused.retain(|name| !text.contains(name));
    };
    for name in texts.iter().filter(|name| name.ends_with(".txt")) {
        keep_those_in(
            &folder.read(name, usize::MAX)?.unwrap_or_default(),
            &mut unused,
        );
    }
    for (_, player) in players::everyone(root) {
        for name in journals::all_names(&player) {
            if !unused.is_empty()
                && let Some(journal) = journals::read(&player, &name)?
            {
                keep_those_in(&journal.bytes, &mut unused);
            }
        }
    }
    unused.iter().for_each(|name| folder.remove(name));
    Ok(())
}
