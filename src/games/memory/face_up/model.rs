//! The fronts, the backs, and which have been joined.

use crate::toolkit::sort_by_key;
use std::time::Duration;

use super::event::Event;
use crate::decks::study::rounds::{ROUND_SIZE, Rounds};
use crate::decks::{Pair, Side, Study, Way};
use crate::games::memory::model::Mode;
use crate::games::memory::progress;
use crate::host::{Context, GameTime, Model, Speech};

/// With fewer on the table, the right card would be too easy to guess.
const LEAST_ON_THE_TABLE: usize = 3;
const MISS_SHOWN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Fronts,
    Backs,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Card {
    pub half: Half,
    /// In reading order, within its half.
    pub place: usize,
}

pub(super) struct FaceUp {
    pub hand: Vec<Pair>,
    pub mode: Mode,
    pub chosen: Option<Card>,
    /// The two cards of a wrong join, and until when they are marked.
    pub wrong: Option<([Card; 2], GameTime)>,
    pub tries: u32,
    /// Free play has just one round.
    pub rounds: Rounds,
    pub is_finished: bool,
    /// The last two cards are a pair of the deck too, but each has another partner on this table.
    pub is_also_right: bool,
    /// The pairs of this round that have been joined.
    joined: Vec<usize>,
    /// For each half, the pair at each place.
    pairs_at: [Vec<usize>; 2],
    pub study: Study,
}

impl Card {
    /// `A1` and on for the fronts, and `B1` and on for the backs.
    pub(super) fn name(self) -> String {
        let letter = if self.half == Half::Fronts { 'A' } else { 'B' };
        format!("{letter}{}", self.place + 1)
    }
}

impl FaceUp {
    pub(super) fn new(hand: Vec<Pair>, study: Study, mode: Mode, context: &mut Context) -> Self {
        let mut game = Self {
            rounds: Rounds::new(hand.len()),
            hand,
            mode,
            chosen: None,
            wrong: None,
            tries: 0,
            is_finished: false,
            is_also_right: false,
            joined: Vec::new(),
            pairs_at: Default::default(),
            study,
        };
        game.next_round(context);
        game
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.joined.len() == self.rounds.current.len() && !self.is_finished
    }

    pub(super) fn next_round(&mut self, context: &mut Context) {
        if !self.is_between_rounds() {
            return;
        }
        if self.study.is_homework() {
            let clash =
                |one: usize, other: usize| self.study.clash(&self.hand[one], &self.hand[other]);
            self.rounds.begin(ROUND_SIZE, clash);
            self.rounds.fill_to(LEAST_ON_THE_TABLE, clash);
        } else {
            self.rounds.begin(self.hand.len(), |_, _| false);
        }
        self.joined.clear();
        self.pairs_at = [(); 2].map(|()| {
            let mut pairs = self.rounds.current.clone();
            context.random.shuffle(&mut pairs);
            pairs
        });
        let mut fronts = self.pairs_at[0].clone();
        sort_by_key(&mut fronts, |&index| !self.is_to_look_at(index));
        self.pairs_at[0] = fronts;
    }

    /// Only a front is, since a mark on its back would give the answer away.
    pub(super) fn is_marked(&self, card: Card) -> bool {
        card.half == Half::Fronts && self.is_to_look_at(self.index_of(card))
    }

    fn is_to_look_at(&self, index: usize) -> bool {
        self.study.to_look_at[index] || self.rounds.has_come_again(index)
    }

    pub(super) fn pair(&self, card: Card) -> &Pair {
        &self.hand[self.index_of(card)]
    }

    pub(super) fn side(&self, card: Card) -> &Side {
        match card.half {
            Half::Fronts => &self.pair(card).front,
            Half::Backs => &self.pair(card).back,
        }
    }

    pub(super) fn is_joined(&self, card: Card) -> bool {
        self.joined.contains(&self.index_of(card))
    }

    /// In homework, a pair that is to come again does not count yet.
    pub(super) fn joined_pairs(&self) -> usize {
        match self.study.is_homework() {
            true => self.rounds.count_done(),
            false => self.joined.len(),
        }
    }

    pub(super) fn pick(&mut self, card: Card, context: &mut Context) {
        if card.place >= self.rounds.current.len() || self.is_joined(card) {
            return;
        }
        (self.wrong, self.is_also_right) = (None, false);
        match self.chosen.take() {
            Some(first) if first == card => context.emit(Event::PutBack),
            Some(first) if first.half != card.half => self.join(first, card, context),
            _ => {
                self.chosen = Some(card);
                context.emit(Event::Chosen {
                    card,
                    side: self.side(card),
                    speech: self.speech(card),
                });
            }
        }
    }

    fn join(&mut self, first: Card, second: Card, context: &mut Context) {
        let index = self.index_of(first);
        let is_right = index == self.index_of(second);
        let [front, back] = if first.half == Half::Fronts {
            [first, second]
        } else {
            [second, first]
        };
        self.tries += 1;
        if is_right {
            self.joined.push(index);
            self.rounds.hit(index);
        } else if self.study.also_pairs(self.side(front), self.side(back)) {
            self.is_also_right = true;
            return context.emit(Event::AlsoRight {
                front: self.side(front),
            });
        } else {
            self.rounds.miss(index);
            self.wrong = Some(([first, second], context.now + MISS_SHOWN));
        }
        context.emit(Event::Joined {
            front: &self.hand[index].front,
            second: self.side(second),
            speech: self.speech(second),
            is_right,
        });

        let has_more_rounds = self.study.is_homework() && self.rounds.has_more();
        if self.is_between_rounds() && !has_more_rounds {
            self.is_finished = true;
            let lesson = self.study.lesson(
                &self.hand,
                &self.rounds.misses,
                Way::Matched,
                context.wall_time(),
            );
            progress::finish(
                &lesson,
                self.tries,
                self.mode.grows.then_some(self.study.capacity),
                context,
            );
        }
    }

    fn speech(&self, card: Card) -> Option<Speech> {
        self.study.speech(
            self.side(card),
            card.half == Half::Fronts,
            self.mode.listens && card.half == Half::Fronts,
        )
    }

    fn index_of(&self, card: Card) -> usize {
        self.pairs_at[card.half as usize][card.place]
    }
}

impl Model for FaceUp {
    fn deadline(&self, context: &Context) -> Option<GameTime> {
        let (_, until) = self.wrong?;
        context.has_time_limits().then_some(until)
    }

    fn wake(&mut self, _: &mut Context) {
        self.wrong = None;
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.wrong = None;
    }
}
