//! From a teacher's files to pairs: word lists, spreadsheets and photos. docs/lists.md says what is read.

pub(crate) mod list;
pub(crate) mod photos;
pub(crate) mod report;
pub(crate) mod source;
pub(crate) mod spreadsheets;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use self::list::{MOST_BYTES, Sheet, tidy};
use self::source::Source;
use super::share::hand_in::has_lines;
use super::share::{inbox, link};
use super::{DeckSide, Pair, Reading, SavedDeck, Side};
use crate::toolkit::text::text_of;
use crate::toolkit::{FileType, Message, UserFiles};

/// What a file holds.
pub(crate) enum Found {
    List(Sheet),
    /// With why any others were skipped.
    Photos(Vec<PathBuf>, Vec<Message>),
    /// What follows the key in a link or a saved page.
    Link(String),
    /// A text with handed-in lines.
    Lines(String),
}

/// `paths` are one file, one folder, or several photos.
pub(crate) fn look_into(paths: &[PathBuf], files: &dyn UserFiles) -> Result<Found, Message> {
    if let [path] = paths
        && files.file_type(path) == FileType::File
    {
        if photos::is_picture(path) {
            photos::examine(files, path)?;
            return Ok(Found::Photos(paths.to_vec(), Vec::new()));
        }
        // A saved page has the program in it, besides a deck that is packed as text.
        let bytes = files.read_at_most(path, 2 * MOST_BYTES).unwrap_or_default();
        let text = text_of(&bytes);
        let is_a_page = text.starts_with("<!doctype html>");
        if !is_a_page && has_lines(&text) {
            return inbox::read_file(path, files).map(Found::Lines);
        }
        if let Some(value) = link::value_in(&text) {
            return Ok(Found::Link(value.to_owned()));
        }
    }
    match Source::load(files, paths).map_err(|problem| problem.summary)? {
        Source::WordList(sheet) => Ok(Found::List(sheet)),
        Source::Folder(text) => {
            let Reading { pairs, skipped, .. } = photos::reading(&text, false);
            let photos = Vec::from_iter(pairs.iter().filter_map(|pair| match &pair.front {
                Side::Photo(path) => Some(path.clone()),
                _ => None,
            }));
            match photos.is_empty() {
                true => Err(skipped
                    .into_iter()
                    .next()
                    .unwrap_or(Message::new("deck-wants-pictures"))),
                false => Ok(Found::Photos(photos, skipped)),
            }
        }
        Source::BuiltIn(..) | Source::SavedPairs(..) | Source::Saved(_) => {
            unreachable!("no file gives one")
        }
    }
}

/// Its name without the ending, and with spaces for underscores.
pub(crate) fn caption_of(path: &Path) -> String {
    tidy(
        &path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .replace('_', " "),
    )
}

/// Adds the pairs that the deck lacks, and returns how many those were. It takes the languages of the headings, where it has none yet.
pub(crate) fn add_pairs(deck: &mut SavedDeck, reading: &Reading) -> usize {
    deck.rows.retain(|row| !row.is_blank());
    let known = HashSet::<[String; 2]>::from_iter(deck.rows.iter().map(|row| row.texts()));
    let new = Vec::from_iter(
        reading
            .pairs
            .iter()
            .map(Pair::texts)
            .filter(|sides| !known.contains(sides)),
    );
    for sides in &new {
        deck.add(sides.each_ref().map(|words| DeckSide::of_words(words)));
    }
    for (own, guessed) in deck.languages.iter_mut().zip(reading.languages) {
        *own = own.or(guessed);
    }
    new.len()
}

/// The cells of one column that was copied from a spreadsheet, empty ones too. A cell of several lines is in quotes.
pub(crate) fn column_cells(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut cells, mut rest) = (Vec::new(), text.trim_end());
    while !rest.is_empty() {
        let (line, next) = rest.split_once('\n').unwrap_or((rest, ""));
        let is_open = line.starts_with('"') && line.matches('"').count() % 2 == 1;
        let quoted = rest.get(1..).filter(|_| is_open).and_then(|inside| {
            inside
                .split_once("\"\n")
                .or(inside.strip_suffix('"').zip(Some("")))
        });
        let (cell, next) = quoted.unwrap_or((line, next));
        cells.push(tidy(&cell.replace("\"\"", "\"")));
        rest = next;
    }
    cells
}
