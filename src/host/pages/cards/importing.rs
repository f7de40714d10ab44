//! From a file or a pasted text to a deck, by way of a look at what was read.

use std::path::PathBuf;

use super::button_listener::{begin_deck, inform, show, show_deck};
use super::model::TableCell;
use super::{CardsPage, class, editing, playing};
use crate::decks::import::list::{Choice, MOST_BYTES, Sheet};
use crate::decks::import::source::Source;
use crate::decks::import::{Found, add_pairs, caption_of, list, look_into};
use crate::decks::share::hand_in::has_lines;
use crate::decks::share::{inbox, link};
use crate::decks::{Reading, SavedDeck};
use crate::host::application::launch::NewRun;
use crate::host::listeners::command::Command;
use crate::host::listeners::deck_reads;
use crate::host::options::file_source::FileSource;
use crate::host::{Page, Session};
use crate::toolkit::Message;

#[derive(Clone)]
pub(crate) struct Preview {
    pub sheet: Sheet,
    pub reading: Reading,
    pub name: String,
    /// Its pairs are for the open deck, and not for a new one.
    pub is_addition: bool,
    /// `None` while they are guessed.
    pub columns: Option<[usize; 2]>,
    pub has_heading: Option<bool>,
    /// The game for which the file was dropped, if it was.
    pub run: Option<NewRun>,
}

#[derive(Clone)]
pub(crate) enum Reread {
    Columns([usize; 2]),
    Heading(bool),
    Name(String),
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
            run: None,
        }
    }

    /// `None` unless the game is with a list in which something was guessed or skipped.
    pub(crate) fn of_doubtful_list(run: &NewRun) -> Option<Self> {
        let (Ok(Source::WordList(sheet)), FileSource::Paths(paths)) =
            (run.options.contents(), &run.options.source)
        else {
            return None;
        };
        let preview = Self {
            run: Some(run.clone()),
            ..Self::new(sheet.clone(), caption_of(&paths[0]))
        };
        (!preview.is_beyond_doubt()).then_some(preview)
    }

    pub(super) fn of_text(text: &str, name: String) -> Result<Self, Message> {
        let sheet = match text.len() > MOST_BYTES {
            true => Err(Message::new("deck-too-large")),
            false => list::sheet(text.as_bytes(), false),
        };
        let sheet = sheet.map_err(|fault| fault.with("file", Message::new("cards-pasted-text")))?;
        Ok(Self::new(sheet, name))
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

/// In the editor they join the open deck. Anywhere else they make a new one.
pub(super) fn open_files(session: &mut Session, paths: &[PathBuf]) -> Result<(), Message> {
    let files = session.library.files;
    if let Some(CardsPage::Class) = session.pages.top_cards_page() {
        class::take_lines(session, &inbox::read_file(&paths[0], files)?);
        return Ok(());
    }
    let found = look_into(paths, files)?;
    let is_addition = session.pages.has(&Page::Cards(CardsPage::Editor));
    match found {
        Found::Link(value) => playing::follow_link(session, &value),
        Found::Lines(text) => {
            class::take_lines(session, &text);
            Ok(())
        }
        Found::List(sheet) => {
            if is_addition {
                show(session, CardsPage::Editor);
            }
            let preview = Preview {
                is_addition,
                ..Preview::new(sheet, caption_of(&paths[0]))
            };
            show(session, CardsPage::Preview(Box::new(preview)));
            Ok(())
        }
        Found::Photos(photos, skipped) => {
            if !is_addition {
                begin_deck(
                    session,
                    &caption_of(photos[0].parent().unwrap_or(&photos[0])),
                );
                session.pages.cards.typed_name = None;
            }
            skipped
                .into_iter()
                .for_each(|fault| session.services.warn(fault));
            editing::await_photos(session, photos)
        }
    }
}

pub(super) fn paste(session: &mut Session, text: &str) -> Result<(), Message> {
    let next_row = TableCell {
        row: session.pages.cards.deck.rows.len(),
        side: 0,
    };
    match (session.pages.top_cards_page(), link::value_in(text)) {
        _ if has_lines(text) => class::take_lines(session, text),
        (_, Some(value)) => playing::follow_link(session, value)?,
        (Some(CardsPage::Class), _) => class::take_lines(session, text),
        _ if is_one_address(text) => return Err(Message::new("cards-not-a-deck-link")),
        (Some(CardsPage::Editor), _) => editing::paste_rows(session, text, next_row)?,
        (_, None) => {
            let preview = Preview::of_text(text, String::new())?;
            show(session, CardsPage::Preview(Box::new(preview)));
        }
    }
    Ok(())
}

pub(super) fn keep_preview(session: &mut Session) -> Result<(), Message> {
    let Some(CardsPage::Preview(preview)) = session.pages.top_cards_page().cloned() else {
        return Ok(());
    };
    if !preview.is_addition {
        let name = Some(preview.name.clone()).filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| untitled(session));
        if let Some(deck) = deck_of_the_same(session, &name, &preview.reading) {
            inform(
                session,
                Message::new("cards-have-already").with("name", deck.name.as_str()),
            );
            show_deck(session, deck);
            return Ok(());
        }
        begin_deck(session, &name);
    }

    let mut count = 0;
    session
        .pages
        .cards
        .change(None, &session.library.decks, |deck| {
            count = add_pairs(deck, &preview.reading)
        })?;
    session.pages.cards.end_editing();
    if preview.is_addition {
        inform(session, Message::new("cards-added").with("count", count));
    }
    session.go_back();
    Ok(())
}

/// Plays a dropped file as it has been read, and keeps nothing.
pub(super) fn play_preview(session: &mut Session) -> Result<(), Message> {
    let Some(CardsPage::Preview(preview)) = session.pages.top_cards_page().cloned() else {
        return Ok(());
    };
    let Some(mut run) = preview.run else {
        return Ok(());
    };
    if let Some([front, back]) = preview.columns {
        run.options = run
            .options
            .with("columns", &format!("{},{}", front + 1, back + 1));
    }
    if let Some(has_heading) = preview.has_heading {
        run.options = run
            .options
            .with("header", if has_heading { "yes" } else { "no" });
    }
    run.options.own()?;
    deck_reads::run(session, Command::Open(run));
    Ok(())
}

/// A deck that has just these pairs, unless the new one has been given another name.
fn deck_of_the_same(session: &Session, name: &str, reading: &Reading) -> Option<SavedDeck> {
    let decks = &session.library.decks;
    let ids = match name == untitled(session) {
        true => decks.names().into_iter().map(|(id, _)| id).collect(),
        false => Vec::from_iter(decks.find(name)),
    };
    let mut all = ids.iter().filter_map(|id| decks.load_any(id).ok());
    all.find(|deck| deck.pairs().1 == reading.pairs)
}

fn is_one_address(text: &str) -> bool {
    let text = text.trim().trim_start_matches('<');
    (text.starts_with("https://") || text.starts_with("http://")) && !text.contains([' ', '\t'])
}

pub(super) fn untitled(session: &Session) -> String {
    session
        .profile
        .preferences
        .language()
        .strings()
        .get(&"cards-untitled".into())
}
