//! Files that are all in memory: the `Robot`'s, a copy that is being brought in, and a web page's
//! mirror of its database.

use crate::toolkit::sort_by_key;
use std::collections::BTreeMap;
use std::io::{self, BufRead, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::scores::Contents;
use super::{Claim, Files, Rewrite, Rules, Scores, scores};
use crate::toolkit::about;

/// A clone is another handle to the same files.
#[derive(Clone, Default)]
pub(crate) struct MemoryFiles(Arc<Mutex<State>>);

#[derive(Default)]
pub(crate) struct State {
    pub files: BTreeMap<PathBuf, File>,
    /// The stamp of the latest change.
    pub last_stamp: u64,
    /// The files that have been written or removed, each as it was before. A web page saves these.
    pub changed: BTreeMap<PathBuf, Option<File>>,
    /// While there is one, every write fails with it. With `NotConnected`, so does every read.
    pub fault: Option<ErrorKind>,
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

    /// The same files, to be changed without changing these.
    pub(crate) fn duplicate(&self) -> Self {
        let state = self.state();
        Self(Arc::new(Mutex::new(State {
            files: state.files.clone(),
            last_stamp: state.last_stamp,
            changed: state.changed.clone(),
            ..State::default()
        })))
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

    /// Undoes all that is in `changed`.
    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn roll_back(&mut self) {
        for (path, old) in std::mem::take(&mut self.changed) {
            match old {
                Some(file) => self.files.insert(path, file),
                None => self.files.remove(&path),
            };
        }
    }

    pub(super) fn put(&mut self, path: &Path, bytes: Arc<Vec<u8>>) {
        self.last_stamp += 1;
        let stamp = self.last_stamp;
        let old = self.files.insert(path.to_owned(), File { bytes, stamp });
        self.changed.entry(path.to_owned()).or_insert(old);
    }

    fn take(&mut self, path: &Path) -> Option<Arc<Vec<u8>>> {
        let old = self.files.remove(path)?;
        self.changed
            .entry(path.to_owned())
            .or_insert(Some(old.clone()));
        Some(old.bytes)
    }

    /// The file of that name, or all that is in the folder.
    fn under<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = (&'a PathBuf, &'a File)> {
        let from_there = self.files.range(path.to_owned()..);
        from_there.take_while(move |(known, _)| known.starts_with(path))
    }
}

impl Files for MemoryFiles {
    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead>>> {
        if self.is_away() {
            return Err(ErrorKind::NotConnected.into());
        }
        match self.get(path) {
            Some(file) => Ok(Some(Box::new(Cursor::new(file)))),
            None => Ok(None),
        }
    }

    fn length(&self, path: &Path) -> Option<u64> {
        Some(self.get(path).filter(|_| !self.is_away())?.bytes.len() as u64)
    }

    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()> {
        let mut state = self.state_to_write()?;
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
        self.state_to_write()?.put(path, Arc::new(bytes.to_vec()));
        Ok(())
    }

    fn rewrite(&mut self, path: &Path, rewrite: &Rewrite) -> io::Result<()> {
        let old = self.get(path).unwrap_or_default();
        let new = rewrite(&old.bytes).map_err(about(path))?;
        self.replace(path, &new)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.state_to_write()?;
        let bytes = state.take(from).ok_or(ErrorKind::NotFound)?;
        state.put(to, bytes);
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        let mut state = self.state_to_write()?;
        let doomed = Vec::from_iter(state.under(path).map(|(path, _)| path.clone()));
        for path in doomed {
            state.take(&path);
        }
        state.claims.remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        if self.is_away() {
            return Vec::new();
        }
        let mut stamps = BTreeMap::new();
        for (path, file) in self.state().under(folder) {
            if let Some(name) = path.iter().nth(folder.iter().count()) {
                stamps.insert(name.to_string_lossy().into_owned(), file.stamp);
            }
        }
        let mut names = Vec::from_iter(stamps.keys().cloned());
        sort_by_key(&mut names, |name| stamps[name]);
        names
    }

    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>> {
        let (mut state, path) = (self.state(), path.to_owned());
        if state.claims().contains(&path) || state.claimed_elsewhere.contains(&path) {
            return Ok(None);
        }
        let holder = Arc::new(());
        state.claims.insert(path, Arc::downgrade(&holder));
        Ok(Some(holder))
    }

    fn read_scores(&self, folder: &Path, rules: &Rules) -> io::Result<(Scores, bool)> {
        let contents = self.score_file(folder, rules)?;
        Ok((contents.scores, contents.damaged))
    }

    fn save_scores(
        &mut self,
        folder: &Path,
        rules: &Rules,
        records: &Scores,
    ) -> io::Result<Option<PathBuf>> {
        let mut contents = self.score_file(folder, rules)?;
        rules.merge_all(&mut contents.scores, records);
        self.replace(&folder.join(scores::FILE), contents.text(rules).as_bytes())?;
        Ok(None)
    }
}

impl MemoryFiles {
    fn is_away(&self) -> bool {
        self.state().fault == Some(ErrorKind::NotConnected)
    }

    fn state_to_write(&self) -> io::Result<MutexGuard<'_, State>> {
        let state = self.state();
        match state.fault {
            Some(kind) => Err(kind.into()),
            None => Ok(state),
        }
    }

    fn score_file(&self, folder: &Path, rules: &Rules) -> io::Result<Contents> {
        let path = folder.join(scores::FILE);
        let file = self.get(&path).unwrap_or_default();
        Contents::parse(&file.bytes, rules).map_err(about(&path))
    }
}
