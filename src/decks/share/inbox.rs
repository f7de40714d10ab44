//! Files the handed-in lines of a text under their decks and their pupils.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::class::{Pupil, Roster, kept_lines, results_file};
use super::class_log::{ClassLog, Fact, PupilId};
use super::hand_in::{FoundLines, HandIn};
use crate::decks::import::list::MOST_BYTES;
use crate::decks::names::folded;
use crate::decks::study::spelling::without_accents;
use crate::decks::{DeckId, DeckStore};
use crate::storage::SharedChange;
use crate::toolkit::{Message, UserFiles, explain, printable_text, text};

#[derive(Default)]
pub(crate) struct Filed {
    pub new: usize,
    pub left_out: usize,
    /// Why the first few were left out, and which decks are not here.
    pub notes: Vec<Message>,
}

pub(crate) fn read_file(path: &Path, files: &dyn UserFiles) -> Result<String, Message> {
    let fault = match files.read_at_most(path, MOST_BYTES + 1) {
        Ok(bytes) if bytes.len() <= MOST_BYTES => return Ok(text::decode(&bytes, None).text),
        Ok(_) => Message::new("deck-too-large"),
        Err(error) => Message::new("file-unreadable").with("cause", explain(&error)),
    };
    Err(fault.with("file", printable_text(&path.to_string_lossy())))
}

/// Pupils who are new join `class`.
pub(crate) fn file_lines(text: &str, class: &str, decks: &DeckStore) -> Filed {
    let FoundLines {
        lines,
        faults,
        left_out,
    } = HandIn::all_in(text);
    let unnamed = left_out - faults.len();
    let mut filed = Filed {
        new: 0,
        left_out,
        notes: faults,
    };
    if unnamed > 0 {
        filed
            .notes
            .push(Message::new("cards-and-more").with("count", unnamed));
    }
    if lines.is_empty() && left_out == 0 {
        filed.notes.push(Message::new("cards-no-lines"));
    }

    let here = HashSet::<_>::from_iter(decks.names().into_iter().map(|(id, _)| id));
    enrol(
        lines.iter().filter(|result| here.contains(&result.deck_id)),
        class,
        decks,
    );
    let mut by_deck = BTreeMap::<&DeckId, Vec<&HandIn>>::new();
    for result in &lines {
        by_deck.entry(&result.deck_id).or_default().push(result);
    }

    let mut log = ClassLog::read(decks);
    for (id, results) in by_deck {
        if !here.contains(id) {
            let note =
                Message::new("class-deck-not-here").with("deck", results[0].deck_name.as_str());
            filed.notes.push(note.with("count", results.len()));
        }
        let mut known =
            HashSet::<String>::from_iter(kept_lines(id, decks).iter().map(HandIn::line));
        let mut new = String::new();
        for result in results
            .into_iter()
            .filter(|result| known.insert(result.line()))
        {
            new += &(result.line() + "\n");
            filed.new += 1;
            // Or this result would be out of sight.
            let pupil = log.resolve(&PupilId::of(result));
            if log.get(&pupil, Fact::Removed).is_some() {
                log.set(&pupil, Fact::Removed, "", decks);
            }
        }
        if !new.is_empty() {
            decks.change(SharedChange::AddLines(results_file(id), new));
        }
    }
    filed
}

/// A pupil who was removed from this class comes back with their results.
pub(crate) fn add_pupils(names: &[String], class: &str, decks: &DeckStore) {
    let (mut removed, mut log) = (Roster::read(decks).removed, ClassLog::read(decks));
    for name in names {
        let old = removed
            .extract_if(.., |pupil| {
                pupil.class == class && folded(&pupil.name) == folded(name)
            })
            .next();
        let id = old.map_or(PupilId::Added(decks.random_number()), |pupil| pupil.id);
        for (fact, value) in [
            (Fact::Name, name.as_str()),
            (Fact::Class, class),
            (Fact::Removed, ""),
        ] {
            log.set(&id, fact, value, decks);
        }
    }
}

/// Gives a row to each pupil who has none.
fn enrol<'a>(results: impl Iterator<Item = &'a HandIn>, class: &str, decks: &DeckStore) {
    let (mut roster, mut log) = (Roster::read(decks), ClassLog::read(decks));
    let everyone = roster.pupils.iter().chain(&roster.removed);
    let mut known = HashSet::<_>::from_iter(everyone.flat_map(|pupil| pupil.ids.clone()));
    for result in results {
        let id = PupilId::of(result);
        if !known.insert(id.clone()) {
            continue;
        }
        log.set(&id, Fact::Name, &result.pupil, decks);
        log.set(&id, Fact::Class, class, decks);
        if let Some(pupil) = namesake(&id, &result.pupil, class, &mut roster.pupils) {
            log.set(&id, Fact::SameAs, &pupil.id.to_string(), decks);
            pupil.ids.push(id);
        } else {
            let (name, class) = (result.pupil.clone(), class.to_owned());
            roster.pupils.push(Pupil {
                ids: vec![id.clone()],
                id,
                label: name.clone(),
                name,
                class,
                tries: BTreeMap::new(),
            });
        }
    }
}

/// The pupil of this name whom a new id belongs to. Two marks are two pupils, until the teacher says otherwise.
fn namesake<'a>(
    id: &PupilId,
    name: &str,
    class: &str,
    pupils: &'a mut [Pupil],
) -> Option<&'a mut Pupil> {
    let is_a_mark = |id: &PupilId| matches!(id, PupilId::Mark(_));
    let name = without_accents(name);
    let mut namesakes = Vec::from_iter(
        pupils
            .iter_mut()
            .filter(|pupil| without_accents(&pupil.name) == name),
    );
    if !is_a_mark(id) {
        return namesakes.pop().filter(|_| namesakes.is_empty());
    }
    namesakes.retain(|pupil| !pupil.ids.iter().any(is_a_mark));
    namesakes
        .into_iter()
        .min_by_key(|pupil| pupil.class != class)
}
