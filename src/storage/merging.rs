//! Brings another data folder into this one. It only ever adds, so doing it twice adds nothing.

use crate::toolkit::sort_by_key;
use std::collections::BTreeMap;
use std::io;

use super::journals::{JournalStatus, game_of, number_of, place};
use super::scores::Contents;
use super::{
    DeckImport, Folder, HistoryRow, Scores, best_journals, conditions, history, journals, players,
    remembered, settings, shared,
};

/// What was new.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct ImportCounts {
    pub players: usize,
    pub bests: usize,
    pub finished_games: usize,
    pub unfinished_games: usize,
    pub shared_files: usize,
}

/// The name that each of the copy's journals has here.
type JournalNames = BTreeMap<String, String>;

pub(super) fn merge(
    root: &Folder,
    copy: &Folder,
    import_decks: DeckImport,
) -> io::Result<ImportCounts> {
    let mut counts = ImportCounts::default();
    for (player, theirs) in players::everyone(copy) {
        let ours = players::folder_for(root, player.as_ref().map(|player| player.name.as_str()));
        if let Some(player) = player
            && players::find(root, &player.name).is_none()
        {
            players::save(&ours, &player);
            counts.players += 1;
        }
        let names = merge_journals(&ours, &theirs, &mut counts)?;
        counts.finished_games += merge_history(&ours, &theirs, &names)?;
        conditions::merge(&ours, &theirs)?;
        counts.bests += merge_scores(&ours, &theirs)?;
        merge_best_journals(&ours, &theirs, &names)?;
        merge_options(&ours, &theirs)?;
        settings::merge(&ours, &theirs)?;
    }
    counts.shared_files = shared::merge(root, copy, import_decks)?;
    Ok(counts)
}

fn merge_scores(ours: &Folder, theirs: &Folder) -> io::Result<usize> {
    let (mut bests, _) = ours.scores()?;
    let mut better = scores_with_side_files(theirs)?;
    better.retain(|name, score| ours.rules.merge(&mut bests, name, *score));
    let count = better.len();
    if count > 0 {
        ours.add_scores(better);
    }
    Ok(count)
}

/// A desktop may have left some bests waiting beside its score file.
fn scores_with_side_files(folder: &Folder) -> io::Result<Scores> {
    let (mut scores, _) = folder.scores()?;
    for name in folder
        .names()
        .iter()
        .filter(|name| name.starts_with("scores.side-"))
    {
        let bytes = folder.read(name, usize::MAX)?.unwrap_or_default();
        if let Ok(side) = Contents::parse(&bytes, &folder.rules)
            && bytes.trim_ascii_end().ends_with(b"# end")
        {
            folder.rules.merge_all(&mut scores, &side.scores);
        }
    }
    Ok(scores)
}

fn merge_history(ours: &Folder, theirs: &Folder, names: &JournalNames) -> io::Result<usize> {
    let identity = |row: &HistoryRow| {
        HistoryRow {
            journal: String::new(),
            ..row.clone()
        }
        .line()
    };
    // Two rounds can be alike to the second, so each of our rows answers for one of theirs.
    let mut known: BTreeMap<String, usize> = BTreeMap::new();
    history::read(ours, |row| *known.entry(identity(&row)).or_default() += 1)?;
    let mut new_rows = Vec::new();
    history::read(theirs, |mut row| match known.get_mut(&identity(&row)) {
        Some(count @ 1..) => *count -= 1,
        _ => {
            row.journal = names.get(&row.journal).cloned().unwrap_or(row.journal);
            new_rows.push(row);
        }
    })?;
    let count = new_rows.len();
    history::insert(ours, new_rows);
    Ok(count)
}

fn merge_best_journals(ours: &Folder, theirs: &Folder, names: &JournalNames) -> io::Result<()> {
    let known = best_journals::read(ours)?;
    for mut best in best_journals::read(theirs)? {
        best.journal = names.get(&best.journal).cloned().unwrap_or(best.journal);
        if !known.contains(&best) {
            best_journals::note(ours, &best);
        }
    }
    Ok(())
}

/// A game's options only make sense together, so each game's are all ours or all theirs.
fn merge_options(ours: &Folder, theirs: &Folder) -> io::Result<()> {
    let (known, other) = (remembered::read(ours)?, remembered::read(theirs)?);
    for section in other.sections() {
        if known.section(section).is_empty() {
            remembered::save(ours, section, other.section(section).to_vec());
        }
    }
    Ok(())
}

fn merge_journals(
    ours: &Folder,
    theirs: &Folder,
    counts: &mut ImportCounts,
) -> io::Result<JournalNames> {
    let mut names = JournalNames::new();
    for status in [JournalStatus::Finished, JournalStatus::Unfinished] {
        let mut their_names = journals::names(theirs, status);
        sort_by_key(&mut their_names, |name| number_of(name));
        for name in their_names {
            let bytes = bytes_of(theirs, &name)?;
            let (name_here, is_new) = name_for(ours, &name, &bytes)?;
            if is_new {
                counts.unfinished_games +=
                    usize::from(add_journal(ours, &name_here, bytes, status)?);
            }
            names.insert(name, name_here);
        }
    }
    Ok(names)
}

/// The name that a journal gets here, and whether it has anything new.
/// A game that went on differently in the two places becomes two.
fn name_for(folder: &Folder, their_name: &str, theirs: &[u8]) -> io::Result<(String, bool)> {
    let mut name = their_name.to_owned();
    loop {
        let ours = bytes_of(folder, &name)?;
        if ours.starts_with(theirs) {
            return Ok((name, false));
        }
        // A journal that a window has open is that window's to write.
        if theirs.starts_with(&ours) && journals::claim(folder, &name).is_some() {
            return Ok((name, true));
        }
        name = journals::name_for(number_of(&name).wrapping_add(1), game_of(&name));
    }
}

/// Of two unfinished games of a kind, the one with more moves is continued. Says whether that is this one.
fn add_journal(
    folder: &Folder,
    name: &str,
    bytes: Vec<u8>,
    status: JournalStatus,
) -> io::Result<bool> {
    let mut is_continued = status == JournalStatus::Unfinished;
    if is_continued {
        for rival in journals::names(folder, JournalStatus::Unfinished) {
            if rival != name && game_of(&rival) == game_of(name) {
                is_continued &= count_moves(&bytes) > count_moves(&bytes_of(folder, &rival)?);
            }
        }
    }
    let (right_place, other_place) = match is_continued {
        true => (JournalStatus::Unfinished, JournalStatus::Finished),
        false => (JournalStatus::Finished, JournalStatus::Unfinished),
    };
    if is_continued {
        journals::retire_unfinished(folder, game_of(name));
    }
    place(folder, right_place).replace(name, bytes);
    if place(folder, other_place).length(name).is_some() {
        place(folder, other_place).remove(name);
    }
    journals::remove_lock(folder, name);
    Ok(is_continued)
}

fn count_moves(journal: &[u8]) -> usize {
    let is_a_move = |line: &&str| line.split(' ').nth(1) == Some("press") && !line.starts_with('|');
    String::from_utf8_lossy(journal)
        .lines()
        .filter(is_a_move)
        .count()
}

/// Empty if there is no such journal.
fn bytes_of(folder: &Folder, name: &str) -> io::Result<Vec<u8>> {
    Ok(journals::read(folder, name)?
        .map(|text| text.bytes)
        .unwrap_or_default())
}
