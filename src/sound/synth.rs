//! Cues in, samples out. It knows no device and no clock.

use std::f64::consts::TAU;

use super::{Cue, Note};

/// The root-mean-square level of a full note: about 19 dB below full scale.
const LEVEL: f32 = 0.11;
/// A note that stopped dead would click.
const RELEASE_SECONDS: f32 = 0.01;

pub(super) struct Synth {
    rate: f32,
    voices: Vec<Voice>,
}

struct Voice {
    channel: Option<usize>,
    /// Each partial's radians a sample, and its amplitude.
    partials: Vec<(f64, f32)>,
    attack_seconds: f32,
    decay: f32,
    /// In samples. It is negative while the voice waits to begin.
    age: i64,
    released_at: i64,
}

impl Synth {
    pub(super) fn new(rate: u32) -> Self {
        Self {
            rate: rate as f32,
            voices: Vec::new(),
        }
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Hold { channel, note } => {
                self.cue(Cue::Release { channel });
                self.voices.push(Voice {
                    channel: Some(channel),
                    ..self.voice(note)
                });
            }
            Cue::Play {
                note,
                delay,
                length,
            } => {
                let [delay, length] =
                    [delay, length].map(|time| (time.as_secs_f32() * self.rate) as i64);
                self.voices.push(Voice {
                    age: -delay,
                    released_at: length,
                    ..self.voice(note)
                });
            }
            Cue::Release { channel } => self.release(|voice| voice.channel == Some(channel)),
            Cue::Silence => self.release(|_| true),
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next sample, between -1 and 1.
    pub(super) fn sample(&mut self) -> f32 {
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| {
            voice
                .sample(self.rate)
                .map(|sample| sum += sample)
                .is_some()
        });
        // Many notes at once are squeezed, not clipped.
        sum.tanh()
    }

    fn release(&mut self, chosen: impl Fn(&Voice) -> bool) {
        self.voices.retain(|voice| voice.age > 0 || !chosen(voice));
        for voice in self.voices.iter_mut().filter(|voice| chosen(voice)) {
            voice.released_at = voice.released_at.min(voice.age);
        }
    }

    fn voice(&self, note: Note) -> Voice {
        let recipe = note.timbre.recipe();
        let power: f32 = recipe
            .partials
            .iter()
            .map(|(_, strength)| strength * strength / 2.0)
            .sum();
        let gain = LEVEL * note.volume / power.sqrt();
        let partials = (recipe.partials.iter())
            .map(|(multiple, strength)| (multiple * note.hertz / self.rate, strength * gain))
            // A partial above half the rate would fold back as a wrong pitch.
            .filter(|&(cycles, _)| cycles < 0.5)
            .map(|(cycles, amplitude)| (f64::from(cycles) * TAU, amplitude))
            .collect();
        let (attack_seconds, decay) = (recipe.attack_seconds, recipe.decay);
        Voice {
            channel: None,
            partials,
            attack_seconds,
            decay,
            age: 0,
            released_at: i64::MAX,
        }
    }
}

impl Voice {
    /// `None` once it has died away.
    fn sample(&mut self, rate: f32) -> Option<f32> {
        let ease = |share: f32| share.min(1.0).powi(2) * (3.0 - 2.0 * share.min(1.0));
        self.age += 1;
        if self.age <= 0 {
            return Some(0.0);
        }
        let seconds = self.age as f32 / rate;
        let left = 1.0 - (self.age - self.released_at) as f32 / rate / RELEASE_SECONDS;
        let envelope =
            ease(seconds / self.attack_seconds) * ease(left) * (-self.decay * seconds).exp();
        let wave = self
            .partials
            .iter()
            .map(|(step, amplitude)| (step * self.age as f64).sin() as f32 * amplitude);
        (left > 0.0).then(|| wave.sum::<f32>() * envelope)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::sound::Timbre;

    const RATE: usize = 48_000;

    fn holding(note: Note) -> Synth {
        let mut synth = Synth::new(RATE as u32);
        synth.cue(Cue::Hold { channel: 0, note });
        synth
    }

    fn take(synth: &mut Synth, count: usize) -> Vec<f32> {
        (0..count).map(|_| synth.sample()).collect()
    }

    /// The amplitude of one frequency.
    fn strength(samples: &[f32], hertz: f32) -> f32 {
        let (mut sin, mut cos) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let phase = (TAU * f64::from(hertz) * index as f64 / RATE as f64).sin_cos();
            (sin, cos) = (
                sin + f64::from(sample) * phase.0,
                cos + f64::from(sample) * phase.1,
            );
        }
        (2.0 * f64::hypot(sin, cos) / samples.len() as f64) as f32
    }

    fn pitch(note: Note) -> u16 {
        let samples = take(&mut holding(note), RATE / 4);
        let strengths = (30..900).map(|hertz| (hertz, strength(&samples, f32::from(hertz))));
        strengths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
    }

    #[test]
    fn the_toys_tones_have_their_pitch() {
        for hertz in [415, 310, 252, 209] {
            assert_eq!(pitch(Note::new(f32::from(hertz), Timbre::Toy)), hertz);
        }
        assert_eq!(pitch(Note::new(42.0, Timbre::Buzz)), 42);
    }

    #[test]
    fn every_midi_family_plays_note_69_at_440_hertz() {
        for voice in (1..=128).step_by(8) {
            assert_eq!(
                pitch(Note::midi(69, Timbre::of_midi_voice(voice))),
                440,
                "voice {voice}"
            );
        }
        assert_eq!(pitch(Note::midi(57, Timbre::Piano)), 220);
    }

    #[test]
    fn voices_fall_into_their_families() {
        let families = [1, 8, 9, 20, 25, 74].map(Timbre::of_midi_voice);
        assert_eq!(
            families,
            [
                Timbre::Piano,
                Timbre::Piano,
                Timbre::Bell,
                Timbre::Organ,
                Timbre::Plucked,
                Timbre::Flute
            ]
        );
    }

    #[test]
    fn a_small_speaker_can_play_a_third_of_the_buzz() {
        let samples = take(&mut holding(Note::new(42.0, Timbre::Buzz)), RATE / 2);
        let power = |from: u8| {
            (from..=40)
                .map(|n| strength(&samples, 42.0 * f32::from(n)).powi(2))
                .sum::<f32>()
        };
        assert!(power(5) / power(1) > 0.33, "{}", power(5) / power(1));
    }

    #[test]
    fn no_edge_of_a_tone_is_steeper_than_its_middle() {
        let steepest = |samples: &[f32]| {
            samples
                .windows(2)
                .map(|pair| (pair[1] - pair[0]).abs())
                .fold(0.0, f32::max)
        };
        for length in 4800..4920 {
            let mut synth = holding(Note::new(415.0, Timbre::Toy));
            let mut samples = [vec![0.0], take(&mut synth, length)].concat();
            synth.cue(Cue::Release { channel: 0 });
            samples.extend(take(&mut synth, RATE / 50));
            assert!(steepest(&samples) <= steepest(&samples[1000..4000]) * 1.01);
            assert!(synth.is_silent() && samples.last() == Some(&0.0));
        }
    }

    #[test]
    fn every_timbre_is_moderate() {
        for voice in (1..=128).step_by(8) {
            let samples = take(
                &mut holding(Note::midi(60, Timbre::of_midi_voice(voice))),
                RATE / 4,
            );
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!((0.1..0.6).contains(&peak), "voice {voice} peaks at {peak}");
        }
    }

    #[test]
    fn a_delayed_note_waits_and_silence_cancels_it() {
        let (note, tenth) = (Note::new(415.0, Timbre::Toy), Duration::from_millis(100));
        let mut synth = Synth::new(RATE as u32);
        synth.cue(Cue::Play {
            note,
            delay: tenth,
            length: tenth,
        });
        assert!(
            take(&mut synth, RATE / 10)
                .iter()
                .all(|&sample| sample == 0.0)
        );
        assert!(strength(&take(&mut synth, RATE / 8), 415.0) > 0.1 && synth.is_silent());
        synth.cue(Cue::Play {
            note,
            delay: tenth,
            length: tenth,
        });
        synth.cue(Cue::Silence);
        assert!(synth.is_silent());
    }
}
