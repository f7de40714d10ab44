//! A folder of pictures. Only their names are read at first, so a large folder opens at once.

use crate::toolkit::sort_by_key;
use std::path::{Path, PathBuf};

use super::list::{MOST_ROWS, tidy};
use crate::decks::{MOST_PAIRS, Pair, Reading, Side};
use crate::toolkit::photo::Fault;
use crate::toolkit::{Message, UserFiles, explain, printable, printable_text};

/// How a folder's text begins. Its path follows, and then a line for each picture.
pub(crate) const MARK: &str = "pictures\t";
const USABLE: &str = "picture";
const EXTENSIONS: [&str; 8] = ["jpg", "jpeg", "jfif", "png", "webp", "gif", "heic", "heif"];

pub(crate) fn is_picture(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS)
}

pub(crate) fn text(files: &dyn UserFiles, folder: &Path) -> Result<String, Message> {
    match files.names_in(folder) {
        Ok(names) => text_of(files, folder, names),
        Err(error) => Err(Message::new("file-unreadable").with("cause", explain(&error))),
    }
}

/// Pictures that were dropped together. Those from the first one's folder go by their names alone.
pub(crate) fn text_of_some(files: &dyn UserFiles, pictures: &[PathBuf]) -> Result<String, Message> {
    let folder = pictures[0].parent().unwrap_or(Path::new(""));
    let name = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).to_owned();
    text_of(files, folder, pictures.iter().map(name))
}

fn text_of(
    files: &dyn UserFiles,
    folder: &Path,
    names: impl Iterator<Item = PathBuf>,
) -> Result<String, Message> {
    let folder = files.absolute(folder);
    let path = folder
        .to_str()
        .filter(|path| is_plain(path))
        .ok_or(Message::new("deck-odd-path"))?;
    let is_wanted = |name: &PathBuf| is_picture(name) && !name.to_string_lossy().starts_with('.');
    let mut names: Vec<PathBuf> = names.filter(is_wanted).take(MOST_ROWS + 1).collect();
    if names.len() > MOST_ROWS {
        return Err(Message::new("deck-too-many-pictures"));
    }
    sort_by_key(&mut names, |name| name.as_os_str().to_owned());
    names.dedup();

    let mut text = format!("{MARK}{path}\n");
    let mut usable = 0;
    for name in names {
        // Enough are looked into to fill any table. The others are when their turn comes.
        let state = match name.to_str().filter(|name| is_plain(name)) {
            None => "name",
            Some(_) if usable >= MOST_PAIRS => USABLE,
            Some(name) => files
                .examine_picture(&folder.join(name))
                .map_or_else(fault_name, |()| USABLE),
        };
        usable += usize::from(state == USABLE);
        let name = printable_text(&name.to_string_lossy());
        text += &format!("{state}\t{name}\n");
    }
    Ok(text)
}

pub(crate) fn reading(text: &str, has_captions: bool) -> Reading {
    let mut lines = text.lines().filter_map(|line| line.split_once('\t'));
    let folder = Path::new(lines.next().map_or("", |(_, path)| path));
    let mut reading = Reading::default();
    reading.guesses.push(
        Message::new("deck-read")
            .with("format", "folder")
            .with("signs", ""),
    );
    for (state, name) in lines.filter(|(_, name)| is_plain(name)) {
        if state != USABLE {
            reading.skipped.push(skipping(name, state));
            continue;
        }
        let mut pair = Pair::twins(Side::Photo(folder.join(name)));
        if has_captions {
            let stem = Path::new(name).file_stem().unwrap_or_default();
            pair.back = Side::Words(tidy(&stem.to_string_lossy().replace('_', " ")));
        }
        reading.pairs.push(pair);
    }
    reading
}

/// Says why a picture must be skipped, if it must.
pub(crate) fn examine(files: &dyn UserFiles, path: &Path) -> Result<(), Message> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    files
        .examine_picture(path)
        .map_err(|fault| skipping(&name, fault_name(fault)))
}

pub(crate) fn broken(path: &Path) -> Message {
    skipping(
        &printable_text(&path.file_name().unwrap_or_default().to_string_lossy()),
        "broken",
    )
}

fn skipping(name: &str, fault: &str) -> Message {
    Message::new("deck-picture-skipped")
        .with("name", name)
        .with("fault", fault)
}

fn fault_name(fault: Fault) -> &'static str {
    match fault {
        Fault::Broken => "broken",
        Fault::Heic => "heic",
        Fault::TooLarge => "large",
    }
}

/// It can stand in one line of a journal or a log.
fn is_plain(name: &str) -> bool {
    name.chars().all(|letter| printable(letter) == letter)
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|extension| own.eq_ignore_ascii_case(extension))
}
