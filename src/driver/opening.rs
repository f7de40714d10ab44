//! Gets ready what a window opens with. All that can be refused is refused here, before it opens.

use super::arguments::{Journal, Opening, Wish};
use crate::host::{self, FIRST_TICKET, First, GameEntry, Launch, Library, Playthrough, Problem};
use crate::platform::LocalFiles;
use crate::storage::Cabinet;
use crate::toolkit::Message;

/// An error is ready to print.
pub(super) fn prepare(
    library: &Library,
    opening: Opening,
    name: Option<&str>,
    cabinet: &mut Cabinet,
) -> Result<Launch, String> {
    let last_player = matches!(opening.wish, Wish::Menu)
        .then(|| cabinet.last_player())
        .flatten();
    let name = name.or(last_player.as_deref());
    // A name that is new is not kept for a command that is refused.
    let needs_old_player = matches!(opening.wish, Wish::Resume | Wish::Replay(Journal::Last));
    let is_known = needs_old_player && cabinet.turn_to(name).is_some();
    let player_files = cabinet.choose_player(name.filter(|_| is_known || !needs_old_player));
    if needs_old_player && !is_known {
        cabinet.turn_to(name);
    }

    let mut warnings = Vec::new();
    let first = match opening.wish {
        Wish::Menu => First::Menu,
        Wish::Game(options) => First::Game(options),
        Wish::Resume => {
            First::Continued(Box::new(read_unfinished(library, cabinet, &mut warnings)?))
        }
        Wish::Replay(journal) => First::Replay(Box::new(read_replay(
            library,
            cabinet,
            &journal,
            &mut warnings,
        )?)),
    };
    if name.is_some() {
        cabinet.note_last_player();
    }
    Ok(Launch {
        first,
        library: library.clone(),
        player_files,
        warnings,
        seed: opening.seed,
        speed: opening.speed,
        is_muted: opening.is_muted,
    })
}

pub(super) fn library(games: &'static [GameEntry], cabinet: &Cabinet) -> Library {
    Library {
        games,
        files: &LocalFiles,
        archive: cabinet.archive(),
    }
}

/// It adds to `damaged` what was wrong with each journal that it passed over.
pub(super) fn read_replay(
    library: &Library,
    cabinet: &Cabinet,
    journal: &Journal,
    damaged: &mut Vec<Problem>,
) -> Result<Playthrough, String> {
    if let Journal::File(path) = journal {
        let text = host::read_journal(library.files, path).map_err(|problem| problem.report())?;
        return host::restore(&text, library).map_err(|problem| problem.report());
    }
    for name in cabinet.latest_journal_names().map_err(unreadable)? {
        match cabinet.journal_named(&name) {
            Ok(Some(text)) => match host::restore(&text, library) {
                Ok(whole) => return Ok(whole),
                Err(problem) => damaged.push(problem),
            },
            Ok(None) => {}
            Err(error) => damaged.push(Problem::error(
                Message::new("cannot-read").with("cause", error.to_string()),
            )),
        }
    }
    Err(first_or(
        damaged,
        "there is nothing to replay: no game has been played yet.",
    ))
}

fn read_unfinished(
    library: &Library,
    cabinet: &mut Cabinet,
    damaged: &mut Vec<Problem>,
) -> Result<Playthrough, String> {
    while let Some(text) = cabinet
        .take_unfinished(None, FIRST_TICKET)
        .map_err(unreadable)?
    {
        match host::restore(&text, library) {
            Ok(playthrough) => return Ok(playthrough),
            Err(problem) => damaged.push(problem),
        }
        cabinet.pass_over(FIRST_TICKET);
    }
    Err(first_or(
        damaged,
        "there is nothing to resume: every game is finished, or is open in another window.",
    ))
}

fn first_or(damaged: &[Problem], otherwise: &str) -> String {
    match damaged.first() {
        Some(problem) => problem.report(),
        None => format!("error: {otherwise}"),
    }
}

fn unreadable(error: std::io::Error) -> String {
    format!("error: cannot read {error}")
}
