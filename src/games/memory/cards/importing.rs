//! From a file or a pasted text to a deck, by way of a look at what was read.

use std::path::{Path, PathBuf};

use super::link;
use super::model::{Cards, Screen};
use crate::games::memory::deck::kept::{KeptDeck, Writing};
use crate::games::memory::deck::list::{self, MOST_BYTES, Sheet, tidy};
use crate::games::memory::deck::{self, Choice, Reading, Source};
use crate::host::Desk;
use crate::toolkit::{FileType, Message, UserFiles};

/// What a file holds.
pub(crate) enum Found {
    List(Sheet),
    /// With why any others were skipped.
    Photos(Vec<PathBuf>, Vec<Message>),
    /// What follows the key in a link or a saved page.
    Link(String),
}

pub(super) struct Preview {
    pub sheet: Sheet,
    pub reading: Reading,
    pub name: String,
    /// Its pairs are for the open deck, and not for a new one.
    pub is_addition: bool,
    /// `None` while they are guessed.
    pub columns: Option<[usize; 2]>,
    pub has_heading: Option<bool>,
}

#[derive(Clone)]
pub(super) enum Reread {
    Columns([usize; 2]),
    Heading(bool),
    Name(String),
}

/// `paths` are one file, one folder, or several photos.
pub(crate) fn look_into(paths: &[PathBuf], files: &dyn UserFiles) -> Result<Found, Message> {
    if let [path] = paths
        && files.file_type(path) == FileType::File
    {
        if deck::is_picture(path) {
            deck::examine(files, path)?;
            return Ok(Found::Photos(paths.to_vec(), Vec::new()));
        }
        // A saved page has the program in it, besides a deck that is packed as text.
        let bytes = files.read_at_most(path, 2 * MOST_BYTES).unwrap_or_default();
        if let Some(value) = link::value_in(&String::from_utf8_lossy(&bytes)) {
            return Ok(Found::Link(value.to_owned()));
        }
    }
    match Source::load(files, paths).map_err(|problem| problem.summary)? {
        Source::WordList(sheet) => Ok(Found::List(sheet)),
        Source::Folder(text) => {
            let Reading { pairs, skipped, .. } = deck::folder_reading(&text, false);
            let photos = Vec::from_iter(
                pairs
                    .iter()
                    .filter_map(|pair| Some(pair.front.photo()?.to_owned())),
            );
            match photos.is_empty() {
                true => Err(skipped
                    .into_iter()
                    .next()
                    .unwrap_or(Message::new("deck-wants-pictures"))),
                false => Ok(Found::Photos(photos, skipped)),
            }
        }
        Source::BuiltIn(_) | Source::SavedPairs(..) | Source::Kept(_) => {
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

/// The deck takes the languages of the headings, where it has none yet.
pub(crate) fn add_pairs(deck: &mut KeptDeck, reading: &Reading) {
    deck.rows.retain(|row| !row.is_blank());
    for pair in &reading.pairs {
        deck.add([&pair.front, &pair.back].map(|side| Writing::of_words(&side.text())));
    }
    for (own, guessed) in deck.languages.iter_mut().zip(reading.languages) {
        *own = own.or(guessed);
    }
}

impl Preview {
    fn new(sheet: Sheet, name: String) -> Self {
        let reading = list::reading(&sheet, Choice::default()).unwrap_or_default();
        Self {
            sheet,
            reading,
            name,
            is_addition: false,
            columns: None,
            has_heading: None,
        }
    }

    pub(super) fn of_text(text: &str, desk: &Desk) -> Result<Self, Message> {
        let sheet = match text.len() > MOST_BYTES {
            true => Err(Message::new("deck-too-large")),
            false => list::sheet(text.as_bytes(), false, desk.library.files.readers()),
        };
        let sheet = sheet.map_err(|fault| fault.with("file", Message::new("cards-pasted-text")))?;
        Ok(Self::new(sheet, desk.text("cards-untitled")))
    }

    /// Nothing was left out, and nothing was a near thing.
    pub(super) fn is_beyond_doubt(&self) -> bool {
        let reading = &self.reading;
        let is_whole = reading.skipped.is_empty()
            && reading.title_lines.is_empty()
            && reading.headings.is_none();
        is_whole && reading.doubts.is_empty() && self.sheet.width() == 2
    }

    pub(super) fn change(&mut self, change: Reread) {
        match change {
            Reread::Name(name) => return self.name = name,
            Reread::Columns(columns) => self.columns = Some(columns),
            Reread::Heading(has_heading) => self.has_heading = Some(has_heading),
        }
        let numbers = self
            .columns
            .map(|columns| columns.map(|column| (column + 1).to_string()));
        let columns = numbers
            .as_ref()
            .map(|[front, back]| (front.as_str(), back.as_str()));
        // Only a title can have such a column, so it gives no pairs.
        let no_pairs = || Reading {
            columns: self.columns.unwrap_or([0, 1]),
            ..Reading::default()
        };
        let reading = list::reading(
            &self.sheet,
            Choice {
                columns,
                has_heading: self.has_heading,
            },
        );
        self.reading = reading.unwrap_or_else(|_| no_pairs());
    }
}

impl Cards {
    /// In the editor they join the open deck. Anywhere else they make a new one.
    pub(super) fn open_files(&mut self, paths: &[PathBuf], desk: &mut Desk) -> Result<(), Message> {
        let found = look_into(paths, desk.library.files)?;
        self.screens
            .pop_if(|screen| matches!(screen, Screen::Preview(_)));
        let is_addition = matches!(self.screen(), Screen::Editor | Screen::Row { .. });
        match found {
            Found::Link(value) => self.follow_link(&value, desk),
            Found::List(sheet) => {
                self.screens
                    .pop_if(|screen| matches!(screen, Screen::Row { .. }));
                let preview = Preview {
                    is_addition,
                    ..Preview::new(sheet, caption_of(&paths[0]))
                };
                self.screens.push(Screen::Preview(Box::new(preview)));
            }
            Found::Photos(photos, skipped) => {
                if !is_addition {
                    self.begin_deck(&caption_of(photos[0].parent().unwrap_or(&photos[0])), desk);
                    self.typed_name = None;
                }
                skipped.into_iter().for_each(|fault| desk.warn(fault));
                self.await_photos(photos, desk);
            }
        }
        Ok(())
    }

    pub(super) fn paste_deck(&mut self, text: &str, desk: &mut Desk) {
        if let Some(value) = link::value_in(text) {
            return self.follow_link(value, desk);
        }
        match Preview::of_text(text, desk) {
            Ok(preview) => self.screens.push(Screen::Preview(Box::new(preview))),
            Err(fault) => desk.fail(fault),
        }
    }

    pub(super) fn keep_preview(&mut self, desk: &mut Desk) {
        let Some(Screen::Preview(preview)) = self
            .screens
            .pop_if(|screen| matches!(screen, Screen::Preview(_)))
        else {
            return;
        };
        if !preview.is_addition {
            let untitled = desk.text("cards-untitled");
            self.begin_deck(
                if preview.name.trim().is_empty() {
                    &untitled
                } else {
                    &preview.name
                },
                desk,
            );
        }
        let count = preview.reading.pairs.len();
        if self.has_room_for(self.deck.rows.len() + count, desk) {
            self.change(None, desk, |deck| add_pairs(deck, &preview.reading));
        }
        match preview.is_addition {
            true => desk.inform(Message::new("cards-added").with("count", count)),
            false => _ = self.leave_screen(desk),
        }
    }
}
