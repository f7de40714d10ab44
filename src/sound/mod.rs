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
mod synth;
mod timbre;

use std::sync::mpsc;
use std::time::Duration;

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
        Self::new(440.0 * ((f32::from(number) - 69.0) / 12.0).exp2(), timbre)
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

/// Takes cues, and never blocks.
pub(crate) type Speaker = Box<dyn FnMut(Cue)>;

/// The machine's speaker. Its thread starts with the first cue, so a muted game never opens a device.
pub(crate) fn speaker() -> Speaker {
    const QUEUE: usize = 256;
    let (sender, cues) = mpsc::sync_channel(QUEUE);
    let mut unheard = Some(cues);
    Box::new(move |cue| {
        if let Some(cues) = unheard.take() {
            std::thread::spawn(move || {
                if let Err(error) = output::play(&cues) {
                    log::warn!("no sound: {error}");
                }
            });
        }
        // The queue is full or closed only once the output has failed.
        sender.try_send(cue).ok();
    })
}
