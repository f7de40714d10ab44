//! What can happen in the game, and how each thing is told.

use super::model::Card;
use crate::games::memory::deck::Side;
use crate::games::memory::event::{card_tune, read_out};
use crate::host::{Audience, Quote, Sayer, Speech, Tell, Tiding};
use crate::sound::{Timbre, tune};
use crate::toolkit::Message;

pub(super) enum Event<'a> {
    Chosen {
        card: Card,
        side: &'a Side,
        speech: Option<Speech>,
    },
    PutBack,
    /// `front` is that of the card that was chosen first.
    Joined {
        front: &'a Side,
        second: &'a Side,
        speech: Option<Speech>,
        is_right: bool,
    },
}

impl Tell for Event<'_> {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::Chosen { card, side, speech } => {
                audience.log(format!("chose {} {}", card.name(), side.text()));
                audience.play(match side {
                    Side::Tune(index) => card_tune(*index),
                    _ => tune(&[67], Timbre::Drum, 130),
                });
                let label = Quote::Label(format!("Card {}", card.name()));
                read_out(
                    Speech::new(Message::new("as-written"), Some(label), Sayer::Reader),
                    speech,
                    audience,
                );
            }
            Self::PutBack => audience.say(Message::new("say-put-back")),
            Self::Joined {
                front,
                second,
                speech,
                is_right,
            } => {
                let word = if is_right { "matched" } else { "missed" };
                audience.log(format!("{word} {}", front.text()));
                audience.play(match second {
                    Side::Tune(index) => card_tune(*index),
                    _ if is_right => tune(&[76, 83], Timbre::Bell, 130),
                    _ => tune(&[55, 52], Timbre::Flute, 130),
                });
                if let Some(speech) = speech {
                    audience.add(Tiding::Say(speech));
                }
                audience.say(Message::new(if is_right {
                    "say-joined"
                } else {
                    "say-not-joined"
                }));
            }
        }
    }
}
