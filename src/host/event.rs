//! The host's own events.

use super::{Audience, Quote, Tell, printable_text};
use crate::sound::{Cue, Note, Timbre};

const TEST_TONE: Cue = Cue::tone(Note::new(415.0, Timbre::Toy), 150);

pub(crate) enum Event {
    Opened(&'static str),
    Started {
        seed: u64,
        options: String,
    },
    Continued(&'static str),
    /// Empty for the unnamed player.
    PlayerChosen(String),
    /// What was sounding belongs to something that is no longer shown.
    Hushed,
    Paused,
    Resumed,
    Muted(bool),
    SoundTried,
    BestBeaten {
        name: String,
        score: u32,
    },
    Closing,
}

impl Tell for Event {
    fn tell(self, audience: &mut Audience) {
        match self {
            Self::Opened(game) => audience.log(format!("game {game}")),
            Self::Started { seed, options } => {
                audience.log(format!("seed {seed}"));
                audience.log(format!("options {options}").trim_end());
                audience.play([Cue::Silence]);
                audience.quote(Quote::Status);
            }
            Self::Continued(game) => audience.log(format!("continued {game}")),
            Self::PlayerChosen(name) => audience.log(format!("player {}", printable_text(&name))),
            Self::Hushed => audience.play([Cue::Silence]),
            Self::Paused => {
                audience.log("paused");
                audience.play([Cue::Silence]);
            }
            Self::Resumed => audience.log("resumed"),
            Self::Muted(true) => audience.log("sound off"),
            Self::Muted(false) => audience.log("sound on"),
            Self::SoundTried => audience.play([TEST_TONE]),
            Self::BestBeaten { name, score } => audience.log(format!("best {name} {score}")),
            Self::Closing => audience.log("closing"),
        }
    }
}
