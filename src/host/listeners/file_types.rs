//! What kind of file has been dropped on the window.

use std::path::Path;

use crate::decks::import::photos;
use crate::host::FileKind;
use crate::host::playthrough::journal;
use crate::toolkit::text::text_of;
use crate::toolkit::{FileType, UserFiles};

const LISTS: [&str; 9] = [
    "csv", "tsv", "xlsx", "xlsm", "xls", "ods", "docx", "apkg", "colpkg",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DroppedFile {
    /// A pipe or a device.
    Special,
    Copy,
    Journal,
    /// Several are dropped together, to make one deck.
    Photo,
    /// It is one of these. The likelier is first.
    ForAGame(&'static [FileKind]),
}

pub(super) fn kind_of(files: &dyn UserFiles, path: &Path) -> DroppedFile {
    match files.file_type(path) {
        FileType::Special => DroppedFile::Special,
        FileType::Folder => DroppedFile::ForAGame(&[FileKind::Deck]),
        _ if photos::has_extension(path, &["zip"]) => DroppedFile::Copy,
        _ if journal::is_journal(files, path) => DroppedFile::Journal,
        _ if photos::has_extension(path, &LISTS) => DroppedFile::ForAGame(&[FileKind::Deck]),
        _ if photos::is_picture(path) => DroppedFile::Photo,
        // A faulty layout must get its own error, and not be played as a list of numbers.
        _ if is_basic(files, path) => DroppedFile::ForAGame(&[FileKind::Layout]),
        _ => DroppedFile::ForAGame(&[FileKind::Layout, FileKind::Deck]),
    }
}

fn is_basic(files: &dyn UserFiles, path: &Path) -> bool {
    let start = text_of(&files.read_at_most(path, 4096).unwrap_or_default()).to_lowercase();
    let mut after_data = start.split("data ").skip(1);
    photos::has_extension(path, &["bas"])
        || after_data.any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
}
