//! The robot's ears.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use crate::sound::{Cue, Note};

/// A tone that the program played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tone {
    /// Its pitch.
    pub hertz: f32,
    /// When it began, counted from the launch.
    pub start: Duration,
    /// When it ended or will end, unless it is still held.
    pub end: Option<Duration>,
}

pub(super) struct Recorder {
    cues: Receiver<Cue>,
    /// With the channel of each tone that was held.
    tones: Vec<(Tone, Option<usize>)>,
}

impl Recorder {
    pub(super) fn new(cues: Receiver<Cue>) -> Self {
        Self {
            cues,
            tones: Vec::new(),
        }
    }

    pub(super) fn listen(&mut self, now: Duration) {
        while let Ok(cue) = self.cues.try_recv() {
            match cue {
                Cue::Hold { channel, note } => {
                    self.release(channel, now);
                    self.begin(note, now, None, Some(channel));
                }
                Cue::Release { channel } => self.release(channel, now),
                Cue::Play {
                    note,
                    delay,
                    length,
                } => {
                    self.begin(note, now + delay, Some(now + delay + length), None);
                }
                Cue::Silence => self.silence(now),
            }
        }
    }

    pub(super) fn take(&mut self) -> Vec<Tone> {
        self.tones.drain(..).map(|(tone, _)| tone).collect()
    }

    fn begin(
        &mut self,
        note: Note,
        start: Duration,
        end: Option<Duration>,
        channel: Option<usize>,
    ) {
        let hertz = note.hertz;
        self.tones.push((Tone { hertz, start, end }, channel));
    }

    fn silence(&mut self, now: Duration) {
        self.tones.retain(|(tone, _)| tone.start <= now);
        for (tone, _) in &mut self.tones {
            tone.end = Some(tone.end.map_or(now, |end| end.min(now)));
        }
    }

    fn release(&mut self, channel: usize, now: Duration) {
        let mut held = self.tones.iter_mut().filter(|(_, on)| *on == Some(channel));
        if let Some((tone, _)) = held.next_back() {
            tone.end.get_or_insert(now);
        }
    }
}
