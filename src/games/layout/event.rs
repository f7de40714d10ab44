//! What can happen in the game, and how each thing is told.

use crate::host::{Audience, Outcome, Tell};
use crate::sound::{Cue, Note, Timbre};

const BUZZ: Cue = Cue::tone(Note::new(65.0, Timbre::Buzz), 800);

pub(super) enum Event {
    Passed { stage: usize },
    Failed { stage: usize },
}

impl Tell for Event {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::Passed { stage } => audience.score(stage as u32),
            Self::Failed { stage } => {
                audience.play([BUZZ]);
                audience.end(Outcome::Lost, stage as u32 - 1);
            }
        }
    }
}
