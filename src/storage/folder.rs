//! One folder of the saved files. The modules of the formats read and write through it.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use super::edit::Edit;
use super::pending_files::PendingFiles;
use super::{Files, Format, Rules, Scores, scores};
use crate::toolkit::about;

/// A write cannot fail here: it waits among the [`PendingFiles`] until it is saved.
#[derive(Clone)]
pub(crate) struct Folder {
    pub path: PathBuf,
    pub rules: Rules,
    files: Arc<Mutex<PendingFiles>>,
}

/// Reading.
impl Folder {
    pub(super) fn new(disk: Box<dyn Files>, path: PathBuf, rules: Rules) -> Self {
        let files = Arc::new(Mutex::new(PendingFiles::new(disk)));
        Self { path, rules, files }
    }

    pub(crate) fn join(&self, name: &str) -> Self {
        Self {
            path: self.path.join(name),
            ..self.clone()
        }
    }

    pub(super) fn files(&self) -> MutexGuard<'_, PendingFiles> {
        self.files
            .lock()
            .expect("nothing panics while it is locked")
    }

    /// With the one last changed at the end.
    pub(crate) fn names(&self) -> Vec<String> {
        self.files().list(&self.path)
    }

    /// In bytes. `None` if there is no ordinary file of that name.
    pub(crate) fn length(&self, name: &str) -> Option<u64> {
        let path = self.path.join(name);
        self.files().source_of(&path).length(&path)
    }

    /// The first `most` bytes, or `None` if there is no such file.
    pub(crate) fn read(&self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        self.files().source_of(&path).read(&path, most)
    }

    /// One at a time, so that a file of any size needs little memory. A huge line is cut short.
    pub(super) fn read_lines(&self, name: &str, mut visit: impl FnMut(&str)) -> io::Result<()> {
        const LONGEST_LINE: u64 = 1 << 20;
        let path = self.path.join(name);
        let Some(mut file) = self.files().source_of(&path).open(&path)? else {
            return Ok(());
        };
        let mut line = Vec::new();
        loop {
            line.clear();
            let reading = (&mut file).take(LONGEST_LINE).read_until(b'\n', &mut line);
            if reading.map_err(about(&path))? == 0 {
                return Ok(());
            }
            if !line.ends_with(b"\n") {
                file.skip_until(b'\n')?;
            }
            visit(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']));
        }
    }

    pub(super) fn refuse_newer(&self, name: &str, format: Format) -> io::Result<()> {
        let start = self.read(name, Format::HEADER_BYTES)?.unwrap_or_default();
        format
            .refuse_newer(&start)
            .map_err(about(&self.path.join(name)))
    }

    /// The bests, and whether some lines could not be read.
    pub(crate) fn scores(&self) -> io::Result<(Scores, bool)> {
        let path = self.path.join(scores::FILE);
        self.files()
            .source_of(&path)
            .read_scores(&self.path, &self.rules)
    }
}

/// Writing.
impl Folder {
    pub(crate) fn append(&self, name: &str, format: Option<Format>, lines: &str) {
        if !lines.is_empty() {
            let (path, lines) = (self.path.join(name), lines.to_owned());
            self.files().push(Edit::Append {
                path,
                format,
                lines,
            });
        }
    }

    pub(crate) fn replace(&self, name: &str, bytes: impl Into<Arc<[u8]>>) {
        let (path, bytes) = (self.path.join(name), bytes.into());
        self.files().push(Edit::Replace { path, bytes });
    }

    /// `step` is given the file as it is when it is saved, and returns its new contents.
    pub(super) fn rewrite(
        &self,
        name: &str,
        step: impl Fn(&[u8]) -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        let path = self.path.join(name);
        self.files().push(Edit::Rewrite {
            path,
            steps: vec![Box::new(step)],
        });
    }

    pub(super) fn move_to(&self, name: &str, other: &Self) {
        let (from, to) = (self.path.join(name), other.path.join(name));
        self.files().push(Edit::Rename { from, to });
    }

    pub(crate) fn remove(&self, name: &str) {
        let path = self.path.join(name);
        self.files().push(Edit::Remove { path });
    }

    /// With all that is in it.
    pub(super) fn remove_all(&self) {
        let path = self.path.clone();
        self.files().push(Edit::Remove { path });
    }

    /// Each is kept only if it beats the best of its name.
    pub(super) fn add_scores(&self, scores: Scores) {
        let (path, rules) = (self.path.join(scores::FILE), self.rules.clone());
        self.files().push(Edit::AddScores {
            path,
            rules,
            scores,
        });
    }
}
