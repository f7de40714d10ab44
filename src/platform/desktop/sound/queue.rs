//! The samples that wait in a sound server, and how a cue changes them.
//!
//! A long queue rides out a busy moment, but a cue added at its end would be heard late.
//! So a cue writes again all that the server has not yet come to.

use super::Cue;
use crate::sound::synth::Synth;

pub(super) struct Queue {
    /// As of the first sample that can still be changed.
    synth: Synth,
    /// How many have been sent, from that one on.
    changeable: usize,
    /// How many have become final since the last sound.
    quiet: usize,
}

impl Queue {
    pub(super) fn new(rate: u32) -> Self {
        Self {
            synth: Synth::new(rate),
            changeable: 0,
            quiet: 0,
        }
    }

    /// The server has played on, and only the last `unplayed` samples are safe to change.
    pub(super) fn settle(&mut self, unplayed: usize) {
        let played = self.changeable.saturating_sub(unplayed);
        self.quiet = match self.synth.is_silent() {
            true => self.quiet + played,
            false => 0,
        };
        self.synth.skip(played);
        self.changeable -= played;
    }

    /// Gives the samples that replace the last as many that were sent.
    pub(super) fn cue(&mut self, cues: impl Iterator<Item = Cue>) -> Vec<i16> {
        for cue in cues {
            self.synth.cue(cue);
        }
        self.samples(0, self.changeable)
    }

    /// Gives the samples that follow those that were sent.
    pub(super) fn extend(&mut self, count: usize) -> Vec<i16> {
        let samples = self.samples(self.changeable, count);
        self.changeable += count;
        samples
    }

    pub(super) fn has_been_silent_for(&self, samples: usize) -> bool {
        self.synth.is_silent() && self.quiet >= samples
    }

    fn samples(&self, first: usize, count: usize) -> Vec<i16> {
        let mut synth = self.synth.clone();
        synth.skip(first);
        let sample = |_| (synth.sample() * f32::from(i16::MAX)) as i16;
        (0..count).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{Note, Timbre};
    use crate::toolkit::Random;

    #[test]
    fn a_rewritten_queue_sounds_just_as_if_each_cue_had_come_in_time() {
        const RATE: u32 = 48_000;
        const LENGTH: usize = 1500;
        let mut random = Random::new(1);
        let mut queue = Queue::new(RATE);
        let mut sent = queue.extend(LENGTH);
        let mut direct = Synth::new(RATE);
        let mut expected = Vec::new();
        for _ in 0..300 {
            let channel = random.below(2);
            let note = Note::midi(50 + random.below(30) as u8, Timbre::Piano);
            let cue = [Cue::Hold { channel, note }, Cue::Release { channel }][random.below(2)];
            direct.cue(cue);
            let again = queue.cue([cue].into_iter());
            sent.truncate(sent.len() - again.len());
            sent.extend(again);

            let played = random.below(LENGTH);
            expected.extend((0..played).map(|_| (direct.sample() * f32::from(i16::MAX)) as i16));
            queue.settle(LENGTH - played);
            sent.extend(queue.extend(played));
        }
        assert!(expected.iter().any(|&sample| sample != 0) && sent.starts_with(&expected));
    }
}
