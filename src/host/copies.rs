//! Reading a copy of the data folder, and the words for what came of it.

use std::path::Path;

use super::printable_text;
use crate::storage::Tally;
use crate::storage::copy::{MOST_BYTES, Refusal};
use crate::toolkit::{FileType, Message, UserFiles};

pub(crate) fn read_copy(files: &dyn UserFiles, path: &Path) -> Result<Vec<u8>, Message> {
    let fault = match files.file_type(path) {
        FileType::Missing => Message::new("file-missing"),
        FileType::Folder | FileType::Special => Message::new("copy-not-a-copy"),
        FileType::File => match files.read_at_most(path, MOST_BYTES + 1) {
            Ok(bytes) => return Ok(bytes),
            Err(error) => Message::new("file-unreadable").with("cause", error.to_string()),
        },
    };
    Err(fault.with("file", printable_text(&path.to_string_lossy())))
}

pub(crate) fn brought_in(tally: &Tally) -> Message {
    if *tally == Tally::default() {
        return Message::new("copy-nothing-new");
    }
    let games = Message::new("copy-brought-in")
        .with("players", tally.players)
        .with("bests", tally.bests)
        .with("finished", tally.finished_games)
        .with("unfinished", tally.unfinished_games);
    match tally.shared_files {
        0 => games,
        count => Message::new("copy-with-shared")
            .with("games", games)
            .with("count", count),
    }
}

pub(crate) fn not_brought_in(refusal: &Refusal) -> Message {
    let because = |id, cause: &str| Message::new(id).with("cause", printable_text(cause));
    match refusal {
        Refusal::TooLarge => Message::new("copy-too-large"),
        Refusal::NotACopy => Message::new("copy-not-a-copy"),
        Refusal::Broken(cause) => because("copy-broken", cause),
        Refusal::Outside(name) => because("copy-outside", name),
        Refusal::Unreadable(cause) => because("cannot-read", cause),
        Refusal::CannotSave(cause) => because("cannot-save", cause),
    }
}
