//! A copy of the data folder, as a zip: making one, and opening one with care.

use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::cabinet::ROOT_IN_MEMORY;
use super::{Cabinet, Files, MemoryFiles, Tally, history, scores, settings};

/// Packed or unpacked.
pub(crate) const MOST_BYTES: usize = 256 << 20;
const MOST_FILES: usize = 100_000;
/// Nothing of ours lies deeper, and a link could lead round and round.
const MOST_DEPTH: usize = 4;
/// A data folder holds at least one of these.
const LANDMARKS: [&str; 8] = [
    super::shared::FOLDER,
    scores::FILE,
    history::FILE,
    settings::FILE,
    "options.txt",
    "players",
    "journals",
    "unfinished",
];

/// Why a copy was not brought in.
#[derive(Debug)]
pub(crate) enum Refusal {
    TooLarge,
    Broken(String),
    /// It has a file of this name, which leads out of the folder.
    Outside(String),
    NotACopy,
    /// One of its files cannot be read, for this reason.
    Unreadable(String),
    CannotSave(String),
}

impl Cabinet {
    pub(crate) fn make_copy(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        self.pack(&mut zip, &[])?;
        Ok(zip.finish()?.into_inner())
    }

    /// Nothing is changed until the whole copy has been read and found good.
    pub(crate) fn bring_in(&mut self, zip: &[u8]) -> Result<Tally, Refusal> {
        let mut copy = Self::in_memory(unpack(zip)?, self.rules.clone(), self.now);
        copy.check_versions()
            .map_err(|error| Refusal::Unreadable(error.to_string()))?;
        self.merge(&mut copy)
            .map_err(|error| Refusal::CannotSave(error.to_string()))
    }

    /// `way` is the names that lead from the root to a file or a folder.
    fn pack(&self, zip: &mut ZipWriter<Cursor<Vec<u8>>>, way: &[&str]) -> io::Result<()> {
        let path = self.root.join(PathBuf::from_iter(way));
        if self.files.length(&path).is_some() {
            let bytes = self.files.read(&path, usize::MAX)?.unwrap_or_default();
            zip.start_file(way.join("/"), SimpleFileOptions::default())?;
            return zip.write_all(&bytes);
        }
        for name in self.files.list(&path) {
            let is_a_lock = name == "locks" || name.ends_with(".lock");
            if !is_a_lock && way.len() < MOST_DEPTH {
                self.pack(zip, &[way, &[&name]].concat())?;
            }
        }
        Ok(())
    }
}

fn unpack(zip: &[u8]) -> Result<MemoryFiles, Refusal> {
    if zip.len() > MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(broken)?;
    let stated_size = archive.decompressed_size().unwrap_or(0);
    if archive.len() > MOST_FILES || stated_size > MOST_BYTES as u128 {
        return Err(Refusal::TooLarge);
    }
    let mut found = Vec::new();
    // A zip can lie about its sizes.
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(broken)?;
        let path = inner_path(&String::from_utf8_lossy(entry.name_raw()))?;
        let mut bytes = Vec::new();
        let mut limited = (&mut entry).take(room as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(broken)?;
        room = room.checked_sub(bytes.len()).ok_or(Refusal::TooLarge)?;
        // A Mac adds a folder of its own to the zips that it makes.
        if entry.is_file() && !path.starts_with("__MACOSX") {
            found.push((path, bytes));
        }
    }

    let mut files = MemoryFiles::default();
    // The copy of a folder in which nothing has been saved yet is empty.
    if found.is_empty() {
        return Ok(files);
    }
    let tops = found.iter().filter_map(|(path, _)| data_folder_of(path));
    let top = tops.min().ok_or(Refusal::NotACopy)?;
    for (path, bytes) in found {
        if let Ok(inside) = path.strip_prefix(&top) {
            let path = Path::new(ROOT_IN_MEMORY).join(inside);
            files.replace(&path, &bytes).map_err(broken)?;
        }
    }
    Ok(files)
}

/// Some Windows programs write backslashes.
fn inner_path(name: &str) -> Result<PathBuf, Refusal> {
    let parts = Vec::from_iter(name.split(['/', '\\']).filter(|&part| part != "."));
    let leads_out = |part: &&str| *part == ".." || part.contains([':', '\0']);
    match name.starts_with(['/', '\\']) || parts.iter().any(leads_out) {
        true => Err(Refusal::Outside(name.to_owned())),
        false => Ok(PathBuf::from_iter(parts)),
    }
}

/// Someone who zips the data folder by hand gets its name before each path.
fn data_folder_of(path: &Path) -> Option<PathBuf> {
    let is_landmark = |part| LANDMARKS.iter().any(|&landmark| part == landmark);
    let depth = path.iter().position(is_landmark)?;
    Some(path.iter().take(depth).collect())
}

fn broken(error: impl ToString) -> Refusal {
    Refusal::Broken(error.to_string())
}
