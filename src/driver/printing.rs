//! The commands that print, and open no window.

use super::failure::{Failure, unreadable};
use super::opening::{library, read_replay};
use super::output::print;
use super::request::Journal;
use crate::games::GAMES;
use crate::host;
use crate::host::Replay;
use crate::platform::desktop::terminal::complain;
use crate::storage::{DataFolder, scores};
use crate::toolkit::Problem;

pub(super) fn scores(data: &DataFolder) -> Result<(), Failure> {
    let (bests, is_damaged) = data.player.scores().map_err(unreadable)?;
    if is_damaged {
        complain("warning: the score file is damaged; these are the lines that can be read");
    } else if bests.is_empty() {
        complain("No best scores yet.");
    }
    print(&scores::listing(&bests, &host::score_rules(GAMES)))
}

pub(super) fn replay(data: &DataFolder, journal: &Journal) -> Result<(), Failure> {
    let mut damaged = Vec::new();
    let whole =
        read_replay(&library(GAMES, data), data, journal, &mut damaged).map_err(Failure::Input)?;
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
