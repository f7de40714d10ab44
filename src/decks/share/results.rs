//! What the handed-in lines add up to.

use crate::toolkit::distinct;
use crate::toolkit::sort_by_key;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::class::{DeckColumn, Pupil};
use super::hand_in::HandIn;
use crate::decks::saved_deck::DeckRow;
use crate::decks::{PairId, SavedDeck};
use crate::storage::Table;
use crate::toolkit::Message;

/// A deck of more would be no revision.
const MOST_TO_REVISE: usize = 20;

#[derive(Clone)]
pub(crate) struct MissedPair {
    pub row: Rc<DeckRow>,
    /// How many pupils missed it in any try.
    pub missed_by: usize,
    /// How many were asked it. That is known only if all had the whole deck as it is now.
    pub asked: Option<usize>,
}

/// The most missed is first. A pair that has left its deck is left out.
pub(crate) fn most_missed(decks: &[SavedDeck], pupils: &[&Pupil]) -> Vec<MissedPair> {
    let mut all = Vec::new();
    for deck in decks {
        let each_pupils =
            Vec::from_iter(pupils.iter().filter_map(|pupil| pupil.tries.get(&deck.id)));
        let mut counts = HashMap::<PairId, usize>::new();
        for tries in &each_pupils {
            for &id in distinct(tries.iter().flat_map(|result| &result.missed)) {
                *counts.entry(id).or_default() += 1;
            }
        }
        let is_current = |result: &HandIn| {
            result
                .homework
                .is_some_and(|homework| homework.revision == deck.revision.number())
        };
        let were_all_asked = each_pupils.iter().all(|tries| tries.iter().any(is_current));
        let asked = were_all_asked.then_some(each_pupils.len());
        for row in deck.rows.iter().filter(|row| row.is_whole()) {
            if let Some(&missed_by) = counts.get(&row.id) {
                all.push(MissedPair {
                    row: row.clone(),
                    missed_by,
                    asked,
                });
            }
        }
    }
    sort_by_key(&mut all, |pair| Reverse(pair.missed_by));
    all
}

/// Fills a new deck with what was missed most in `decks`.
pub(crate) fn fill_for_revision(new: &mut SavedDeck, decks: &[SavedDeck], pupils: &[&Pupil]) {
    let mut seen = HashSet::new();
    let missed = most_missed(decks, pupils)
        .into_iter()
        .filter(|pair| seen.insert(pair.row.texts()));
    for pair in missed.take(MOST_TO_REVISE) {
        new.add(pair.row.sides.clone());
    }
    if let Some(first) = decks.first()
        && decks.iter().all(|deck| deck.languages == first.languages)
    {
        new.languages = first.languages;
    }
}

/// The fronts of the pairs that were missed, as far as the deck still has them.
pub(crate) fn missed_words(result: &HandIn, deck: &SavedDeck) -> Vec<String> {
    let missed = HashSet::<&PairId>::from_iter(&result.missed);
    let rows = deck.rows.iter().filter(|row| missed.contains(&row.id));
    rows.filter_map(|row| Some(row.sides[0].side()?.text()))
        .collect()
}

/// A row for each pupil who has handed the deck in. All but `games` is about their latest try.
pub(crate) fn deck_table(deck: &SavedDeck, pupils: &[&Pupil]) -> Table {
    let mut table = Table::new(&[
        "pupil", "games", "date", "seconds", "pairs", "missed", "words",
    ]);
    for pupil in pupils {
        let Some(latest) = pupil.latest(&deck.id) else {
            continue;
        };
        table.rows.push(vec![
            row_name(pupil, pupils),
            pupil.tries[&deck.id].len().to_string(),
            latest.date.to_string(),
            latest.seconds.to_string(),
            latest.pairs.to_string(),
            latest.missed.len().to_string(),
            missed_words(latest, deck).join(" / "),
        ]);
    }
    table
}

/// Pupils by decks. `text` puts a cell into words.
pub(crate) fn class_table(
    decks: &[&DeckColumn],
    pupils: &[&Pupil],
    text: impl Fn(Message) -> String,
) -> Table {
    let mut table = Table::new(&["pupil"]);
    table
        .columns
        .extend(decks.iter().map(|deck| deck.name.clone()));
    for pupil in pupils {
        let cell = |deck: &&DeckColumn| {
            pupil
                .latest(&deck.id)
                .map_or(String::new(), |latest| text(latest.score()))
        };
        table.rows.push(
            [row_name(pupil, pupils)]
                .into_iter()
                .chain(decks.iter().map(cell))
                .collect(),
        );
    }
    table
}

/// In a table of several classes, a name has its class after it.
fn row_name(pupil: &Pupil, pupils: &[&Pupil]) -> String {
    match pupil.class.is_empty() || pupils.iter().all(|other| other.class == pupil.class) {
        true => pupil.label.clone(),
        false => format!("{} ({})", pupil.label, pupil.class),
    }
}
