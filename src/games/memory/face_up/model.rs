//! The fronts, the backs, and which have been joined.

use crate::host::Speech;
use std::time::Duration;

use super::event::Event;
use crate::games::memory::deck::{Pair, Side};
use crate::games::memory::event::Event as MemoryEvent;
use crate::games::memory::lesson::{Lesson, Study};
use crate::games::memory::model::Mode;
use crate::host::{Context, GameTime, Model, Outcome};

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
    /// For each pair.
    pub misses: Vec<u32>,
    /// Once all are joined.
    pub lesson: Option<Lesson>,
    joined: Vec<bool>,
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
        let pairs_at = [(); 2].map(|()| {
            let mut pairs = Vec::from_iter(0..hand.len());
            context.random.shuffle(&mut pairs);
            pairs
        });
        Self {
            misses: vec![0; hand.len()],
            joined: vec![false; hand.len()],
            hand,
            mode,
            chosen: None,
            wrong: None,
            tries: 0,
            lesson: None,
            pairs_at,
            study,
        }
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
        self.joined[self.index_of(card)]
    }

    pub(super) fn joined_pairs(&self) -> usize {
        self.joined.iter().filter(|&&is_joined| is_joined).count()
    }

    pub(super) fn pick(&mut self, card: Card, context: &mut Context) {
        if card.place >= self.hand.len() || self.is_joined(card) {
            return;
        }
        self.wrong = None;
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
        self.tries += 1;
        self.joined[index] = is_right;
        if !is_right {
            self.misses[index] += 1;
            self.wrong = Some(([first, second], context.now + MISS_SHOWN));
        }
        context.emit(Event::Joined {
            front: &self.hand[index].front,
            second: self.side(second),
            speech: self.speech(second),
            is_right,
        });
        if self.joined_pairs() == self.hand.len() {
            let lesson = self.study.lesson(&self.hand, &self.misses, true, context);
            let details = lesson.details(context);
            self.lesson = Some(lesson);
            if self.mode.grows {
                context.emit(MemoryEvent::Judged {
                    pairs: self.hand.len(),
                    most: self.study.capacity,
                    tries: self.tries as usize,
                    is_face_up: true,
                });
            }
            context.emit(MemoryEvent::AllTurned { flips: self.tries });
            context.emit(MemoryEvent::Cleared {
                outcome: Outcome::Won,
                score: self.tries,
                details,
            });
        }
    }

    fn speech(&self, card: Card) -> Option<Speech> {
        self.study
            .speech(self.side(card), card.half == Half::Fronts, self.mode)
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
