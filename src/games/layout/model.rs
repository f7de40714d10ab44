//! The stages of Simon Says.

use std::time::Duration;

use super::values::Layout;
use crate::games::simon::{Pace, Pad, Simon};
use crate::host::{Buzzer, Context, GameEvent, GameTime, Model, Outcome};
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
            self.simon.play_longer(self.pace(), context);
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
            context.emit(GameEvent::Mistake(Buzzer::Board));
            context.emit(GameEvent::Finished {
                outcome: Outcome::Lost,
                score: self.stage() as u32 - 1,
            });
            self.phase = Phase::Over {
                pressed: pad,
                right,
            };
        } else if self.simon.is_complete() {
            context.emit(GameEvent::Scored(self.stage() as u32));
            self.simon.play_longer(self.pace(), context);
        }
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
