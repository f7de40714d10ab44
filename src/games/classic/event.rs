//! What can happen in the game, and how each thing is told.

use crate::games::pads::BUZZ;
use crate::host::{Effect, Effects, GameEvent, Outcome};
use crate::sound::Cue;

pub(super) enum Event {
    RoundBegan,
    Won {
        length: usize,
    },
    Lost {
        right_steps: usize,
    },
    /// The player has come somewhere that a new game would not begin.
    Advanced,
}

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::RoundBegan => {
                effects.add(Effect::NewRound);
                // The buzz of a loss must not run on into it.
                effects.play([Cue::Silence]);
            }
            Self::Advanced => effects.add(Effect::HasNextRound),
            Self::Won { length } => {
                effects.score(length as u32);
                effects.end(Outcome::Won, length as u32);
            }
            Self::Lost { right_steps } => {
                effects.play([BUZZ]);
                effects.end(Outcome::Lost, right_steps as u32);
            }
        }
    }
}
