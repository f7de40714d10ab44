//! macOS, through its `say` program.

use crate::sound::voices::VoiceInfo;
use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::sound::speech::Utterance;

const PROGRAM: &str = "/usr/bin/say";
const USUAL_WORDS_A_MINUTE: f32 = 175.0;

pub(super) struct Voices {
    pub listed: Vec<VoiceInfo>,

    speaking: Option<Child>,
}

impl Voices {
    pub(super) fn connect() -> io::Result<Self> {
        let listing = Command::new(PROGRAM).args(["-v", "?"]).output()?.stdout;
        // Each line is a name, a language, and a sample after a `#`.
        let voice = |line: &str| {
            let (name, language) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
            Some(VoiceInfo {
                name: name.trim_end().to_owned(),
                ..VoiceInfo::of_tag(language)
            })
        };
        let listed = Vec::from_iter(String::from_utf8_lossy(&listing).lines().filter_map(voice));
        match listed.is_empty() {
            true => Err(ErrorKind::Unsupported.into()),
            false => Ok(Self {
                listed,
                speaking: None,
            }),
        }
    }

    /// The text goes in by a pipe, where it cannot be taken for a flag.
    pub(super) fn begin(
        &mut self,
        text: &str,
        voice: usize,
        utterance: &Utterance,
    ) -> io::Result<()> {
        let rate = (USUAL_WORDS_A_MINUTE * utterance.rate).round().to_string();
        let mut command = Command::new(PROGRAM);
        command
            .args(["-v", &self.listed[voice].name, "-r", &rate])
            .stdin(Stdio::piped());
        let child = self.speaking.insert(command.spawn()?);
        let mut input = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        write!(input, "[[volm {:.2}]] {text}", utterance.volume)
    }

    pub(super) fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        std::thread::sleep(time);
        match &mut self.speaking {
            Some(child) => Ok(child.try_wait()?.is_some()),
            None => Ok(true),
        }
    }

    pub(super) fn stop(&mut self) -> io::Result<()> {
        match self.speaking.take() {
            Some(mut child) => child.kill().and_then(|()| child.wait().map(drop)),
            None => Ok(()),
        }
    }
}
