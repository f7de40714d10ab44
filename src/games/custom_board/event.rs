//! What can happen in the game, and how each thing is told.

use crate::host::{Effects, GameEvent, Outcome};
use crate::sound::{Cue, Note, Timbre};

const BUZZ: Cue = Cue::tone(Note::new(65.0, Timbre::Buzz), 800);

pub(super) enum Event {
    Passed { stage: usize },
    Failed { stage: usize },
}

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::Passed { stage } => effects.score(stage as u32),
            Self::Failed { stage } => {
                effects.play([BUZZ]);
                effects.end(Outcome::Lost, stage as u32 - 1);
            }
        }
    }
}
