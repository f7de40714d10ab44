//! Two versions of one deck meet: those of two windows, or of two computers.

use std::collections::{HashMap, HashSet};
use std::io;
use std::rc::Rc;

use super::revision::Revision;
use super::saved_deck::DeckRow;
use super::{DeckId, Origin, PairId, SavedDeck};
use crate::storage::{Folder, Format, shared};
use crate::toolkit::text::text_of;

/// Makes in `current` the changes that led from `before` to `after`, row by row.
pub(crate) fn apply(before: &SavedDeck, after: &SavedDeck, current: &mut SavedDeck) {
    follow(&before.name, &after.name, &mut current.name);
    follow(&before.origin, &after.origin, &mut current.origin);
    follow(&before.languages, &after.languages, &mut current.languages);
    follow(&before.options, &after.options, &mut current.options);
    follow(
        &before.own_options,
        &after.own_options,
        &mut current.own_options,
    );
    follow(
        &before.removed_on,
        &after.removed_on,
        &mut current.removed_on,
    );
    current.sent = current.sent.max(after.sent);
    current.revision.join(&after.revision);
    current.rows = merged_rows(before, after, current);
}

/// The same for a deck's file, as it is saved.
pub(super) fn merge_files(before: &[u8], after: &[u8], current: &[u8]) -> io::Result<Vec<u8>> {
    Format::DECK.refuse_newer(current)?;
    let parse = |bytes| SavedDeck::parse(&text_of(bytes));
    if current != before
        && let Ok(mut deck) = parse(current)
        && let Ok(after) = parse(after)
    {
        apply(&parse(before).unwrap_or_default(), &after, &mut deck);
        return Ok(deck.text().into());
    }
    Ok(after.to_vec())
}

fn follow<T: Clone + PartialEq>(before: &T, after: &T, current: &mut T) {
    if before != after {
        *current = after.clone();
    }
}

/// A row that one has removed and the other has changed stays.
fn merged_rows(before: &SavedDeck, after: &SavedDeck, current: &SavedDeck) -> Vec<Rc<DeckRow>> {
    let (old, new) = (by_id(before), by_id(after));
    let present = HashSet::<PairId>::from_iter(current.rows.iter().map(|row| row.id));
    // Those that are to come in, by the row above them.
    let mut below: HashMap<Option<PairId>, Vec<Rc<DeckRow>>> = HashMap::new();
    let mut above = None;
    for row in &after.rows {
        if present.contains(&row.id) {
            above = Some(row.id);
        } else if old.get(&row.id) != Some(&row) {
            below.entry(above).or_default().push(row.clone());
        }
    }

    let mut rows = below.remove(&None).unwrap_or_default();
    for row in &current.rows {
        match (old.get(&row.id), new.get(&row.id)) {
            (Some(&old), None) if old == row => {}
            (Some(old), Some(new)) if old != new => rows.push(with_changes(old, new, row)),
            (None, Some(&new)) => rows.push(new.clone()),
            _ => rows.push(row.clone()),
        }
        rows.extend(below.remove(&Some(row.id)).unwrap_or_default());
    }
    rows
}

fn by_id(deck: &SavedDeck) -> HashMap<PairId, &Rc<DeckRow>> {
    deck.rows.iter().map(|row| (row.id, row)).collect()
}

fn with_changes(before: &DeckRow, after: &DeckRow, current: &DeckRow) -> Rc<DeckRow> {
    let mut row = current.clone();
    for side in [0, 1] {
        follow(
            &before.sides[side],
            &after.sides[side],
            &mut row.sides[side],
        );
    }
    Rc::new(row)
}

/// What is to be saved of a deck from another computer. `family` are those here that began as the same deck.
pub(super) fn to_keep(mut theirs: SavedDeck, family: &[SavedDeck]) -> Option<SavedDeck> {
    let rows = theirs.rows_text();
    let has_it_all = |ours: &SavedDeck| match ours.revision == theirs.revision {
        // One may have been changed in a text editor.
        true => ours.rows_text() == rows,
        false => ours.revision.includes(&theirs.revision),
    };
    if family.iter().any(has_it_all) {
        return None;
    }

    let is_outdated = |ours: &&SavedDeck| {
        let is_older = ours.revision != theirs.revision && theirs.revision.includes(&ours.revision);
        is_older || ours.rows_text() == rows
    };
    if let Some(ours) = family.iter().find(is_outdated) {
        theirs.id = ours.id.clone();
        theirs.revision.join(&ours.revision);
        theirs.sent = theirs.sent.max(ours.sent);
        theirs.own_options = ours.own_options;
        if ours.origin == Origin::Own {
            theirs.origin = Origin::Own;
        }
    } else if family.iter().any(|ours| ours.id == theirs.id) {
        theirs.id = theirs.id.twin(&rows);
    }
    Some(theirs)
}

/// Brings in the decks of a copy, and returns how many had something new.
pub(crate) fn import_decks(ours: &Folder, theirs: &Folder) -> io::Result<usize> {
    let mut count = 0;
    for id in ids_in(theirs) {
        let bytes = theirs
            .read(&id.file_name(), usize::MAX)?
            .unwrap_or_default();
        let mut family = Vec::new();
        for own_id in ids_in(ours).filter(|own| own.family() == id.family()) {
            let own = ours
                .read(&own_id.file_name(), usize::MAX)?
                .unwrap_or_default();
            // A damaged one keeps its place, so that it can be mended.
            let mut damaged = SavedDeck::new(own_id.clone(), String::new());
            damaged.revision = Revision::of_contents(&text_of(&own));
            family.push(parse_as(&own_id, &own).unwrap_or(damaged));
        }
        match parse_as(&id, &bytes).map(|deck| to_keep(deck, &family)) {
            Some(Some(deck)) => ours.replace(&deck.id.file_name(), deck.text().into_bytes()),
            None if family.is_empty() => ours.replace(&id.file_name(), bytes),
            _ => continue,
        }
        count += 1;
    }
    Ok(count)
}

fn ids_in(folder: &Folder) -> impl Iterator<Item = DeckId> {
    shared::names(folder)
        .into_iter()
        .filter_map(|name| DeckId::of_file(&name))
}

fn parse_as(id: &DeckId, bytes: &[u8]) -> Option<SavedDeck> {
    let mut deck = SavedDeck::parse(&text_of(bytes)).ok()?;
    deck.id = id.clone();
    Some(deck)
}
