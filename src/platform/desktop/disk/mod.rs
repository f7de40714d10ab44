//! Saved files, on the real disk.

mod careful;
mod score_file;
mod side_files;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::careful::{Disk, Replacement};
use self::score_file::ScoreFile;
use crate::platform::system;
use crate::storage::{Claim, DataFolder, Files, Rewrite, Rules, Scores};
use crate::toolkit;

pub(crate) fn data_folder_of_user(rules: Rules) -> io::Result<DataFolder> {
    Ok(data_folder_at(careful::data_folder()?, rules))
}

pub(crate) fn data_folder_at(root: PathBuf, rules: Rules) -> DataFolder {
    DataFolder::new(Box::new(DiskFiles::default()), root, rules, system::now)
}

/// For a file that the user has asked for, wherever they want it. A failure leaves the old one whole.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    let is_special = path.metadata().is_ok_and(|found| !found.is_file());
    let outcome = match is_special {
        true => fs::write(path, bytes),
        false => Disk::REAL.replace_users_file(path, bytes),
    };
    outcome.map_err(about(path))
}

#[derive(Default)]
struct DiskFiles {
    unsynced: BTreeSet<PathBuf>,
}

impl Files for DiskFiles {
    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead>>> {
        match File::open(path) {
            Ok(file) => Ok(Some(Box::new(BufReader::new(file)))),
            Err(error) if careful::is_absent(&error) => Ok(None),
            Err(error) => Err(about(path)(error)),
        }
    }

    fn length(&self, path: &Path) -> Option<u64> {
        let found = path.metadata().ok()?;
        found.is_file().then_some(found.len())
    }

    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()> {
        // A journal has no header, and only one window writes it.
        let _lock = match header {
            "" => None,
            _ => lock_folder_of(path)?,
        };
        self.unsynced.insert(path.to_owned());
        append(path, header, lines).map_err(about(path))
    }

    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let _lock = lock_folder_of(path)?;
        replace(path, bytes)
    }

    fn rewrite(&mut self, path: &Path, rewrite: &Rewrite) -> io::Result<()> {
        let _lock = lock_folder_of(path)?;
        let old = self.read(path, usize::MAX)?.unwrap_or_default();
        replace(path, &rewrite(&old).map_err(about(path))?)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        careful::create_folder_of(to).map_err(about(to))?;
        Disk::REAL.rename_patiently(from, to).map_err(about(from))?;
        self.unsynced.insert(to.to_owned());
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        let outcome = if path.is_dir() {
            fs::remove_dir_all(path)
        } else {
            fs::remove_file(path)
        };
        match outcome {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(about(path)(error)),
            _ => Ok(()),
        }
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let mut found = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let changed = entry
                .metadata()
                .and_then(|metadata| metadata.modified())
                .ok();
            found.push((changed, entry.file_name().to_string_lossy().into_owned()));
        }
        found.sort();
        found.into_iter().map(|(_, name)| name).collect()
    }

    /// The system ends a claim when its process ends, however that happens.
    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>> {
        let file = open_to_append(path).map_err(about(path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system with no locks cannot say no.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Arc::new(file))),
        }
    }

    fn read_scores(&self, folder: &Path, rules: &Rules) -> io::Result<(Scores, bool)> {
        let file = ScoreFile::in_folder(folder, rules.clone());
        file.scores().map_err(about(file.path()))
    }

    fn save_scores(
        &mut self,
        folder: &Path,
        rules: &Rules,
        records: &Scores,
    ) -> io::Result<Option<PathBuf>> {
        let file = ScoreFile::in_folder(folder, rules.clone());
        file.save(records).map_err(about(file.path()))
    }

    fn needs_sync(&self) -> bool {
        !self.unsynced.is_empty()
    }

    fn sync(&mut self) {
        for path in std::mem::take(&mut self.unsynced) {
            if let Ok(file) = File::options().append(true).open(&path) {
                file.sync_data().ok();
                careful::sync_folder_of(&path);
            }
        }
    }
}

/// Keeps other windows from writing in the folder. Without the lock it is still worth trying.
fn lock_folder_of(path: &Path) -> io::Result<Option<careful::Lock>> {
    careful::create_folder_of(path).map_err(about(path))?;
    let lock = Disk::REAL.lock(&careful::folder_of(path).join(".lock"));
    Ok(lock.ok().flatten())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match Disk::REAL.replace(path, bytes) {
        Ok(Replacement::Done) => Ok(()),
        Ok(Replacement::Refused(error)) | Err(error) => Err(about(path)(error)),
    }
}

/// It is one write, so the lines of two windows never mix.
fn append(path: &Path, header: &str, lines: &str) -> io::Result<()> {
    let mut file = open_to_append(path)?;
    let before = match last_byte(&mut file)? {
        None => header,
        Some(b'\n') => "",
        // A line that was torn must not take the next one with it.
        Some(_) => "\n",
    };
    let length = file.metadata()?.len();
    let written = file.write_all(format!("{before}{lines}").as_bytes());
    if written.is_err() {
        // The lines will be added again, so the part that got through must go.
        File::options().write(true).open(path)?.set_len(length)?;
    }
    written
}

fn open_to_append(path: &Path) -> io::Result<File> {
    careful::create_folder_of(path)?;
    File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(path)
}

fn last_byte(file: &mut File) -> io::Result<Option<u8>> {
    if file.metadata()?.len() == 0 {
        return Ok(None);
    }
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte)?;
    Ok(Some(byte[0]))
}

/// Adds the path to an error. If a file is in the way of its folder, that file is the one to name.
fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| {
        let in_the_way = path.ancestors().skip(1).find(|outer| outer.is_file());
        toolkit::about(in_the_way.unwrap_or(path))(error)
    }
}
