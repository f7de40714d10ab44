//! The stages of Simon Says.

use std::time::Duration;

use super::event::Event;
use super::values::Layout;
use crate::games::sequence::{Pace, Pad, Simon};
use crate::host::{Context, GameTime, Model};
use crate::sound::{Note, Timbre};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Waiting,
    Playing,
    Over { pressed: Pad, right: Pad },
}

pub(super) struct SimonSays {
    pub layout: Layout,
    pub simon: Simon,
    pub phase: Phase,
}

impl SimonSays {
    pub(super) fn new(layout: Layout) -> Self {
        let timbre = Timbre::of_midi_voice(layout.voice);
        let notes = layout
            .panels
            .iter()
            .map(|panel| Note::midi(panel.note, timbre));
        let simon = Simon::new(notes.collect());
        Self {
            layout,
            simon,
            phase: Phase::Waiting,
        }
    }

    pub(super) fn stage(&self) -> usize {
        self.simon.sequence().len()
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
            self.play_longer(context);
        }
    }

    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) {
        let Some(right) = self.simon.expected() else {
            return;
        };
        if !self.simon.press(pad, context) {
            return;
        }
        // The layout says how long a press is lit, however long it is held.
        self.simon.release(pad, context);
        if pad != right {
            self.simon.fail(context);
            context.emit(Event::Failed {
                stage: self.stage(),
            });
            self.phase = Phase::Over {
                pressed: pad,
                right,
            };
        } else if self.simon.is_complete() {
            context.emit(Event::Passed {
                stage: self.stage(),
            });
            self.play_longer(context);
        }
    }

    /// Shows the sequence of a game that is over.
    pub(super) fn show_again(&mut self, context: &mut Context) {
        if self.simon.is_done() {
            self.simon
                .show(self.simon.sequence().to_vec(), self.pace(), context);
        }
    }

    fn play_longer(&mut self, context: &mut Context) {
        let mut sequence = self.simon.sequence().to_vec();
        sequence.push(context.random.below(self.layout.panels.len()));
        self.simon.play(sequence, self.pace(), context);
    }

    fn pace(&self) -> Pace {
        let layout = &self.layout;
        Pace {
            lead_in: layout.between_turns,
            lit: layout.computer_lit,
            dark: layout.between_flashes,
            press: layout.player_lit,
        }
    }
}

impl Model for SimonSays {
    fn flash_period(&self) -> Option<Duration> {
        self.layout.flash_period()
    }

    fn deadline(&self, _: &Context) -> Option<GameTime> {
        self.simon.deadline()
    }

    fn wake(&mut self, context: &mut Context) {
        self.simon.wake(context);
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.simon.interrupt(context);
    }
}
