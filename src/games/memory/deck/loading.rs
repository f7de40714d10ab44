//! From a path to a document: which kind of deck it is, and whether it is within the limits.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::folder::{self, has_extension};
use super::list::{self, MOST_BYTES, Sheet};
use crate::host::{Document, Interest, Problem, printable_text};
use crate::storage::{read_at_most, stable_hash};
use crate::toolkit::Message;

const ANKI_PACKAGES: [&str; 2] = ["apkg", "colpkg"];
const SPREADSHEETS: [&str; 6] = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];

/// Whether a file that was dropped on the window is a deck.
pub(in super::super) fn interest(path: &Path) -> Interest {
    let is_a_list = has_extension(path, &SPREADSHEETS) || has_extension(path, &ANKI_PACKAGES);
    if path.is_dir() || is_a_list {
        return Interest::Certain;
    }
    if folder::is_picture(path) {
        return Interest::Part;
    }
    // A faulty layout must get its own error, and not be played as a list of numbers.
    let start = read_at_most(path, 4096).unwrap_or_default();
    let start = String::from_utf8_lossy(&start)
        .replace('\0', "")
        .to_lowercase();
    let has_data_line = start
        .split("data ")
        .skip(1)
        .any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
    match has_data_line || has_extension(path, &["bas"]) {
        true => Interest::None,
        false => Interest::Possible,
    }
}

/// `paths` are one list, one folder, or several pictures.
pub(in super::super) fn load(paths: &[PathBuf], _: &mut Vec<Problem>) -> Result<Document, Problem> {
    let path = &paths[0];
    let text = if paths.len() > 1 {
        folder::text_of_some(paths)
    } else if path.is_dir() {
        folder::text(path)
    } else {
        word_list(path).map(|sheet| sheet.to_text())
    };
    let name = printable_text(&path.to_string_lossy());
    let text = text.map_err(|fault| Problem::error(fault.with("file", name)))?;
    let identity = format!("{:016x}", stable_hash(text.bytes()));
    Ok(Document { identity, text })
}

fn word_list(path: &Path) -> Result<Sheet, Message> {
    if path.exists() && has_extension(path, &ANKI_PACKAGES) {
        return Err(Message::new("deck-anki-package"));
    }
    if path.exists() && folder::is_picture(path) {
        return Err(Message::new("deck-one-picture"));
    }
    let bytes = read_at_most(path, MOST_BYTES + 1).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Message::new("file-missing"),
        _ => Message::new("file-unreadable").with("cause", error.to_string()),
    })?;
    if bytes.len() > MOST_BYTES {
        return Err(Message::new("deck-too-large"));
    }
    list::sheet(&bytes, has_extension(path, &["csv"]))
}
