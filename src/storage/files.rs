//! The few things that are done to files, and a way to do them all in memory.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use super::scores::{Rules, Saved, Scores};

/// While it is kept, nobody else can claim the same path.
pub(super) type Claim = Box<dyn Any + Send>;

/// Folders come into being when they are first needed.
pub(super) trait Files: Send {
    /// `None` if there is no such file.
    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead + '_>>>;
    /// Adds whole lines. `header` goes first if the file is new.
    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()>;
    fn replace(&mut self, path: &Path, text: &str) -> io::Result<()>;
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file, or a folder with all that is in it.
    fn remove(&mut self, path: &Path) -> io::Result<()>;
    /// The names in a folder, with the one last changed at the end.
    fn list(&self, folder: &Path) -> Vec<String>;
    /// `None` if someone else has it.
    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>>;
    /// The scores in a folder, and whether some lines could not be read.
    fn read_scores(&self, folder: &Path, rules: &Rules) -> io::Result<(Scores, bool)>;
    fn save_scores(&mut self, folder: &Path, rules: &Rules, records: &Scores) -> io::Result<Saved>;

    /// The first `most` bytes, or `None` if there is no such file.
    fn read(&self, path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = self.open(path)? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        file.take(most as u64)
            .read_to_end(&mut bytes)
            .map_err(about(path))?;
        Ok(Some(bytes))
    }

    /// One at a time, so that a file of any size needs little memory. A huge line is cut short.
    fn read_lines(&self, path: &Path, visit: &mut dyn FnMut(&str)) -> io::Result<()> {
        const LONGEST_LINE: u64 = 1 << 20;
        let Some(mut file) = self.open(path)? else {
            return Ok(());
        };
        let mut line = Vec::new();
        while (&mut file)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .map_err(about(path))?
            > 0
        {
            if !line.ends_with(b"\n") {
                file.skip_until(b'\n')?;
            }
            visit(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']));
            line.clear();
        }
        Ok(())
    }

    /// Whether something has been appended that a power cut could still take.
    fn needs_sync(&self) -> bool {
        false
    }

    fn sync(&mut self) {}
}

/// Puts the file's name into an error.
pub(super) fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// The `Robot`'s files.
#[derive(Default)]
pub(super) struct MemoryFiles {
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
