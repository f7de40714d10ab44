//! Where a player's journals lie, and which are kept. What is in one is the host's business.

use crate::toolkit::sort_by_key;
use std::cmp::Reverse;
use std::io;
use std::path::PathBuf;

use super::{Claim, Folder, best_journals, history};

pub(crate) const MOST_JOURNAL_BYTES: usize = 64 << 20;
/// Besides those of the bests.
const MOST_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum JournalStatus {
    /// Its game can be continued.
    Unfinished,
    Finished,
}

#[derive(Debug)]
pub(crate) struct JournalText {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// The folder for a player's journals of this status.
pub(super) fn place(player: &Folder, status: JournalStatus) -> Folder {
    player.join(match status {
        JournalStatus::Unfinished => "unfinished",
        JournalStatus::Finished => "journals",
    })
}

/// The latest first. Files that someone else has put there are none of ours.
pub(super) fn names(player: &Folder, status: JournalStatus) -> Vec<String> {
    let mut names = place(player, status).names();
    names.retain(|name| !game_of(name).is_empty());
    names.reverse();
    names
}

/// The unfinished first.
pub(crate) fn all_names(player: &Folder) -> Vec<String> {
    [JournalStatus::Unfinished, JournalStatus::Finished]
        .map(|status| names(player, status))
        .concat()
}

/// The journal of the last game in the history, and then the others.
pub(crate) fn latest_names(player: &Folder) -> io::Result<Vec<String>> {
    let mut in_history = None;
    history::read(player, |row| in_history = Some(row.journal))?;
    let mut names = all_names(player);
    // A kill can leave an empty one.
    names.retain(|name| place(player, JournalStatus::Unfinished).length(name) != Some(0));
    sort_by_key(&mut names, |name| Some(name) != in_history.as_ref());
    Ok(names)
}

/// Wherever it lies.
pub(crate) fn read(player: &Folder, name: &str) -> io::Result<Option<JournalText>> {
    // The name may come from a history that someone has edited.
    if game_of(name).is_empty() {
        return Ok(None);
    }
    for status in [JournalStatus::Unfinished, JournalStatus::Finished] {
        let folder = place(player, status);
        if let Some(bytes) = folder.read(name, MOST_JOURNAL_BYTES + 1)? {
            let path = folder.path.join(name);
            return Ok(Some(JournalText { path, bytes }));
        }
    }
    Ok(None)
}

/// `None` if a window has the journal open.
pub(super) fn claim(player: &Folder, name: &str) -> Option<Claim> {
    player.files().claim(&lock_path(player, name))
}

/// The claim ends once all that has been written is saved.
pub(super) fn release(player: &Folder, name: &str, claim: Claim) {
    player
        .files()
        .keep_until_saved(lock_path(player, name), claim);
}

/// A lock on the journal itself would stop Windows from reading it.
fn lock_path(player: &Folder, name: &str) -> PathBuf {
    player.path.join("locks").join(lock_name(name))
}

pub(super) fn remove_lock(player: &Folder, name: &str) {
    let locks = player.join("locks");
    // A claim leaves no file in a browser, or on a disk that cannot be written.
    if locks.length(&lock_name(name)).is_some() {
        locks.remove(&lock_name(name));
    }
}

/// A player keeps one unfinished game of each kind. Those that a window has open stay too.
pub(super) fn retire_unfinished(player: &Folder, game: &str) {
    let (unfinished, finished) = (
        place(player, JournalStatus::Unfinished),
        place(player, JournalStatus::Finished),
    );
    for name in names(player, JournalStatus::Unfinished) {
        if game_of(&name) == game
            && let Some(claim) = claim(player, &name)
        {
            unfinished.move_to(&name, &finished);
            remove_lock(player, &name);
            release(player, &name, claim);
        }
    }
}

/// Removes the oldest finished journals. If the bests' cannot be told, all stay.
pub(super) fn prune(player: &Folder) {
    let mut names = names(player, JournalStatus::Finished);
    if names.len() <= MOST_KEPT {
        return;
    }
    let Ok(bests) = best_journals::current(player) else {
        return;
    };
    names.retain(|name| bests.values().all(|best| best != name));
    // Those that were brought in from a copy are new files, but may be old games.
    sort_by_key(&mut names, |name| Reverse(number_of(name)));
    for name in names.iter().skip(MOST_KEPT) {
        place(player, JournalStatus::Finished).remove(name);
        remove_lock(player, name);
    }
}

pub(super) fn name_for(number: u128, game: &str) -> String {
    format!("{number}-{game}.txt")
}

fn lock_name(name: &str) -> String {
    format!("{}.lock", name.trim_end_matches(".txt"))
}

/// Empty if it is not the name of a journal.
pub(super) fn game_of(name: &str) -> &str {
    match name
        .strip_suffix(".txt")
        .and_then(|stem| stem.split_once('-'))
    {
        Some((number, game)) if number.parse::<u128>().is_ok() && !game.contains(['/', '\\']) => {
            game
        }
        _ => "",
    }
}

/// A later game has a higher one. It is about when the game began, in microseconds from 1970.
pub(super) fn number_of(name: &str) -> u128 {
    let (number, _) = name.split_once('-').unwrap_or_default();
    number.parse().unwrap_or(0)
}
