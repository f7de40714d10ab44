//! The arcade's options, and the rules that they choose.

use crate::host::{Flag, Kind, OptionSpec, Options};
use crate::toolkit::Message;

pub(super) const VARIANT: OptionSpec = OptionSpec {
    key: "game",
    id: "Game",
    flag: Flag::Long("N"),
    kind: Kind::Choice(&["1", "2", "3"]),
    default: "1",
    names_score: true,
};

pub(super) const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    id: "Level",
    flag: Flag::Long("N"),
    kind: Kind::Choice(&["1", "2", "3", "4", "endless"]),
    default: "endless",
    names_score: true,
};

const PLAYERS: OptionSpec = OptionSpec {
    key: "players",
    id: "Players",
    flag: Flag::Long("N"),
    kind: Kind::Number { least: 1, most: 4 },
    default: "1",
    names_score: true,
};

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
    pub(super) fn of(options: &Options) -> Self {
        Self {
            variant: match options.get(VARIANT.key) {
                "2" => Variant::PlayerAdds,
                "3" => Variant::ChooseYourColour,
                _ => Variant::SimonSays,
            },
            level: options.get(LEVEL.key).parse().ok(),
            players: options.number(PLAYERS.key) as usize,
            is_reversed: options.is_on(REVERSE.key),
            is_sound_only: options.is_on(SOUND_ONLY.key),
        }
    }

    pub(super) fn goal(self) -> Option<usize> {
        self.level.map(|level| GOALS[level - 1])
    }
}

/// Refuses a combination that makes no sense.
pub(super) fn check(options: &Options) -> Result<(), Message> {
    let rules = Rules::of(options);
    let reason = match rules.variant {
        Variant::SimonSays | Variant::ChooseYourColour if rules.players > 1 => {
            "arcade-players-need-game-2"
        }
        Variant::PlayerAdds if rules.is_reversed || rules.is_sound_only => {
            "arcade-game-2-has-no-playback"
        }
        Variant::ChooseYourColour if rules.level.is_some() => "arcade-game-3-has-no-level",
        _ => return Ok(()),
    };
    Err(Message::new(reason))
}
