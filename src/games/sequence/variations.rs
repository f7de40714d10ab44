//! What the arcade, layout and span games do with a turn, and the classic game does not.

use super::{Event, Pace, Pad, Simon, Stage};
use crate::host::Context;

impl Simon {
    pub(in crate::games) fn backwards(self, is_backwards: bool) -> Self {
        Self {
            is_backwards,
            ..self
        }
    }

    /// The pad that would be right to press now.
    pub(in crate::games) fn expected(&self) -> Option<Pad> {
        self.is_listening()
            .then(|| self.right_at(self.entered.len()))
    }

    pub(in crate::games) fn is_pressed(&self, pad: Pad) -> bool {
        self.glows.iter().any(|glow| glow.pad == pad)
    }

    pub(in crate::games) fn is_partly_shown(&self) -> bool {
        self.stage.is_mid_playback()
    }

    /// Shows any sequence, in place of what it was doing, and takes no answer.
    pub(in crate::games) fn show(&mut self, sequence: Vec<Pad>, pace: Pace, context: &mut Context) {
        if let Some(pad) = self.flashing() {
            context.emit(Event::PadDarkened(pad));
        }
        if !sequence.is_empty() {
            self.play(sequence, pace, context);
            self.is_encore = true;
        }
    }

    /// Goes on with a turn from this point, with no playback.
    pub(in crate::games) fn listen_for(&mut self, sequence: Vec<Pad>, entered: Vec<Pad>) {
        self.sequence = sequence;
        self.entered = entered;
        self.stage = Stage::Listening;
    }

    /// Puts out every light, and waits.
    pub(in crate::games) fn stop(&mut self, context: &mut Context) {
        self.darken_all(context);
        self.stage = Stage::Done;
    }

    /// Ends the turn as lost, whether or not all has been entered, with every light out.
    pub(in crate::games) fn fail(&mut self, context: &mut Context) {
        if !self.is_done() {
            self.finish(false, context);
        }
        self.darken_all(context);
    }
}
