//! Sound: cues that games give, a pure synthesiser, and one small output for each platform.

#![cfg_attr(not(feature = "sound"), allow(dead_code))]

#[cfg(all(feature = "sound", any(windows, target_os = "macos")))]
#[path = "cpal_output.rs"]
mod output;
#[cfg(all(feature = "sound", target_os = "linux"))]
#[path = "pulse_output.rs"]
mod output;
#[cfg(not(all(
    feature = "sound",
    any(windows, target_os = "macos", target_os = "linux")
)))]
#[path = "no_output.rs"]
mod output;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod pulse_address;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod queue;
mod speaker;
mod synth;
mod timbre;

use std::time::Duration;

pub(crate) use speaker::{MachineSpeaker, Speaker};
pub(crate) use timbre::Timbre;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub hertz: f32,
    pub timbre: Timbre,
    /// 1 for a pad's tone; less for effects.
    pub volume: f32,
}

impl Note {
    pub(crate) const fn new(hertz: f32, timbre: Timbre) -> Self {
        Self {
            hertz,
            timbre,
            volume: 1.0,
        }
    }

    /// MIDI note 69 is 440 Hz, and twelve make an octave.
    pub(crate) fn midi(number: u8, timbre: Timbre) -> Self {
        let octaves = (f32::from(number) - 69.0) / 12.0;
        Self::new(440.0 * octaves.exp2(), timbre)
    }

    pub(crate) fn quiet(self) -> Self {
        Self {
            volume: 0.4,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// Sounds until its channel is released, or is given another note.
    Hold {
        channel: usize,
        note: Note,
    },
    Release {
        channel: usize,
    },
    Play {
        note: Note,
        delay: Duration,
        length: Duration,
    },
    /// Ends all that sounds, or is about to.
    Silence,
}

impl Cue {
    pub(crate) fn scaled(mut self, gain: f32) -> Self {
        if let Self::Hold { note, .. } | Self::Play { note, .. } = &mut self {
            note.volume *= gain;
        }
        self
    }

    pub(crate) fn starts_a_tone(self) -> bool {
        matches!(self, Self::Hold { .. } | Self::Play { .. })
    }
}
