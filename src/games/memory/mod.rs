//! Memory, or Concentration: alone, in teams or against the computer, with any deck.

mod button_listener;
mod card;
mod card_side;
pub(crate) mod cards;
mod computer;
pub(crate) mod deck;
mod event;
mod face_up;
mod faces;
mod frame;
mod grid;
mod lesson;
mod model;
mod options;
mod reading_out;
mod record;
mod report;
mod result_panel;
mod scoreboard;
mod table;
mod table_panel;
#[cfg(test)]
mod tests;

use self::button_listener::ButtonListener;
use self::deck::{Hand, Pair, Position};
use self::frame::MemoryFrame;
use self::lesson::{Lesson, Study};
use self::model::Memory;
use self::options::{DEALT, DECK, MemoryOptions, PAIRS};
use self::record::Record;
use crate::host::{
    Context, Document, Game, GameEntry, GameOptions, Opening, Options, Past, Problem, Report,
};
use crate::storage::scores::Better;
use crate::toolkit::{Message, Size};

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    reports: &[Report::OfOptions("check"), Report::OfOptions("print")],
    workshop: Some(&cards::WORKSHOP),
    for_a_small_child: &[(PAIRS.key, "3"), (options::GROW.key, "on")],
    better: Better::Lower,
    has_time_limits: true,
    ..GameEntry::new::<MemoryOptions>("memory", "Memory", card::picture)
};

impl GameOptions for MemoryOptions {
    fn of(given: &Options) -> Result<Self, Message> {
        Self::chosen_by(given)
    }

    fn start(&self, context: &mut Context) -> Result<Game, Problem> {
        let (deck, seed) = (&self.deck, context.seed);
        let position = self.position.unwrap_or(Position { seed, dealt: 0 });
        let hand = match &context.setup {
            Some(saved) => Hand::from_text(saved, self.pairs, &deck.pairs)
                .ok_or_else(|| Problem::error(Message::new("journal-bad-setup")))?,
            None if self.is_plain() => Hand {
                indexes: (0..self.pairs).collect(),
                skipped: Vec::new(),
            },
            None => match context.past.as_ref().filter(|_| self.is_face_up) {
                Some(past) => self.deal_what_is_due(past, seed),
                None => deck::deal(&deck.pairs, self.pairs, position, self.files),
            },
        };
        if !self.is_built_in || self.is_face_up {
            context.setup = Some(hand.text());
        }
        let pair_at = |&index: &usize| deck.pairs[index].clone();
        let dealt: Vec<Pair> = hand.indexes.iter().map(pair_at).collect();
        let study = Study {
            deck: self.label.clone(),
            numbers: hand
                .indexes
                .iter()
                .filter_map(|&index| deck.numbers.get(index).copied())
                .collect(),
            languages: deck.languages,
            capacity: deck.capacity,
        };
        let mut warnings = [report::skipped(deck), deck.doubts.clone(), hand.skipped].concat();
        warnings.extend(report::missing_letters(&dealt));

        let opening = Opening::Window(Size::new(640, 700));
        let mut game = match self.is_face_up {
            true => face_up::start(dealt, study, self.mode, opening, context),
            false => {
                let model = Memory::new(self.mode, dealt, study, self.is_plain(), context);
                Game::new(model, MemoryFrame, ButtonListener, opening)
            }
        };
        game.warnings = warnings;
        let follows_a_record = self.is_face_up && context.past.is_some();
        if !self.is_plain() && !follows_a_record {
            game.carries = Some((DEALT.key, position.after(self.pairs).to_string()));
        }
        Ok(game)
    }

    fn settled(&self, key: &str) -> Option<String> {
        if key == DECK.key {
            return Some(self.deck.identity.clone());
        }
        (key == PAIRS.key).then(|| self.pairs.to_string())
    }

    fn most(&self, _: &str) -> Option<u32> {
        Some(self.deck.capacity as u32)
    }

    fn document(&self) -> Option<Document> {
        Some(Document {
            identity: self.deck.identity.clone(),
            text: self.deck.text.clone(),
        })
    }

    fn report(&self, flag: &str, warnings: &mut Vec<Problem>) -> String {
        warnings.extend(
            report::skipped(&self.deck)
                .into_iter()
                .map(Problem::warning),
        );
        match flag {
            "print" => deck::listing(&self.deck.pairs),
            _ => report::check(&self.deck, self.pairs, self.files),
        }
    }
}

impl MemoryOptions {
    fn deal_what_is_due(&self, past: &Past, seed: u64) -> Hand {
        let lessons = Lesson::all_of(past.player.as_deref(), &past.archive);
        let record = Record::of(&self.label, &lessons);
        let (deck, today) = (&self.deck, past.archive.now().date());
        let urgency = |index: usize| {
            let (pair, number) = (&deck.pairs[index], deck.numbers.get(index));
            record.urgency(
                number.copied().unwrap_or(0),
                &[pair.front.text(), pair.back.text()],
                today,
            )
        };
        deck::deal_by_rank(&deck.pairs, self.pairs, seed, urgency, self.files)
    }
}
