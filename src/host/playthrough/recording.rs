//! A game is its options, its seed and its timed actions. These give it again, exactly.

use crate::host::{GameTime, KeyRepeat, Options, Outcome};

#[derive(Clone)]
pub(crate) struct Recording {
    pub options: Options,
    pub seed: u64,
    /// The player chose the seed, or the one that it came from, so the game is practice.
    pub has_known_seed: bool,
    /// The pairs that a game of cards was dealt.
    pub setup: Option<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub time: GameTime,
    pub input: StepInput,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press,
    Release,
    /// A press that only shows something, and so is no move.
    Show,
}

/// All that a model can be told from outside.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StepInput {
    /// With the action in the game's own words.
    Act(Gesture, String),
    Interrupt,
    /// They have been turned on or off.
    TimeLimits(bool),
    /// The player's settings for it have changed.
    KeyRepeat(KeyRepeat),
    /// The game has run until now.
    Wait,
    /// The model finished here. A replay must do the same.
    Result(Outcome, u32),
}

impl Recording {
    pub(crate) fn new(options: Options, seed: u64, has_known_seed: bool) -> Self {
        Self {
            options,
            seed,
            has_known_seed,
            setup: None,
            steps: Vec::new(),
        }
    }

    /// The same game, before anything has happened in it.
    pub(crate) fn beginning(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            ..Self::new(self.options.clone(), self.seed, self.has_known_seed)
        }
    }

    pub(crate) fn results(&self) -> Vec<&Step> {
        let is_result = |step: &&Step| matches!(step.input, StepInput::Result(..));
        self.steps.iter().filter(is_result).collect()
    }
}
