//! Which pairs of a deck come onto the table. Those that have waited longest come first.

use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::str::FromStr;

use super::folder;
use super::pair::{Pair, Side};
use crate::host::Random;
use crate::toolkit::{FileType, Message, UserFiles};

/// Earlier hands are dealt again to find the next, so their number has a limit.
const MOST_DEALT: usize = 200_000;

/// How far a window has worked through a deck. As text it is `SEED:DEALT`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in super::super) struct Position {
    /// It shuffles the deck.
    pub seed: u64,
    pub dealt: usize,
}

#[derive(Default)]
pub(in super::super) struct Hand {
    /// Places in the deck.
    pub indexes: Vec<usize>,
    /// Pictures that were passed over.
    pub skipped: Vec<Message>,
}

impl Hand {
    /// As a journal keeps it: its places in the deck, from 1.
    pub(in super::super) fn text(&self) -> String {
        let numbers: Vec<String> = self
            .indexes
            .iter()
            .map(|index| (index + 1).to_string())
            .collect();
        numbers.join(" ")
    }

    /// `None` unless it is `count` of the deck's pairs.
    pub(in super::super) fn from_text(text: &str, count: usize, pairs: &[Pair]) -> Option<Self> {
        let mut indexes = Vec::new();
        for number in text.split(' ') {
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            pairs.get(index)?;
            indexes.push(index);
        }
        let skipped = Vec::new();
        (indexes.len() == count).then_some(Self { indexes, skipped })
    }
}

impl Position {
    pub(in super::super) fn after(self, pairs: usize) -> Self {
        let dealt = (self.dealt + pairs) % MOST_DEALT;
        Self { dealt, ..self }
    }
}

pub(in super::super) fn deal(
    pairs: &[Pair],
    count: usize,
    position: Position,
    files: &dyn UserFiles,
) -> Hand {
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
    let mut hand = take(pairs, &mut queue, count, files);
    // An unlucky order can leave too few that fit together. The deck's own order never does.
    if hand.indexes.len() < count {
        hand.indexes = first_that_fit(pairs, count);
    }
    hand
}

/// Those of the lowest `rank` come first, and chance decides among equals.
pub(in super::super) fn deal_by_rank<Rank: Ord>(
    pairs: &[Pair],
    count: usize,
    seed: u64,
    rank: impl Fn(usize) -> Rank,
    files: &dyn UserFiles,
) -> Hand {
    let mut order: Vec<usize> = (0..pairs.len()).collect();
    Random::new(!seed).shuffle(&mut order);
    order.sort_by_cached_key(|&index| rank(index));
    let mut hand = take(pairs, &mut VecDeque::from(order), count, files);
    if hand.indexes.len() < count {
        hand.indexes = first_that_fit(pairs, count);
    }
    hand
}

/// Pairs that are taken go to the back of the queue. One that had to wait stays at its front.
fn take(pairs: &[Pair], queue: &mut VecDeque<usize>, count: usize, files: &dyn UserFiles) -> Hand {
    let mut sides = HashSet::new();
    let mut hand = Hand::default();
    let mut waiting = Vec::new();
    while hand.indexes.len() < count
        && let Some(index) = queue.pop_front()
    {
        if let Some(fault) = fault_of(&pairs[index], files) {
            hand.skipped.push(fault);
        } else if joins(&pairs[index], &mut sides) {
            hand.indexes.push(index);
        } else {
            waiting.push(index);
        }
    }
    for index in waiting.into_iter().rev() {
        queue.push_front(index);
    }
    queue.extend(&hand.indexes);
    hand
}

/// A picture that has gone shows its name. To pass it over would change an old saved game.
fn fault_of(pair: &Pair, files: &dyn UserFiles) -> Option<Message> {
    match &pair.front {
        Side::Photo(path) if files.file_type(path) != FileType::Missing => {
            folder::examine(files, path).err()
        }
        _ => None,
    }
}

/// Up to `count` pairs in the deck's own order, of which no two share a side.
pub(super) fn first_that_fit(pairs: &[Pair], count: usize) -> Vec<usize> {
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
