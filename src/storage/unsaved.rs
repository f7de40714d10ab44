//! What a web page has not saved yet, as text. A page that is being left cannot wait for its
//! database, but can put a text aside at once. The next page to open takes it in.
//!
//! The database may have had some or all of it after all, so taking it in must add nothing twice.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::memory_files::File;
use super::{
    DataFolder, Format, Header, MemoryFiles, best_journals, conditions, history, journals, shared,
};

/// `None` if nothing is unsaved. `mirror` is the files of `data`, and knows what the database lacks.
pub(crate) fn text(data: &DataFolder, mirror: &MemoryFiles) -> Option<String> {
    // No stamp that this page has given out is higher.
    let stamp = mirror.state().last_stamp;
    let mut draft = mirror.duplicate();
    for edit in data.root.files().edits() {
        edit.apply(&mut draft).ok();
    }
    let state = draft.state();
    let mut lines = String::new();
    for (path, old) in &state.changed {
        let Ok(name) = path.strip_prefix(&data.root.path) else {
            continue;
        };
        let old = old.clone().unwrap_or_default().bytes;
        let (verb, number, bytes) = match state.files.get(path) {
            None => ("remove", stamp, &[][..]),
            Some(File { bytes, .. }) if only_grows(name) && bytes.starts_with(&old) => {
                ("add", old.len() as u64, &bytes[old.len()..])
            }
            Some(File { bytes, .. }) => ("put", stamp, &bytes[..]),
        };
        lines += &format!(
            "{verb}\t{}\t{number}\t{}\n",
            name.display(),
            BASE64_STANDARD.encode(bytes)
        );
    }
    (!lines.is_empty()).then(|| Format::UNSAVED.header() + &lines)
}

/// Says whether the text could be read. A file that another tab has written since then stays.
pub(crate) fn take_in(text: &str, data: &DataFolder, mirror: &MemoryFiles) -> bool {
    if Format::UNSAVED.read_header(text) != Header::Known {
        return false;
    }
    for (verb, name, number, bytes) in text.lines().filter_map(parse) {
        let file = mirror.get(&data.root.path.join(name)).unwrap_or_default();
        match verb {
            "add" => data.root.append(
                name,
                None,
                &still_missing(name, &file.bytes, number as usize, &bytes),
            ),
            "put" if file.stamp <= number => data.root.replace(name, bytes),
            "remove" if file.stamp <= number => data.root.remove(name),
            _ => {}
        }
    }
    true
}

fn parse(line: &str) -> Option<(&str, &str, u64, Vec<u8>)> {
    let [verb, name, number, bytes] = Vec::from_iter(line.split('\t')).try_into().ok()?;
    Some((
        verb,
        name,
        number.parse().ok()?,
        BASE64_STANDARD.decode(bytes).ok()?,
    ))
}

/// The part of `added` that the file lacks. It was to follow the file's first `start` bytes.
fn still_missing(name: &str, file: &[u8], start: usize, added: &[u8]) -> String {
    let Some(there) = file.get(start..) else {
        return String::new();
    };
    match added.strip_prefix(there) {
        Some(rest) => String::from_utf8_lossy(rest).into_owned(),
        // The lines of two tabs' moves would make no game.
        None if is_a_journal(Path::new(name)) => String::new(),
        None => shared::missing_lines(there, added),
    }
}

fn only_grows(name: &Path) -> bool {
    let is_a_log = name.extension().is_some_and(|end| end == "log");
    let is_a_table = [history::FILE, conditions::FILE, best_journals::FILE]
        .iter()
        .any(|file| name.ends_with(file));
    is_a_log || is_a_table || is_a_journal(name)
}

fn is_a_journal(name: &Path) -> bool {
    !journals::game_of(&name.file_name().unwrap_or_default().to_string_lossy()).is_empty()
}
