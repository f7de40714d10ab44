//! Classic Simon: a new sequence each round, judged when all of it has been entered.

mod button_listener;
mod frame;
mod model;
mod result_panel;

use clap::{Arg, ArgAction, ArgMatches, Command};

use self::button_listener::ButtonListener;
use self::frame::SimonFrame;
use self::model::Classic;
use crate::host::{GameEntry, Launch, Opening, Problem, wire};
use crate::storage::scores::Better;
use crate::toolkit::Size;

const NAME: &str = "classic";
const DEFAULT_LENGTH: usize = 4;
const LONGEST: usize = 1000;

pub(super) const GAME: GameEntry = GameEntry {
    name: NAME,
    label: "Classic",
    summary: "Watch the flashes, then repeat them",
    rules: "Watch the pads flash white, one at a time. Then press the same pads in the same order. \
            When you have pressed as many as flashed, you see whether you were right.\n\
            Each round has a new sequence, one longer.",
    keys: &[
        ("1 2 3 4", "The pads, in reading order"),
        ("Q W A S", "The pads, as they lie"),
        ("Enter", "Next round"),
        ("R", "Try this length again"),
    ],
    better: Better::Higher,
    picture: frame::picture,
    boards: &[],
    arguments,
    launch,
};

fn arguments(command: Command) -> Command {
    // It takes any words, so that `launch` can say what is wrong with them.
    let length = Arg::new("LENGTH")
        .action(ArgAction::Append)
        .allow_negative_numbers(true);
    command.arg(length.help(format!(
        "Flashes in the first round, from 1 to {LONGEST} [default: {DEFAULT_LENGTH}]"
    )))
}

fn launch(matches: &ArgMatches, _: &mut Vec<Problem>) -> Result<Launch, Problem> {
    let refuse = |word: &str, fault: &str| {
        Problem::new(format!(
            "'{}' {fault}: LENGTH is one whole number from 1 to {LONGEST}",
            word.escape_debug()
        ))
    };
    let mut words = matches.get_many::<String>("LENGTH").into_iter().flatten();
    let length = match words.next().map(|word| (word, word.parse())) {
        None => DEFAULT_LENGTH,
        Some((_, Ok(length @ 1..=LONGEST))) => length,
        Some((word, _)) => return Err(refuse(word, "is not a valid length")),
    };
    if let Some(word) = words.next() {
        return Err(refuse(word, "is one value too many"));
    }
    let opening = Opening::Window(Size::new(600, 600));
    Ok(Launch::Play(Box::new(move |context| {
        wire(
            Classic::new(length, context),
            SimonFrame,
            ButtonListener,
            opening,
        )
    })))
}
