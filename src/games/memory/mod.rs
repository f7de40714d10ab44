//! Memory, or Concentration: alone, in teams or against the computer, with any deck.

mod built_in;
mod button_listener;
mod card;
mod card_side;
mod computer;
mod event;
mod face_up;
mod faces;
mod frame;
mod grid;
mod model;
mod options;
mod progress;
mod reading_out;
mod result;
mod scoreboard;
mod spell;
mod table;
mod table_panel;
#[cfg(test)]
mod tests;

use self::button_listener::ButtonListener;
use self::frame::MemoryFrame;
use self::model::Memory;
use self::options::{DEALT, DECK, MemoryOptions, PAIRS};
use crate::decks::Side;
use crate::decks::import::report;
use crate::decks::{Deal, DealOrder, Hand, Purpose, listing};
use crate::host::{
    Context, Document, Game, GameEntry, GameOptions, HOMEWORK, InitialSize, Options, Report,
};
use crate::storage::Better;
use crate::toolkit::{Message, Problem, Size, UserFiles};

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    reports: &[Report::OfOptions("check"), Report::OfOptions("print")],

    for_a_small_child: &[(PAIRS.key, "3"), (options::GROW.key, "on")],
    better: Better::Lower,
    has_time_limits: true,
    follows_the_record: |given| given.is_on(&options::FACE_UP) || given.is_on(&options::SPELL),
    ..GameEntry::new::<MemoryOptions>("memory", "Memory", card::picture)
};

impl GameOptions for MemoryOptions {
    fn of(given: &Options) -> Result<Self, Message> {
        Self::chosen_by(given)
    }

    fn deal(&self) -> Option<Deal<'_>> {
        let order = match self.purpose {
            Purpose::Homework(revision) => DealOrder::Homework(revision),
            _ if self.play.is_face_up => DealOrder::ByRecord,
            _ if self.is_plain() => DealOrder::Fixed,
            _ => DealOrder::Shuffled,
        };
        Some(Deal {
            deck: &self.deck,
            count: self.pairs,
            order,
            position: self.position,
        })
    }

    fn start(&self, context: &mut Context) -> Result<Game, Problem> {
        let Hand {
            pairs,
            study,
            next_position,
            warnings,
            ..
        } = std::mem::take(&mut context.hand);
        let has_tunes = pairs.iter().any(|pair| matches!(pair.front, Side::Tune(_)));
        let size = InitialSize::Window(Size::new(640, 700));
        let mut game = match self.play.is_face_up {
            true if self.play.spells => spell::start(
                pairs,
                study,
                self.mode,
                self.play.asked_side(),
                size,
                context,
            ),
            true => face_up::start(pairs, study, self.mode, size, context),
            false => {
                let model = Memory::new(self.mode, pairs, study, self.is_plain(), context);
                Game::new(model, MemoryFrame, ButtonListener, size)
            }
        };
        game.warnings = warnings;
        game.is_played_by_ear = has_tunes || self.mode.listens;
        game.carries = next_position.map(|position| (DEALT.key, position.to_string()));
        Ok(game)
    }

    fn settled(&self, key: &str) -> Option<String> {
        if key == DECK.key {
            return Some(self.deck.identity.clone());
        }
        if let Purpose::Homework(revision) = self.purpose
            && key == HOMEWORK.key
        {
            return Some(format!("{revision}-{}", self.deck.identity));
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

    fn report(&self, flag: &str, files: &dyn UserFiles, warnings: &mut Vec<Problem>) -> String {
        warnings.extend(
            report::skipped(&self.deck)
                .into_iter()
                .map(Problem::warning),
        );
        match flag {
            "print" => listing(&self.deck.pairs),
            _ => report::check(&self.deck, self.pairs, files),
        }
    }
}
