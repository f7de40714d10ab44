//! What can happen in the game, and how each thing is told.

use crate::decks::Side;
use crate::decks::study::spelling::Verdict;
use crate::games::memory::event::read_out;
use crate::host::{Effects, GameEvent, Speech, SpokenBy};
use crate::sound::{Timbre, tune};
use crate::toolkit::Message;

pub(super) struct Question<'a> {
    pub side: &'a Side,
    pub speech: Option<Speech>,
}

pub(super) enum Event<'a> {
    Asked(Question<'a>),
    Repeated(Question<'a>),
    Answered {
        front: &'a Side,
        answer: String,
        verdict: Verdict,
    },
}

impl GameEvent for Event<'_> {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::Asked(question) => {
                effects.log(format!("asked {}", question.side.text()));
                Self::Repeated(question).add_effects(effects);
            }
            Self::Repeated(Question { side, speech }) => read_out(
                Speech::new(side.spoken(), None, SpokenBy::Reader),
                speech,
                effects,
            ),
            Self::Answered {
                front,
                verdict: Verdict::Right,
                ..
            } => {
                effects.log(format!("matched {}", front.text()));
                effects.play(tune(&[76, 83], Timbre::Bell, 130));
                effects.say(Message::new("say-joined"));
            }
            Self::Answered {
                front,
                answer,
                verdict,
            } => {
                effects.log(format!("missed {}", front.text()));
                effects.play(tune(&[55, 52], Timbre::Flute, 130));
                effects.say(heading_of(verdict));
                let letters = Vec::from_iter(answer.chars().map(String::from)).join(", ");
                effects.say(
                    Message::new("say-spelt")
                        .with("word", answer)
                        .with("letters", letters),
                );
            }
        }
    }
}

pub(super) fn heading_of(miss: Verdict) -> Message {
    Message::new(if miss == Verdict::Nearly {
        "spell-nearly"
    } else {
        "spell-wrong"
    })
}
