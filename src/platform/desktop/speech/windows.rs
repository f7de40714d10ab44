//! Windows, through the `tts` crate.

use crate::sound::voices::VoiceInfo;
use std::io::{self, ErrorKind};
use std::time::Duration;

use tts::{Tts, Voice};

use crate::sound::speech::Utterance;

pub(super) struct Voices {
    pub listed: Vec<VoiceInfo>,
    all: Vec<Voice>,
    tts: Tts,
}

impl Voices {
    pub(super) fn connect() -> io::Result<Self> {
        let tts = Tts::default().map_err(failure)?;
        let all = tts.voices().map_err(failure)?;
        let listed = all
            .iter()
            .map(|voice| VoiceInfo::of_tag(voice.language().to_string()))
            .collect();
        match all.is_empty() {
            true => Err(ErrorKind::Unsupported.into()),
            false => Ok(Self { listed, all, tts }),
        }
    }

    pub(super) fn begin(
        &mut self,
        text: &str,
        voice: usize,
        utterance: &Utterance,
    ) -> io::Result<()> {
        self.tts.set_voice(&self.all[voice]).map_err(failure)?;
        self.tts.set_rate(utterance.rate).map_err(failure)?;
        self.tts.set_volume(utterance.volume).map_err(failure)?;
        self.tts.speak(text, true).map(drop).map_err(failure)
    }

    pub(super) fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        std::thread::sleep(time);
        Ok(!self.tts.is_speaking().map_err(failure)?)
    }

    pub(super) fn stop(&mut self) -> io::Result<()> {
        self.tts.stop().map(drop).map_err(failure)
    }
}

fn failure(error: tts::Error) -> io::Error {
    io::Error::other(error.to_string())
}
