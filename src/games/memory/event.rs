//! What can happen in the game, and how each thing is told.

use super::options::PAIRS;
use crate::decks::{LEAST_PAIRS, Side};
use crate::host::{Effect, Effects, Ending, GameEvent, Outcome, Quote, Speech, SpokenBy};
use crate::sound::{Cue, Timbre, fanfare, tune};
use crate::toolkit::Message;

pub(super) enum Event {
    Turned {
        place: String,
        side: Side,
        speech: Option<Speech>,
        is_match: bool,
    },
    TurnPassed,
    /// A game that grows has ended, after so many tries at a pair.
    Judged {
        pairs: usize,
        most: usize,
        tries: usize,
        is_face_up: bool,
    },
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

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::Turned {
                place,
                side,
                speech,
                is_match,
            } => {
                effects.log(format!("flip {place} {}", side.text()));
                effects.play(match side {
                    Side::Tune(index) => card_tune(index),
                    _ if is_match => tune(&[76, 83], Timbre::Bell, 130),
                    _ => tune(&[67], Timbre::Drum, 130),
                });
                let card = Quote::Label(format!("Card {place}"));
                let words = Message::new(if is_match { "say-match" } else { "as-written" });
                read_out(
                    Speech::new(words, Some(card), SpokenBy::Reader),
                    speech,
                    effects,
                );
            }
            Self::Judged {
                pairs,
                most,
                tries,
                is_face_up,
            } => effects.add(Effect::NextOption(
                PAIRS.key,
                next_size(pairs, tries, is_face_up)
                    .clamp(LEAST_PAIRS, most)
                    .to_string(),
            )),
            Self::TurnPassed => effects.quote(Quote::Status),
            Self::AllTurned { flips } => effects.score(flips),
            Self::Cleared {
                outcome,
                score,
                details,
            } => {
                effects.log("game over");
                effects.play(fanfare());
                effects.end_with(Ending {
                    outcome,
                    score,
                    details,
                    wants_earlier_scores: false,
                });
            }
        }
    }
}

/// A screen reader says which card it is. Our own voice says only what is on it, in that side's language.
pub(super) fn read_out(for_reader: Speech, for_voice: Option<Speech>, effects: &mut Effects) {
    for speech in [for_reader].into_iter().chain(for_voice) {
        effects.add(Effect::Say(speech));
    }
}

/// One more after a good game, and one fewer after a hard one. Face down, a perfect memory needs up to two tries a pair.
fn next_size(pairs: usize, tries: usize, is_face_up: bool) -> usize {
    let (good, hard) = if is_face_up {
        (pairs + pairs / 5, pairs + pairs / 2)
    } else {
        (2 * pairs, 3 * pairs)
    };
    pairs + usize::from(tries <= good) - usize::from(tries > hard)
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
