//! The pairs that one game is handed.

use jiff::civil::Date;

use super::boxes::{Boxes, Urgency};
use super::dealing;
use super::dealing::{Picks, Position};
use super::lesson::Purpose;
use crate::decks::import::report;
use crate::decks::{Deck, Pair, Study};
use crate::toolkit::{Message, UserFiles};

/// What a game wants dealt.
pub(crate) struct Deal<'a> {
    pub deck: &'a Deck,
    pub count: usize,
    pub order: DealOrder,
    /// How far earlier games have worked through the deck.
    pub position: Option<Position>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DealOrder {
    /// The deck's first pairs, every time.
    Fixed,
    Shuffled,
    /// The missed first, then the due, then the new. With no record, as `Shuffled`.
    ByRecord,
    /// The whole deck, in that order. It holds the number of the deck's revision.
    Homework(u32),
}

#[derive(Clone, Default)]
pub(crate) struct Hand {
    pub pairs: Vec<Pair>,
    pub study: Study,
    /// Where the next game goes on in the deck, if it does.
    pub next_position: Option<Position>,
    pub warnings: Vec<Message>,
    /// What a journal keeps, so that the same pairs can be dealt again.
    pub setup: String,
}

impl DealOrder {
    pub(crate) fn follows_the_record(self) -> bool {
        matches!(self, Self::ByRecord | Self::Homework(_))
    }
}

impl Deal<'_> {
    /// `record` is the player's boxes, with today's date.
    pub(crate) fn afresh(
        &self,
        seed: u64,
        record: Option<(&Boxes, Date)>,
        files: &dyn UserFiles,
    ) -> Hand {
        let Self { deck, count, .. } = *self;
        let urgency = |index: usize| {
            let (boxes, today) = record?;
            Some(boxes.urgency(
                deck.ids.get(index).copied(),
                &deck.pairs[index].texts(),
                today,
            ))
        };
        let of_indexes = |indexes| Picks {
            indexes,
            ..Picks::default()
        };
        let mut picks = match self.order {
            DealOrder::Fixed => of_indexes((0..count).collect()),
            DealOrder::Homework(_) => of_indexes(dealing::ranked(count, seed, urgency)),
            DealOrder::ByRecord if record.is_some() => {
                dealing::deal_by_rank(&deck.pairs, count, seed, urgency, files)
            }
            DealOrder::ByRecord | DealOrder::Shuffled => {
                dealing::deal(&deck.pairs, count, self.start(seed), files)
            }
        };
        let is_missed = |&index: &usize| urgency(index) == Some(Urgency::Missed);
        picks.to_look_at = picks.indexes.iter().copied().filter(is_missed).collect();
        let mut hand = self.hand(picks, seed);
        hand.next_position.take_if(|_| record.is_some());
        hand
    }

    /// `None` if the setup does not fit the deck.
    pub(crate) fn again(&self, seed: u64, setup: &str) -> Option<Hand> {
        Some(self.hand(Picks::from_text(setup, self.count, &self.deck.pairs)?, seed))
    }

    fn start(&self, seed: u64) -> Position {
        self.position.unwrap_or(Position { seed, dealt: 0 })
    }

    fn hand(&self, picks: Picks, seed: u64) -> Hand {
        let deck = self.deck;
        let pairs = Vec::from_iter(picks.indexes.iter().map(|&index| deck.pairs[index].clone()));
        let ids = picks
            .indexes
            .iter()
            .filter_map(|&index| deck.ids.get(index).copied());
        let study = Study {
            deck: deck.label.clone(),
            ids: ids.collect(),
            languages: deck.languages,
            capacity: deck.capacity,
            purpose: match self.order {
                DealOrder::Homework(revision) => Purpose::Homework(revision),
                _ => Purpose::FreePlay,
            },
            to_look_at: picks
                .indexes
                .iter()
                .map(|index| picks.to_look_at.contains(index))
                .collect(),
            related: if self.order.follows_the_record() {
                dealing::related(&deck.pairs)
            } else {
                Vec::new()
            },
        };
        let setup = picks.text();
        let mut warnings = [report::skipped(deck), deck.doubts.clone(), picks.skipped].concat();
        warnings.extend(report::missing_letters(&pairs));
        let next_position = matches!(self.order, DealOrder::Shuffled | DealOrder::ByRecord)
            .then(|| self.start(seed).after(self.count));
        Hand {
            pairs,
            study,
            next_position,
            warnings,
            setup,
        }
    }
}
