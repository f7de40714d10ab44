//! Cues in, samples out. It knows no device and no clock.

use std::f64::consts::TAU;
use std::sync::LazyLock;
use std::time::Duration;

use super::{Cue, Note};

/// The root-mean-square level of a full note: about 19 dB below full scale.
const LEVEL: f32 = 0.11;
/// A note that stopped dead would click.
const RELEASE_SECONDS: f32 = 0.005;

/// An age that no voice reaches.
const NEVER: i64 = 1 << 60;

#[derive(Clone)]
pub(crate) struct Synth {
    rate: f32,
    voices: Vec<Voice>,
}

#[derive(Clone)]
struct Voice {
    channel: Option<usize>,
    /// Each partial's cycles a sample, and its amplitude.
    partials: Vec<(f64, f32)>,
    attack_seconds: f32,
    decay: f32,
    /// In samples. It is negative while the voice waits to begin.
    age: i64,
    released_at: i64,
}

impl Synth {
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            rate: rate as f32,
            voices: Vec::new(),
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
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
                let samples = |time: Duration| (time.as_secs_f32() * self.rate) as i64;
                self.voices.push(Voice {
                    age: -samples(delay),
                    released_at: samples(length),
                    ..self.voice(note)
                });
            }
            Cue::Release { channel } => self.release(|voice| voice.channel == Some(channel)),
            Cue::Silence => self.release(|_| true),
        }
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next sample, between -1 and 1.
    pub(crate) fn sample(&mut self) -> f32 {
        let mut sum = 0.0;
        for voice in &mut self.voices {
            sum += voice.next_sample(self.rate);
        }
        self.forget_ended();
        // Many notes at once are squeezed, not clipped.
        sum / (1.0 + sum * sum).sqrt()
    }

    /// Goes on as if so many samples had been taken.
    pub(crate) fn skip(&mut self, samples: usize) {
        for voice in &mut self.voices {
            voice.age += samples as i64;
        }
        self.forget_ended();
    }

    fn forget_ended(&mut self) {
        self.voices
            .retain(|voice| voice.release_left(self.rate) > 0.0);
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
        let mut partials = Vec::new();
        for (multiple, strength) in recipe.partials {
            let cycles_a_sample = multiple * note.hertz / self.rate;
            // A partial above half the rate would fold back as a wrong pitch.
            if cycles_a_sample < 0.5 && strength > 0.0 {
                partials.push((f64::from(cycles_a_sample), strength * gain));
            }
        }
        Voice {
            channel: None,
            partials,
            attack_seconds: recipe.attack_seconds,
            decay: recipe.decay,
            age: 0,
            released_at: NEVER,
        }
    }
}

impl Voice {
    fn next_sample(&mut self, rate: f32) -> f32 {
        self.age += 1;
        if self.age <= 0 {
            return 0.0;
        }
        let seconds = self.age as f32 / rate;
        let attack = eased(seconds / self.attack_seconds);
        let decay = (-self.decay * seconds).exp();
        let release = eased(self.release_left(rate));
        let mut wave = 0.0;
        for (step, amplitude) in &self.partials {
            wave += sine(step * self.age as f64) * amplitude;
        }
        wave * attack * decay * release
    }

    /// Over 1 until it is released, and then down to 0 as it dies away.
    fn release_left(&self, rate: f32) -> f32 {
        let seconds_since = (self.age - self.released_at) as f32 / rate;
        1.0 - seconds_since / RELEASE_SECONDS
    }
}

/// From a table of one cycle, since a press needs thousands of them at once.
fn sine(cycles: f64) -> f32 {
    const STEPS: usize = 2048;
    static TABLE: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let radians = (0..=STEPS).map(|step| TAU * step as f64 / STEPS as f64);
        radians.map(|angle| angle.sin() as f32).collect()
    });
    let place = cycles * STEPS as f64;
    let whole = place as u64;
    let fraction = (place - whole as f64) as f32;
    let index = (whole % STEPS as u64) as usize;
    TABLE[index] + (TABLE[index + 1] - TABLE[index]) * fraction
}

/// From 0 to 1, with no corner at either end.
fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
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
