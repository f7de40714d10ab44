//! The word that is asked, and what has been typed.

use super::event::{Event, Question};
use crate::decks::study::rounds::{ROUND_SIZE, Rounds};
use crate::decks::study::spelling;
use crate::decks::study::spelling::Verdict;
use crate::decks::{Pair, Study, Way};
use crate::games::memory::model::Mode;
use crate::games::memory::progress;
use crate::host::{Context, GameTime, Model};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Asking,
    /// The right answer shows until the player goes on.
    Missed(Verdict),
    BetweenRounds,
    Finished,
}

pub(super) struct Spelling {
    pub hand: Vec<Pair>,
    pub study: Study,
    pub mode: Mode,
    pub rounds: Rounds,
    pub phase: Phase,
    pub typed: String,
    pub tries: u32,
    /// The place in the hand of the word before, and how it went.
    last: Option<(usize, Verdict)>,
    /// Those that a plain keyboard lacks.
    pub letters: Vec<char>,
    usual_asked_side: usize,
    /// In the round.
    place: usize,
}

impl Spelling {
    pub(super) fn new(
        hand: Vec<Pair>,
        study: Study,
        mode: Mode,
        asked_side: usize,
        context: &mut Context,
    ) -> Self {
        let mut game = Self {
            rounds: Rounds::new(hand.len()),
            hand,
            study,
            mode,
            phase: Phase::BetweenRounds,
            typed: String::new(),
            tries: 0,
            last: None,
            letters: Vec::new(),
            usual_asked_side: asked_side,
            place: 0,
        };
        game.letters = spelling::special_letters(game.hand.iter().map(|pair| game.answer_of(pair)));
        game.go_on(context);
        game
    }

    pub(super) fn pair(&self) -> &Pair {
        &self.hand[self.index()]
    }

    /// A picture cannot be typed, so it is the one that is shown.
    pub(super) fn asked_side(&self, pair: &Pair) -> usize {
        let other = 1 - self.usual_asked_side;
        if pair.side(other).words().is_some() {
            self.usual_asked_side
        } else {
            other
        }
    }

    pub(super) fn answer_of(&self, pair: &Pair) -> String {
        pair.side(1 - self.asked_side(pair)).text()
    }

    pub(super) fn is_marked(&self) -> bool {
        self.study.to_look_at[self.index()] || self.rounds.has_come_again(self.index())
    }

    /// It shows under the next question, in case a second Enter has skipped its correction. But not if it is asked again.
    pub(super) fn last_answer(&self) -> Option<(String, Verdict)> {
        let (index, verdict) = self.last.filter(|(index, _)| *index != self.index())?;
        Some((self.answer_of(&self.hand[index]), verdict))
    }

    pub(super) fn type_text(&mut self, text: String) {
        if self.phase == Phase::Asking {
            self.typed = text;
        }
    }

    /// With nothing typed, it is most likely a second press of Enter.
    pub(super) fn check(&mut self, context: &mut Context) {
        if self.phase != Phase::Asking || self.typed.trim().is_empty() {
            return;
        }
        let (pair, side) = (self.pair(), self.asked_side(self.pair()));
        let asks_the_same = |other: &&Pair| other.side(side).look() == pair.side(side).look();
        let all = self
            .study
            .related
            .iter()
            .filter(asks_the_same)
            .chain([pair]);
        let answers = Vec::from_iter(all.map(|pair| self.answer_of(pair)));
        self.take(spelling::judge(&self.typed, &answers), context);
    }

    pub(super) fn give_up(&mut self, context: &mut Context) {
        if self.phase == Phase::Asking {
            self.take(Verdict::Wrong, context);
        }
    }

    pub(super) fn go_on(&mut self, context: &mut Context) {
        match self.phase {
            Phase::Missed(_) => self.next_word(context),
            Phase::BetweenRounds => self.next_round(context),
            Phase::Asking | Phase::Finished => {}
        }
    }

    pub(super) fn say_again(&self, context: &mut Context) {
        if self.phase == Phase::Asking {
            context.emit(Event::Repeated(self.question()));
        }
    }

    fn take(&mut self, verdict: Verdict, context: &mut Context) {
        self.tries += 1;
        let (index, answer) = (self.index(), self.answer_of(self.pair()));
        context.emit(Event::Answered {
            front: &self.pair().front,
            answer,
            verdict,
        });
        self.last = Some((index, verdict));
        if verdict == Verdict::Right {
            self.rounds.hit(index);
            self.next_word(context);
        } else {
            self.rounds.miss(index);
            self.phase = Phase::Missed(verdict);
        }
    }

    fn next_word(&mut self, context: &mut Context) {
        if self.place + 1 < self.rounds.current.len() {
            self.place += 1;
            self.ask(context);
        } else if !self.rounds.has_more() {
            self.phase = Phase::Finished;
            let lesson = self.study.lesson(
                &self.hand,
                &self.rounds.misses,
                Way::Spelt,
                context.wall_time(),
            );
            progress::finish(
                &lesson,
                self.tries,
                self.mode.grows.then_some(self.study.capacity),
                context,
            );
        } else if self.study.is_homework() {
            self.phase = Phase::BetweenRounds;
        } else {
            self.next_round(context);
        }
    }

    fn next_round(&mut self, context: &mut Context) {
        self.rounds.begin(ROUND_SIZE, |_, _| false);
        self.place = 0;
        self.ask(context);
    }

    fn ask(&mut self, context: &mut Context) {
        self.phase = Phase::Asking;
        self.typed.clear();
        context.emit(Event::Asked(self.question()));
    }

    fn question(&self) -> Question<'_> {
        let side_number = self.asked_side(self.pair());
        let side = self.pair().side(side_number);
        Question {
            side,
            speech: self.study.speech(side, side_number == 0, self.mode.listens),
        }
    }

    fn index(&self) -> usize {
        self.rounds.current[self.place]
    }
}

/// Nothing in it is timed.
impl Model for Spelling {
    fn deadline(&self, _: &Context) -> Option<GameTime> {
        None
    }

    fn wake(&mut self, _: &mut Context) {}

    fn interrupt(&mut self, _: &mut Context) {}
}
