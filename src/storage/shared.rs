//! `shared/`: files that belong to the computer, and to no one player. They are the decks' files.

use std::collections::BTreeMap;
use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use super::{Folder, Format};
use crate::toolkit::{Message, explain};

pub(crate) const FOLDER: &str = "shared";
/// Such a file only grows, and the order of its lines means nothing.
const LOG: &str = ".log";
/// Such a file is named by its contents, and is kept for as long as some text names it.
const PICTURE: &str = ".jpg";

pub(crate) const CLASS_FILE: &str = "class.log";

/// It is given a file as a window knew it, as that window wants it, and as it is now.
pub(crate) type Merge = fn(&[u8], &[u8], &[u8]) -> io::Result<Vec<u8>>;
/// Brings the decks of the second `shared/` into the first, and returns how many were new.
pub(crate) type DeckImport = fn(&Folder, &Folder) -> io::Result<usize>;

/// Each names its file.
pub(crate) enum SharedChange {
    Write(String, Arc<[u8]>),
    /// Another window may have changed the file too.
    Update {
        name: String,
        before: Arc<[u8]>,
        after: Arc<[u8]>,
        merge: Merge,
    },
    /// To a log. Another window may add lines of its own.
    AddLines(String, String),
    Remove(String),
}

/// By name. A file that cannot be read has the reason.
pub(crate) type SharedFiles = BTreeMap<String, Result<Arc<[u8]>, Message>>;

/// A deck over its limit is refused, so there is no need to read more of it.
const MOST_BYTES: usize = 64 << 20;

/// A picture never changes, so one that is `known` is not read again.
pub(super) fn read(root: &Folder, known: &SharedFiles) -> SharedFiles {
    let folder = root.join(FOLDER);
    let mut files = SharedFiles::new();
    for name in names(&folder) {
        let contents = match known.get(&name) {
            Some(Ok(picture)) if name.ends_with(PICTURE) => Ok(picture.clone()),
            _ => match folder.read(&name, MOST_BYTES) {
                Ok(bytes) => Ok(bytes.unwrap_or_default().into()),
                Err(error) => Err(explain(&error)),
            },
        };
        files.insert(name, contents);
    }
    files
}

pub(super) fn change(root: &Folder, change: SharedChange) {
    let folder = root.join(FOLDER);
    match change {
        SharedChange::Write(name, bytes) if is_plain(&name) => folder.replace(&name, bytes),
        SharedChange::Update {
            name,
            before,
            after,
            merge,
        } if is_plain(&name) => folder.rewrite(&name, move |now| merge(&before, &after, now)),
        SharedChange::AddLines(name, lines) if is_plain(&name) => {
            folder.append(&name, Some(format_of(&name)), &lines)
        }
        SharedChange::Remove(name) if is_plain(&name) => folder.remove(&name),
        _ => debug_assert!(false, "a deck's id is always plain"),
    }
}

/// Returns how many decks and logs had something new.
pub(super) fn merge(
    our_root: &Folder,
    their_root: &Folder,
    import_decks: DeckImport,
) -> io::Result<usize> {
    let (folder, copy) = (our_root.join(FOLDER), their_root.join(FOLDER));
    let mut count = import_decks(&folder, &copy)?;
    for name in names(&copy) {
        let theirs = copy.read(&name, usize::MAX)?.unwrap_or_default();
        if name.ends_with(LOG) {
            let ours = folder
                .read(&name, usize::MAX)?
                .unwrap_or_else(|| format_of(&name).header().into());
            let lines = missing_lines(&ours, &theirs);
            count += usize::from(!lines.is_empty());
            folder.append(&name, Some(format_of(&name)), &lines);
        } else if !name.starts_with("deck-") && folder.length(&name).is_none() {
            folder.replace(&name, theirs);
        }
    }
    Ok(count)
}

fn format_of(log: &str) -> Format {
    match log {
        CLASS_FILE => Format::CLASS,
        _ => Format::RESULTS,
    }
}

pub(crate) fn names(folder: &Folder) -> Vec<String> {
    let mut names = folder.names();
    names.retain(|name| {
        is_plain(name) && [".txt", LOG, PICTURE].iter().any(|end| name.ends_with(end))
    });
    names
}

/// Those of `theirs` that `ours` lacks.
pub(super) fn missing_lines(ours: &[u8], theirs: &[u8]) -> String {
    let (ours, theirs) = (
        String::from_utf8_lossy(ours),
        String::from_utf8_lossy(theirs),
    );
    let known = HashSet::<_>::from_iter(ours.lines());
    let missing = theirs.lines().filter(|line| !known.contains(line));
    missing.flat_map(|line| [line, "\n"]).collect()
}

/// It means nothing special to any file system.
fn is_plain(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || ['-', '.'].contains(&letter);
    name.chars().all(is_allowed) && name.starts_with(char::is_alphanumeric)
}
