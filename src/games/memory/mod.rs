//! Memory, or Concentration: for one, for two, or against the computer.

mod button_listener;
mod card;
mod computer;
mod faces;
mod frame;
mod model;
mod panels;
mod table;
#[cfg(test)]
mod tests;

use clap::{Arg, ArgMatches, Command};

use self::button_listener::ButtonListener;
use self::computer::Strength;
use self::frame::MemoryFrame;
use self::model::{Memory, Mode, Players};
use crate::host::{GameEntry, Launch, Opening, Problem, wire};
use crate::storage::scores::Better;
use crate::toolkit::Size;

const NAME: &str = "memory";
const OPENING: Opening = Opening::Window(Size::new(640, 700));

pub(super) const GAME: GameEntry = GameEntry {
    name: NAME,
    label: "Memory",
    summary: "Turn the cards and find the pairs",
    rules: "Turn over two cards. If they match you keep the pair and go again. \
            If not, they turn back and the other player has a turn. Most pairs wins.\n\
            Alone, clear the table in as few flips as you can. Choose who plays above the cards.",
    keys: &[
        ("Arrows", "Move to a card"),
        ("Space", "Turn it over (or Enter, or click it)"),
    ],
    better: Better::Lower,
    picture: card::picture,
    boards: &[],
    arguments,
    launch,
};

fn arguments(command: Command) -> Command {
    let option = |name: &'static str, values: [&'static str; 3], default: &'static str| {
        Arg::new(name)
            .long(name)
            .value_parser(values)
            .default_value(default)
    };
    command
        .arg(
            option("players", ["1", "2", "computer"], "1")
                .value_name("WHO")
                .help("Who plays"),
        )
        .arg(
            option("strength", ["forgetful", "sharp", "perfect"], "sharp")
                .value_name("HOW")
                .help("How well the computer remembers"),
        )
}

fn launch(matches: &ArgMatches, _: &mut Vec<Problem>) -> Result<Launch, Problem> {
    let value = |name: &str| matches.get_one::<String>(name).map_or("", String::as_str);
    let players = match value("players") {
        "2" => Players::Two,
        "computer" => Players::Computer,
        _ => Players::One,
    };
    let strength = Strength::ALL
        .into_iter()
        .find(|strength| strength.name().eq_ignore_ascii_case(value("strength")));
    let mode = Mode {
        players,
        strength: strength.unwrap_or(Strength::Sharp),
    };
    Ok(Launch::Play(Box::new(move |context| {
        wire(
            Memory::new(mode, context),
            MemoryFrame,
            ButtonListener,
            OPENING,
        )
    })))
}
