//! Moves a result that was played under the wrong name, or removes it. The bests follow.

use std::io;

use super::best_journals::BestJournal;
use super::journals::JournalStatus;
use super::scores::Contents;
use super::{
    Folder, Format, HistoryRow, Scores, best_journals, conditions, history, journals, scores,
};

/// A row of the history that is not its player's.
#[derive(Clone)]
pub(crate) struct WrongResult {
    pub row: HistoryRow,
    /// The options whose values all share one best, such as classic's length.
    pub shared_options: Vec<&'static str>,
}

impl WrongResult {
    /// Whether `other` could have set the same best as this.
    fn competes_with(&self, other: &HistoryRow) -> bool {
        let can_be_best = other.is_ranked && !other.is_practice;
        can_be_best
            && other.game == self.row.game
            && self.own_options(other) == self.own_options(&self.row)
    }

    fn own_options<'a>(&self, row: &'a HistoryRow) -> Vec<&'a str> {
        let is_shared = |word: &str| {
            word.split_once('=')
                .is_some_and(|(key, _)| self.shared_options.contains(&key))
        };
        row.options
            .split(' ')
            .filter(|word| !word.is_empty() && !is_shared(word))
            .collect()
    }
}

/// With no folder `to`, the result is only removed.
pub(super) fn move_result(
    from: &Folder,
    to: Option<&Folder>,
    result: &WrongResult,
) -> io::Result<()> {
    let row = &result.row;
    let (mut rivals, mut rows_in_journal, mut is_there) = (Vec::new(), 0, false);
    history::read(from, |other| {
        rows_in_journal += usize::from(other.journal == row.journal);
        if other == *row && !is_there {
            is_there = true;
        } else if result.competes_with(&other) {
            rivals.push(other);
        }
    })?;
    if !is_there {
        return Ok(());
    }
    let bests = best_journals::read(from)?;
    let best_name = name_of_best(row, &rivals, &bests).filter(|_| result.competes_with(row));
    if let Some(to) = to {
        give(from, to, row, best_name.clone())?;
    }
    history::remove(from, row.clone());
    if let Some(name) = best_name
        && from.scores()?.0.get(&name) == Some(&row.score)
    {
        replace_best(from, name, row, rivals, bests);
    }
    if rows_in_journal == 1 && !journals::game_of(&row.journal).is_empty() {
        journals::place(from, JournalStatus::Finished).remove(&row.journal);
    }
    Ok(())
}

/// A row does not hold that name, but the first game of its kind set a best, which was noted.
fn name_of_best(row: &HistoryRow, rivals: &[HistoryRow], bests: &[BestJournal]) -> Option<String> {
    let set_by = |row: &HistoryRow| bests.iter().rfind(|best| best.journal == row.journal);
    let best = set_by(row).or_else(|| rivals.iter().rev().find_map(set_by))?;
    Some(best.name.clone())
}

fn give(from: &Folder, to: &Folder, row: &HistoryRow, best_name: Option<String>) -> io::Result<()> {
    to.refuse_newer(history::FILE, Format::HISTORY)?;
    let conditions = conditions::read(from)?.of(row);
    if let Some(text) = journals::read(from, &row.journal)? {
        journals::place(to, JournalStatus::Finished).replace(&row.journal, text.bytes);
    }
    history::insert(to, vec![row.clone()]);
    conditions::add(to, row, &conditions);
    if let Some(name) = best_name {
        best_journals::add(
            to,
            &BestJournal {
                journal: row.journal.clone(),
                score: row.score,
                name,
            },
        );
    }
    Ok(())
}

/// The next best takes its place: a finished game's, or one that was set in an unfinished game.
fn replace_best(
    folder: &Folder,
    name: String,
    row: &HistoryRow,
    rivals: Vec<HistoryRow>,
    mut candidates: Vec<BestJournal>,
) {
    candidates.retain(|best| best.name == name && best.journal != row.journal);
    for HistoryRow { journal, score, .. } in rivals {
        candidates.push(BestJournal {
            journal,
            score,
            name: name.clone(),
        });
    }
    let rules = folder.rules.clone();
    let better =
        |best: BestJournal, other: BestJournal| match rules.beats(&name, other.score, best.score) {
            true => other,
            false => best,
        };
    let next_best = candidates.into_iter().reduce(better);

    // This takes in any side file, which would otherwise bring the score back.
    folder.add_scores(Scores::new());
    folder.rewrite(scores::FILE, move |old| {
        let mut contents = Contents::parse(old, &rules)?;
        contents.scores.remove(&name);
        Ok(contents.text(&rules).into())
    });
    best_journals::forget(folder, row.journal.clone());
    if let Some(best) = next_best {
        best_journals::add(folder, &best);
    }
}
