//! The host's own events.

use std::time::Duration;

use crate::host::{Effects, GameEvent, Quote};
use crate::sound::{Cue, Note, Timbre, tune};
use crate::toolkit::printable_text;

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
    /// A small child has won.
    Rewarded,
    BestBeaten {
        name: String,
        score: u32,
    },
    Closing,
}

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::Opened(game) => effects.log(format!("game {game}")),
            Self::Started { seed, options } => {
                effects.log(format!("seed {seed}"));
                effects.log(format!("options {options}").trim_end());
                effects.play([Cue::Silence]);
                effects.quote(Quote::Status);
            }
            Self::Continued(game) => effects.log(format!("continued {game}")),
            Self::PlayerChosen(name) => effects.log(format!("player {}", printable_text(&name))),
            Self::Hushed => effects.play([Cue::Silence]),
            Self::Paused => {
                effects.log("paused");
                effects.play([Cue::Silence]);
            }
            Self::Resumed => effects.log("resumed"),
            Self::Muted(true) => effects.log("sound off"),
            Self::Muted(false) => effects.log("sound on"),
            Self::SoundTried => effects.play([TEST_TONE]),
            Self::Rewarded => effects.play(reward()),
            Self::BestBeaten { name, score } => effects.log(format!("best {name} {score}")),
            Self::Closing => effects.log("closing"),
        }
    }
}

/// It follows whatever the game itself plays at a win.
fn reward() -> Vec<Cue> {
    const WAIT: Duration = Duration::from_millis(500);
    let mut cues = tune(&[79, 84, 88, 91, 88, 91, 96], Timbre::Bell, 130);
    for cue in &mut cues {
        if let Cue::Play { delay, .. } = cue {
            *delay += WAIT;
        }
    }
    cues
}
