//! The command line. Each game adds its own arguments; the first game's are the program's too.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::games::{GAMES, closest};
use crate::host::{GameEntry, Launch, Problem, Settings, Speed, Starter};

const EXAMPLES: &str = "\
Examples:
  simon                            The classic game, with 4 flashes
  simon 6 --seed 1234              6 flashes, the same ones every time
  simon menu                       Choose a game in the window
  simon arcade --mute              The 1978 toy, in silence
  simon layout keypad --print      A board as a file to edit
  simon memory --players computer  Memory against the computer

In the window, F1 gives the rules and the keys.";

pub(crate) struct Request {
    pub task: Task,
    pub settings: Settings,
    pub quiet: bool,
    pub warnings: Vec<Problem>,
}

pub(crate) enum Task {
    /// Open a window on this game, or on the menu.
    Open(Option<(&'static GameEntry, Starter)>),
    Print(String),
    ListScores,
}

/// `words` follow the program's name. An error is ready to print.
pub(crate) fn parse(words: Vec<OsString>) -> Result<Request, String> {
    let settings = Settings {
        seed: None,
        speed: Speed::NORMAL,
        muted: false,
    };
    let matches = match command().try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            let misspelt = suggestion(&words[..words.len().min(1)])
                .filter(|_| command().find_subcommand(&words[0]).is_none());
            return Err(error.to_string().trim_end().to_owned() + &misspelt.unwrap_or_default());
        }
        Err(help) => {
            return Ok(Request {
                task: Task::Print(help.to_string()),
                settings,
                quiet: true,
                warnings: Vec::new(),
            });
        }
    };
    let settings = Settings {
        seed: matches.get_one("seed").copied(),
        speed: matches.get_one("speed").copied().unwrap_or(settings.speed),
        muted: matches.get_flag("mute"),
    };
    let mut warnings = Vec::new();
    if let (Some(name), Some(length)) = (
        matches.subcommand_name(),
        matches.get_one::<String>("LENGTH"),
    ) {
        return Err(format!(
            "error: `simon {name}` takes no '{}' before its name",
            length.escape_debug()
        ));
    }
    let task = match matches.subcommand() {
        None => launch(&GAMES[0], &matches, &mut warnings).map_err(|report| {
            report
                + suggestion(&words)
                    .as_deref()
                    .unwrap_or("\n`simon --help` lists the games and the options.")
        })?,
        Some((name, own)) => match GAMES.iter().find(|game| game.name == name) {
            Some(game) => launch(game, own, &mut warnings)?,
            None if name == "scores" => Task::ListScores,
            None => Task::Open(None),
        },
    };
    Ok(Request {
        task,
        settings,
        quiet: matches.get_flag("quiet"),
        warnings,
    })
}

fn launch(
    game: &'static GameEntry,
    matches: &ArgMatches,
    warnings: &mut Vec<Problem>,
) -> Result<Task, String> {
    Ok(
        match (game.launch)(matches, warnings).map_err(|problem| problem.report)? {
            Launch::Play(starter) => Task::Open(Some((game, starter))),
            Launch::Print(text) => Task::Print(text),
        },
    )
}

/// A word that is no length may be a misspelt command, or one in the wrong place.
fn suggestion(words: &[OsString]) -> Option<String> {
    let command = command();
    let names: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
    let name = words
        .iter()
        .find_map(|word| closest(&word.to_string_lossy(), &names))?;
    Some(format!("\nDid you mean `simon {name}`?"))
}

fn command() -> Command {
    let option =
        |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help).global(true);
    let seed = |text: &str| {
        text.parse::<u64>()
            .map_err(|_| format!("the seed must be a whole number from 0 to {}", u64::MAX))
    };
    let games = GAMES
        .iter()
        .map(|game| (game.arguments)(Command::new(game.name).about(game.summary)));
    (GAMES[0].arguments)(Command::new("simon"))
        .no_binary_name(true)
        .bin_name("simon")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .override_usage("simon [OPTIONS] [LENGTH]\n       simon [OPTIONS] <COMMAND>")
        .after_help(EXAMPLES)
        .args([
            option("seed", "Play the game that this number gives")
                .value_name("N")
                .value_parser(seed)
                .allow_negative_numbers(true),
            option("speed", "Scale game time, from 0.25 to 4")
                .value_name("F")
                .value_parser(str::parse::<Speed>)
                .allow_negative_numbers(true),
            option("mute", "Start with the sound off").action(ArgAction::SetTrue),
            option("quiet", "Print no debug output").action(ArgAction::SetTrue),
        ])
        .subcommands(games)
        .subcommand(Command::new("menu").about("Choose a game in the window"))
        .subcommand(Command::new("scores").about("Print the best scores"))
}
