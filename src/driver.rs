//! The starting point: it reads the arguments, starts the log, and wires a game to the platform.

pub(crate) mod address;
mod arguments;
mod command_line;
mod copies;
mod decks;
mod failure;
mod history;
mod manuals;
mod opening;
mod output;
mod printing;
mod request;
mod robot;
mod settings;

use std::process::ExitCode;

use self::failure::Failure;
use self::request::{Request, Task};
use crate::games::GAMES;
use crate::host::Library;
use crate::platform::desktop::terminal::complain;
use crate::platform::desktop::{data_folder_of_user, terminal};
use crate::platform::{desktop, headless, system_fonts};
use crate::storage::DataFolder;
use crate::{host, locales, platform};

pub use self::robot::LaunchError;

pub(crate) struct Driver;

impl Driver {
    pub(crate) fn run() -> ExitCode {
        platform::start(Self::obey_command_line, address::launch)
    }

    fn obey_command_line() -> ExitCode {
        system_fonts::offer();
        locales::offer_built_in();
        let data = any_data_folder();
        let library = opening::library(GAMES, &data);
        let request = arguments::parse(&library, &data, terminal::words()).map_err(Failure::Input);
        match request.and_then(|request| Self::carry_out(request, &library, data)) {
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

    fn carry_out(request: Request, library: &Library, mut data: DataFolder) -> Result<(), Failure> {
        for warning in &request.warnings {
            complain(&warning.report());
        }
        let name = request.name.as_deref();
        match request.task {
            Task::Print(text) => output::print(&text),
            Task::PrintScores => printing::scores(&data_of(name)?),
            Task::PrintReplay(journal) => printing::replay(&data_of(name)?, &journal),
            Task::Export(path) => copies::export(&data_of(name)?, &path),
            Task::Import(path) => copies::import(&data_of(name)?, &path),
            Task::Decks(task) => decks::carry_out(task, library, data_of(name)?),
            Task::Settings(task) => settings::carry_out(task, name, data_of(name)?),
            Task::PrintHistory(scope, format) => history::print(&data_of(name)?, scope, format),
            Task::Report(scope, path) => {
                history::write_report(&data_of(name)?, name.unwrap_or_default(), scope, &path)
            }
            Task::Open(opening) => {
                let launch =
                    opening::prepare(library, opening, name, &mut data).map_err(Failure::Input)?;
                desktop::run(launch, data, request.is_quiet).map_err(Failure::Machine)
            }
        }
    }
}

/// A player's files.
fn data_of(name: Option<&str>) -> Result<DataFolder, Failure> {
    let data = data_folder_of_user(host::score_rules(GAMES));
    let mut data = data.map_err(|error| Failure::Machine(error.to_string()))?;
    data.turn_to(name);
    Ok(data)
}

/// With no home folder it is in memory, where every save fails.
fn any_data_folder() -> DataFolder {
    let rules = host::score_rules(GAMES);
    data_folder_of_user(rules.clone()).unwrap_or_else(|_| headless::unwritable_data_folder(rules))
}
