//! Files that are all in memory: the `Robot`'s, a copy that is being brought in, and a web page's
//! mirror of its database.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::scores::{self, Contents, Rules, Saved, Scores};
use super::{Claim, Files, NEWER, about};

/// A clone is another handle to the same files.
#[derive(Clone, Default)]
pub(crate) struct MemoryFiles(Arc<Mutex<State>>);

#[derive(Default)]
pub(crate) struct State {
    pub files: BTreeMap<PathBuf, File>,
    /// The stamp of the latest change.
    pub last_stamp: u64,
    /// The files that have been written or removed, for whoever keeps them somewhere lasting.
    pub changed: BTreeSet<PathBuf>,
    /// The claims of other windows.
    pub claimed_elsewhere: Vec<PathBuf>,
    claims: BTreeMap<PathBuf, Weak<()>>,
}

/// A clone shares the bytes, so opening a large file costs nothing.
#[derive(Clone, Default)]
pub(crate) struct File {
    pub bytes: Arc<Vec<u8>>,
    /// A later change has a higher one.
    pub stamp: u64,
}

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl MemoryFiles {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics while it is locked")
    }

    pub(crate) fn get(&self, path: &Path) -> Option<File> {
        self.state().files.get(path).cloned()
    }
}

impl State {
    /// This window's claims that are still held.
    pub(crate) fn claims(&mut self) -> Vec<PathBuf> {
        self.claims.retain(|_, holder| holder.strong_count() > 0);
        self.claims.keys().cloned().collect()
    }

    fn put(&mut self, path: &Path, bytes: Arc<Vec<u8>>) {
        self.last_stamp += 1;
        let stamp = self.last_stamp;
        self.files.insert(path.to_owned(), File { bytes, stamp });
        self.changed.insert(path.to_owned());
    }

    fn take(&mut self, path: &Path) -> Option<Arc<Vec<u8>>> {
        let file = self.files.remove(path)?;
        self.changed.insert(path.to_owned());
        Some(file.bytes)
    }

    /// The file of that name, or all that is in the folder.
    fn under<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = (&'a PathBuf, &'a File)> {
        let from_there = self.files.range(path.to_owned()..);
        from_there.take_while(move |(known, _)| known.starts_with(path))
    }
}

impl Files for MemoryFiles {
    fn another_handle(&self) -> Box<dyn Files> {
        Box::new(self.clone())
    }

    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead + '_>>> {
        match self.get(path) {
            Some(file) => Ok(Some(Box::new(Cursor::new(file)))),
            None => Ok(None),
        }
    }

    fn length(&self, path: &Path) -> Option<u64> {
        Some(self.get(path)?.bytes.len() as u64)
    }

    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()> {
        let mut state = self.state();
        let mut shared = state.take(path).unwrap_or_else(|| Arc::new(header.into()));
        let bytes = Arc::make_mut(&mut shared);
        // A line that was torn must not take the next one with it.
        if bytes.last().is_some_and(|&last| last != b'\n') {
            bytes.push(b'\n');
        }
        bytes.extend(lines.as_bytes());
        state.put(path, shared);
        Ok(())
    }

    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.state().put(path, Arc::new(bytes.to_vec()));
        Ok(())
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.state();
        let bytes = state.take(from).ok_or(ErrorKind::NotFound)?;
        state.put(to, bytes);
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        let doomed = Vec::from_iter(state.under(path).map(|(path, _)| path.clone()));
        for path in doomed {
            state.take(&path);
        }
        state.claims.remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let mut stamps = BTreeMap::new();
        for (path, file) in self.state().under(folder) {
            if let Some(name) = path.iter().nth(folder.iter().count()) {
                stamps.insert(name.to_string_lossy().into_owned(), file.stamp);
            }
        }
        let mut names = Vec::from_iter(stamps.keys().cloned());
        names.sort_by_key(|name| stamps[name]);
        names
    }

    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>> {
        let (mut state, path) = (self.state(), path.to_owned());
        if state.claims().contains(&path) || state.claimed_elsewhere.contains(&path) {
            return Ok(None);
        }
        let holder = Arc::new(());
        state.claims.insert(path, Arc::downgrade(&holder));
        Ok(Some(Box::new(holder)))
    }

    fn read_scores(&self, folder: &Path, rules: &Rules) -> io::Result<(Scores, bool)> {
        let contents = self.score_file(folder, rules)?;
        Ok((contents.scores, contents.damaged))
    }

    fn save_scores(&mut self, folder: &Path, rules: &Rules, records: &Scores) -> io::Result<Saved> {
        let mut contents = self.score_file(folder, rules)?;
        rules.merge_all(&mut contents.scores, records);
        self.replace(&folder.join(scores::FILE), contents.text(rules).as_bytes())?;
        Ok(Saved {
            scores: contents.scores,
            damaged_copy: None,
        })
    }
}

impl MemoryFiles {
    fn score_file(&self, folder: &Path, rules: &Rules) -> io::Result<Contents> {
        let path = folder.join(scores::FILE);
        let file = self.get(&path).unwrap_or_default();
        Contents::parse(&file.bytes, rules).map_err(|_| about(&path)(io::Error::other(NEWER)))
    }
}
