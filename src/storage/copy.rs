//! A copy of the data folder, as a zip: making one, and opening one with care.

use crate::toolkit::codecs::{UnzipFault, ZipLimits, codecs};
use std::io;
use std::path::{Path, PathBuf};

use super::data_folder::ROOT_IN_MEMORY;
use super::{
    DeckImport, Files, Folder, Format, ImportCounts, MemoryFiles, history, merging, players,
    scores, settings,
};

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

/// Why a copy was not made, or not brought in.
#[derive(Debug)]
pub(crate) enum Refusal {
    TooLarge,
    TooLargeToMake,
    Broken,
    /// It has a file of this name, which leads out of the folder.
    Outside(String),
    NotACopy,
    /// A file cannot be read, here or in the copy.
    Unreadable(io::Error),
}

/// It fails if the copy would be too large to be brought in again.
pub(super) fn make(root: &Folder) -> Result<Vec<u8>, Refusal> {
    let files = all_files(root, "");
    let total: u64 = files.iter().map(|(_, length)| length).sum();
    if files.len() > MOST_FILES || total > MOST_BYTES as u64 {
        return Err(Refusal::TooLargeToMake);
    }
    let zip = pack(root, files).map_err(Refusal::Unreadable)?;
    match zip.len() > MOST_BYTES {
        true => Err(Refusal::TooLargeToMake),
        false => Ok(zip),
    }
}

/// Nothing is changed until the whole copy has been read and found good.
pub(super) fn bring_in(
    root: &Folder,
    zip: &[u8],
    import_decks: DeckImport,
) -> Result<ImportCounts, Refusal> {
    let copy = Folder::new(
        Box::new(unpack(zip)?),
        ROOT_IN_MEMORY.into(),
        root.rules.clone(),
    );
    refuse_newer(&copy).map_err(Refusal::Unreadable)?;
    merging::merge(root, &copy, import_decks).map_err(Refusal::Unreadable)
}

/// The path from the root and the length of each file under `inner`, which is empty or ends in a slash.
fn all_files(root: &Folder, inner: &str) -> Vec<(String, u64)> {
    let mut files = Vec::new();
    for name in root.join(inner).names() {
        let path = format!("{inner}{name}");
        match root.length(&path) {
            _ if name == "locks" || name.ends_with(".lock") => {}
            Some(length) => files.push((path, length)),
            None if path.split('/').count() < MOST_DEPTH => {
                files.extend(all_files(root, &format!("{path}/")))
            }
            None => {}
        }
    }
    files
}

fn pack(root: &Folder, files: Vec<(String, u64)>) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    for (path, _) in files {
        let bytes = root.read(&path, MOST_BYTES)?.unwrap_or_default();
        contents.push((path, bytes));
    }
    (codecs().zip)(&contents)
}

fn refuse_newer(copy: &Folder) -> io::Result<()> {
    for (path, _) in all_files(copy, "") {
        for format in Format::ALL {
            copy.refuse_newer(&path, format)?;
        }
    }
    // An editor may have saved these two in another encoding.
    for (_, folder) in players::everyone(copy) {
        folder.scores()?;
        settings::read(&folder)?;
    }
    Ok(())
}

fn unpack(zip: &[u8]) -> Result<MemoryFiles, Refusal> {
    if zip.len() > MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    let limits = ZipLimits {
        files: MOST_FILES,
        bytes: MOST_BYTES,
    };
    let entries = (codecs().unzip)(zip, limits).map_err(|fault| match fault {
        UnzipFault::TooLarge => Refusal::TooLarge,
        UnzipFault::Broken => Refusal::Broken,
    })?;
    let mut found = Vec::new();
    for (name, bytes) in entries {
        let path = inner_path(&name)?;
        // A Mac adds a folder of its own to the zips that it makes.
        if !path.starts_with("__MACOSX") {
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
            files.replace(&path, &bytes).map_err(|_| Refusal::Broken)?;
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
