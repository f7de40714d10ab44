//! From the words on the command line to what they ask for.

use std::ffi::OsString;

use clap::{ArgMatches, Command};

use super::command_line::command;
use crate::games::GAMES;
use crate::host::{GameEntry, Launch, Options, Problem, Speed, closest, refusal};

pub(crate) struct Request {
    pub task: Task,
    pub is_quiet: bool,
    pub warnings: Vec<Problem>,
}

pub(crate) enum Task {
    Open(Launch),
    Print(String),
    ListScores,
}

/// `words` follow the program's name. An error is ready to print.
pub(crate) fn parse(words: Vec<OsString>) -> Result<Request, String> {
    let matches = match command().try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(explain(&error, &words)),
        Err(help) => {
            return Ok(Request {
                task: Task::Print(help.to_string()),
                is_quiet: true,
                warnings: Vec::new(),
            });
        }
    };
    let mut warnings = Vec::new();
    let task = match matches.subcommand() {
        Some((name, own)) => {
            refuse_words_before(name, &matches)?;
            named_task(name, own, &mut warnings).map_err(|problem| problem.report)?
        }
        None => game_task(&GAMES[0], &matches, &mut warnings).map_err(|problem| {
            let usual_advice = "\n`simon --help` lists the games and the options.".to_owned();
            problem.report + &suggestion(&words).unwrap_or(usual_advice)
        })?,
    };
    Ok(Request {
        task,
        is_quiet: matches.get_flag("quiet"),
        warnings,
    })
}

fn named_task(
    name: &str,
    matches: &ArgMatches,
    warnings: &mut Vec<Problem>,
) -> Result<Task, Problem> {
    match GAMES.iter().find(|game| game.name == name) {
        Some(game) => game_task(game, matches, warnings),
        None if name == "scores" => Ok(Task::ListScores),
        None => Ok(Task::Open(launch(matches))),
    }
}

fn game_task(
    game: &'static GameEntry,
    matches: &ArgMatches,
    warnings: &mut Vec<Problem>,
) -> Result<Task, Problem> {
    let mut launch = launch(matches);
    let mut options = Options::defaults(game, launch.speed);
    for spec in game.options {
        let mut values = matches.get_many::<OsString>(spec.key).into_iter().flatten();
        if let Some(value) = values.next() {
            options.set(spec.key, value, warnings)?;
        }
        if let Some(extra) = values.next() {
            let extra = extra.to_string_lossy().escape_debug().to_string();
            return Err(refusal("option-too-many", spec, &extra));
        }
    }
    if let Some(report) = game
        .reports
        .iter()
        .find(|report| matches.get_flag(report.flag))
    {
        return Ok(Task::Print((report.print)(&options, warnings)?));
    }
    launch.first_game = Some(options);
    Ok(Task::Open(launch))
}

fn launch(matches: &ArgMatches) -> Launch {
    Launch {
        first_game: None,
        seed: matches.get_one("seed").copied(),
        speed: matches.get_one("speed").copied().unwrap_or(Speed::NORMAL),
        is_muted: matches.get_flag("mute"),
    }
}

/// clap lets the first game's arguments stand before any command, where they would be ignored.
fn refuse_words_before(name: &str, matches: &ArgMatches) -> Result<(), String> {
    for spec in GAMES[0].options {
        if let Some(value) = matches.get_one::<OsString>(spec.key) {
            let value = value.to_string_lossy().escape_debug().to_string();
            return Err(format!(
                "error: `simon {name}` takes no '{value}' before its name"
            ));
        }
    }
    Ok(())
}

fn explain(error: &clap::Error, words: &[OsString]) -> String {
    let mut report = error.to_string().trim_end().to_owned();
    if let Some(first) = words.first()
        && command().find_subcommand(first).is_none()
    {
        report += &suggestion(&words[..1]).unwrap_or_default();
    }
    report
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
