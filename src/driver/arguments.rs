//! From the words on the command line to what they ask for.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::command_line::{Purpose, command};
use super::manuals;
use super::request::{
    DecksTask, HistoryFormat, Journal, Opening, Request, Scope, SettingsTask, Target, Task,
};
use crate::host::{FileKind, GameEntry, Library, Options, Speed, refusal};
use crate::storage::DataFolder;
use crate::toolkit::{Message, Problem, closest};

/// `words` follow the program's name. An error is ready to print.
pub(crate) fn parse(
    library: &Library,
    data: &DataFolder,
    words: Vec<OsString>,
) -> Result<Request, String> {
    let games = library.games;
    let matches = match command(games, Purpose::Parsing).try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(explain(games, &error, &words)),
        Err(help) => {
            return Ok(Request {
                task: Task::Print(help.to_string()),
                name: None,
                is_quiet: true,
                warnings: Vec::new(),
            });
        }
    };
    if let Some((name, own)) = matches.subcommand()
        && let Some(game) = games.iter().find(|game| game.name == name)
    {
        let has_options = game.options.iter().any(|spec| own.contains_id(spec.key));
        library.read_decks_if(game.takes(FileKind::Deck) && has_options, data);
    }
    let mut warnings = Vec::new();
    let task = match matches.subcommand() {
        Some((name, own)) => {
            refuse_words_before(games, name, &matches)?;
            named_task(library, name, own, &mut warnings).map_err(|problem| problem.report())?
        }
        None => game_task(&games[0], library, &matches, &mut warnings).map_err(|problem| {
            let usual_advice = "\n`simon --help` lists the games and the options.".to_owned();
            problem.report() + &suggestion(games, &words).unwrap_or(usual_advice)
        })?,
    };
    Ok(Request {
        task,
        name: matches.get_one("name").cloned(),
        is_quiet: matches.get_flag("quiet"),
        warnings,
    })
}

fn named_task(
    library: &Library,
    name: &str,
    matches: &ArgMatches,
    warnings: &mut Vec<Problem>,
) -> Result<Task, Problem> {
    let games = library.games;
    if let Some(game) = games.iter().find(|game| game.name == name) {
        return game_task(game, library, matches, warnings);
    }
    Ok(match name {
        "completions" => {
            let shell = matches.get_one("SHELL").expect("clap requires it");
            Task::Print(manuals::completions(*shell))
        }
        "manual" => Task::Print(manuals::man_page()),
        "scores" => Task::PrintScores,
        "decks" => Task::Decks(decks_task(matches)),
        "history" => history_task(games, matches)?,
        "replay" => replay_task(matches),
        "settings" => Task::Settings(settings_task(matches)),
        "export" => Task::Export(file(matches)),
        "import" => Task::Import(file(matches)),
        "resume" => open(Target::Resume, matches),
        _ => open(Target::Menu, matches),
    })
}

fn file(matches: &ArgMatches) -> PathBuf {
    let path = matches.get_one::<PathBuf>("FILE");
    path.expect("clap requires it").clone()
}

fn settings_task(matches: &ArgMatches) -> SettingsTask {
    let words: Vec<String> = matches
        .get_many("VALUE")
        .into_iter()
        .flatten()
        .cloned()
        .collect();
    match matches.get_one::<String>("KEY").cloned() {
        None if matches.get_flag("reset") => SettingsTask::Reset,
        None => SettingsTask::List,
        Some(key) if words.is_empty() => SettingsTask::Show(key),
        Some(key) => SettingsTask::Change(key, words.join(" ")),
    }
}

fn history_task(games: &'static [GameEntry], matches: &ArgMatches) -> Result<Task, Problem> {
    let name = matches.get_one::<String>("GAME");
    let game = games
        .iter()
        .find(|game| name.is_some_and(|name| name == game.name));
    let mut game = game.map(|game| game.name);
    let mut format = if matches.get_flag("csv") {
        HistoryFormat::Csv
    } else {
        HistoryFormat::Table
    };
    for owner in games {
        let Some(table) = owner
            .detail_table()
            .filter(|table| matches.get_flag(table.flag))
        else {
            continue;
        };
        if *game.get_or_insert(owner.name) != owner.name {
            return Err(Problem::error(
                Message::new("flag-of-other-game")
                    .with("flag", table.flag)
                    .with("game", owner.name),
            ));
        }
        format = HistoryFormat::Details(table);
    }
    if matches.get_flag("words") {
        return match games.iter().find(|owner| owner.takes(FileKind::Deck)) {
            Some(owner) if game.is_some_and(|game| game != owner.name) => Err(Problem::error(
                Message::new("flag-of-other-game")
                    .with("flag", "words")
                    .with("game", owner.name),
            )),
            _ => Ok(Task::Decks(DecksTask::Words)),
        };
    }
    let scope = Scope {
        game,
        is_for_all: matches.get_flag("all"),
    };
    Ok(match matches.get_one::<PathBuf>("report") {
        Some(path) => Task::Report(scope, path.clone()),
        None => Task::PrintHistory(scope, format),
    })
}

fn replay_task(matches: &ArgMatches) -> Task {
    let journal = match matches.get_one::<PathBuf>("journal") {
        Some(path) if path.as_os_str() != "last" => Journal::File(path.clone()),
        _ => Journal::Last,
    };
    match matches.get_flag("print") {
        true => Task::PrintReplay(journal),
        false => open(Target::Replay(journal), matches),
    }
}

fn game_task(
    game: &'static GameEntry,
    library: &Library,
    matches: &ArgMatches,
    warnings: &mut Vec<Problem>,
) -> Result<Task, Problem> {
    let mut options = Options::defaults(game, speed(matches), library);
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
    let own = options.own().map_err(Problem::error)?;
    if let Some(flag) = game.report_flags().find(|flag| matches.get_flag(flag)) {
        return Ok(Task::Print(own.report(flag, library.files, warnings)));
    }
    Ok(open(Target::Game(options), matches))
}

fn open(target: Target, matches: &ArgMatches) -> Task {
    Task::Open(Opening {
        target,
        seed: matches.get_one("seed").copied(),
        speed: speed(matches),
        is_muted: matches.get_flag("mute"),
    })
}

fn speed(matches: &ArgMatches) -> Speed {
    matches.get_one("speed").copied().unwrap_or(Speed::NORMAL)
}

/// clap lets the first game's arguments stand before any command, where they would be ignored.
fn refuse_words_before(
    games: &'static [GameEntry],
    name: &str,
    matches: &ArgMatches,
) -> Result<(), String> {
    for spec in games[0].options {
        if let Some(value) = matches.get_one::<OsString>(spec.key) {
            let value = value.to_string_lossy().escape_debug().to_string();
            return Err(format!(
                "error: `simon {name}` takes no '{value}' before its name"
            ));
        }
    }
    Ok(())
}

fn explain(games: &'static [GameEntry], error: &clap::Error, words: &[OsString]) -> String {
    let mut report = error.to_string().trim_end().to_owned();
    if let Some(first) = words.first()
        && command(games, Purpose::Parsing)
            .find_subcommand(first)
            .is_none()
    {
        report += &suggestion(games, &words[..1]).unwrap_or_default();
    }
    report
}

/// A word that is no length may be a misspelt command, or one in the wrong place.
fn suggestion(games: &'static [GameEntry], words: &[OsString]) -> Option<String> {
    let command = command(games, Purpose::Parsing);
    let names: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
    let name = words
        .iter()
        .find_map(|word| closest(&word.to_string_lossy(), &names))?;
    Some(format!("\nDid you mean `simon {name}`?"))
}

fn decks_task(matches: &ArgMatches) -> DecksTask {
    let Some((command, own)) = matches.subcommand() else {
        return DecksTask::List;
    };
    let name = || {
        own.get_one::<String>("NAME")
            .cloned()
            .expect("clap requires it")
    };
    let file = || own.get_one::<PathBuf>("FILE").cloned();
    match command {
        "add" => DecksTask::Add {
            file: file().expect("clap requires it"),
            name: own.get_one("as").cloned(),
        },
        "remove" => DecksTask::Remove(name()),
        "link" => DecksTask::Link(name()),
        _ if own.contains_id("all") => DecksTask::AllResults(own.get_one("all").cloned()),
        _ => DecksTask::Results {
            name: name(),
            file: file(),
        },
    }
}
