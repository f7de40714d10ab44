//! Changing the open deck's rows: by typing, by pasting, and with photos.

use std::path::PathBuf;
use std::rc::Rc;

use super::button_listener::show;
use super::importing::Preview;
use super::model::{Cards, TableCell, UndoGroup};
use super::{CardsPage, importing, playing};
use crate::decks::import::list::{LONGEST_SIDE, MOST_ROWS};
use crate::decks::import::{caption_of, column_cells, photos};
use crate::decks::share::link;
use crate::decks::{
    DeckId, DeckSide, DeckStore, PICTURE_SIDE, PairId, SavedDeck, SavedPicture, is_same_pair,
};
use crate::host::listeners::deck_reads;
use crate::host::{Page, Session};
use crate::toolkit::{Message, Photo, PhotoSource};

/// A photo that is still to be made small.
pub(crate) struct AwaitedPhoto {
    path: PathBuf,
    deck_id: DeckId,
    /// The row and the side that it is for. With none, it makes a row.
    place: Option<(PairId, usize)>,
}

impl Cards {
    /// The row after the last is always there to type in.
    pub(super) fn type_words(
        &mut self,
        cell: TableCell,
        words: String,
        decks: &DeckStore,
    ) -> Result<(), Message> {
        self.change(Some(UndoGroup::Typing(cell)), decks, |deck| {
            side_at(deck, cell).words = words
        })
    }

    pub(super) fn remove_picture(
        &mut self,
        cell: TableCell,
        decks: &DeckStore,
    ) -> Result<(), Message> {
        self.change(None, decks, |deck| side_at(deck, cell).picture = None)
    }

    /// A row that has been written over is a new pair, so that no old result is put down to it. Typed back, it is the old one again.
    pub(super) fn renumber_written_over(&mut self, deck: &mut SavedDeck) {
        for index in 0..deck.rows.len().min(self.deck.rows.len()) {
            let row = deck.rows[index].clone();
            let is_edited =
                row.id == self.deck.rows[index].id && !Rc::ptr_eq(&row, &self.deck.rows[index]);
            let Some(first) = self
                .first_rows
                .get(&row.id)
                .filter(|first| is_edited && first.is_whole())
                .cloned()
            else {
                continue;
            };
            let id = match is_same_pair(&first.texts(), &row.texts()) {
                true if row.id != first.id
                    && deck.rows.iter().all(|other| other.id != first.id) =>
                {
                    first.id
                }
                false if row.id == first.id => deck.new_pair_id(),
                _ => continue,
            };
            Rc::make_mut(&mut deck.rows[index]).id = id;
            self.first_rows.insert(id, first);
        }
    }

    fn paste_column(
        &mut self,
        text: &str,
        first: TableCell,
        decks: &DeckStore,
    ) -> Result<(), Message> {
        let lines = column_cells(text);
        if let Some(index) = lines
            .iter()
            .position(|line| line.chars().count() > LONGEST_SIDE)
        {
            return Err(Message::new("cards-line-too-long")
                .with("line", index + 1)
                .with("most", LONGEST_SIDE));
        }

        self.change(None, decks, |deck| {
            for (row, words) in (first.row..).zip(lines) {
                side_at(deck, TableCell { row, ..first }).words = words;
            }
        })
    }

    fn place_picture(
        &mut self,
        picture: SavedPicture,
        awaited: &AwaitedPhoto,
        decks: &DeckStore,
    ) -> Result<(), Message> {
        let place = |deck: &mut SavedDeck| {
            let cell_of = |(id, side)| {
                Some(TableCell {
                    row: deck.rows.iter().position(|row| row.id == id)?,
                    side,
                })
            };
            match awaited.place.and_then(cell_of) {
                Some(cell) => side_at(deck, cell).picture = Some(picture),
                None => deck.add(picture.row()),
            }
        };
        if awaited.deck_id == self.deck.id {
            return self.change(
                awaited.place.is_none().then_some(UndoGroup::Photos),
                decks,
                place,
            );
        }
        let mut other = decks.load(&awaited.deck_id)?;
        place(&mut other);
        decks.save_edited(&mut other)
    }
}

/// Pairs join the deck. Lines that are no pairs go down the column from `cell`.
pub(super) fn paste_rows(
    session: &mut Session,
    text: &str,
    cell: TableCell,
) -> Result<(), Message> {
    if let Some(value) = link::value_in(text) {
        return playing::follow_link(session, value);
    }
    let preview = Preview {
        is_addition: true,
        ..Preview::of_text(text, String::new())?
    };
    if preview.sheet.width() < 2 {
        return session
            .pages
            .cards
            .paste_column(text, cell, &session.library.decks);
    }
    let is_plain = preview.is_beyond_doubt();
    show(session, CardsPage::Preview(Box::new(preview)));
    match is_plain {
        true => importing::keep_preview(session),
        false => Ok(()),
    }
}

/// On a row's own page, the first is for that row.
pub(super) fn await_photos(session: &mut Session, paths: Vec<PathBuf>) -> Result<(), Message> {
    let mut place = match session.page() {
        Some(&Page::Cards(CardsPage::Row { index, side })) => {
            Some((session.pages.cards.deck.rows[index].id, side))
        }
        _ => None,
    };
    let cards = &mut session.pages.cards;
    if cards.deck.rows.len() + paths.len() > MOST_ROWS {
        return Err(Message::new("deck-too-many-rows").with("file", cards.deck.name.as_str()));
    }
    for path in paths {
        // A game may have had it at another size.
        session
            .services
            .photos
            .forget(&PhotoSource::File(path.clone()));
        cards.photos.push_back(AwaitedPhoto {
            path,
            deck_id: cards.deck.id.clone(),
            place: place.take(),
        });
    }
    take_photos(session);
    Ok(())
}

/// Puts those that have been decoded into their decks. It asks for one at a time, so that the window goes on answering.
pub(crate) fn take_photos(session: &mut Session) {
    let decks = &session.library.decks.clone();
    while let Some(awaited) = session.pages.cards.photos.front() {
        let source = PhotoSource::File(awaited.path.clone());
        let picture = match session.services.photos.get(&source, PICTURE_SIDE as f32) {
            Photo::Coming => break,
            Photo::Ready(bitmap) => decks.save_photo(&bitmap, &caption_of(&awaited.path)),
            Photo::Unreadable => None,
        };
        let awaited = session
            .pages
            .cards
            .photos
            .pop_front()
            .expect("it was there");
        session.services.photos.forget(&source);
        let picture = picture.ok_or_else(|| photos::broken(&awaited.path));
        if let Err(fault) =
            picture.and_then(|picture| session.pages.cards.place_picture(picture, &awaited, decks))
        {
            session.services.warn(fault);
        }
        if session.pages.cards.photos.is_empty() {
            session.prepare_page();
        }
    }
    deck_reads::send_deck_changes(session);
}

fn side_at(deck: &mut SavedDeck, cell: TableCell) -> &mut DeckSide {
    while deck.rows.len() <= cell.row {
        deck.add(Default::default());
    }
    &mut Rc::make_mut(&mut deck.rows[cell.row]).sides[cell.side]
}
