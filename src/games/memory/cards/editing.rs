//! Changing the open deck's rows: by typing, by pasting, and with photos.

use std::path::PathBuf;
use std::rc::Rc;

use super::importing::{Preview, caption_of};
use super::model::{Cards, Screen, drawer};
use crate::games::memory::deck::drawer::PICTURE_SIDE;
use crate::games::memory::deck::kept::{KeptDeck, KeptPicture, Writing};
use crate::games::memory::deck::list::{LONGEST_SIDE, MOST_ROWS, tidy};
use crate::host::{Desk, printable_text};
use crate::toolkit::Message;
use crate::toolkit::photo::Photo;

/// The ids of a row's fields begin with these, and end with its place from 1.
pub(super) const SIDE_IDS: [&str; 2] = ["Front", "Back"];

/// A photo that is still to be made small.
pub(super) struct AwaitedPhoto {
    path: PathBuf,
    deck_id: String,
    /// The number of the row and the side that it is for. With none, it makes a row.
    place: Option<(u32, usize)>,
}

impl Cards {
    pub(super) fn set_option(&mut self, option: &'static str, is_on: bool, desk: &mut Desk) {
        self.change(None, desk, |deck| {
            deck.options.retain(|other| *other != option);
            deck.options.extend(is_on.then_some(option));
        });
    }

    /// The row after the last is always there to type in.
    pub(super) fn type_words(&mut self, index: usize, side: usize, words: String, desk: &mut Desk) {
        if self.has_room_for(index + 1, desk) {
            self.change(Some((index, side)), desk, |deck| {
                writing_at(deck, index, side).words = words
            });
        }
    }

    pub(super) fn remove_picture(&mut self, index: usize, side: usize, desk: &mut Desk) {
        self.change(None, desk, |deck| {
            writing_at(deck, index, side).picture = None
        });
    }

    pub(super) fn remove_row(&mut self, index: usize, desk: &mut Desk) {
        self.change(None, desk, |deck| _ = deck.rows.remove(index));
        self.screens.pop();
    }

    /// Pairs join the deck. Lines that are no pairs go down the column that has the caret.
    pub(super) fn paste_rows(&mut self, text: &str, field: Option<&str>, desk: &mut Desk) {
        let preview = match Preview::of_text(text, desk) {
            Ok(preview) => Preview {
                is_addition: true,
                ..preview
            },
            Err(fault) => return desk.fail(fault),
        };
        if preview.sheet.width() < 2 {
            let place = field
                .and_then(place_of)
                .unwrap_or((self.deck.rows.len(), 0));
            return self.paste_column(text, place, desk);
        }
        let is_plain = preview.is_beyond_doubt();
        self.screens.push(Screen::Preview(Box::new(preview)));
        if is_plain {
            self.keep_preview(desk);
        }
    }

    /// It says so if the deck cannot have that many rows.
    pub(super) fn has_room_for(&self, rows: usize, desk: &mut Desk) -> bool {
        if rows > MOST_ROWS {
            desk.fail(Message::new("deck-too-many-rows").with("file", self.deck.name.as_str()));
        }
        rows <= MOST_ROWS
    }

    /// On a row's own screen, the first is for that row.
    pub(super) fn await_photos(&mut self, paths: Vec<PathBuf>, desk: &mut Desk) {
        let mut place = match *self.screen() {
            Screen::Row { index, side } => Some((self.deck.rows[index].number, side)),
            _ => None,
        };
        if !self.has_room_for(self.deck.rows.len() + paths.len(), desk) {
            return;
        }
        for path in paths {
            // A game may have had it at another size.
            desk.album().forget(&path);
            self.photos.push_back(AwaitedPhoto {
                path,
                deck_id: self.deck.id.clone(),
                place: place.take(),
            });
        }
        self.keep_photos(desk);
    }

    /// One at a time, so that the window goes on answering.
    pub(super) fn keep_photos(&mut self, desk: &mut Desk) {
        while let Some(awaited) = self.photos.front() {
            let picture = match desk.album().get(&awaited.path, PICTURE_SIDE as f32) {
                Photo::Coming => return,
                Photo::Ready(bitmap) => {
                    drawer(desk).keep_photo(&bitmap, &caption_of(&awaited.path))
                }
                Photo::Unreadable => None,
            };
            let awaited = self.photos.pop_front().expect("it was there");
            desk.album().forget(&awaited.path);
            match picture {
                Some(picture) => self.place_picture(picture, &awaited, desk),
                None => {
                    let name = printable_text(
                        &awaited
                            .path
                            .file_name()
                            .unwrap_or_default()
                            .to_string_lossy(),
                    );
                    desk.warn(
                        Message::new("deck-picture-skipped")
                            .with("name", name)
                            .with("fault", "broken"),
                    );
                }
            }
            if self.photos.is_empty() {
                self.read_decks(desk);
            }
        }
    }

    fn place_picture(&mut self, picture: KeptPicture, awaited: &AwaitedPhoto, desk: &mut Desk) {
        let place = |deck: &mut KeptDeck| {
            let index_of = |number| deck.rows.iter().position(|row| row.number == number);
            match awaited
                .place
                .and_then(|(number, side)| Some((index_of(number)?, side)))
            {
                Some((index, side)) => writing_at(deck, index, side).picture = Some(picture),
                None => deck.add(picture.row()),
            }
        };
        if awaited.deck_id == self.deck.id {
            // Photos that came together are undone together.
            const PHOTOS: (usize, usize) = (usize::MAX, 1);
            self.change(awaited.place.is_none().then_some(PHOTOS), desk, place);
        } else if let Ok(mut other) = drawer(desk).load(&awaited.deck_id) {
            place(&mut other);
            drawer(desk).save(&other);
        }
    }

    fn paste_column(&mut self, text: &str, (first, side): (usize, usize), desk: &mut Desk) {
        let lines = Vec::from_iter(text.trim().lines().map(tidy));
        if let Some(index) = lines
            .iter()
            .position(|line| line.chars().count() > LONGEST_SIDE)
        {
            return desk.fail(
                Message::new("cards-line-too-long")
                    .with("line", index + 1)
                    .with("most", LONGEST_SIDE),
            );
        }
        if self.has_room_for(first + lines.len(), desk) {
            self.change(None, desk, |deck| {
                for (index, words) in (first..).zip(lines) {
                    writing_at(deck, index, side).words = words;
                }
            });
        }
    }
}

fn writing_at(deck: &mut KeptDeck, index: usize, side: usize) -> &mut Writing {
    while deck.rows.len() <= index {
        deck.add(Default::default());
    }
    &mut Rc::make_mut(&mut deck.rows[index]).sides[side]
}

/// The row and the side of the field with this id.
fn place_of(id: &str) -> Option<(usize, usize)> {
    let (word, number) = id.split_once(' ')?;
    let side = SIDE_IDS.iter().position(|known| *known == word)?;
    Some((number.parse::<usize>().ok()?.checked_sub(1)?, side))
}
