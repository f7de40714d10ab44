//! From a path to a document: which kind of deck it is, and whether it is within the limits.

use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::{MACINTOSH, WINDOWS_1252};

use super::sheet::{MOST_ROWS, Sheet};
use super::{folder, separated, workbook};
use crate::games::decoding::{self, NotText};
use crate::host::{Document, Interest, Problem, printable_text};
use crate::storage::{read_at_most, stable_hash};
use crate::toolkit::Message;

const MOST_BYTES: usize = 20 << 20;
const ANKI_PACKAGES: [&str; 2] = ["apkg", "colpkg"];
const SPREADSHEETS: [&str; 6] = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];
/// .xlsx and .ods files are zip archives.
const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// Whether a file that was dropped on the window is a deck.
pub(in super::super) fn interest(path: &Path) -> Interest {
    let is_a_list = has_extension(path, &SPREADSHEETS) || has_extension(path, &ANKI_PACKAGES);
    if path.is_dir() || is_a_list || folder::is_picture(path) {
        return Interest::Certain;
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

pub(in super::super) fn load(path: &Path, _: &mut Vec<Problem>) -> Result<Document, Problem> {
    let text = match path.is_dir() {
        true => folder::text(path),
        false => word_list(path).map(|sheet| sheet.to_text()),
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
    parse(&bytes)
}

pub(super) fn parse(bytes: &[u8]) -> Result<Sheet, Message> {
    let sheet = match bytes.starts_with(ZIP_MARK) {
        true => workbook::sheet(bytes).map_err(|cause| {
            let cause = printable_text(&cause);
            Message::new("deck-bad-workbook").with("cause", cause)
        })?,
        false => separated::sheet(&decode(bytes)?),
    };
    match sheet.rows.len() > MOST_ROWS {
        true => Err(Message::new("deck-too-many-rows")),
        false => Ok(sheet),
    }
}

fn decode(bytes: &[u8]) -> Result<String, Message> {
    // Only old Macintosh programs end lines with a return alone.
    let is_from_a_mac = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
    let legacy = if is_from_a_mac {
        MACINTOSH
    } else {
        WINDOWS_1252
    };
    decoding::text(bytes, legacy).map_err(|fault| match fault {
        NotText::Empty => Message::new("deck-empty"),
        NotText::Binary | NotText::RichText => Message::new("deck-not-text"),
    })
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|extension| own.eq_ignore_ascii_case(extension))
}
