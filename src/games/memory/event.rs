//! What can happen in the game, and how each thing is told.

use super::deck::Side;
use crate::host::{Audience, Ending, Outcome, Quote, Tell};
use crate::sound::{Cue, Timbre, fanfare, tune};
use crate::toolkit::Message;

pub(super) enum Event {
    Turned {
        place: String,
        side: Side,
        is_match: bool,
    },
    TurnPassed,
    /// A player alone has turned the last card.
    AllTurned {
        flips: u32,
    },
    Cleared {
        outcome: Outcome,
        score: u32,
        details: String,
    },
}

impl Tell for Event {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::Turned {
                place,
                side,
                is_match,
            } => {
                audience.log(format!("flip {place} {}", side.text()));
                audience.play(match side {
                    Side::Tune(index) => card_tune(index),
                    _ if is_match => tune(&[76, 83], Timbre::Bell, 130),
                    _ => tune(&[67], Timbre::Drum, 130),
                });
                let card = Quote::Label(format!("Card {place}"));
                match is_match {
                    true => audience.say_with(Message::new("say-match"), card),
                    false => audience.quote(card),
                }
            }
            Self::TurnPassed => audience.quote(Quote::Status),
            Self::AllTurned { flips } => audience.score(flips),
            Self::Cleared {
                outcome,
                score,
                details,
            } => {
                audience.log("game over");
                audience.play(fanfare());
                audience.end_with(Ending {
                    outcome,
                    score,
                    details,
                    wants_earlier_scores: false,
                });
            }
        }
    }
}

/// Each melody on each instrument. The card before it falls silent.
pub(super) fn card_tune(index: usize) -> Vec<Cue> {
    const MELODIES: [&[u8]; 4] = [&[60, 64, 67, 72], &[79, 74, 67], &[69; 4], &[55, 76]];
    const INSTRUMENTS: [Timbre; 4] = [Timbre::Bell, Timbre::Brass, Timbre::Plucked, Timbre::Flute];
    const MILLISECONDS: u64 = 560;
    let melody = MELODIES[index % MELODIES.len()];
    let instrument = INSTRUMENTS[index / MELODIES.len() % INSTRUMENTS.len()];
    let mut cues = vec![Cue::Silence];
    cues.extend(tune(melody, instrument, MILLISECONDS / melody.len() as u64));
    cues
}
