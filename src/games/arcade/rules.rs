//! The arcade's options, and the rules that they choose.

use crate::host::{Flag, Kind, OptionSpec, Options};
use crate::toolkit::Message;

pub(super) const VARIANT: OptionSpec = OptionSpec::new(
    "game",
    "Game",
    Flag::Long("N"),
    Kind::Choice(&["1", "2", "3"]),
    "1",
);

pub(super) const LEVEL: OptionSpec = OptionSpec::new(
    "level",
    "Level",
    Flag::Long("N"),
    Kind::Choice(&["1", "2", "3", "4", "endless"]),
    "endless",
);

const PLAYERS: OptionSpec = OptionSpec::new(
    "players",
    "Players",
    Flag::Long("N"),
    Kind::Number { least: 1, most: 4 },
    "1",
);

const REVERSE: OptionSpec = OptionSpec::switch("reverse", "Reverse");
const SOUND_ONLY: OptionSpec = OptionSpec::switch("sound-only", "Sound only");

pub(super) const OPTIONS: &[OptionSpec] = &[VARIANT, LEVEL, PLAYERS, REVERSE, SOUND_ONLY];

/// The signals that win, at each skill level.
const GOALS: [usize; 4] = [8, 14, 20, 31];

/// The toy's three games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Variant {
    SimonSays,
    PlayerAdds,
    ChooseYourColour,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub variant: Variant,
    /// From 1. With none, the game has no end.
    pub level: Option<usize>,
    pub players: usize,
    pub is_reversed: bool,
    pub is_sound_only: bool,
}

impl Rules {
    /// It refuses a combination that makes no sense.
    pub(super) fn chosen_by(given: &Options) -> Result<Self, Message> {
        let rules = Self {
            variant: match given.count(&VARIANT) {
                2 => Variant::PlayerAdds,
                3 => Variant::ChooseYourColour,
                _ => Variant::SimonSays,
            },
            level: given.number(&LEVEL),
            players: given.count(&PLAYERS),
            is_reversed: given.is_on(&REVERSE),
            is_sound_only: given.is_on(&SOUND_ONLY),
        };
        let reason = match rules.variant {
            Variant::SimonSays | Variant::ChooseYourColour if rules.players > 1 => {
                "arcade-players-need-game-2"
            }
            Variant::PlayerAdds if rules.is_reversed || rules.is_sound_only => {
                "arcade-game-2-has-no-playback"
            }
            Variant::ChooseYourColour if rules.level.is_some() => "arcade-game-3-has-no-level",
            _ => return Ok(rules),
        };
        Err(Message::new(reason))
    }

    pub(super) fn goal(self) -> Option<usize> {
        self.level.map(|level| GOALS[level - 1])
    }
}
