//! What can happen in the game, and how each thing is told.

use super::trial::{self, Trial};
use crate::games::simon::Pad;
use crate::host::{Audience, Ending, Outcome, Quote, Tell};

pub(super) enum Event<'a> {
    TakenBack(Pad),
    Finished { span: usize, trials: &'a [Trial] },
}

impl Tell for Event<'_> {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::TakenBack(block) => {
                audience.log(format!("took back {}", block + 1));
                audience.quote(Quote::Status);
            }
            Self::Finished { span, trials } => {
                if span > 0 {
                    audience.score(span as u32);
                }
                audience.end_with(Ending {
                    outcome: Outcome::Completed,
                    score: span as u32,
                    details: trial::details(trials),
                    wants_earlier_scores: true,
                });
            }
        }
    }
}
