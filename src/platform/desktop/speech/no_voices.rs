//! WebAssembly has no desktop, and so none of its voices.

use crate::sound::voices::VoiceInfo;
use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::time::Duration;

use crate::sound::speech::Utterance;

pub(super) struct Voices {
    pub listed: Vec<VoiceInfo>,
    never: Infallible,
}

impl Voices {
    pub(super) fn connect() -> io::Result<Self> {
        Err(ErrorKind::Unsupported.into())
    }

    pub(super) fn begin(&mut self, _: &str, _: usize, _: &Utterance) -> io::Result<()> {
        match self.never {}
    }

    pub(super) fn ends_within(&mut self, _: Duration) -> io::Result<bool> {
        match self.never {}
    }

    pub(super) fn stop(&mut self) -> io::Result<()> {
        match self.never {}
    }
}
