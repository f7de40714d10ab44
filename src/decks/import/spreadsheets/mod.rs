//! Reads .xlsx, .ods and .docx files.
//!
//! The readers are large, and few players need them. So a web page loads them as a program of its
//! own, `packaging/web/readers.rs`, and this module uses nothing else of the crate.

mod cells;
mod excel;
mod hidden;
mod open_document;
mod word;
mod word_text;
mod xml;

use std::io::Cursor;

use zip::ZipArchive;

pub(crate) use self::cells::{Fault, Line, MOST_BYTES, MOST_COLUMNS, MOST_ROWS};
pub(crate) use self::word_text::UNREADABLE;

/// All three kinds of file are zip archives.
pub(crate) const ZIP_MARK: &[u8] = b"PK\x03\x04";

pub(crate) struct Contents {
    /// It is a Word document, whose lines are laid out as `word.rs` says.
    pub is_document: bool,
    pub lines: Vec<Line>,
}

type Reader = fn(&[u8]) -> Result<Contents, Fault>;

/// A web page sets this to the way to its second program.
pub(crate) static LOADED_READER: std::sync::OnceLock<Reader> = std::sync::OnceLock::new();

pub(crate) fn read(bytes: &[u8]) -> Result<Contents, Fault> {
    match cfg!(target_family = "wasm") {
        true => LOADED_READER.get().ok_or(Fault::Broken)?(bytes),
        false => read_here(bytes),
    }
}

pub(crate) fn read_here(bytes: &[u8]) -> Result<Contents, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    cells::check_unpacked_size(&mut archive)?;
    let word_part = cells::find_part(&archive, word::is_main_part);
    let cells = if let Some(index) = word_part {
        word::cells(archive.by_index(index)?)?
    } else if let Some(index) = archive.index_for_name("content.xml") {
        open_document::cells(archive.by_index(index)?)?
    } else {
        excel::cells(bytes, &mut archive)?
    };
    Ok(Contents {
        is_document: word_part.is_some(),
        lines: cells.into_lines(),
    })
}

/// An archive does not pack the names of its files, so they show even if it cannot be opened.
pub(crate) fn looks_like_a_document(bytes: &[u8]) -> bool {
    const FOLDER: &[u8] = b"word/";
    bytes.windows(FOLDER.len()).any(|name| name == FOLDER)
}
