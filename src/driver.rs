//! The starting point: it reads the arguments, starts the log, and wires a game to the platform.

pub(crate) mod address;
mod arguments;
mod command_line;
mod copies;
mod decks;
mod history;
mod manuals;
mod opening;
mod printing;
mod robot;
mod settings;

use crate::host::Library;
use crate::locales;
use std::process::ExitCode;

use self::arguments::{Request, Task};
use self::printing::complain;
pub use self::robot::LaunchError;
use crate::games::GAMES;
use crate::host::{self, Problem};
use crate::platform::desktop::{self, cabinet_of_user, terminal};
use crate::platform::{self, headless, system_fonts};
use crate::storage::Cabinet;
use crate::toolkit::Message;

pub(crate) struct Driver;

/// Why the program ends early, in words for stderr.
enum Failure {
    /// A bad argument or file: exit 2.
    Input(String),
    /// The machine cannot do it: exit 1.
    Machine(String),
}

impl Failure {
    fn of(fault: Message) -> Self {
        Self::Input(Problem::error(fault).report())
    }

    fn unwritable(error: std::io::Error) -> Self {
        Self::Input(format!("error: cannot write {error}"))
    }
}

impl Driver {
    pub(crate) fn run() -> ExitCode {
        platform::start(Self::obey_command_line, address::launch)
    }

    fn obey_command_line() -> ExitCode {
        system_fonts::offer();
        locales::offer_built_in();
        let library = opening::library(GAMES, &any_cabinet().0);
        let request = arguments::parse(&library, terminal::words()).map_err(Failure::Input);
        match request.and_then(|request| Self::carry_out(request, &library)) {
            Ok(()) => ExitCode::SUCCESS,
            Err(Failure::Input(report)) => {
                terminal::report_failure(&report);
                ExitCode::from(2)
            }
            Err(Failure::Machine(cause)) => {
                terminal::report_failure(&format!("error: {cause}"));
                ExitCode::from(1)
            }
        }
    }

    fn carry_out(request: Request, library: &Library) -> Result<(), Failure> {
        for warning in &request.warnings {
            complain(&warning.report());
        }
        let name = request.name.as_deref();
        match request.task {
            Task::Print(text) => printing::print(&text),
            Task::PrintScores => printing::scores(&cabinet_of(name)?),
            Task::PrintReplay(journal) => printing::replay(&cabinet_of(name)?, &journal),
            Task::Export(path) => copies::export(&cabinet_of(name)?, &path),
            Task::Import(path) => copies::import(&mut cabinet_of(name)?, &path),
            Task::Decks(task) => decks::carry_out(task, library, cabinet_of(name)?),
            Task::Settings(task) => settings::carry_out(task, name, cabinet_of(name)?),
            Task::PrintHistory(scope, format) => history::print(&cabinet_of(name)?, scope, format),
            Task::Report(scope, path) => {
                history::write_report(&cabinet_of(name)?, name.unwrap_or_default(), scope, &path)
            }
            Task::Open(opening) => {
                let (mut cabinet, failure) = any_cabinet();
                let mut launch = opening::prepare(
                    &opening::library(GAMES, &cabinet),
                    opening,
                    name,
                    &mut cabinet,
                )
                .map_err(Failure::Input)?;
                launch.player_files.failure = launch.player_files.failure.or(failure);
                desktop::run(launch, cabinet, request.is_quiet).map_err(Failure::Machine)
            }
        }
    }
}

/// A player's files.
fn cabinet_of(name: Option<&str>) -> Result<Cabinet, Failure> {
    let cabinet = cabinet_of_user(host::score_rules(GAMES));
    let mut cabinet = cabinet.map_err(|error| Failure::Machine(error.to_string()))?;
    cabinet.turn_to(name);
    Ok(cabinet)
}

/// With no data folder it is in memory, and the cause comes with it.
fn any_cabinet() -> (Cabinet, Option<String>) {
    let rules = host::score_rules(GAMES);
    match cabinet_of_user(rules.clone()) {
        Ok(cabinet) => (cabinet, None),
        Err(error) => (headless::cabinet_in_memory(rules), Some(error.to_string())),
    }
}
