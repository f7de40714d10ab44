//! What can happen in the game, and how each thing is told.

use super::model::Card;
use crate::decks::Side;
use crate::games::memory::event::{card_tune, read_out};
use crate::host::{Effect, Effects, GameEvent, Quote, Speech, SpokenBy};
use crate::sound::{Timbre, tune};
use crate::toolkit::Message;

pub(super) enum Event<'a> {
    Chosen {
        card: Card,
        side: &'a Side,
        speech: Option<Speech>,
    },
    PutBack,
    AlsoRight {
        front: &'a Side,
    },
    /// `front` is that of the card that was chosen first.
    Joined {
        front: &'a Side,
        second: &'a Side,
        speech: Option<Speech>,
        is_right: bool,
    },
}

impl GameEvent for Event<'_> {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::Chosen { card, side, speech } => {
                effects.log(format!("chose {} {}", card.name(), side.text()));
                effects.play(match side {
                    Side::Tune(index) => card_tune(*index),
                    _ => tune(&[67], Timbre::Drum, 130),
                });
                let label = Quote::Label(format!("Card {}", card.name()));
                read_out(
                    Speech::new(Message::new("as-written"), Some(label), SpokenBy::Reader),
                    speech,
                    effects,
                );
            }
            Self::AlsoRight { front } => {
                effects.log(format!("also right {}", front.text()));
                effects.say(Message::new("memory-also-right"));
            }
            Self::PutBack => effects.say(Message::new("say-put-back")),
            Self::Joined {
                front,
                second,
                speech,
                is_right,
            } => {
                let word = if is_right { "matched" } else { "missed" };
                effects.log(format!("{word} {}", front.text()));
                effects.play(match second {
                    Side::Tune(index) => card_tune(*index),
                    _ if is_right => tune(&[76, 83], Timbre::Bell, 130),
                    _ => tune(&[55, 52], Timbre::Flute, 130),
                });
                if let Some(speech) = speech {
                    effects.add(Effect::Say(speech));
                }
                effects.say(Message::new(if is_right {
                    "say-joined"
                } else {
                    "say-not-joined"
                }));
            }
        }
    }
}
