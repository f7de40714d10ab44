//! What can happen in a turn, and how each thing is told.

use std::time::Duration;

use super::Pad;
use crate::host::{Effect, Effects, GameEvent, Quote};
use crate::sound::{Cue, Note};
use crate::toolkit::Message;

/// A tone that began and ended with a briefer light would not be heard, so it gets its own length.
const BRIEFEST_TONE: Duration = Duration::from_millis(20);
const OWN_TONE_MS: u64 = 100;

pub(super) enum Event {
    PlaybackBegan(Vec<Pad>),
    PadLit(Signal),
    PadDarkened(Pad),
    ListeningBegan,
    PressCounted(Signal),
    TurnJudged {
        is_correct: bool,
    },
    /// A playback has been broken off and shown again too often for the game to count.
    SeenTooOften,
}

impl GameEvent for Event {
    fn add_effects(self, effects: &mut Effects) {
        match self {
            Self::PlaybackBegan(pads) => effects.log(format!("sequence {}", numbers(&pads))),
            Self::PadLit(signal) => {
                signal.add_effects_as("lit", effects);
                effects.quote(colour_of(signal.pad));
            }
            Self::PadDarkened(pad) => effects.play([Cue::Release { channel: pad }]),
            Self::ListeningBegan => effects.say(Message::new("say-your-turn")),
            Self::PressCounted(signal) => signal.add_effects_as("pressed", effects),
            Self::TurnJudged { is_correct: true } => effects.log("result correct"),
            Self::TurnJudged { is_correct: false } => effects.log("result incorrect"),
            Self::SeenTooOften => effects.add(Effect::BecamePractice),
        }
    }
}

/// A pad's light and tone.
#[derive(Clone, Copy)]
pub(in crate::games) struct Signal {
    pub pad: Pad,
    pub note: Note,
    /// The least time for which it is lit.
    pub length: Duration,
}

impl Signal {
    /// Logs `word` and the pad's number, and begins the tone.
    pub(in crate::games) fn add_effects_as(self, word: &str, effects: &mut Effects) {
        let Self { pad, note, length } = self;
        effects.log(format!("{word} {}", pad + 1));
        match length < BRIEFEST_TONE {
            true => effects.play([Cue::tone(note, OWN_TONE_MS)]),
            false => effects.play([Cue::Hold { channel: pad, note }]),
        }
    }
}

/// A pad's label begins with its colour.
pub(in crate::games) fn colour_of(pad: Pad) -> Quote {
    Quote::LabelStart(format!("Pad {}", pad + 1))
}

/// As people count them: `4 2 2`.
pub(in crate::games) fn numbers(pads: &[Pad]) -> String {
    let numbers: Vec<String> = pads.iter().map(|pad| (pad + 1).to_string()).collect();
    numbers.join(" ")
}
