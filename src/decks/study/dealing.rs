//! Which pairs of a deck come onto the table. Those that have waited longest come first.

use crate::toolkit::sort_by_key;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt;
use std::str::FromStr;

use crate::decks::import::photos;
use crate::decks::{Pair, Side};
use crate::toolkit::{FileType, Message, Random, UserFiles};

/// Earlier hands are dealt again to find the next, so their number has a limit.
const MOST_DEALT: usize = 200_000;

/// How far a window has worked through a deck. As text it is `SEED:DEALT`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    /// It shuffles the deck.
    pub seed: u64,
    pub dealt: usize,
}

#[derive(Default)]
pub(crate) struct Picks {
    /// Places in the deck.
    pub indexes: Vec<usize>,
    /// Pictures that were passed over.
    pub skipped: Vec<Message>,
    /// Those of the places whose pairs were missed when they were last played.
    pub to_look_at: HashSet<usize>,
}

impl Picks {
    /// As a journal keeps it: its places in the deck from 1, with `!` after those to look at.
    pub(crate) fn text(&self) -> String {
        let numbers: Vec<String> = self
            .indexes
            .iter()
            .map(|index| {
                format!(
                    "{}{}",
                    index + 1,
                    if self.to_look_at.contains(index) {
                        "!"
                    } else {
                        ""
                    }
                )
            })
            .collect();
        numbers.join(" ")
    }

    /// `None` unless it is `count` of the deck's pairs.
    pub(crate) fn from_text(text: &str, count: usize, pairs: &[Pair]) -> Option<Self> {
        let mut picks = Self::default();
        for word in text.split(' ') {
            let index = word
                .trim_end_matches('!')
                .parse::<usize>()
                .ok()?
                .checked_sub(1)?;
            pairs.get(index)?;
            picks.indexes.push(index);
            picks
                .to_look_at
                .extend(word.ends_with('!').then_some(index));
        }
        (picks.indexes.len() == count).then_some(picks)
    }
}

impl Position {
    pub(crate) fn after(self, pairs: usize) -> Self {
        let dealt = (self.dealt + pairs) % MOST_DEALT;
        Self { dealt, ..self }
    }
}

pub(crate) fn deal(
    pairs: &[Pair],
    count: usize,
    position: Position,
    files: &dyn UserFiles,
) -> Picks {
    let mut order: Vec<usize> = (0..pairs.len()).collect();
    Random::new(!position.seed).shuffle(&mut order);
    let mut queue = VecDeque::from(order);
    for earlier in (0..position.dealt).step_by(count) {
        take(
            pairs,
            &mut queue,
            count.min(position.dealt - earlier),
            files,
        );
    }
    let mut picks = take(pairs, &mut queue, count, files);
    // An unlucky order can leave too few that fit together. The deck's own order never does.
    if picks.indexes.len() < count {
        picks.indexes = first_that_fit(pairs, count);
    }
    picks
}

/// Those of the lowest `rank` come first, and chance decides among equals.
pub(super) fn ranked<Rank: Ord>(
    count: usize,
    seed: u64,
    rank: impl Fn(usize) -> Rank,
) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    Random::new(!seed).shuffle(&mut order);
    sort_by_key(&mut order, |&index| rank(index));
    order
}

/// The first of them that fit together.
pub(super) fn deal_by_rank<Rank: Ord>(
    pairs: &[Pair],
    count: usize,
    seed: u64,
    rank: impl Fn(usize) -> Rank,
    files: &dyn UserFiles,
) -> Picks {
    let order = ranked(pairs.len(), seed, rank);
    let mut picks = take(pairs, &mut VecDeque::from(order), count, files);
    if picks.indexes.len() < count {
        picks.indexes = first_that_fit(pairs, count);
    }
    picks
}

/// Pairs that are taken go to the back of the queue. One that had to wait stays at its front.
fn take(pairs: &[Pair], queue: &mut VecDeque<usize>, count: usize, files: &dyn UserFiles) -> Picks {
    let mut sides = HashSet::new();
    let mut picks = Picks::default();
    let mut waiting = Vec::new();
    while picks.indexes.len() < count
        && let Some(index) = queue.pop_front()
    {
        if let Some(fault) = fault_of(&pairs[index], files) {
            picks.skipped.push(fault);
        } else if joins(&pairs[index], &mut sides) {
            picks.indexes.push(index);
        } else {
            waiting.push(index);
        }
    }
    for index in waiting.into_iter().rev() {
        queue.push_front(index);
    }
    queue.extend(&picks.indexes);
    picks
}

/// A picture that has gone shows its name. To pass it over would change an old saved game.
fn fault_of(pair: &Pair, files: &dyn UserFiles) -> Option<Message> {
    match &pair.front {
        Side::Photo(path) if files.file_type(path) != FileType::Missing => {
            photos::examine(files, path).err()
        }
        _ => None,
    }
}

/// Up to `count` pairs in the deck's own order, of which no two share a side.
pub(crate) fn first_that_fit(pairs: &[Pair], count: usize) -> Vec<usize> {
    let mut sides = HashSet::new();
    (0..pairs.len())
        .filter(|&index| joins(&pairs[index], &mut sides))
        .take(count)
        .collect()
}

/// Adds the pair's sides to those on the table, unless one is there already. With both there, a
/// right answer could count as a miss.
fn joins(pair: &Pair, sides: &mut HashSet<String>) -> bool {
    let own = [&pair.front, &pair.back].map(Side::look);
    if own.iter().any(|side| sides.contains(side)) {
        return false;
    }
    sides.extend(own);
    true
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.seed, self.dealt)
    }
}

impl FromStr for Position {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (seed, dealt) = text.split_once(':').ok_or(())?;
        match (seed.parse(), dealt.parse()) {
            (Ok(seed), Ok(dealt @ ..MOST_DEALT)) => Ok(Self { seed, dealt }),
            _ => Err(()),
        }
    }
}

/// The pairs that share their front or their back with another.
pub(super) fn related(pairs: &[Pair]) -> Vec<Pair> {
    let looks = Vec::from_iter(
        pairs
            .iter()
            .map(|pair| [(0, pair.front.look()), (1, pair.back.look())]),
    );
    let mut counts = HashMap::<_, usize>::new();
    for look in looks.iter().flatten() {
        *counts.entry(look).or_default() += 1;
    }
    let is_shared = |own: &[(usize, String); 2]| own.iter().any(|look| counts[look] > 1);
    let all = pairs.iter().zip(&looks);
    all.filter(|(_, own)| is_shared(own))
        .map(|(pair, _)| pair.clone())
        .collect()
}
