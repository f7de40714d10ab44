//! macOS, through its `say` program.

use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::sound::speech::Utterance;

const PROGRAM: &str = "/usr/bin/say";
const USUAL_WORDS_A_MINUTE: f32 = 175.0;
/// The list begins with joke voices, so a plain one comes first where there is one.
const PLAIN_VOICES: [&str; 6] = ["Samantha", "Daniel", "Thomas", "Anna", "Mónica", "Luciana"];

pub(super) struct Voices {
    pub languages: Vec<String>,
    names: Vec<String>,
    speaking: Option<Child>,
}

impl Voices {
    pub(super) fn connect() -> io::Result<Self> {
        let listing = Command::new(PROGRAM).args(["-v", "?"]).output()?.stdout;
        // Each line is a name, a language, and a sample after a `#`.
        let voice = |line: &str| {
            let (name, language) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
            Some((name.trim_end().to_owned(), language.to_owned()))
        };
        let mut voices =
            Vec::from_iter(String::from_utf8_lossy(&listing).lines().filter_map(voice));
        voices.sort_by_key(|(name, _)| !PLAIN_VOICES.contains(&name.as_str()));
        let (names, languages): (Vec<_>, Vec<_>) = voices.into_iter().unzip();
        match names.is_empty() {
            true => Err(ErrorKind::Unsupported.into()),
            false => Ok(Self {
                languages,
                names,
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
            .args(["-v", &self.names[voice], "-r", &rate])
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
