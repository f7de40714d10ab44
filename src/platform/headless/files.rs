//! The `Robot`'s saved files, which are all in memory.

use std::collections::BTreeMap;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use crate::platform::system;
use crate::storage::scores::{Rules, Saved, Scores};
use crate::storage::{Cabinet, Claim, Files};

pub(crate) fn cabinet_in_memory(rules: Rules) -> Cabinet {
    Cabinet::new(
        Box::new(MemoryFiles::default()),
        "simon".into(),
        rules,
        system::now,
    )
}

#[derive(Default)]
struct MemoryFiles {
    /// With the one last changed at the end.
    files: Vec<(PathBuf, String)>,
    claims: BTreeMap<PathBuf, Weak<()>>,
    scores: BTreeMap<PathBuf, Scores>,
}

impl MemoryFiles {
    fn take(&mut self, path: &Path) -> Option<String> {
        let index = self.files.iter().rposition(|(known, _)| known == path)?;
        let (_, text) = self.files.remove(index);
        Some(text)
    }
}

impl Files for MemoryFiles {
    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead + '_>>> {
        match self.files.iter().rfind(|(known, _)| known == path) {
            Some((_, text)) => Ok(Some(Box::new(text.as_bytes()))),
            None => Ok(None),
        }
    }

    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()> {
        let text = self.take(path).unwrap_or(header.to_owned());
        self.files.push((path.to_owned(), text + lines));
        Ok(())
    }

    fn replace(&mut self, path: &Path, text: &str) -> io::Result<()> {
        self.take(path);
        self.append(path, "", text)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let text = self.take(from).ok_or(io::ErrorKind::NotFound)?;
        self.replace(to, &text)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.files.retain(|(known, _)| !known.starts_with(path));
        self.scores.remove(path);
        self.claims.remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let mut names = Vec::new();
        for (path, _) in &self.files {
            let inside = path
                .strip_prefix(folder)
                .ok()
                .and_then(|rest| rest.iter().next());
            names.extend(inside.map(|name| name.to_string_lossy().into_owned()));
        }
        let mut seen = std::collections::HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        names
    }

    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>> {
        if self
            .claims
            .get(path)
            .is_some_and(|holder| holder.strong_count() > 0)
        {
            return Ok(None);
        }
        let holder = Arc::new(());
        self.claims.insert(path.to_owned(), Arc::downgrade(&holder));
        Ok(Some(Box::new(holder)))
    }

    fn read_scores(&self, folder: &Path, _: &Rules) -> io::Result<(Scores, bool)> {
        Ok((self.scores.get(folder).cloned().unwrap_or_default(), false))
    }

    fn save_scores(&mut self, folder: &Path, rules: &Rules, records: &Scores) -> io::Result<Saved> {
        let scores = self.scores.entry(folder.to_owned()).or_default();
        rules.merge_all(scores, records);
        Ok(Saved {
            scores: scores.clone(),
            damaged_copy: None,
        })
    }
}
