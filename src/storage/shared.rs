//! `shared/`: files that belong to the computer, and to no one player. What is in them is a game's business.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Cabinet, MOST_JOURNAL_BYTES, stable_hash};

pub(super) const FOLDER: &str = "shared";
/// Such a file only grows, and the order of its lines means nothing.
const LOG: &str = ".log";
/// Such a file is named by its contents, and is kept for as long as some text names it.
const PICTURE: &str = ".jpg";

/// A file's name, and its new contents. With none, it is removed.
pub(crate) type SharedChange = (String, Option<Arc<[u8]>>);

impl Cabinet {
    pub(crate) fn change_shared(&mut self, changes: &[SharedChange]) -> io::Result<()> {
        for (name, bytes) in changes {
            let path = self.shared_path(name)?;
            match bytes {
                Some(bytes) => self.files.replace(&path, bytes)?,
                None => self.files.remove(&path)?,
            }
        }
        Ok(())
    }

    /// Removes the pictures that no shared text and no journal names.
    pub(crate) fn sweep_shared(&mut self) -> io::Result<()> {
        let (mut unused, texts): (Vec<_>, Vec<_>) = self
            .shared_names()
            .into_iter()
            .partition(|name| name.ends_with(PICTURE));
        let mut paths = Vec::from_iter(texts.iter().map(|name| self.root.join(FOLDER).join(name)));
        let players = self.player_folders().into_iter().map(|(_, folder)| folder);
        for player in players.chain([self.root.clone()]) {
            for folder in [player.join("unfinished"), player.join("journals")] {
                paths.extend(
                    self.files
                        .list(&folder)
                        .iter()
                        .map(|name| folder.join(name)),
                );
            }
        }
        for path in paths {
            if unused.is_empty() {
                break;
            }
            let bytes = self
                .files
                .read(&path, MOST_JOURNAL_BYTES)?
                .unwrap_or_default();
            let text = String::from_utf8_lossy(&bytes);
            unused.retain(|name| !text.contains(name));
        }
        self.change_shared(&Vec::from_iter(unused.into_iter().map(|name| (name, None))))
    }

    /// Returns how many texts were new. One that differs from ours is kept beside it.
    pub(super) fn merge_shared(&mut self, copy: &Self) -> io::Result<usize> {
        let mut new_texts = 0;
        for mut name in copy.shared_names() {
            let mut theirs = copy.read_shared(&name, usize::MAX)?.unwrap_or_default();
            match self.read_shared(&name, usize::MAX)? {
                Some(ours) if ours == theirs || name.ends_with(PICTURE) => continue,
                Some(ours) if name.ends_with(LOG) => match with_lines_of(&ours, &theirs) {
                    Some(both) => theirs = both,
                    None => continue,
                },
                Some(_) => {
                    let hash = stable_hash(theirs.iter().copied()) as u16;
                    name = name.replacen('.', &format!("-{hash:04x}."), 1);
                    if self.read_shared(&name, 1)?.is_some() {
                        continue;
                    }
                }
                None => {}
            }
            new_texts += usize::from(!name.ends_with(PICTURE));
            self.files.replace(&self.shared_path(&name)?, &theirs)?;
        }
        Ok(new_texts)
    }

    pub(super) fn shared_names(&self) -> Vec<String> {
        let mut names = self.files.list(&self.root.join(FOLDER));
        names.retain(|name| {
            is_plain(name) && [".txt", LOG, PICTURE].iter().any(|end| name.ends_with(end))
        });
        names
    }

    pub(super) fn read_shared(&self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        self.files.read(&self.shared_path(name)?, most)
    }

    fn shared_path(&self, name: &str) -> io::Result<PathBuf> {
        match is_plain(name) {
            true => Ok(self.root.join(FOLDER).join(name)),
            false => Err(io::ErrorKind::InvalidFilename.into()),
        }
    }
}

/// It means nothing special to any file system.
fn is_plain(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || ['-', '.'].contains(&letter);
    name.chars().all(is_allowed) && name.starts_with(char::is_alphanumeric)
}

/// `None` if `theirs` has no line that `ours` lacks.
fn with_lines_of(ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let (ours, theirs) = (
        String::from_utf8_lossy(ours),
        String::from_utf8_lossy(theirs),
    );
    let known = BTreeSet::from_iter(ours.lines());
    let new = Vec::from_iter(theirs.lines().filter(|line| !known.contains(line)));
    (!new.is_empty()).then(|| format!("{}\n{}\n", ours.trim_end(), new.join("\n")).into_bytes())
}
