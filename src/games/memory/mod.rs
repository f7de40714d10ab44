//! Memory, or Concentration: alone, in teams or against the computer, with any deck.

mod button_listener;
mod card;
mod card_side;
mod computer;
mod deck;
mod event;
mod faces;
mod frame;
mod grid;
mod model;
mod options;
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
use self::model::Memory;
use self::options::{DEALT, DECK, MemoryOptions, PAIRS};
use crate::host::{
    Context, Document, Game, GameEntry, GameOptions, Opening, Options, Problem, Report,
};
use crate::storage::scores::Better;
use crate::toolkit::{Message, Size};

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    reports: &[Report::OfOptions("check"), Report::OfOptions("print")],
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
            None => deck::deal(&deck.pairs, self.pairs, position, self.files),
        };
        if !self.is_built_in {
            context.setup = Some(hand.text());
        }
        let pair_at = |&index: &usize| deck.pairs[index].clone();
        let dealt: Vec<Pair> = hand.indexes.iter().map(pair_at).collect();
        let mut warnings = [report::skipped(deck), deck.doubts.clone(), hand.skipped].concat();
        warnings.extend(report::missing_letters(&dealt));

        let model = Memory::new(self.mode, dealt, self.is_plain(), context);
        let opening = Opening::Window(Size::new(640, 700));
        let mut game = Game::new(model, MemoryFrame, ButtonListener, opening);
        game.warnings = warnings;
        if !self.is_plain() {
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
