//! The files, together with the edits that are not saved yet.
//!
//! Every write waits here until it has succeeded. Reading sees the files as they will be then,
//! so on a full disk play goes on as usual, and a copy has everything.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edit::Edit;
use super::{Claim, Files, MemoryFiles, StoreReply};
use crate::toolkit::{explain, is_disk_full};

pub(super) struct PendingFiles {
    pub disk: Box<dyn Files>,
    /// The last attempt to save failed.
    pub is_failing: bool,
    /// The oldest first.
    edits: Vec<Edit>,
    edited: PathSet,
    /// Made when an edited file is first read. Most edits are saved before that.
    preview: Option<Preview>,
    /// Kept until the edits are saved, so that no other window takes a journal whose end is still to come.
    claims: BTreeMap<PathBuf, Claim>,
}

/// How an attempt to save ended.
#[derive(Default)]
pub(crate) struct Attempt {
    /// Of the latest change that it covers.
    pub(super) number: u64,
    pub(super) done: Vec<Edit>,
    /// The first, if there was any.
    pub error: Option<io::Error>,
    /// Where a damaged score file has been kept.
    pub damaged_copy: Option<PathBuf>,
}

/// The edited files, in memory, with the edits made.
#[derive(Default)]
struct Preview {
    files: MemoryFiles,
    paths: PathSet,
}

#[derive(Default)]
struct PathSet(BTreeSet<PathBuf>);

impl Attempt {
    pub(crate) fn reply(self) -> StoreReply {
        match self.error {
            Some(error) => StoreReply::NotSaved(explain(&error)),
            None => StoreReply::Saved {
                number: self.number,
                damaged_copy: self.damaged_copy,
            },
        }
    }
}

impl PendingFiles {
    pub(super) fn new(disk: Box<dyn Files>) -> Self {
        Self {
            disk,
            is_failing: false,
            edits: Vec::new(),
            edited: PathSet::default(),
            preview: None,
            claims: BTreeMap::new(),
        }
    }

    pub(super) fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub(super) fn push(&mut self, edit: Edit) {
        if let Some(preview) = &mut self.preview {
            preview.apply(&edit, &*self.disk);
        }
        if let Some(edit) = self.merge_with_earlier(edit) {
            self.edited
                .0
                .extend(edit.paths().into_iter().map(Path::to_owned));
            self.edits.push(edit);
        }
    }

    /// Tries each edit. One that fails stays, with all later edits of the same file.
    pub(super) fn save(&mut self) -> Attempt {
        let mut attempt = Attempt::default();
        // On a full disk a removal would succeed, after the write that replaces it has failed.
        let mut is_full = false;
        for edit in self.take_edits() {
            let must_wait = edit.paths().iter().any(|path| self.edited.overlaps(path));
            if is_full || must_wait {
                self.push(edit);
                continue;
            }
            match edit.apply(&mut *self.disk) {
                Ok(damaged_copy) => {
                    attempt.damaged_copy = attempt.damaged_copy.or(damaged_copy);
                    attempt.done.push(edit);
                }
                Err(error) => {
                    is_full = is_disk_full(&error);
                    attempt.error.get_or_insert(error);
                    self.push(edit);
                }
            }
        }
        self.is_failing = attempt.error.is_some();
        if !self.is_failing {
            self.claims.clear();
        }
        attempt
    }

    /// Puts back edits that seemed saved, before those that have come since.
    pub(super) fn restore(&mut self, earlier: Vec<Edit>) {
        let later = self.take_edits();
        for edit in earlier.into_iter().chain(later) {
            self.push(edit);
        }
        self.is_failing = true;
    }

    /// `None` if a window has it. A disk that cannot be written keeps nobody out.
    pub(super) fn claim(&mut self, path: &Path) -> Option<Claim> {
        match self.claims.get(path) {
            Some(kept) => (Arc::strong_count(kept) == 1).then(|| Arc::clone(kept)),
            None => self.disk.claim(path).unwrap_or_else(|_| Some(Arc::new(()))),
        }
    }

    pub(super) fn keep_until_saved(&mut self, path: PathBuf, claim: Claim) {
        if !self.edits.is_empty() {
            self.claims.insert(path, claim);
        }
    }

    /// The files that have the latest contents of `path`.
    pub(super) fn source_of(&mut self, path: &Path) -> &dyn Files {
        match self.edited.covers(path) && self.preview().paths.covers(path) {
            true => &self.preview().files,
            false => &*self.disk,
        }
    }

    /// The names in a folder, with the one last changed at the end.
    pub(super) fn list(&mut self, folder: &Path) -> Vec<String> {
        let mut names = self.disk.list(folder);
        if self.edited.overlaps(folder) {
            let preview = self.preview();
            let edited_names = preview.files.list(folder);
            names.retain(|name| !preview.paths.covers(&folder.join(name)));
            names.retain(|name| !edited_names.contains(name));
            names.extend(edited_names);
        }
        names
    }

    /// So quick changes cost one write, and a long failure little memory.
    /// Returns the edit, unless it has become part of another.
    fn merge_with_earlier(&mut self, edit: Edit) -> Option<Edit> {
        let [path] = edit.paths()[..] else {
            return Some(edit);
        };
        if !self.edited.overlaps(path) {
            return Some(edit);
        }
        let is_inside = |other: &&Path| other.starts_with(path);
        let touches_it = |earlier: &Edit| {
            earlier
                .paths()
                .iter()
                .any(|other| is_inside(other) || path.starts_with(other))
        };
        while let Some(index) = self.edits.iter().rposition(touches_it) {
            if !edit.overwrites() {
                return self.edits[index].merge(edit);
            }
            if !self.edits[index].paths().iter().all(is_inside) {
                break;
            }
            self.edits.remove(index);
        }
        Some(edit)
    }

    fn take_edits(&mut self) -> Vec<Edit> {
        self.edited = PathSet::default();
        self.preview = None;
        std::mem::take(&mut self.edits)
    }

    fn preview(&mut self) -> &Preview {
        self.preview.get_or_insert_with(|| {
            let mut preview = Preview::default();
            for edit in &self.edits {
                preview.apply(edit, &*self.disk);
            }
            preview
        })
    }
}

impl Preview {
    fn apply(&mut self, edit: &Edit, disk: &dyn Files) {
        for path in edit.paths() {
            if !edit.overwrites() && !self.paths.covers(path) {
                match disk.read(path, usize::MAX) {
                    Ok(Some(bytes)) => self.files.state().put(path, Arc::new(bytes)),
                    Ok(None) => {}
                    // Whoever reads it goes to the disk, and gets the error.
                    Err(_) => return,
                }
            }
            self.paths.0.insert(path.to_owned());
        }
        // An edit that fails here fails on the disk too, which reports it.
        edit.apply(&mut self.files).ok();
    }
}

impl PathSet {
    /// Whether it has the path, or a folder that holds the path.
    fn covers(&self, path: &Path) -> bool {
        path.ancestors().any(|outer| self.0.contains(outer))
    }

    /// The same, or anything inside the path.
    fn overlaps(&self, path: &Path) -> bool {
        let next = self.0.range(path.to_owned()..).next();
        self.covers(path) || next.is_some_and(|inner| inner.starts_with(path))
    }
}
