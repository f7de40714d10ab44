//! Gets ready what a window opens with. All that can be refused is refused here, before it opens.

use super::arguments::{Journal, Opening, Wish};
use crate::games::GAMES;
use crate::host::{self, FIRST_TICKET, First, Launch, Playthrough};
use crate::locales::Language;
use crate::storage::Cabinet;

/// An error is ready to print.
pub(crate) fn prepare(
    opening: Opening,
    name: Option<&str>,
    system_language: Language,
    cabinet: &mut Cabinet,
) -> Result<Launch, String> {
    // A name that is new is not kept for a command that is refused.
    let needs_old_player = matches!(opening.wish, Wish::Resume | Wish::Replay(Journal::Last));
    let is_known = needs_old_player && cabinet.turn_to(name).is_some();
    let profile = cabinet.choose_player(name.filter(|_| is_known || !needs_old_player));
    if needs_old_player && !is_known {
        cabinet.turn_to(name);
    }
    let first = match opening.wish {
        Wish::Menu => First::Menu,
        Wish::Game(options) => First::Game(options),
        Wish::Resume => First::Continued(Box::new(read_unfinished(cabinet)?)),
        Wish::Replay(journal) => First::Replay(Box::new(read_replay(cabinet, &journal)?)),
    };
    Ok(Launch {
        first,
        profile,
        seed: opening.seed,
        speed: opening.speed,
        is_muted: opening.is_muted,
        system_language,
    })
}

pub(super) fn read_replay(cabinet: &Cabinet, journal: &Journal) -> Result<Playthrough, String> {
    let text = match journal {
        Journal::File(path) => host::read_journal(path).map_err(|problem| problem.report)?,
        Journal::Last => {
            let found = cabinet
                .last_journal()
                .map_err(|error| format!("error: cannot read {error}"))?;
            found.ok_or("error: there is nothing to replay: no game has been played yet.")?
        }
    };
    host::restore(&text, GAMES).map_err(|problem| problem.report)
}

fn read_unfinished(cabinet: &mut Cabinet) -> Result<Playthrough, String> {
    let found = cabinet
        .take_unfinished(None, FIRST_TICKET)
        .map_err(|error| format!("error: cannot read {error}"))?;
    let text = found.ok_or(
        "error: there is nothing to resume: every game is finished, or is open in another window.",
    )?;
    host::restore(&text, GAMES).map_err(|problem| problem.report)
}
