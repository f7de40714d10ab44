//! How well one player knows each pair of one deck: Leitner's boxes, worked out from their history.

use std::collections::HashMap;

use jiff::civil::Date;

use super::lesson::Answer;
use crate::decks::pair::is_corrected;
use crate::decks::{PairId, SavedDeck, is_same_pair};

/// The days that a pair waits in each box. One that was missed is in the first, which is number 0.
const WAITS: [i32; 6] = [0, 1, 2, 4, 8, 16];

#[derive(Default)]
pub(crate) struct Boxes {
    pub entries: Vec<PairRecord>,
    /// Places in `entries`, by an id or the words of a side.
    by_id: HashMap<PairId, usize>,
    by_side: HashMap<String, Vec<usize>>,
}

pub(crate) struct PairRecord {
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
pub(crate) enum Urgency {
    Missed,
    /// With the days that it has still to wait, which here are none or fewer.
    Due(i32),
    New,
    Waiting(i32),
}

impl Boxes {
    /// How many of a deck's pairs were right when they were last seen.
    pub(crate) fn count_known(&self, deck: &SavedDeck) -> usize {
        self.of_rows(deck)
            .filter(|record| record.box_number > 0)
            .count()
    }

    /// How many were missed, or have waited their time.
    pub(crate) fn count_due(&self, deck: &SavedDeck, today: Date) -> usize {
        self.of_rows(deck)
            .filter(|record| record.days_to_wait(today) <= 0)
            .count()
    }

    fn of_rows(&self, deck: &SavedDeck) -> impl Iterator<Item = &PairRecord> {
        let whole = deck.rows.iter().filter(|row| row.is_whole());
        whole.filter_map(|row| self.find(Some(row.id), &row.texts()))
    }

    pub(crate) fn find(&self, id: Option<PairId>, sides: &[String; 2]) -> Option<&PairRecord> {
        Some(&self.entries[self.position(id, sides)?])
    }

    pub(crate) fn urgency(&self, id: Option<PairId>, sides: &[String; 2], today: Date) -> Urgency {
        match self.find(id, sides) {
            None => Urgency::New,
            Some(entry) if entry.box_number == 0 => Urgency::Missed,
            Some(entry) => match entry.days_to_wait(today) {
                days @ ..=0 => Urgency::Due(days),
                days => Urgency::Waiting(days),
            },
        }
    }

    pub(super) fn note(&mut self, answer: Answer, date: Date) {
        let Answer { id, misses, sides } = answer;
        let index = self.position(id, &sides).unwrap_or_else(|| {
            self.entries.push(PairRecord {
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
            self.by_id.extend(id.map(|id| (id, index)));
            for side in sides {
                self.by_side.entry(side).or_default().push(index);
            }
        }
    }

    /// A pair is still itself after a correction, but not after it has been written over.
    fn position(&self, id: Option<PairId>, sides: &[String; 2]) -> Option<usize> {
        let known = |index: &usize| &self.entries[*index].sides;
        if let Some(id) = id {
            let index = self.by_id.get(&id).copied();
            return index.filter(|index| is_same_pair(known(index), sides));
        }
        let sharing_a_side = || {
            sides
                .iter()
                .filter_map(|side| self.by_side.get(side))
                .flatten()
                .copied()
        };

        sharing_a_side()
            .find(|index| known(index) == sides)
            .or_else(|| sharing_a_side().find(|index| is_corrected(known(index), sides)))
    }
}

impl PairRecord {
    fn days_to_wait(&self, today: Date) -> i32 {
        const SECONDS_A_DAY: i64 = 24 * 3600;
        // A clock was wrong, so how long it has waited cannot be told.
        if today < self.since {
            return 0;
        }
        let days_waited = self.since.duration_until(today).as_secs() / SECONDS_A_DAY;
        WAITS[self.box_number] - days_waited as i32
    }
}
