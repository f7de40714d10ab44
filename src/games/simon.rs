//! One turn of Simon: a sequence is shown, and then entered. All three Simon games wrap this model.

use std::time::Duration;

use crate::host::{Context, GameTime};
use crate::sound::{Cue, Note};

/// Time to find the board again, however brisk the game.
const LEAD_IN_AFTER_PAUSE: Duration = Duration::from_millis(800);

/// One restart of a playback is free, since anyone may be called away.
const FREE_RESTARTS: u32 = 1;
/// A tone that began and ended with a briefer light would not be heard, so it gets its own length.
const BRIEFEST_TONE: Duration = Duration::from_millis(20);
const OWN_TONE_LENGTH: Duration = Duration::from_millis(100);

/// An index, from 0. People and the log count pads from 1.
pub(super) type Pad = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pace {
    /// The dark before the first flash.
    pub lead_in: Duration,
    pub lit: Duration,
    pub dark: Duration,
    /// The least that a press lights its pad.
    pub press: Duration,
}

impl Pace {
    pub(super) fn flash_period(self) -> Duration {
        self.lit + self.dark
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// The lead-in waits for the player's last light to go out, so that there is always a gap.
    Queued,
    Dark {
        next: usize,
        until: GameTime,
    },
    Lit {
        index: usize,
        until: GameTime,
    },
    Listening,
    Done,
}

/// A pad that the player has lit.
struct Glow {
    pad: Pad,
    /// A key and the mouse can hold one pad together.
    holders: u32,
    until: GameTime,
}

pub(super) struct Simon {
    /// The tone of each pad.
    notes: Vec<Note>,
    sequence: Vec<Pad>,
    entered: Vec<Pad>,
    pace: Pace,
    stage: Stage,
    glows: Vec<Glow>,
    /// How often this playback has been broken off after a flash.
    restarts: u32,
    /// The turn is over, and the playback only shows what would have been right.
    is_encore: bool,
}

impl Simon {
    pub(super) fn new(notes: Vec<Note>) -> Self {
        let (sequence, entered, pace, glows) = Default::default();
        Self {
            notes,
            sequence,
            entered,
            pace,
            stage: Stage::Done,
            glows,
            restarts: 0,
            is_encore: false,
        }
    }

    /// Begins a turn with a new sequence, of one pad at least.
    pub(super) fn play_new(&mut self, length: usize, pace: Pace, context: &mut Context) {
        self.sequence = (1..length)
            .map(|_| context.random.below(self.notes.len()))
            .collect();
        self.play_longer(pace, context);
    }

    /// Begins a turn with the same sequence, and one pad more.
    pub(super) fn play_longer(&mut self, pace: Pace, context: &mut Context) {
        self.sequence.push(context.random.below(self.notes.len()));
        self.entered.clear();
        self.restarts = 0;
        (self.pace, self.stage) = (pace, Stage::Queued);
        self.settle(context);
    }

    /// Shows the sequence of a turn that is over, and takes no answer.
    pub(super) fn play_encore(&mut self, context: &mut Context) {
        self.is_encore = true;
        self.stage = Stage::Queued;
        self.settle(context);
    }

    pub(super) fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    pub(super) fn sequence(&self) -> &[Pad] {
        &self.sequence
    }

    pub(super) fn entered(&self) -> &[Pad] {
        &self.entered
    }

    pub(super) fn is_listening(&self) -> bool {
        self.stage == Stage::Listening
    }

    pub(super) fn is_lit(&self, pad: Pad) -> bool {
        self.flashing() == Some(pad) || self.glows.iter().any(|glow| glow.pad == pad)
    }

    /// The pad that would be right to press now.
    pub(super) fn expected(&self) -> Option<Pad> {
        self.sequence
            .get(self.entered.len())
            .copied()
            .filter(|_| self.is_listening())
    }

    pub(super) fn first_mistake(&self) -> Option<usize> {
        self.entered
            .iter()
            .zip(&self.sequence)
            .position(|(entered, shown)| entered != shown)
    }

    /// Whether the whole sequence has been entered, rightly or not.
    pub(super) fn is_complete(&self) -> bool {
        self.entered.len() == self.sequence.len()
    }

    /// `watch`, or `your turn (2/4)`.
    pub(super) fn status(&self) -> String {
        match self.stage {
            Stage::Listening => {
                format!("your turn ({}/{})", self.entered.len(), self.sequence.len())
            }
            _ => "watch".to_owned(),
        }
    }

    /// Stores and lights a press, if it is the player's turn. Says whether it counted.
    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) -> bool {
        if !self.is_listening() {
            return false;
        }
        log::info!("pressed {}", pad + 1);
        self.entered.push(pad);
        let until = context.now + self.pace.press;
        match self.glows.iter_mut().find(|glow| glow.pad == pad) {
            Some(glow) => (glow.holders, glow.until) = (glow.holders + 1, until),
            None => self.glows.push(Glow {
                pad,
                holders: 1,
                until,
            }),
        }
        self.sound(pad, self.pace.press, context);
        if self.is_complete() {
            self.finish(self.first_mistake().is_none());
        }
        true
    }

    pub(super) fn release(&mut self, pad: Pad, context: &mut Context) {
        if let Some(glow) = self.glows.iter_mut().find(|glow| glow.pad == pad) {
            glow.holders = glow.holders.saturating_sub(1);
        }
        self.settle(context);
    }

    /// Ends the turn as lost, whether or not all has been entered, with every light out.
    pub(super) fn fail(&mut self, context: &mut Context) {
        if self.stage != Stage::Done {
            self.finish(false);
        }
        self.interrupt(context);
    }

    pub(super) fn deadline(&self) -> Option<GameTime> {
        match self.stage {
            Stage::Dark { until, .. } | Stage::Lit { until, .. } => Some(until),
            _ => self
                .glows
                .iter()
                .filter(|glow| glow.holders == 0)
                .map(|glow| glow.until)
                .min(),
        }
    }

    /// Does what is due, if anything is.
    pub(super) fn wake(&mut self, context: &mut Context) {
        match self.stage {
            Stage::Dark { next, until } if until <= context.now => self.light(next, context),
            Stage::Lit { index, until } if until <= context.now => {
                context.cue(Cue::Release {
                    channel: self.sequence[index],
                });
                self.stage = match index + 1 {
                    next if next < self.sequence.len() => Stage::Dark {
                        next,
                        until: context.now + self.pace.dark,
                    },
                    _ if self.is_encore => Stage::Done,
                    _ => Stage::Listening,
                };
            }
            _ => self.settle(context),
        }
    }

    /// Puts out every light. A playback will start again from its first pad.
    pub(super) fn interrupt(&mut self, context: &mut Context) {
        for channel in self
            .flashing()
            .into_iter()
            .chain(self.glows.drain(..).map(|glow| glow.pad))
        {
            context.cue(Cue::Release { channel });
        }
        if matches!(
            self.stage,
            Stage::Dark { next: 1.., .. } | Stage::Lit { .. }
        ) && !self.is_encore
        {
            self.restarts += 1;
            context.is_spoilt |= self.restarts > FREE_RESTARTS;
        }
        if matches!(self.stage, Stage::Dark { .. } | Stage::Lit { .. }) {
            self.stage = Stage::Queued;
            self.pace.lead_in = self.pace.lead_in.max(LEAD_IN_AFTER_PAUSE);
        }
        self.settle(context);
    }

    /// Forgets the sequence, and waits.
    pub(super) fn reset(&mut self) {
        *self = Self::new(std::mem::take(&mut self.notes));
    }

    fn sound(&self, pad: Pad, light: Duration, context: &mut Context) {
        let note = self.notes[pad];
        if light < BRIEFEST_TONE {
            context.play(note, OWN_TONE_LENGTH);
        } else {
            context.cue(Cue::Hold { channel: pad, note });
        }
    }

    fn flashing(&self) -> Option<Pad> {
        match self.stage {
            Stage::Lit { index, .. } => Some(self.sequence[index]),
            _ => None,
        }
    }

    fn light(&mut self, index: usize, context: &mut Context) {
        if index == 0 {
            log::info!(
                "sequence{}",
                self.sequence
                    .iter()
                    .map(|pad| format!(" {}", pad + 1))
                    .collect::<String>()
            );
        }
        let pad = self.sequence[index];
        log::info!("lit {}", pad + 1);
        self.sound(pad, self.pace.lit, context);
        self.stage = Stage::Lit {
            index,
            until: context.now + self.pace.lit,
        };
    }

    /// Puts out the player's lights that have had their time, and then starts a playback that was waiting.
    fn settle(&mut self, context: &mut Context) {
        let now = context.now;
        for glow in self
            .glows
            .extract_if(.., |glow| glow.holders == 0 && glow.until <= now)
        {
            context.cue(Cue::Release { channel: glow.pad });
        }
        if self.stage == Stage::Queued && self.glows.is_empty() {
            self.stage = Stage::Dark {
                next: 0,
                until: now + self.pace.lead_in,
            };
        }
    }

    fn finish(&mut self, correct: bool) {
        log::info!("result {}", if correct { "correct" } else { "incorrect" });
        self.stage = Stage::Done;
    }
}
