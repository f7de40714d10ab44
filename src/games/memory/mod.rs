//! Memory, or Concentration: for one, for two, or against the computer.

mod button_listener;
mod card;
mod computer;
mod faces;
mod frame;
mod model;
mod result_panel;
mod scoreboard;
mod table;
#[cfg(test)]
mod tests;

use self::button_listener::ButtonListener;
use self::computer::Strength;
use self::frame::MemoryFrame;
use self::model::{Memory, Mode, Players};
use crate::host::{Context, Flag, Game, GameEntry, Kind, Opening, OptionSpec, Options, Problem};
use crate::storage::scores::Better;
use crate::toolkit::Size;

const PLAYERS: OptionSpec = OptionSpec {
    key: "players",
    id: "Players",
    flag: Flag::Long("WHO"),
    kind: Kind::Choice(&["1", "2", "computer"]),
    default: "1",
    names_score: true,
};

const STRENGTH: OptionSpec = OptionSpec {
    key: "strength",
    id: "Strength",
    flag: Flag::Long("HOW"),
    kind: Kind::Choice(&["forgetful", "sharp", "perfect"]),
    default: "sharp",
    names_score: false,
};

pub(super) const GAME: GameEntry = GameEntry {
    options: &[PLAYERS, STRENGTH],
    better: Better::Lower,
    has_time_limits: true,
    ..GameEntry::new("memory", "Memory", card::picture, start)
};

fn start(options: &Options, context: &mut Context) -> Result<Game, Problem> {
    let players = match options.get(PLAYERS.key) {
        "2" => Players::Two,
        "computer" => Players::Computer,
        _ => Players::One,
    };
    let strength = match options.get(STRENGTH.key) {
        "forgetful" => Strength::Forgetful,
        "perfect" => Strength::Perfect,
        _ => Strength::Sharp,
    };
    let model = Memory::new(Mode { players, strength }, context);
    let opening = Opening::Window(Size::new(640, 700));
    Ok(Game::new(model, MemoryFrame, ButtonListener, opening))
}
