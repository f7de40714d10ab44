//! Passes cues to the platform's speaker, as loud as the player wants them.

use crate::sound::Cue;
use crate::toolkit::Worker;

/// The speaker says when this changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SoundState {
    Works,
    Fails,
}

pub(crate) struct Speaker {
    pub device: Box<dyn Worker<Cue, SoundState>>,
    pub is_muted: bool,
}

impl Speaker {
    /// The silence ends what is sounding, or else opens the device in time for the first tone.
    pub(crate) fn set_muted(&mut self, is_muted: bool) {
        if is_muted != self.is_muted {
            self.is_muted = is_muted;
            self.device.send(Cue::Silence);
        }
    }

    pub(crate) fn play(&mut self, cue: Cue, gain: f32) {
        if !self.is_muted && (gain > 0.0 || !cue.starts_a_tone()) {
            self.device.send(cue.scaled(gain));
        }
    }
}
