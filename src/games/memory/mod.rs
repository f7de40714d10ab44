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
use self::deck::{Deck, Position};
use self::frame::MemoryFrame;
use self::model::{Memory, Mode, Players};
use self::options::{DEALT, PLAYERS, STRENGTH};
use crate::host::{Context, Game, GameEntry, Opening, Options, Problem, Report};
use crate::storage::scores::Better;
use crate::toolkit::Size;

pub(super) const GAME: GameEntry = GameEntry {
    options: options::OPTIONS,
    check: options::check,
    settle: options::settle,
    offers: options::offers,
    warnings: deck::warnings,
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
    let hand = deck.hand(pairs, position);
    let mut warnings = hand.skipped;
    warnings.extend(deck::missing_letters(&hand.pairs));

    let model = Memory::new(mode(options), hand.pairs, is_plain, context);
    let opening = Opening::Window(Size::new(640, 700));
    let mut game = Game::new(model, MemoryFrame, ButtonListener, opening);
    game.warnings = warnings;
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
