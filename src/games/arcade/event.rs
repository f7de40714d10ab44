//! What can happen in the game, and how each thing is told.

use crate::games::pads::{BUZZ, PADS};
use crate::games::sequence::{Pad, Signal, colour_of, numbers};
use crate::host::{Effect, Effects, GameEvent, Outcome, PlayerStats, Quote};
use crate::toolkit::Message;

/// The notes in the game's memo. They can be played back between games.
pub(super) const LAST: &str = "last-sequence";
pub(super) const LONGEST: &str = "longest-sequence";

const LAST_SCORE: &str = "last-score";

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

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::Repeated { sequence, score } => {
                effects.score(score);
                effects.add(Effect::LongestNote(LONGEST, numbers(&sequence)));
            }
            Self::Added(signal) => {
                signal.add_effects_as("added", effects);
                effects.quote(colour_of(signal.pad));
            }
            Self::TurnPassed => effects.quote(Quote::Status),
            Self::Slipped => effects.play([BUZZ]),
            Self::ColourOut(pad) => {
                effects.log(format!("out {}", pad + 1));
                effects.say_with(Message::new("say-out"), colour_of(pad));
            }
            Self::Over {
                outcome,
                sequence,
                score,
            } => {
                effects.add(Effect::Note(LAST, numbers(&sequence)));
                effects.add(Effect::Note(LAST_SCORE, score.to_string()));
                effects.end(outcome, score);
            }
        }
    }
}

/// It is empty if there is none yet. Someone may have edited the memo.
pub(super) fn noted_sequence(note: &str, stats: &PlayerStats) -> Vec<Pad> {
    let numbers = stats.memo.get(note).map_or("", String::as_str).split(' ');
    let pads = numbers.filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    pads.filter(|&pad| pad < PADS.len()).collect()
}

pub(super) fn last_score(stats: &PlayerStats) -> Option<u32> {
    stats.memo.get(LAST_SCORE)?.parse().ok()
}
