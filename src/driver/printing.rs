//! The commands that print, and open no window.

use std::io::{self, ErrorKind, Write};

use super::Failure;
use super::arguments::Journal;
use super::opening::{library, read_replay};
use crate::games::GAMES;
use crate::host::{self, Problem, Replay};
pub(super) use crate::platform::desktop::terminal::complain;
use crate::storage::{Cabinet, scores};

pub(super) fn scores(cabinet: &Cabinet) -> Result<(), Failure> {
    let (bests, is_damaged) = cabinet.scores().map_err(unreadable)?;
    if is_damaged {
        complain("warning: the score file is damaged; these are the lines that can be read");
    } else if bests.is_empty() {
        complain("No best scores yet.");
    }
    print(&scores::listing(&bests, &host::score_rules(GAMES)))
}

pub(super) fn replay(cabinet: &Cabinet, journal: &Journal) -> Result<(), Failure> {
    let mut damaged = Vec::new();
    let whole = read_replay(&library(GAMES, cabinet), cabinet, journal, &mut damaged)
        .map_err(Failure::Input)?;
    for problem in damaged {
        complain(&Problem::warning(problem.summary).report());
    }
    let replay = Replay::new(whole, Default::default())
        .map_err(|problem| Failure::Input(problem.report()))?;
    let mut text = String::new();
    for (time, line) in replay.log() {
        text += &format!("[{:.3} INFO] {line}\n", time.as_secs_f64());
    }
    print(&text)
}

/// `println!` would panic on a closed pipe.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes());
    ended(written.and_then(|()| stdout.flush()))
}

/// A reader that has had enough is no failure.
pub(super) fn ended(writing: io::Result<()>) -> Result<(), Failure> {
    match writing {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Machine(format!(
            "cannot write the output: {error}"
        ))),
        _ => Ok(()),
    }
}

pub(super) fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("error: cannot read {error}"))
}
