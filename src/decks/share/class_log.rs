//! `class.log`: what a teacher has said of her pupils. It only grows, so windows and copies can be merged.

use std::collections::BTreeMap;
use std::collections::HashSet;
use std::fmt;

use super::hand_in::HandIn;
use crate::decks::DeckStore;
use crate::decks::import::list::tidy;
use crate::decks::study::lesson::{escaped, unescaped};
use crate::storage::SharedChange;
use crate::storage::shared::CLASS_FILE;
use crate::toolkit::text::text_of;

/// A name is only a label: two pupils can have the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum PupilId {
    /// From their lines.
    Mark(u32),
    /// For lines of version 1, which have no mark. It is in small letters.
    Name(String),
    /// A random number, for one whom the teacher has added.
    Added(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Name,
    Class,
    /// Its value is the id of the pupil whom this one has been merged into.
    SameAs,
    Removed,
}

/// Each line has a number, and of two about the same fact the higher counts. An empty value takes a fact back.
#[derive(Default)]
pub(crate) struct ClassLog {
    facts: BTreeMap<(PupilId, Fact), (u32, String)>,
    /// The number of the first line about each.
    pub(super) arrivals: BTreeMap<PupilId, u32>,
    last_number: u32,
}

const FACTS: [(Fact, &str); 4] = [
    (Fact::Name, "name"),
    (Fact::Class, "class"),
    (Fact::SameAs, "same-as"),
    (Fact::Removed, "removed"),
];

impl ClassLog {
    pub(crate) fn read(decks: &DeckStore) -> Self {
        let mut log = Self::default();
        for line in text_of(&decks.bytes_of(CLASS_FILE)).lines() {
            log.take(line);
        }
        log
    }

    pub(super) fn get(&self, pupil: &PupilId, fact: Fact) -> Option<&str> {
        let (_, value) = self.facts.get(&(pupil.clone(), fact))?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    pub(crate) fn set(&mut self, pupil: &PupilId, fact: Fact, value: &str, decks: &DeckStore) {
        let (_, word) = FACTS
            .iter()
            .find(|(known, _)| *known == fact)
            .expect("each has a word");
        let line = format!(
            "{}\t{pupil}\t{word}\t{}",
            self.last_number.saturating_add(1),
            tidy(value)
        );
        self.take(&line);
        decks.change(SharedChange::AddLines(CLASS_FILE.to_owned(), line + "\n"));
    }

    /// The pupil whom `id` stands for, after all merging. A circle of merges counts as none.
    pub(super) fn resolve(&self, id: &PupilId) -> PupilId {
        let (mut last, mut passed) = (id.clone(), HashSet::new());
        while let Some(next) = self.get(&last, Fact::SameAs).and_then(PupilId::parse) {
            if !passed.insert(last) {
                return id.clone();
            }
            last = next;
        }
        last
    }

    fn take(&mut self, line: &str) -> Option<()> {
        let mut fields = line.split('\t');
        let number: u32 = fields.next()?.parse().ok()?;
        let pupil = PupilId::parse(fields.next()?)?;
        let word = fields.next()?;
        let &(fact, _) = FACTS.iter().find(|(_, known)| *known == word)?;
        let new = (number, tidy(fields.next().unwrap_or_default()));
        let arrival = self.arrivals.entry(pupil.clone()).or_insert(number);
        *arrival = number.min(*arrival);
        self.last_number = self.last_number.max(number);
        let latest = self.facts.entry((pupil, fact)).or_default();
        if new > *latest {
            *latest = new;
        }
        Some(())
    }
}

impl PupilId {
    pub(super) fn of(result: &HandIn) -> Self {
        match result.homework {
            Some(homework) => Self::Mark(homework.mark),
            None => Self::Name(result.pupil.to_lowercase()),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("mark", digits) => u32::from_str_radix(digits, 16).ok().map(Self::Mark),
            ("added", digits) => u32::from_str_radix(digits, 16).ok().map(Self::Added),
            ("name", name) => Some(Self::Name(unescaped(name))),
            _ => None,
        }
    }
}

impl fmt::Display for PupilId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mark(mark) => write!(formatter, "mark:{mark:x}"),
            Self::Added(number) => write!(formatter, "added:{number:x}"),
            Self::Name(name) => write!(formatter, "name:{}", escaped(name)),
        }
    }
}
