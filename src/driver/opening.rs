//! Gets ready what a window opens with. All that can be refused is refused here, before it opens.

use super::request::{Journal, Opening, Target};
use crate::decks::DeckStore;
use crate::host;
use crate::host::{FIRST_JOURNAL, First, GameEntry, Launch, Library, Playthrough};
use crate::platform::{LocalFiles, fresh_seed};
use crate::storage::{DataFolder, journals};
use crate::toolkit::{Message, Problem, explain};

/// An error is ready to print.
pub(super) fn prepare(
    library: &Library,
    opening: Opening,
    name: Option<&str>,
    data: &mut DataFolder,
) -> Result<Launch, String> {
    let last_player = matches!(opening.target, Target::Menu)
        .then(|| data.last_player())
        .flatten();
    let name = name.or(last_player.as_deref());
    // A name that is new is not kept for a command that is refused.
    let needs_old_player = matches!(
        opening.target,
        Target::Resume | Target::Replay(Journal::Last)
    );
    let is_known = needs_old_player && data.turn_to(name).is_some();
    let player_files = data.choose_player(name.filter(|_| is_known || !needs_old_player));
    if needs_old_player && !is_known {
        data.turn_to(name);
    }

    let mut warnings = Vec::new();
    let first = match opening.target {
        Target::Menu => First::Menu,
        Target::Game(options) => First::Game(options),
        Target::Resume => {
            First::Continued(Box::new(read_unfinished(library, data, &mut warnings)?))
        }
        Target::Replay(journal) => First::Replay(Box::new(read_replay(
            library,
            data,
            &journal,
            &mut warnings,
        )?)),
    };
    if name.is_some() {
        data.save_last_player();
    }
    data.begin_window();
    Ok(Launch {
        first,
        library: library.clone(),
        player_files,
        warnings,
        seed: opening.seed,
        speed: opening.speed,
        is_muted: opening.is_muted,
        name_in_address: None,
        address: String::new(),
        has_unsaved: data.save().error.is_some(),
    })
}

pub(super) fn library(games: &'static [GameEntry], data: &DataFolder) -> Library {
    Library {
        games,
        files: &LocalFiles,
        decks: DeckStore::new(data.now, fresh_seed()),
    }
}

/// It adds to `damaged` what was wrong with each journal that it passed over.
pub(super) fn read_replay(
    library: &Library,
    data: &DataFolder,
    journal: &Journal,
    damaged: &mut Vec<Problem>,
) -> Result<Playthrough, String> {
    if let Journal::File(path) = journal {
        let text = host::read_journal(library.files, path).map_err(|problem| problem.report())?;
        return host::restore(&text, library).map_err(|problem| problem.report());
    }
    for name in journals::latest_names(&data.player).map_err(unreadable)? {
        match journals::read(&data.player, &name) {
            Ok(Some(text)) => match host::restore(&text, library) {
                Ok(whole) => return Ok(whole),
                Err(problem) => damaged.push(problem),
            },
            Ok(None) => {}
            Err(error) => damaged.push(Problem::error(
                Message::new("cannot-read").with("cause", explain(&error)),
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
    data: &mut DataFolder,
    damaged: &mut Vec<Problem>,
) -> Result<Playthrough, String> {
    while let Some(text) = data.take_unfinished(FIRST_JOURNAL).map_err(unreadable)? {
        match host::restore(&text, library) {
            Ok(playthrough) => return Ok(playthrough),
            Err(problem) => damaged.push(problem),
        }
        data.pass_over(FIRST_JOURNAL);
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
    Problem::error(Message::new("cannot-read").with("cause", explain(&error))).report()
}
