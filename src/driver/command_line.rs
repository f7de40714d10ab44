//! The commands and flags that there are. A game's come from the options that it declares.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use clap_complete::Shell;

use crate::decks::import::list::tidy;
use crate::decks::names;
use crate::decks::names::tidy_name;
use crate::host::{Flag, GameEntry, Kind, OptionSpec, Speed, allowed_values};
use crate::locales::english;
use crate::storage::players::{LONGEST_NAME, is_valid_name};

const USAGE: &str = "simon [OPTIONS] [LENGTH]\n       simon [OPTIONS] <COMMAND>";
const EXAMPLES: &str = "\
Examples:
  simon                            The classic game, with 4 flashes
  simon 6 --seed 1234              6 flashes, the same ones every time
  simon menu                       Choose a game in the window
  simon resume --name Ann          Back to the game that Ann left
  simon arcade --mute              The 1978 toy, in silence
  simon layout keypad --print      A board as a file to edit
  simon memory --players computer  Memory against the computer

In the window, F1 gives the rules and the keys.";

/// What the command is built for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Parsing,
    /// It also lists the values of each choice.
    Completing,
}

pub(super) fn command(games: &[GameEntry], purpose: Purpose) -> Command {
    let program = Command::new("simon")
        .no_binary_name(true)
        .bin_name("simon")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .override_usage(USAGE)
        .after_help(EXAMPLES)
        .args(shared_arguments());
    // The first game's arguments are the program's own too.
    with_arguments_of(&games[0], program, purpose)
        .subcommands(games.iter().map(|game| game_command(game, purpose)))
        .subcommand(Command::new("menu").about("Choose a game in the window"))
        .subcommand(Command::new("resume").about("Go back to the latest unfinished game"))
        .subcommand(replay_command())
        .subcommand(history_command(games))
        .subcommand(decks_command())
        .subcommand(settings_command())
        .subcommand(Command::new("scores").about("Print the best scores"))
        .subcommand(file_command(
            "export",
            "Save a copy of every player's games, as a zip",
        ))
        .subcommand(file_command(
            "import",
            "Bring in such a copy, and keep all that is here",
        ))
        .subcommand(completions_command())
        .subcommand(Command::new("manual").about("Print the man page"))
}

fn shared_arguments() -> Vec<Arg> {
    let shared =
        |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help).global(true);
    let seed = shared("seed", "Play the game that this number gives")
        .value_name("N")
        .value_parser(parse_seed)
        .allow_negative_numbers(true);
    let speed = shared("speed", "Scale game time, from 0.25 to 4")
        .value_name("F")
        .value_parser(str::parse::<Speed>)
        .allow_negative_numbers(true);
    let mute = shared("mute", "Start with the sound off").action(ArgAction::SetTrue);
    let quiet = shared("quiet", "Print no debug output").action(ArgAction::SetTrue);
    let name = shared(
        "name",
        "Who is playing; each player has their own bests and games",
    )
    .value_name("NAME")
    .value_parser(parse_name)
    .allow_hyphen_values(true);
    vec![name, seed, speed, mute, quiet]
}

fn parse_name(text: &str) -> Result<String, String> {
    match is_valid_name(text) {
        true => Ok(text.to_owned()),
        false => Err(format!(
            "a name is one line of 1 to {LONGEST_NAME} characters, and not blank"
        )),
    }
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .help(help)
        .action(ArgAction::SetTrue)
}

fn file_command(name: &'static str, about: &'static str) -> Command {
    let file = Arg::new("FILE")
        .required(true)
        .value_parser(value_parser!(PathBuf));
    Command::new(name).about(about).arg(file)
}

fn replay_command() -> Command {
    let journal = Arg::new("journal")
        .value_name("last | FILE")
        .value_parser(value_parser!(PathBuf))
        .default_value("last")
        .help("The last game, or a journal file");
    Command::new("replay")
        .about("Watch a game again")
        .arg(journal)
        .arg(switch(
            "print",
            "Print its log lines with their game times, and open no window",
        ))
}

fn settings_command() -> Command {
    let key = Arg::new("KEY").help("The setting to change, or with no value to print");
    let value = Arg::new("VALUE")
        .help("Its new value")
        .num_args(1..)
        .allow_negative_numbers(true);
    Command::new("settings")
        .about("List the settings, or change one")
        .arg(key)
        .arg(value)
        .arg(switch("reset", "Go back to the defaults").conflicts_with("KEY"))
}

fn completions_command() -> Command {
    let shell = Arg::new("SHELL")
        .required(true)
        .value_parser(value_parser!(Shell));
    Command::new("completions")
        .about("Print completions for a shell")
        .arg(shell)
}

fn history_command(games: &[GameEntry]) -> Command {
    let names: Vec<&str> = games.iter().map(|game| game.name).collect();
    let mut command = Command::new("history")
        .about("Print the finished games")
        .arg(Arg::new("GAME").value_parser(names).help("Only this game"))
        .arg(switch("csv", "Print them for a spreadsheet"))
        .arg(switch(
            "all",
            "Every player's, with span's total and what each was played with",
        ))
        .arg(
            Arg::new("report")
                .long("report")
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .conflicts_with_all(["csv", "words"])
                .help("Write a page to print, with a chart for each game"),
        )
        .arg(switch(
            "words",
            "Print CSV of how well every player knows each pair of Memory",
        ));
    for game in games {
        if let Some(table) = game.detail_table() {
            let help = english(game.message(&format!("{}-help", table.flag)));
            command = command.arg(
                Arg::new(table.flag)
                    .long(table.flag)
                    .help(help)
                    .action(ArgAction::SetTrue),
            );
        }
    }
    command
}

fn parse_seed(text: &str) -> Result<u64, String> {
    let refusal = || format!("the seed must be a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(|_| refusal())
}

fn game_command(game: &GameEntry, purpose: Purpose) -> Command {
    let command = Command::new(game.name).about(english(game.message("summary")));
    with_arguments_of(game, command, purpose)
}

fn with_arguments_of(game: &GameEntry, mut command: Command, purpose: Purpose) -> Command {
    for spec in game.options {
        command = command.arg(option_argument(game, spec, purpose));
    }
    for name in game.report_flags() {
        let help = english(game.message(&format!("{name}-help")));
        let flag = Arg::new(name).long(name).help(help);
        command = command.arg(flag.action(ArgAction::SetTrue).group("report"));
    }
    command
}

/// clap takes any value, so that the options can say in their own words what is wrong with it.
fn option_argument(game: &GameEntry, spec: &OptionSpec, purpose: Purpose) -> Arg {
    let help = english(game.message(&format!("{}-help", spec.key)));
    if matches!(spec.kind, Kind::Switch) {
        let flag = Arg::new(spec.key)
            .long(spec.key)
            .help(help)
            .value_parser(value_parser!(OsString));
        return flag
            .action(ArgAction::Set)
            .num_args(0)
            .default_missing_value("on");
    }
    let allowed = english(allowed_values(spec));
    let mut argument = Arg::new(spec.key)
        .help(format!("{help}: {allowed} [default: {}]", spec.default))
        .value_parser(value_parser!(OsString))
        .allow_negative_numbers(matches!(spec.kind, Kind::Number { .. }));
    match &spec.kind {
        Kind::Choice(values) if purpose == Purpose::Completing => {
            argument = argument.value_parser(values.to_vec())
        }
        Kind::File(_) => argument = argument.value_hint(ValueHint::AnyPath),
        _ => {}
    }
    match spec.flag {
        Flag::Positional(name) => argument.value_name(name).action(ArgAction::Append),
        Flag::Long(name) => argument.value_name(name).long(spec.key),
    }
}

fn decks_command() -> Command {
    let name = || Arg::new("NAME").required(true).help("The deck");
    let file = |help| {
        Arg::new("FILE")
            .value_parser(value_parser!(PathBuf))
            .help(help)
    };
    let new_name = Arg::new("as")
        .long("as")
        .value_name("NAME")
        .value_parser(parse_deck_name)
        .help("Its name [default: the file's]");
    let add = Command::new("add")
        .about("Keep a deck")
        .arg(file("A word list, a folder of pictures, or a saved page").required(true));
    let all = Arg::new("all")
        .long("all")
        .value_name("FILE")
        .num_args(0..=1)
        .value_parser(value_parser!(PathBuf))
        .conflicts_with("NAME")
        .help("A column for each deck, with the lines in FILE too");
    let results = Command::new("results")
        .about("Print CSV with a row for each pupil")
        .arg(name().required(false).required_unless_present("all"))
        .arg(all);
    Command::new("decks")
        .about("List the decks that this computer keeps, or change them")
        .subcommand(add.arg(new_name))
        .subcommand(
            Command::new("remove")
                .about("Remove a deck. The Cards page can bring it back for 30 days")
                .arg(name()),
        )
        .subcommand(
            Command::new("link")
                .about("Print a link that holds the whole deck")
                .arg(name()),
        )
        .subcommand(results.arg(file(
            "Any text with handed-in lines. They count, but are not kept",
        )))
}

fn parse_deck_name(text: &str) -> Result<String, String> {
    match (1..=names::LONGEST_NAME).contains(&tidy(text).chars().count()) {
        true => Ok(tidy_name(text)),
        false => Err(format!(
            "a deck's name has 1 to {} characters",
            names::LONGEST_NAME
        )),
    }
}
