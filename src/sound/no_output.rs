//! The output of a build without sound.

use std::sync::mpsc::Receiver;

use super::Cue;

pub(super) fn play(_cues: &Receiver<Cue>) -> Result<(), &'static str> {
    Err("this build has no sound output")
}
