//! What makes one voice sound unlike another at the same pitch.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timbre {
    /// The 1978 toy's square wave, with its corners rounded.
    Toy,
    /// Its losing buzz. Small speakers play nothing under 200 Hz, so the overtones carry it.
    Buzz,
    Piano,
    Bell,
    Organ,
    Plucked,
    Bass,
    Strings,
    Brass,
    Reed,
    Flute,
    Warm,
    Drum,
}

pub(crate) struct Recipe {
    /// Each partial's multiple of the pitch, and its strength.
    pub partials: Vec<(f32, f32)>,
    pub attack_seconds: f32,
    /// How fast it dies away while held, in e-folds a second.
    pub decay: f32,
}

impl Timbre {
    /// General MIDI has sixteen families of eight voices, counted from 1.
    pub(crate) fn of_midi_voice(voice: u8) -> Self {
        use Timbre::*;
        #[rustfmt::skip]
        const FAMILIES: [Timbre; 16] = [
            Piano, Bell, Organ, Plucked, Bass, Strings, Strings, Brass,
            Reed, Flute, Toy, Warm, Warm, Plucked, Drum, Buzz,
        ];
        FAMILIES[usize::from(voice.clamp(1, 128) - 1) / 8]
    }

    pub(crate) fn recipe(self) -> Recipe {
        let harmonics = |strengths: &[f32]| {
            (1u8..)
                .map(f32::from)
                .zip(strengths.iter().copied())
                .collect()
        };
        let series = |count: u8, slope: f32| {
            (1..=count)
                .map(f32::from)
                .map(|n| (n, n.powf(-slope)))
                .collect()
        };
        let (partials, attack_seconds, decay) = match self {
            Self::Toy => (
                harmonics(&[1.0, 0.0, 0.3, 0.0, 0.14, 0.0, 0.06]),
                0.005,
                0.0,
            ),
            Self::Buzz => (series(40, 0.6), 0.008, 0.0),
            Self::Piano => (harmonics(&[1.0, 0.5, 0.28, 0.16, 0.08, 0.04]), 0.004, 2.5),
            Self::Bell => (
                vec![(1.0, 1.0), (2.0, 0.3), (2.76, 0.35), (5.4, 0.14)],
                0.003,
                3.5,
            ),
            Self::Organ => (
                harmonics(&[1.0, 0.75, 0.5, 0.45, 0.0, 0.25, 0.0, 0.2]),
                0.008,
                0.0,
            ),
            Self::Plucked => (series(9, 1.1), 0.003, 6.0),
            Self::Bass => (harmonics(&[1.0, 0.6, 0.15]), 0.006, 3.0),
            Self::Strings => (series(12, 1.0), 0.04, 0.0),
            Self::Brass => (
                harmonics(&[1.0, 0.85, 0.75, 0.55, 0.4, 0.25, 0.12]),
                0.02,
                0.0,
            ),
            Self::Reed => (
                harmonics(&[1.0, 0.05, 0.65, 0.08, 0.4, 0.05, 0.2]),
                0.015,
                0.0,
            ),
            Self::Flute => (harmonics(&[1.0, 0.14, 0.05]), 0.025, 0.0),
            Self::Warm => (
                vec![(1.0, 1.0), (2.0, 0.3), (2.008, 0.3), (3.0, 0.12)],
                0.05,
                0.0,
            ),
            Self::Drum => (
                vec![(1.0, 1.0), (1.59, 0.45), (2.14, 0.3), (2.65, 0.15)],
                0.003,
                16.0,
            ),
        };
        Recipe {
            partials,
            attack_seconds,
            decay,
        }
    }
}
