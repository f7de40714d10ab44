//! The starting point: it reads the arguments, starts the log, and wires a game to the devices.

pub(crate) mod arguments;
mod logger;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use self::arguments::{Request, Task};
use crate::games::{self, GAMES};
use crate::host::{self, Devices, GameEntry, Host, Settings, Starter};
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
        let request =
            arguments::parse(std::env::args_os().skip(1).collect()).map_err(Failure::Input);
        let (message, code) = match request.and_then(Self::carry_out) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Input(report)) => (report, 2),
            Err(Failure::Machine(cause)) => (format!("error: {cause}"), 1),
        };
        complain(&message);
        ExitCode::from(code)
    }

    fn carry_out(request: Request) -> Result<(), Failure> {
        request
            .warnings
            .iter()
            .for_each(|warning| complain(&warning.report));
        match request.task {
            Task::Print(text) => print(&text),
            Task::ListScores => Self::list_scores(),
            Task::Open(first) => {
                let _log = (!request.quiet).then(logger::start);
                Self::open(first, request.settings).map_err(Failure::Machine)
            }
        }
    }

    fn open(
        first: Option<(&'static GameEntry, Starter)>,
        settings: Settings,
    ) -> Result<(), String> {
        Font::preload();
        let desktop = Desktop::connect()?;
        let scores = ScoreStore::start(score_file(), desktop.waker());
        let mut host = Host::new(
            GAMES,
            first,
            settings,
            Devices {
                speaker: Box::new(MachineSpeaker::new(desktop.waker())),
                scores: Some(scores),
            },
        );
        desktop.run(
            &mut host,
            Identity {
                id: "simon",
                icon: games::icon(),
            },
        )
    }

    fn list_scores() -> Result<(), Failure> {
        let file = score_file().map_err(|error| Failure::Machine(error.to_string()))?;
        let path = file.path().display();
        let (listing, damaged) = file
            .listing()
            .map_err(|error| Failure::Input(format!("error: cannot read {path}: {error}")))?;
        if damaged {
            complain(&format!(
                "warning: {path} is damaged; these are the lines that can be read"
            ));
        } else if listing.is_empty() {
            complain("No best scores yet.");
        }
        print(&listing)
    }
}

fn score_file() -> std::io::Result<ScoreFile> {
    let folder = storage::data_folder()?;
    Ok(ScoreFile::in_folder(&folder, host::score_rules(GAMES)))
}

/// `println!` would panic on a closed pipe.
fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = std::io::stdout();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Machine(format!(
            "cannot write the output: {error}"
        ))),
        _ => Ok(()),
    }
}

fn complain(message: &str) {
    writeln!(std::io::stderr(), "{}", message.trim_end()).ok();
}
