//! The course of the test.

use std::time::Duration;

use super::board::BLOCKS;
use super::event::Event;
use super::sequences;
use super::sequences::{FIRST_LENGTH, TRIALS_A_LENGTH};
use super::trial::Trial;
use crate::games::sequence::{Pace, Pad, Simon};
use crate::host::{Context, GameTime, Model};
use crate::sound::{Note, Timbre};
use crate::toolkit::Message;

/// One block lights each second.
const PACE: Pace = Pace {
    lead_in: Duration::from_millis(1500),
    lit: Duration::from_millis(600),
    dark: Duration::from_millis(400),
    press: Duration::from_millis(150),
};
/// Every block has it, since different tones would let a tune help.
const TONE: Note = Note::new(440.0, Timbre::Flute);

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub is_backward: bool,
    /// The sequences are the fixed ones.
    pub is_standard: bool,
}

impl Rules {
    /// A standard sequence that is interrupted gives way to a random one, and the result must say so.
    pub(super) fn remark(self, shown: &[Vec<Pad>]) -> Option<Message> {
        let is_replaced = |(trial, sequence): &(usize, &Vec<Pad>)| {
            sequences::standard(*trial, self.is_backward).as_ref() != Some(sequence)
        };
        let count = shown.iter().enumerate().filter(is_replaced).count();
        (self.is_standard && count > 0).then(|| Message::new("span-replaced").with("count", count))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// With how the practice went, if there has been any.
    Ready {
        practice_was_right: Option<bool>,
    },
    Practice,
    Testing,
    Finished,
}

pub(super) struct Span {
    pub rules: Rules,
    pub simon: Simon,
    pub phase: Phase,
    /// Those that have been judged.
    pub trials: Vec<Trial>,
    /// When the player's turn began, and when they first pressed in it.
    turn_start: GameTime,
    first_press: Option<GameTime>,
}

impl Span {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            simon: Simon::new(vec![TONE; BLOCKS]).backwards(rules.is_backward),
            phase: Phase::Ready {
                practice_was_right: None,
            },
            trials: Vec::new(),
            turn_start: GameTime::ZERO,
            first_press: None,
        }
    }

    /// Of the trial that is on, or that comes next.
    pub(super) fn length(&self) -> usize {
        FIRST_LENGTH + self.trials.len() / TRIALS_A_LENGTH
    }

    /// 1 or 2.
    pub(super) fn trial_number(&self) -> usize {
        self.trials.len() % TRIALS_A_LENGTH + 1
    }

    /// The longest length that was repeated correctly.
    pub(super) fn span(&self) -> usize {
        self.correct_trials()
            .map(|trial| trial.sequence.len())
            .max()
            .unwrap_or(0)
    }

    pub(super) fn total(&self) -> usize {
        self.span() * self.correct_trials().count()
    }

    pub(super) fn start(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::Ready { .. }) {
            self.phase = Phase::Testing;
            self.next_trial(context);
        }
    }

    pub(super) fn practise(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::Ready { .. }) {
            self.phase = Phase::Practice;
            self.play_random(context);
        }
    }

    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) {
        if !self.simon.press(pad, context) {
            return;
        }
        let first_press = *self.first_press.get_or_insert(context.now);
        if !self.simon.is_complete() {
            return;
        }
        let is_correct = self.simon.first_mistake().is_none();
        if self.phase == Phase::Practice {
            self.phase = Phase::Ready {
                practice_was_right: Some(is_correct),
            };
            return;
        }
        let time_to = |press: GameTime| context.speed.wall_length(press - self.turn_start);
        self.trials.push(Trial {
            sequence: self.simon.sequence().to_vec(),
            answer: self.simon.entered().to_vec(),
            is_correct,
            first_press: time_to(first_press),
            last_press: time_to(context.now),
        });
        self.next_trial(context);
    }

    pub(super) fn take_back(&mut self, context: &mut Context) {
        let mut entered = self.simon.entered().to_vec();
        if self.simon.is_listening()
            && let Some(block) = entered.pop()
        {
            self.simon
                .listen_for(self.simon.sequence().to_vec(), entered);
            context.emit(Event::TakenBack(block));
        }
    }

    fn correct_trials(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.is_correct)
    }

    fn next_trial(&mut self, context: &mut Context) {
        let last_length = self.trials.chunks_exact(TRIALS_A_LENGTH).last();
        let both_failed =
            last_length.is_some_and(|pair| pair.iter().all(|trial| !trial.is_correct));
        if both_failed || self.length() > BLOCKS {
            return self.finish(context);
        }
        if !self.rules.is_standard {
            return self.play_random(context);
        }
        match sequences::standard(self.trials.len(), self.rules.is_backward) {
            Some(sequence) => self.simon.play(sequence, PACE, context),
            None => self.finish(context),
        }
    }

    fn play_random(&mut self, context: &mut Context) {
        let mut sequence = sequences::random(self.length(), &mut context.random);
        while sequence == self.simon.sequence() {
            sequence = sequences::random(self.length(), &mut context.random);
        }
        self.simon.play(sequence, PACE, context);
    }

    fn finish(&mut self, context: &mut Context) {
        self.phase = Phase::Finished;
        context.emit(Event::Finished {
            span: self.span(),
            trials: &self.trials,
        });
    }
}

impl Model for Span {
    fn deadline(&self, _: &Context) -> Option<GameTime> {
        self.simon.deadline()
    }

    fn wake(&mut self, context: &mut Context) {
        let was_listening = self.simon.is_listening();
        self.simon.wake(context);
        if self.simon.is_listening() && !was_listening {
            self.turn_start = context.now;
            self.first_press = None;
        }
    }

    /// A sequence that has been partly seen is replaced, so that none is seen twice.
    fn interrupt(&mut self, context: &mut Context) {
        if self.simon.is_partly_shown() {
            self.simon.darken_all(context);
            self.play_random(context);
        } else {
            self.simon.interrupt(context);
        }
    }

    fn flash_period(&self) -> Option<Duration> {
        Some(PACE.flash_period())
    }
}
