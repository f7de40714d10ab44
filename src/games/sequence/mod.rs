//! One turn of Simon: a sequence is shown, and then entered. Every Simon game wraps this model.
//!
//! This file is all that the classic game needs. `variations.rs` has what the others add.

mod event;
mod variations;

use std::time::Duration;

use self::event::Event;
use crate::host::{Context, GameTime};
use crate::sound::Note;

pub(super) use self::event::{Signal, colour_of, numbers};

/// Time to find the board again, however brisk the game.
const LEAD_IN_AFTER_PAUSE: Duration = Duration::from_millis(800);
/// One restart of a playback is free, since anyone may be called away.
const FREE_RESTARTS: u32 = 1;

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

impl Stage {
    /// A playback has shown a pad, and is not yet over.
    fn is_mid_playback(self) -> bool {
        matches!(self, Self::Dark { next: 1.., .. } | Self::Lit { .. })
    }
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
    /// The playback is only to be watched, and takes no answer.
    is_encore: bool,
    /// The answer is the sequence from its end to its start.
    is_backwards: bool,
}

/// Looking.
impl Simon {
    pub(super) fn new(notes: Vec<Note>) -> Self {
        Self {
            notes,
            sequence: Vec::new(),
            entered: Vec::new(),
            pace: Pace::default(),
            stage: Stage::Done,
            glows: Vec::new(),
            restarts: 0,
            is_encore: false,
            is_backwards: false,
        }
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

    pub(super) fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    pub(super) fn is_lit(&self, pad: Pad) -> bool {
        self.flashing() == Some(pad) || self.glows.iter().any(|glow| glow.pad == pad)
    }

    pub(super) fn first_mistake(&self) -> Option<usize> {
        (0..self.entered.len()).find(|&step| self.entered[step] != self.right_at(step))
    }

    /// Whether the whole sequence has been entered, rightly or not.
    pub(super) fn is_complete(&self) -> bool {
        self.entered.len() == self.sequence.len()
    }

    pub(super) fn deadline(&self) -> Option<GameTime> {
        if let Stage::Dark { until, .. } | Stage::Lit { until, .. } = self.stage {
            return Some(until);
        }
        let let_go = self.glows.iter().filter(|glow| glow.holders == 0);
        let_go.map(|glow| glow.until).min()
    }

    fn right_at(&self, step: usize) -> Pad {
        match self.is_backwards {
            true => self.sequence[self.sequence.len() - 1 - step],
            false => self.sequence[step],
        }
    }

    fn flashing(&self) -> Option<Pad> {
        match self.stage {
            Stage::Lit { index, .. } => Some(self.sequence[index]),
            _ => None,
        }
    }
}

/// Playing.
impl Simon {
    /// Begins a turn with a new random sequence.
    pub(super) fn play_new(&mut self, length: usize, pace: Pace, context: &mut Context) {
        let sequence = (0..length).map(|_| context.random.below(self.notes.len()));
        self.play(sequence.collect(), pace, context);
    }

    /// Begins a turn with this sequence, of one pad at least.
    pub(super) fn play(&mut self, sequence: Vec<Pad>, pace: Pace, context: &mut Context) {
        self.sequence = sequence;
        self.entered.clear();
        self.pace = pace;
        self.stage = Stage::Queued;
        self.restarts = 0;
        self.is_encore = false;
        self.settle(context);
    }

    /// Stores and lights a press, if it is the player's turn. Says whether it counted.
    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) -> bool {
        if !self.is_listening() || pad >= self.notes.len() {
            return false;
        }
        self.entered.push(pad);
        let signal = self.glow(pad, context.now);
        context.emit(Event::PressCounted(signal));
        if self.is_complete() {
            self.finish(self.first_mistake().is_none(), context);
        }
        true
    }

    pub(super) fn release(&mut self, pad: Pad, context: &mut Context) {
        if let Some(glow) = self.glows.iter_mut().find(|glow| glow.pad == pad) {
            glow.holders = glow.holders.saturating_sub(1);
        }
        self.settle(context);
    }

    /// Does what is due, if anything is.
    pub(super) fn wake(&mut self, context: &mut Context) {
        match self.stage {
            Stage::Dark { next, until } if until <= context.now => self.light(next, context),
            Stage::Lit { index, until } if until <= context.now => self.darken(index, context),
            _ => self.settle(context),
        }
    }

    /// Puts out every light. A playback will start again from its first pad.
    pub(super) fn interrupt(&mut self, context: &mut Context) {
        self.darken_all(context);
        if self.stage.is_mid_playback() && !self.is_encore {
            self.restarts += 1;
            if self.restarts > FREE_RESTARTS {
                context.emit(Event::SeenTooOften);
            }
        }
        if matches!(self.stage, Stage::Dark { .. } | Stage::Lit { .. }) {
            self.stage = Stage::Queued;
            self.pace.lead_in = self.pace.lead_in.max(LEAD_IN_AFTER_PAUSE);
        }
        self.settle(context);
    }

    pub(super) fn darken_all(&mut self, context: &mut Context) {
        if let Some(pad) = self.flashing() {
            context.emit(Event::PadDarkened(pad));
        }
        for glow in self.glows.drain(..) {
            context.emit(Event::PadDarkened(glow.pad));
        }
    }

    fn light(&mut self, index: usize, context: &mut Context) {
        if index == 0 {
            context.emit(Event::PlaybackBegan(self.sequence.clone()));
        }
        context.emit(Event::PadLit(
            self.signal(self.sequence[index], self.pace.lit),
        ));
        let until = context.now + self.pace.lit;
        self.stage = Stage::Lit { index, until };
    }

    fn darken(&mut self, index: usize, context: &mut Context) {
        context.emit(Event::PadDarkened(self.sequence[index]));
        let next = index + 1;
        self.stage = if next < self.sequence.len() {
            let until = context.now + self.pace.dark;
            Stage::Dark { next, until }
        } else if self.is_encore {
            Stage::Done
        } else {
            context.emit(Event::ListeningBegan);
            Stage::Listening
        };
    }

    /// Lights a pad for the player, who now holds it.
    pub(super) fn glow(&mut self, pad: Pad, now: GameTime) -> Signal {
        let until = now + self.pace.press;
        match self.glows.iter_mut().find(|glow| glow.pad == pad) {
            Some(glow) => {
                glow.holders += 1;
                glow.until = until;
            }
            None => self.glows.push(Glow {
                pad,
                holders: 1,
                until,
            }),
        }
        self.signal(pad, self.pace.press)
    }

    /// Puts out the player's lights that have had their time, and starts a waiting playback.
    fn settle(&mut self, context: &mut Context) {
        let now = context.now;
        let is_spent = |glow: &mut Glow| glow.holders == 0 && glow.until <= now;
        for glow in self.glows.extract_if(.., is_spent) {
            context.emit(Event::PadDarkened(glow.pad));
        }
        if self.stage == Stage::Queued && self.glows.is_empty() {
            let until = now + self.pace.lead_in;
            self.stage = Stage::Dark { next: 0, until };
        }
    }

    fn finish(&mut self, is_correct: bool, context: &mut Context) {
        context.emit(Event::TurnJudged { is_correct });
        self.stage = Stage::Done;
    }

    fn signal(&self, pad: Pad, length: Duration) -> Signal {
        let note = self.notes[pad];
        Signal { pad, note, length }
    }
}
