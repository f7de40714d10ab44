//! A game is its options, its seed and its timed actions. These give it again, exactly.

use super::{GameTime, Options};

#[derive(Clone)]
pub(crate) struct Recording {
    pub options: Options,
    pub seed: u64,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub time: GameTime,
    pub input: StepInput,
}

/// All that a model can be told from outside. An action is in the game's own words: `pad 3`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StepInput {
    Press(String),
    Release(String),
    Interrupt,
}
