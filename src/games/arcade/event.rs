//! What can happen in the game, and how each thing is told.

use crate::games::pads::{BUZZ, PADS};
use crate::games::simon::{Pad, Signal, colour_of, numbers};
use crate::host::{Audience, Outcome, Quote, Standing, Tell, Tiding};
use crate::toolkit::Message;

/// The notes in the game's memo. They can be played back between games.
pub(super) const LAST: &str = "last-sequence";
pub(super) const LONGEST: &str = "longest-sequence";

pub(super) enum Event {
    Repeated {
        sequence: Vec<Pad>,
        score: u32,
    },
    /// A player has lengthened the sequence.
    Added(Signal),
    TurnPassed,
    Slipped,
    ColourOut(Pad),
    Over {
        outcome: Outcome,
        sequence: Vec<Pad>,
        score: u32,
    },
}

impl Tell for Event {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::Repeated { sequence, score } => {
                audience.score(score);
                audience.add(Tiding::LongestNote(LONGEST, numbers(&sequence)));
            }
            Self::Added(signal) => {
                signal.tell_as("added", audience);
                audience.quote(colour_of(signal.pad));
            }
            Self::TurnPassed => audience.quote(Quote::Status),
            Self::Slipped => audience.play([BUZZ]),
            Self::ColourOut(pad) => {
                audience.log(format!("out {}", pad + 1));
                audience.say_with(Message::new("say-out"), colour_of(pad));
            }
            Self::Over {
                outcome,
                sequence,
                score,
            } => {
                audience.add(Tiding::Note(LAST, numbers(&sequence)));
                audience.end(outcome, score);
            }
        }
    }
}

/// It is empty if there is none yet. Someone may have edited the memo.
pub(super) fn noted_sequence(note: &str, standing: &Standing) -> Vec<Pad> {
    let numbers = standing
        .memo
        .get(note)
        .map_or("", String::as_str)
        .split(' ');
    let pads = numbers.filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    pads.filter(|&pad| pad < PADS.len()).collect()
}
