//! A teacher's pupils, with all that they have handed in.

use crate::toolkit::distinct;
use crate::toolkit::sort_by_key;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::{Date, Time};

use super::class_log::{ClassLog, Fact, PupilId};
use super::hand_in::HandIn;
use crate::decks::names::natural_order;
use crate::decks::{DeckId, DeckStore, Origin, SavedDeck};
use crate::toolkit::text::text_of;

#[derive(Default)]
pub(crate) struct Roster {
    /// Of every class, in the order of their names.
    pub pupils: Vec<Pupil>,
    pub(super) removed: Vec<Pupil>,
    /// In the order of their names.
    pub decks: Vec<DeckColumn>,
}

#[derive(Clone)]
pub(crate) struct Pupil {
    pub id: PupilId,
    /// Their own, and those of whoever has been merged into them.
    pub ids: Vec<PupilId>,
    pub name: String,
    /// The name, with a number if an earlier pupil of the class has it too.
    pub label: String,
    /// Empty for the class that has no name.
    pub class: String,
    /// In the order played.
    pub tries: BTreeMap<DeckId, Vec<HandIn>>,
}

#[derive(Clone)]
pub(crate) struct DeckColumn {
    pub id: DeckId,
    pub name: String,
    /// It was made here, and has been shared.
    pub is_set: bool,
}

pub(crate) fn results_file(id: &DeckId) -> String {
    format!("results-{id}.log")
}

pub(super) fn kept_lines(id: &DeckId, decks: &DeckStore) -> Vec<HandIn> {
    HandIn::all_in(&text_of(&decks.bytes_of(&results_file(id)))).lines
}

impl Roster {
    pub(crate) fn read(decks: &DeckStore) -> Self {
        Self::read_with_decks(decks).0
    }

    /// With the decks, by which its results can be put into words.
    pub(crate) fn read_with_decks(decks: &DeckStore) -> (Self, HashMap<DeckId, SavedDeck>) {
        let mut loaded = HashMap::new();
        let log = ClassLog::read(decks);
        let mut pupils = BTreeMap::new();
        for id in log.arrivals.keys() {
            pupil_for(id, &mut pupils, &log);
        }

        let mut roster = Self::default();
        let players = Vec::from_iter(decks.everyone().into_iter().flatten());
        for (id, name) in decks.names() {
            let Ok(mut deck) = decks.load_any(&id) else {
                continue;
            };
            deck.name = name.clone();
            for result in in_order(
                kept_lines(&id, decks),
                early_games(&deck, &players, decks),
                decks.now().date(),
            ) {
                let pupil = pupil_for(&PupilId::of(&result), &mut pupils, &log);
                if pupil.name.is_empty() {
                    pupil.name = result.pupil.clone();
                }
                pupil.tries.entry(id.clone()).or_default().push(result);
            }
            let is_set = deck.origin == Origin::Own && deck.sent.is_some();
            roster.decks.push(DeckColumn {
                id: id.clone(),
                name,
                is_set,
            });
            loaded.insert(id, deck);
        }

        sort_by_key(&mut roster.decks, |deck| natural_order(&deck.name));
        let is_removed = |pupil: &Pupil| log.get(&pupil.id, Fact::Removed).is_some();
        (roster.removed, roster.pupils) = pupils.into_values().partition(is_removed);
        sort_by_key(&mut roster.pupils, |pupil| {
            (
                natural_order(&pupil.name),
                log.arrivals.get(&pupil.id).copied(),
            )
        });
        roster.give_labels();
        (roster, loaded)
    }

    pub(crate) fn pupil(&self, id: &PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.ids.contains(id))
    }

    pub(crate) fn classes(&self) -> Vec<&str> {
        distinct(self.pupils.iter().map(|pupil| pupil.class.as_str()))
    }

    /// With no class, of every class.
    pub(crate) fn pupils_of(&self, class: Option<&str>) -> Vec<&Pupil> {
        self.pupils
            .iter()
            .filter(|pupil| class.is_none_or(|class| pupil.class == class))
            .collect()
    }

    /// The decks that these pupils have handed in, those that are set and that nobody has yet, and the one `asked_for`.
    pub(crate) fn decks_of(
        &self,
        pupils: &[&Pupil],
        asked_for: Option<&DeckId>,
    ) -> Vec<&DeckColumn> {
        let is_wanted = |deck: &&DeckColumn| {
            let has_tried = |pupil: &Pupil| pupil.tries.contains_key(&deck.id);
            let is_new = deck.is_set && !self.pupils.iter().any(has_tried);
            pupils.iter().copied().any(has_tried) || is_new || Some(&deck.id) == asked_for
        };
        self.decks.iter().filter(is_wanted).collect()
    }

    fn give_labels(&mut self) {
        let mut taken = HashSet::new();
        for pupil in &mut self.pupils {
            pupil.label = pupil.name.clone();
            let mut number = 1;
            while !taken.insert((pupil.class.clone(), pupil.label.to_lowercase())) {
                number += 1;
                pupil.label = format!("{} ({number})", pupil.name);
            }
        }
    }
}

impl Pupil {
    /// The try that stands for a deck: the latest at the whole of it, or else the latest.
    pub(crate) fn latest(&self, deck: &DeckId) -> Option<&HandIn> {
        let tries = self.tries.get(deck)?;
        tries
            .iter()
            .rfind(|result| result.homework.is_some())
            .or(tries.last())
    }
}

fn pupil_for<'a>(
    id: &PupilId,
    pupils: &'a mut BTreeMap<PupilId, Pupil>,
    log: &ClassLog,
) -> &'a mut Pupil {
    let main = log.resolve(id);
    let fact = |fact| log.get(&main, fact).unwrap_or_default().to_owned();
    let pupil = pupils.entry(main.clone()).or_insert_with(|| Pupil {
        id: main.clone(),
        ids: vec![main.clone()],
        name: fact(Fact::Name),
        label: String::new(),
        class: fact(Fact::Class),
        tries: BTreeMap::new(),
    });
    if !pupil.ids.contains(id) {
        pupil.ids.push(id.clone());
    }
    pupil
}

/// Before there was homework, a named player's games on this computer counted as handed in. Each player's are in their order.
fn early_games(deck: &SavedDeck, players: &[String], decks: &DeckStore) -> Vec<Vec<HandIn>> {
    let games_of = |name: &String| {
        let record = decks.record_of(Some(name));
        let mut games = record.of_deck(&deck.label())?.early_games.clone();
        games.iter_mut().for_each(|game| game.pupil = name.clone());
        Some(games)
    };
    players.iter().filter_map(games_of).collect()
}

/// One device knows the order of its own tries. Dates, which can be wrong, only decide between devices.
fn in_order(lines: Vec<HandIn>, mut runs: Vec<Vec<HandIn>>, today: Date) -> Vec<HandIn> {
    let mut seen = HashSet::<String>::from_iter(runs.iter().flatten().map(HandIn::line));
    let mut by_pupil = BTreeMap::<PupilId, Vec<HandIn>>::new();
    for result in lines
        .into_iter()
        .filter(|result| seen.insert(result.line()))
    {
        by_pupil
            .entry(PupilId::of(&result))
            .or_default()
            .push(result);
    }
    for mut run in by_pupil.into_values() {
        // With no number and a date that is still to come, only the order of pasting is left.
        if run
            .iter()
            .all(|result| result.homework.is_some() || result.date <= today)
        {
            sort_by_key(&mut run, |result| {
                (
                    result.homework.map(|homework| homework.try_number),
                    result.date,
                )
            });
        }
        runs.push(run);
    }

    let mut dated = Vec::new();
    for run in runs {
        // No try was played after the next one.
        let mut earliest = today.to_datetime(Time::MAX);
        for (place, result) in run.into_iter().enumerate().rev() {
            let time = result.homework.map_or(Time::MIN, |homework| homework.time);
            earliest = earliest.min(result.date.to_datetime(time));
            dated.push((earliest, place, result));
        }
    }
    sort_by_key(&mut dated, |(date, place, _)| (*date, *place));
    dated.into_iter().map(|(_, _, result)| result).collect()
}
