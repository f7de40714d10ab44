//! The starting point: it reads the arguments, starts the log, and wires a game to the devices.

pub(crate) mod arguments;
mod command_line;
mod logger;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use self::arguments::{Request, Task};
use crate::games::{self, GAMES};
use crate::host::{self, Devices, Host, Launch};
use crate::sound::MachineSpeaker;
use crate::storage;
use crate::storage::scores::{ScoreFile, ScoreStore};
use crate::toolkit::Font;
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
        let words = std::env::args_os().skip(1).collect();
        let request = arguments::parse(words).map_err(Failure::Input);
        match request.and_then(Self::carry_out) {
            Ok(()) => ExitCode::SUCCESS,
            Err(Failure::Input(report)) => {
                complain(&report);
                ExitCode::from(2)
            }
            Err(Failure::Machine(cause)) => {
                complain(&format!("error: {cause}"));
                ExitCode::from(1)
            }
        }
    }

    fn carry_out(request: Request) -> Result<(), Failure> {
        for warning in &request.warnings {
            complain(&warning.report);
        }
        match request.task {
            Task::Print(text) => print(&text),
            Task::ListScores => Self::list_scores(),
            Task::Open(launch) => {
                let _log = (!request.is_quiet).then(logger::start);
                Self::open(launch).map_err(Failure::Machine)
            }
        }
    }

    fn open(launch: Launch) -> Result<(), String> {
        Font::preload();
        let desktop = Desktop::connect()?;
        let devices = Devices {
            speaker: Box::new(MachineSpeaker::new(desktop.waker())),
            scores: Some(ScoreStore::start(score_file(), desktop.waker())),
        };
        let identity = Identity {
            id: "simon",
            icon: games::icon(),
        };
        desktop.run(&mut Host::new(GAMES, launch, devices), identity)
    }

    fn list_scores() -> Result<(), Failure> {
        let file = score_file().map_err(|error| Failure::Machine(error.to_string()))?;
        let path = file.path().display();
        let unreadable = |error| Failure::Input(format!("error: cannot read {path}: {error}"));
        let (listing, is_damaged) = file.listing().map_err(unreadable)?;
        if is_damaged {
            complain(&format!(
                "warning: {path} is damaged; these are the lines that can be read"
            ));
        } else if listing.is_empty() {
            complain("No best scores yet.");
        }
        print(&listing)
    }
}

fn score_file() -> io::Result<ScoreFile> {
    let folder = storage::data_folder()?;
    Ok(ScoreFile::in_folder(&folder, host::score_rules(GAMES)))
}

/// `println!` would panic on a closed pipe.
fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes());
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Machine(format!(
            "cannot write the output: {error}"
        ))),
        _ => Ok(()),
    }
}

fn complain(message: &str) {
    writeln!(io::stderr(), "{}", message.trim_end()).ok();
}
