//! Reading a copy of the data folder, and the words for what came of it.

use std::path::Path;

use crate::storage::ImportCounts;
use crate::storage::copy::{MOST_BYTES, Refusal};
use crate::toolkit::{FileType, Message, UserFiles, explain, printable_text};

pub(crate) fn read_copy(files: &dyn UserFiles, path: &Path) -> Result<Vec<u8>, Message> {
    let fault = match files.file_type(path) {
        FileType::Missing => Message::new("file-missing"),
        FileType::Folder | FileType::Special => Message::new("copy-not-a-copy"),
        FileType::File => match files.read_at_most(path, MOST_BYTES + 1) {
            Ok(bytes) => return Ok(bytes),
            Err(error) => Message::new("file-unreadable").with("cause", explain(&error)),
        },
    };
    Err(fault.with("file", printable_text(&path.to_string_lossy())))
}

pub(crate) fn brought_in(counts: &ImportCounts) -> Message {
    if *counts == ImportCounts::default() {
        return Message::new("copy-nothing-new");
    }
    let games = Message::new("copy-brought-in")
        .with("players", counts.players)
        .with("bests", counts.bests)
        .with("finished", counts.finished_games)
        .with("unfinished", counts.unfinished_games);
    match counts.shared_files {
        0 => games,
        count => Message::new("copy-with-shared")
            .with("games", games)
            .with("count", count),
    }
}

pub(crate) fn copy_refused(refusal: &Refusal) -> Message {
    match refusal {
        Refusal::TooLarge => Message::new("copy-too-large"),
        Refusal::TooLargeToMake => Message::new("copy-too-large-to-make"),
        Refusal::NotACopy => Message::new("copy-not-a-copy"),
        Refusal::Broken => Message::new("copy-broken"),
        Refusal::Outside(name) => Message::new("copy-outside").with("cause", printable_text(name)),
        Refusal::Unreadable(error) => Message::new("cannot-read").with("cause", explain(error)),
    }
}
