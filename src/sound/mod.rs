//! Sound: cues that games give, and a pure synthesiser.

pub(crate) mod speech;
pub(crate) mod voices;
// Each sound output uses the parts of it that it needs, and some builds have no output.
#[allow(dead_code)]
pub(crate) mod synth;
mod timbre;

use std::time::Duration;

pub(crate) use timbre::Timbre;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub hertz: f32,
    pub timbre: Timbre,
    /// 1 for a tone that must be heard; less for effects.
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
    pub(crate) const fn tone(note: Note, milliseconds: u64) -> Self {
        Self::Play {
            note,
            delay: Duration::ZERO,
            length: Duration::from_millis(milliseconds),
        }
    }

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

/// MIDI notes played quietly, one after another.
pub(crate) fn tune(numbers: &[u8], timbre: Timbre, milliseconds_each: u64) -> Vec<Cue> {
    let length = Duration::from_millis(milliseconds_each);
    let mut cues = Vec::new();
    for (index, &number) in (0..).zip(numbers) {
        let note = Note::midi(number, timbre).quiet();
        let delay = length * index;
        cues.push(Cue::Play {
            note,
            delay,
            length,
        });
    }
    cues
}

pub(crate) fn fanfare() -> Vec<Cue> {
    tune(&[72, 76, 79, 84], Timbre::Bell, 170)
}
