//! All that one player's history says of decks. It is worked out in one pass.

use crate::storage::times::read_time;
use std::collections::HashMap;
use std::time::Duration;

use jiff::civil::DateTime;

use super::boxes::Boxes;
use super::lesson::{Lesson, Purpose, Way};
use crate::decks::{DeckLabel, HandIn};
use crate::storage::HistoryRow;

#[derive(Default)]
pub(crate) struct Record {
    /// In the order in which they were first played.
    pub decks: Vec<DeckRecord>,
    places: HashMap<DeckLabel, usize>,
}

#[derive(Default)]
pub(crate) struct DeckRecord {
    /// As it was last played.
    pub label: DeckLabel,
    pub boxes: Boxes,
    /// Each try, the oldest first. They have no pupil's name or mark yet.
    pub homework: Vec<HandIn>,
    /// The same for face-up games from before there was homework.
    pub early_games: Vec<HandIn>,
}

impl Record {
    pub(crate) fn of(rows: &[HistoryRow]) -> Self {
        let mut record = Self::default();
        for row in rows {
            let ended = read_time(&row.ended).map(|(local, _)| local);
            let time = Duration::try_from_secs_f64(row.seconds).unwrap_or_default();
            if let Some((ended, lesson)) = ended.zip(Lesson::parse(&row.details, time))
                && lesson.way != Way::FaceDown
            {
                record.note(lesson, ended);
            }
        }
        record
    }

    pub(crate) fn of_deck(&self, label: &DeckLabel) -> Option<&DeckRecord> {
        Some(&self.decks[*self.places.get(&key_of(label))?])
    }

    fn note(&mut self, lesson: Lesson, ended: DateTime) {
        let place = *self
            .places
            .entry(key_of(&lesson.deck))
            .or_insert(self.decks.len());
        if place == self.decks.len() {
            self.decks.push(DeckRecord::default());
        }
        let deck = &mut self.decks[place];
        match lesson.purpose {
            Purpose::FreePlay => {}
            Purpose::Homework(_) => {
                deck.homework
                    .push(HandIn::of(&lesson, ended, deck.homework.len() + 1))
            }
            Purpose::Unknown => deck.early_games.push(HandIn::of(&lesson, ended, 0)),
        }
        deck.label = lesson.deck;
        for answer in lesson.answers {
            deck.boxes.note(answer, ended.date());
        }
    }
}

/// A saved deck goes by its id, and a file by its name.
fn key_of(label: &DeckLabel) -> DeckLabel {
    match label.id {
        Some(_) => DeckLabel {
            id: label.id.clone(),
            name: String::new(),
        },
        None => label.clone(),
    }
}
