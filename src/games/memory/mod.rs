//! Memory, or Concentration: alone, in teams or against the computer, with any deck.

mod button_listener;
mod card;
mod card_side;
mod computer;
mod deck;
mod faces;
mod frame;
mod grid;
mod model;
mod options;
mod result_panel;
mod scoreboard;
mod table;
mod table_panel;
#[cfg(test)]
mod tests;

use self::button_listener::ButtonListener;
use self::computer::Strength;
use self::deck::{Deck, Hand, Pair, Position, Source};
use self::frame::MemoryFrame;
use self::model::{Memory, Mode, Players};
use self::options::{DEALT, PLAYERS, STRENGTH};
use crate::host::{Context, Game, GameEntry, Opening, Options, Problem, Report};
use crate::storage::scores::Better;
use crate::toolkit::{Message, Size};

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    check: options::check,
    settle: options::settle,
    offers: options::offers,
    warnings: deck::warnings,
    doubts: |options| Deck::of(options).map_or(Vec::new(), |deck| deck.doubts.clone()),
    reports: &[
        Report {
            flag: "check",
            print: deck::check,
        },
        Report {
            flag: "print",
            print: deck::print,
        },
    ],
    better: Better::Lower,
    has_time_limits: true,
    ..GameEntry::new("memory", "Memory", card::picture, start)
};

fn start(options: &Options, context: &mut Context) -> Result<Game, Problem> {
    let deck = Deck::of(options).map_err(Problem::error)?;
    let pairs = deck.pairs_dealt(options);
    let is_plain = deck.is_plain(pairs);
    let beginning = Position {
        seed: context.seed,
        dealt: 0,
    };
    let position = options.get(DEALT.key).parse().unwrap_or(beginning);
    let hand = match &context.setup {
        Some(saved) => Hand::from_text(saved, pairs, &deck)
            .ok_or_else(|| Problem::error(Message::new("journal-bad-setup")))?,
        None => deck.hand(pairs, position),
    };
    let dealt: Vec<Pair> = hand
        .indexes
        .iter()
        .map(|&index| deck.pairs[index].clone())
        .collect();
    let mut warnings = hand.skipped.clone();
    warnings.extend(deck::missing_letters(&dealt));
    if deck.source != Source::BuiltIn {
        context.setup = Some(hand.text());
    }

    let model = Memory::new(mode(options), dealt, is_plain, context);
    let opening = Opening::Window(Size::new(640, 700));
    let mut game = Game::new(model, MemoryFrame, ButtonListener, opening);
    game.warnings = warnings;
    game.saved_file = deck.saved_text();
    if !is_plain {
        game.carries = Some((DEALT.key, position.after(pairs).to_string()));
    }
    Ok(game)
}

fn mode(options: &Options) -> Mode {
    let players = match options.get(PLAYERS.key).parse() {
        Ok(1) => Players::One,
        Ok(count) => Players::Several(count),
        Err(_) => Players::Computer,
    };
    let strength = match options.get(STRENGTH.key) {
        "forgetful" => Strength::Forgetful,
        "perfect" => Strength::Perfect,
        _ => Strength::Sharp,
    };
    Mode { players, strength }
}
