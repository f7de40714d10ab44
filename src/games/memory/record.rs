//! How well one player knows each pair of one deck: Leitner's boxes, worked out from their history.

use std::collections::HashMap;

use jiff::civil::Date;

use super::lesson::{Answer, DeckLabel, Lesson};

/// The days that a pair waits in each box. One that was missed is in the first, which is number 0.
const WAITS: [i32; 6] = [0, 1, 2, 4, 8, 16];

#[derive(Default)]
pub(crate) struct Record {
    pub entries: Vec<Entry>,
    /// Places in `entries`, by a number or the words of a side.
    by_number: HashMap<u32, usize>,
    by_side: HashMap<String, Vec<usize>>,
}

pub(crate) struct Entry {
    /// As they were last played.
    pub sides: [String; 2],
    /// In so many games.
    pub seen: u32,
    pub missed: u32,
    pub box_number: usize,
    /// When it came into its box.
    since: Date,
}

/// Pairs are dealt in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Missed,
    /// With the days that it has still to wait, which here are none or fewer.
    Due(i32),
    New,
    Waiting(i32),
}

impl Record {
    pub(crate) fn of(deck: &DeckLabel, lessons: &[(Date, Lesson)]) -> Self {
        let mut record = Self::default();
        for (date, lesson) in lessons {
            if lesson.is_face_up && lesson.deck.is_same_deck(deck) {
                lesson
                    .answers
                    .iter()
                    .for_each(|answer| record.note(answer, *date));
            }
        }
        record
    }

    pub(crate) fn find(&self, number: u32, sides: &[String; 2]) -> Option<&Entry> {
        Some(&self.entries[self.position(number, sides)?])
    }

    pub(super) fn urgency(&self, number: u32, sides: &[String; 2], today: Date) -> Urgency {
        match self.find(number, sides) {
            None => Urgency::New,
            Some(entry) if entry.box_number == 0 => Urgency::Missed,
            Some(entry) => match entry.days_to_wait(today) {
                days @ ..=0 => Urgency::Due(days),
                days => Urgency::Waiting(days),
            },
        }
    }

    fn note(&mut self, answer: &Answer, date: Date) {
        let Answer {
            number,
            misses,
            sides,
        } = answer.clone();
        let index = self.position(number, &sides).unwrap_or_else(|| {
            self.entries.push(Entry {
                sides: Default::default(),
                seen: 0,
                missed: 0,
                box_number: 0,
                since: date,
            });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        entry.seen += 1;
        entry.missed = entry.missed.saturating_add(misses);
        if misses > 0 {
            entry.box_number = 0;
            entry.since = date;
        } else if entry.days_to_wait(date) <= 0 {
            // To be right again before the wait is over shows nothing new.
            entry.box_number = (entry.box_number + 1).min(WAITS.len() - 1);
            entry.since = date;
        }
        if entry.sides != sides {
            entry.sides = sides.clone();
            self.by_number.insert(number, index);
            for side in sides {
                self.by_side.entry(side).or_default().push(index);
            }
        }
    }

    /// A pair is still itself after a correction, but not after it has been written over.
    fn position(&self, number: u32, sides: &[String; 2]) -> Option<usize> {
        let known = |index: &usize| &self.entries[*index].sides;
        if number > 0 {
            let is_alike = |old: &String| sides.iter().any(|new| is_correction(old, new));
            return self
                .by_number
                .get(&number)
                .copied()
                .filter(|index| known(index).iter().any(is_alike));
        }
        let sharing_a_side = || {
            sides
                .iter()
                .filter_map(|side| self.by_side.get(side))
                .flatten()
                .copied()
        };
        let is_corrected = |index: &usize| {
            known(index)
                .iter()
                .zip(sides)
                .all(|(old, new)| is_correction(old, new))
        };
        sharing_a_side()
            .find(|index| known(index) == sides)
            .or_else(|| sharing_a_side().find(is_corrected))
    }
}

impl Entry {
    fn days_to_wait(&self, today: Date) -> i32 {
        const SECONDS_A_DAY: i64 = 24 * 3600;
        let days_waited = self.since.duration_until(today).as_secs() / SECONDS_A_DAY;
        WAITS[self.box_number] - days_waited as i32
    }
}

fn is_correction(old: &str, new: &str) -> bool {
    const LEAST_LIKENESS: f64 = 0.75;
    old == new || strsim::jaro(&old.to_lowercase(), &new.to_lowercase()) > LEAST_LIKENESS
}
