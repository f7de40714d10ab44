//! What can happen in the game, and how each thing is told.

use super::trial;
use super::trial::Trial;
use crate::games::sequence::Pad;
use crate::host::{Effects, Ending, GameEvent, Outcome, Quote};

pub(super) enum Event<'a> {
    TakenBack(Pad),
    Finished { span: usize, trials: &'a [Trial] },
}

impl GameEvent for Event<'_> {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::TakenBack(block) => {
                effects.log(format!("took back {}", block + 1));
                effects.quote(Quote::Status);
            }
            Self::Finished { span, trials } => {
                if span > 0 {
                    effects.score(span as u32);
                }
                effects.end_with(Ending {
                    outcome: Outcome::Completed,
                    score: span as u32,
                    details: trial::details(trials),
                    wants_earlier_scores: true,
                });
            }
        }
    }
}
