//! The rounds of the classic game.

use std::time::Duration;

use crate::games::pads;
use crate::games::simon::{Pace, Pad, Simon};
use crate::host::{Context, GameTime, Model};
use crate::sound::Cue;

const PACE: Pace = Pace {
    lead_in: Duration::from_secs(1),
    lit: Duration::from_millis(420),
    dark: Duration::from_millis(180),
    press: Duration::from_millis(100),
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Playing,
    Won { is_best: bool },
    Lost { step: usize },
}

pub(super) struct Classic {
    pub simon: Simon,
    pub phase: Phase,
    pub round: usize,
    first_length: usize,
}

impl Classic {
    pub(super) fn new(first_length: usize, context: &mut Context) -> Self {
        let mut game = Self {
            simon: Simon::new(pads::notes()),
            phase: Phase::Playing,
            round: 1,
            first_length,
        };
        game.new_game(context);
        game
    }

    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) {
        if !self.simon.press(pad, context) || !self.simon.is_complete() {
            return;
        }
        context.has_ended = true;
        self.phase = match self.simon.first_mistake() {
            None => Phase::Won {
                is_best: context.offer_best(super::NAME, self.simon.sequence().len() as u32),
            },
            Some(step) => {
                pads::play_loss(context);
                Phase::Lost { step }
            }
        };
    }

    pub(super) fn play_round(&mut self, round: usize, context: &mut Context) {
        (self.round, self.phase) = (round, Phase::Playing);
        // The buzz of a loss must not run into the playback.
        context.cue(Cue::Silence);
        self.simon.reset();
        self.simon
            .play_new(self.first_length + round - 1, PACE, context);
    }
}

impl Model for Classic {
    fn new_game(&mut self, context: &mut Context) {
        self.play_round(1, context);
    }

    fn flash_period(&self) -> Option<Duration> {
        Some(PACE.flash_period())
    }

    fn deadline(&self) -> Option<GameTime> {
        self.simon.deadline()
    }

    fn wake(&mut self, context: &mut Context) {
        self.simon.wake(context);
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.simon.interrupt(context);
    }
}
