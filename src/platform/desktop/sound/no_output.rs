//! The output of a build without sound.

use std::sync::mpsc::Receiver;

use super::Cue;
use super::speaker::{Outcome, Output};

/// It has no values, since it never opens.
pub(super) enum Device {}

impl Output for Device {
    fn open() -> Outcome<Self> {
        Err("this build has no sound output".into())
    }

    fn is_alive(&mut self) -> bool {
        match *self {}
    }

    fn play(&mut self, _first: Cue, _cues: &Receiver<Cue>) -> Outcome {
        match *self {}
    }
}
