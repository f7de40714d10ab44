//! The rounds of the classic game.

use std::time::Duration;

use super::event::Event;
use crate::games::pads;
use crate::games::sequence::{Pace, Pad, Simon};
use crate::host::{Context, GameTime, Model};

const PACE: Pace = Pace {
    lead_in: Duration::from_secs(1),
    lit: Duration::from_millis(420),
    dark: Duration::from_millis(180),
    press: Duration::from_millis(100),
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Playing,
    Won,
    Lost { step: usize },
}

pub(super) struct Classic {
    pub simon: Simon,
    pub phase: Phase,
    pub round: usize,
    length: usize,
    /// The length follows how the player does.
    adapts: bool,
    losses_running: u32,
}

impl Classic {
    pub(super) fn new(length: usize, adapts: bool, context: &mut Context) -> Self {
        let mut game = Self {
            simon: Simon::new(pads::notes()),
            phase: Phase::Playing,
            round: 1,
            length,
            adapts,
            losses_running: 0,
        };
        game.play_round(context);
        game
    }

    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) {
        if self.simon.press(pad, context) && self.simon.is_complete() {
            self.judge(context);
        }
    }

    pub(super) fn next_round(&mut self, context: &mut Context) {
        if self.phase != Phase::Playing {
            self.round += 1;
            self.change_length();
            self.play_round(context);
        }
    }

    pub(super) fn try_again(&mut self, context: &mut Context) {
        if self.phase != Phase::Playing {
            self.play_round(context);
        }
    }

    pub(super) fn would_get_easier(&self) -> bool {
        self.adapts && self.losses_running >= 2
    }

    fn change_length(&mut self) {
        if !self.adapts || self.phase == Phase::Won {
            self.length += 1;
        } else if self.would_get_easier() {
            self.length = (self.length - 1).max(1);
            self.losses_running = 0;
        }
    }

    /// Plays a new sequence of this round's length.
    fn play_round(&mut self, context: &mut Context) {
        self.phase = Phase::Playing;
        self.simon.darken_all(context);
        context.emit(Event::RoundBegan);
        self.simon.play_new(self.length, PACE, context);
    }

    fn judge(&mut self, context: &mut Context) {
        match self.simon.first_mistake() {
            None => {
                self.phase = Phase::Won;
                self.losses_running = 0;
                context.emit(Event::Won {
                    length: self.length,
                });
            }
            Some(step) => {
                self.phase = Phase::Lost { step };
                self.losses_running += 1;
                context.emit(Event::Lost { right_steps: step });
            }
        }
        if self.phase == Phase::Won || self.round > 1 {
            context.emit(Event::Advanced);
        }
    }
}

impl Model for Classic {
    fn deadline(&self, _: &Context) -> Option<GameTime> {
        self.simon.deadline()
    }

    fn wake(&mut self, context: &mut Context) {
        self.simon.wake(context);
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.simon.interrupt(context);
    }

    fn flash_period(&self) -> Option<Duration> {
        Some(PACE.flash_period())
    }
}
