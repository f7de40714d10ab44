//! Every player's record of every deck, as a table.

use crate::games::memory::deck::drawer::Drawer;
use crate::games::memory::lesson::{DeckLabel, Lesson};
use crate::games::memory::record::{Entry, Record};
use crate::host::tables::Table;
use crate::storage::Archive;

pub(crate) fn table(archive: &Archive) -> Table {
    let mut table = Table::new(&["player", "deck", "front", "back", "seen", "missed", "box"]);
    for player in archive.everyone() {
        let lessons = Lesson::all_of(player.as_deref(), archive);
        let mut decks: Vec<&DeckLabel> = Vec::new();
        for (_, lesson) in &lessons {
            decks.retain(|deck| !deck.is_same_deck(&lesson.deck));
            decks.push(&lesson.deck);
        }
        for deck in decks {
            let record = Record::of(deck, &lessons);
            let (name, entries) = as_they_are_now(deck, &record, archive);
            for ([front, back], entry) in entries {
                let mut cells = vec![
                    player.clone().unwrap_or_default(),
                    name.clone(),
                    front,
                    back,
                ];
                cells.extend([
                    entry.seen.to_string(),
                    entry.missed.to_string(),
                    entry.box_number.to_string(),
                ]);
                table.rows.push(cells);
            }
        }
    }
    table
}

/// The deck's name, and the sides of each entry. A kept deck may have been corrected since it was played.
fn as_they_are_now<'a>(
    deck: &DeckLabel,
    record: &'a Record,
    archive: &Archive,
) -> (String, Vec<([String; 2], &'a Entry)>) {
    let Some(kept) = deck
        .id
        .as_ref()
        .and_then(|id| Drawer(archive).load(id).ok())
    else {
        let entries = record
            .entries
            .iter()
            .map(|entry| (entry.sides.clone(), entry));
        return (deck.name.clone(), entries.collect());
    };
    let (numbers, pairs) = kept.pairs();
    let entries = numbers.into_iter().zip(pairs).filter_map(|(number, pair)| {
        let sides = [pair.front.text(), pair.back.text()];
        let entry = record.find(number, &sides)?;
        Some((sides, entry))
    });
    (kept.name, entries.collect())
}
