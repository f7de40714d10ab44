//! The starting point: it reads the arguments, starts the log, and wires a game to the devices.

pub(crate) mod arguments;
mod command_line;
mod history;
mod logger;
mod manuals;
pub(crate) mod opening;
mod printing;
mod settings;
mod terminal;

use std::process::ExitCode;

use self::arguments::{Request, Task};
use self::printing::complain;
use crate::games::{self, GAMES};
use crate::host::{self, Devices, Host, Launch};
use crate::locales::Language;
use crate::sound::MachineSpeaker;
use crate::storage::{Cabinet, Store};
use crate::toolkit::photo;
use crate::toolkit::window::{Desktop, Identity};

pub(crate) struct Driver;

/// Why the program ends early, in words for stderr.
enum Failure {
    /// A bad argument or file: exit 2.
    Input(String),
    /// The machine cannot do it: exit 1.
    Machine(String),
}

impl Driver {
    pub(crate) fn run() -> ExitCode {
        let request = arguments::parse(terminal::words()).map_err(Failure::Input);
        match request.and_then(Self::carry_out) {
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

    fn carry_out(request: Request) -> Result<(), Failure> {
        for warning in &request.warnings {
            complain(&warning.report);
        }
        let name = request.name.as_deref();
        match request.task {
            Task::Print(text) => printing::print(&text),
            Task::PrintScores => printing::scores(&cabinet_of(name)?.0),
            Task::PrintReplay(journal) => printing::replay(&cabinet_of(name)?.0, &journal),
            Task::Settings(task) => settings::carry_out(task, name, cabinet_of(name)?.0),
            Task::PrintHistory { game, format } => {
                let (cabinet, player) = cabinet_of(name)?;
                history::print(&cabinet, &player, game, format)
            }
            Task::Open(opening) => {
                let rules = host::score_rules(GAMES);
                let on_disk = Cabinet::of_user(rules.clone());
                let failure = on_disk.as_ref().err().map(ToString::to_string);
                let mut cabinet = on_disk.unwrap_or_else(|_| Cabinet::in_memory(rules));
                let mut launch =
                    opening::prepare(opening, name, Language::of_system(), &mut cabinet)
                        .map_err(Failure::Input)?;
                launch.profile.failure = launch.profile.failure.or(failure);
                let _log = (!request.is_quiet).then(logger::start);
                Self::open(launch, cabinet).map_err(Failure::Machine)
            }
        }
    }

    fn open(launch: Launch, cabinet: Cabinet) -> Result<(), String> {
        let desktop = Desktop::connect()?;
        let devices = Devices {
            speaker: Box::new(MachineSpeaker::new(desktop.waker())),
            store: Store::on_thread(cabinet, desktop.waker()),
        };
        photo::decode_in_background(desktop.waker());
        let identity = Identity {
            id: "simon",
            icon: games::icon,
        };
        desktop.run(&mut Host::new(GAMES, launch, devices), identity)
    }
}

/// A player's files, and their name as they spell it.
fn cabinet_of(name: Option<&str>) -> Result<(Cabinet, String), Failure> {
    let cabinet = Cabinet::of_user(host::score_rules(GAMES));
    let mut cabinet = cabinet.map_err(|error| Failure::Machine(error.to_string()))?;
    let player = cabinet.turn_to(name).map(|player| player.name);
    Ok((cabinet, player.unwrap_or_default()))
}
