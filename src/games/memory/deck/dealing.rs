//! Which pairs of a deck come onto the table. Those that have waited longest come first.

use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::str::FromStr;

use super::pair::{Pair, Side};
use super::{Deck, folder};
use crate::host::Random;
use crate::toolkit::Message;

/// Earlier hands are dealt again to find the next, so their number has a limit.
const MOST_DEALT: usize = 200_000;

/// How far a window has worked through a deck. As text it is `SEED:DEALT`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in super::super) struct Position {
    /// It shuffles the deck.
    pub seed: u64,
    pub dealt: usize,
}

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
    pub(in super::super) fn from_text(text: &str, count: usize, deck: &Deck) -> Option<Self> {
        let mut indexes = Vec::new();
        for number in text.split(' ') {
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            deck.pairs.get(index)?;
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

impl Deck {
    pub(in super::super) fn hand(&self, count: usize, position: Position) -> Hand {
        let mut skipped = Vec::new();
        if self.is_plain(count) {
            let indexes = (0..count).collect();
            return Hand { indexes, skipped };
        }
        let mut order: Vec<usize> = (0..self.pairs.len()).collect();
        Random::new(!position.seed).shuffle(&mut order);
        let mut queue = VecDeque::from(order);
        for earlier in (0..position.dealt).step_by(count) {
            let count = count.min(position.dealt - earlier);
            self.take(&mut queue, count, &mut Vec::new());
        }
        let mut chosen = self.take(&mut queue, count, &mut skipped);
        // An unlucky order can leave too few that fit together. The deck's own order never does.
        if chosen.len() < count {
            chosen = first_that_fit(&self.pairs, count);
        }
        Hand {
            indexes: chosen,
            skipped,
        }
    }

    /// Pairs that are taken go to the back of the queue. One that had to wait stays at its front.
    fn take(
        &self,
        queue: &mut VecDeque<usize>,
        count: usize,
        skipped: &mut Vec<Message>,
    ) -> Vec<usize> {
        let mut sides = HashSet::new();
        let mut taken = Vec::new();
        let mut waiting = Vec::new();
        while taken.len() < count
            && let Some(index) = queue.pop_front()
        {
            let pair = &self.pairs[index];
            if let Side::Photo(path) = &pair.front
                // One that has gone shows its name. To pass it over would change an old saved game.
 && path.exists()
&& let Err(fault) = folder::examine(path)
            {
                skipped.push(fault);
            } else if joins(pair, &mut sides) {
                taken.push(index);
            } else {
                waiting.push(index);
            }
        }
        for index in waiting.into_iter().rev() {
            queue.push_front(index);
        }
        queue.extend(&taken);
        taken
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
    let own = [&pair.front, &pair.back].map(|side| side.text().to_lowercase());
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
