//! The score file on disk. No failure, at any step, loses what was there.

use std::io;
use std::path::{Path, PathBuf};

use super::careful;
use super::careful::{Disk, Replacement};
use super::side_files::SideFiles;
use crate::storage::scores::Contents;
use crate::storage::{Rules, Scores, scores};

/// Far more than any real file holds. A larger one counts as damaged.
const MOST_BYTES: usize = 1 << 20;
/// What is carried over from a file that is too large. Its successor then has room to grow.
const RESCUED_BYTES: usize = MOST_BYTES / 2;

pub(crate) struct ScoreFile {
    path: PathBuf,
    pub(super) rules: Rules,
    pub(super) disk: Disk,
}

impl ScoreFile {
    pub(crate) fn in_folder(folder: &Path, rules: Rules) -> Self {
        Self {
            path: folder.join(scores::FILE),
            rules,
            disk: Disk::REAL,
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The scores, and whether the file has lines that cannot be read.
    pub(crate) fn scores(&self) -> io::Result<(Scores, bool)> {
        let contents = self.read()?;
        Ok((contents.scores, contents.damaged))
    }

    /// It needs no lock, since the file is only ever replaced whole.
    pub(super) fn read(&self) -> io::Result<Contents> {
        let (contents, _) = self.read_with_side_files()?;
        Ok(contents)
    }

    /// Merges `records` with what is on disk, and stores the result. If that was damaged,
    /// returns where it is kept.
    pub(crate) fn save(&self, records: &Scores) -> io::Result<Option<PathBuf>> {
        careful::create_folder_of(&self.path)?;
        let lock = self.disk.lock(&self.path.with_extension("lock"))?;
        let (mut contents, side_files) = self.read_with_side_files()?;
        self.rules.merge_all(&mut contents.scores, records);

        let mut damaged_copy = None;
        let mut is_replaced = false;
        if lock.is_some() {
            if contents.damaged {
                damaged_copy = Some(careful::keep_damaged_copy(&self.path)?);
            }
            let text = contents.text(&self.rules);
            match self.disk.replace(&self.path, text.as_bytes())? {
                Replacement::Done => is_replaced = true,
                Replacement::Refused(error) => log::debug!("scores wait in a side file: {error}"),
            }
        }
        if is_replaced {
            side_files.delete();
        } else {
            side_files.add(records, careful::folder_of(&self.path), &self.rules)?;
        }
        Ok(damaged_copy)
    }

    /// Side files come first: one that another window deletes meanwhile is then in the file.
    fn read_with_side_files(&self) -> io::Result<(Contents, SideFiles)> {
        let side_files = SideFiles::read(careful::folder_of(&self.path), &self.rules);
        let mut bytes = careful::read_start(&self.path, MOST_BYTES)?.unwrap_or_default();
        let is_too_large = bytes.len() == MOST_BYTES;
        if is_too_large {
            let rescued = &bytes[..RESCUED_BYTES];
            let last_line_end = rescued.iter().rposition(|&byte| byte == b'\n');
            bytes.truncate(last_line_end.unwrap_or(0));
        }
        let mut contents = Contents::parse(&bytes, &self.rules)?;
        contents.damaged |= is_too_large;
        self.rules
            .merge_all(&mut contents.scores, &side_files.scores);
        Ok((contents, side_files))
    }
}
