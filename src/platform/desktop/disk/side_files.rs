//! Where bests wait when the score file cannot be locked or replaced.
//!
//! A side file is written once under a name of its own, so it needs no lock. Whoever has put
//! its scores somewhere else may delete it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::careful;
use crate::storage::scores::Contents;
use crate::storage::{Rules, Scores};

const PREFIX: &str = "scores.side-";
/// Without this last line, a side file is still being written, or was cut short.
const END: &str = "# end\n";
const MOST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct SideFiles {
    pub scores: Scores,
    paths: Vec<PathBuf>,
}

impl SideFiles {
    pub(super) fn read(folder: &Path, rules: &Rules) -> Self {
        let mut found = Self::default();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries {
            if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
                continue;
            }
            if let Some(scores) = read_whole(&entry.path(), rules) {
                rules.merge_all(&mut found.scores, &scores);
                found.paths.push(entry.path());
            }
        }
        found
    }

    /// Puts their scores and `records` into one new side file, so that side files do not pile up.
    pub(super) fn add(self, records: &Scores, folder: &Path, rules: &Rules) -> io::Result<()> {
        let mut contents = Contents::default();
        rules.merge_all(&mut contents.scores, &self.scores);
        rules.merge_all(&mut contents.scores, records);
        let text = contents.text(rules) + END;

        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let mut number = now.unwrap_or_default().as_micros();
        loop {
            let path = folder.join(format!("{PREFIX}{number}.txt"));
            match careful::create_new(&path, &text) {
                Ok(()) => break,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error),
            }
        }
        self.delete();
        Ok(())
    }

    pub(super) fn delete(self) {
        for path in self.paths {
            // One that stays is merged again next time, which does no harm.
            fs::remove_file(path).ok();
        }
    }
}

fn read_whole(path: &Path, rules: &Rules) -> Option<Scores> {
    let bytes = careful::read_start(path, MOST_BYTES).ok()??;
    if !bytes.ends_with(END.as_bytes()) {
        return None;
    }
    let contents = Contents::parse(&bytes, rules).ok()?;
    Some(contents.scores)
}
