//! Every player's record of every deck, as a table.

use std::collections::HashMap;
use std::rc::Rc;

use super::boxes::{Boxes, PairRecord};
use crate::decks::saved_deck::DeckRow;
use crate::decks::{DeckStore, SavedDeck};
use crate::storage::Table;

pub(crate) fn table(decks: &DeckStore) -> Table {
    let mut table = Table::new(&["player", "deck", "front", "back", "seen", "missed", "box"]);
    let mut saved = HashMap::new();
    for (id, name) in decks.names() {
        if let Ok(deck) = decks.load_any(&id) {
            saved.insert(id, (name, deck));
        }
    }

    for player in decks.everyone() {
        for record in &decks.record_of(player.as_deref()).decks {
            let now = record.label.id.as_ref().and_then(|id| saved.get(id));
            let name = now.map_or(&record.label.name, |(name, _)| name);
            for ([front, back], entry) in entries(&record.boxes, now.map(|(_, deck)| deck)) {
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

/// Each with its sides. A saved deck may have been corrected since it was played.
fn entries<'a>(boxes: &'a Boxes, saved: Option<&SavedDeck>) -> Vec<([String; 2], &'a PairRecord)> {
    let Some(deck) = saved else {
        return boxes
            .entries
            .iter()
            .map(|entry| (entry.sides.clone(), entry))
            .collect();
    };
    let entry_of = |row: &Rc<DeckRow>| Some((row.texts(), boxes.find(Some(row.id), &row.texts())?));
    deck.rows
        .iter()
        .filter(|row| row.is_whole())
        .filter_map(entry_of)
        .collect()
}
