//! What can happen in the game, and how each thing is told.

use crate::games::pads::BUZZ;
use crate::host::{Audience, Outcome, Tell, Tiding};
use crate::sound::Cue;

pub(super) enum Event {
    RoundBegan,
    Won { length: usize },
    Lost { right_steps: usize },
}

impl Tell for Event {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::RoundBegan => {
                audience.add(Tiding::NewRound);
                // The buzz of a loss must not run on into it.
                audience.play([Cue::Silence]);
            }
            Self::Won { length } => {
                audience.score(length as u32);
                audience.end(Outcome::Won, length as u32);
            }
            Self::Lost { right_steps } => {
                audience.play([BUZZ]);
                audience.end(Outcome::Lost, right_steps as u32);
            }
        }
    }
}
