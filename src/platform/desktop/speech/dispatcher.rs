//! Speech Dispatcher, through its socket and its protocol of plain lines, SSIP.

use crate::sound::voices::VoiceInfo;
use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::sound::speech::Utterance;

/// A server that has only just started loads its voices before it answers.
const PATIENCE: Duration = Duration::from_secs(5);
const OPENING: [&str; 5] = [
    "SET SELF CLIENT_NAME user:simon:main",
    "SET SELF SSML_MODE off",
    "SET SELF PRIORITY message",
    "SET SELF NOTIFICATION end on",
    "SET SELF NOTIFICATION cancel on",
];

pub(super) struct Voices {
    pub listed: Vec<VoiceInfo>,
    socket: BufReader<UnixStream>,
    /// As much of a line as has come.
    line: Vec<u8>,
    /// The server's number for the phrase that is being said.
    awaited: Option<String>,
}

impl Voices {
    pub(super) fn connect() -> io::Result<Self> {
        let socket = open_socket()?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut voices = Self {
            listed: Vec::new(),
            socket: BufReader::new(socket),
            line: Vec::new(),
            awaited: None,
        };
        for command in OPENING {
            voices.ask(command)?;
        }
        // Each line is a name, a language and a variant.
        let listed = voices.ask("LIST SYNTHESIS_VOICES")?;
        let languages = listed.iter().filter_map(|line| line.split('\t').nth(1));
        // With no synthesiser, the server has one stand-in for a voice.
        let real =
            BTreeSet::from_iter(languages.filter(|language| !["", "none"].contains(language)));
        voices.listed = real.into_iter().map(VoiceInfo::of_tag).collect();
        match voices.listed.is_empty() {
            true => Err(ErrorKind::Unsupported.into()),
            false => Ok(voices),
        }
    }

    pub(super) fn begin(
        &mut self,
        text: &str,
        voice: usize,
        utterance: &Utterance,
    ) -> io::Result<()> {
        // Both scales go from -100 to 100.
        let rate = (utterance.rate.log2() * 60.0).round();
        let volume = (utterance.volume * 200.0 - 100.0).round();
        self.ask(&format!("SET SELF LANGUAGE {}", self.listed[voice].tag))?;
        self.ask(&format!("SET SELF RATE {}", rate as i32))?;
        self.ask(&format!("SET SELF VOLUME {}", volume as i32))?;
        self.ask("SPEAK")?;
        // A line that is one dot ends the text, and commands would follow. After a space, none is.
        self.awaited = self.ask(&format!(" {text}\r\n."))?.pop();
        Ok(())
    }

    pub(super) fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        match self.read_line(time) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(false),
            // Only ends and cancellations are reported, and each begins with the phrase's number.
            line => Ok(line?.get(4..) == self.awaited.as_deref()),
        }
    }

    pub(super) fn stop(&mut self) -> io::Result<()> {
        self.ask("CANCEL SELF").map(drop)
    }

    /// Gives the lines of the answer before its last, without their codes.
    fn ask(&mut self, command: &str) -> io::Result<Vec<String>> {
        self.socket
            .get_mut()
            .write_all(format!("{command}\r\n").as_bytes())?;
        let mut lines = Vec::new();
        loop {
            let line = self.read_line(PATIENCE)?;
            match line.as_bytes() {
                // News of an earlier phrase.
                [b'7', ..] => {}
                [b'2', _, _, b'-', ..] => lines.push(line[4..].to_owned()),
                [b'2', ..] => return Ok(lines),
                _ => return Err(io::Error::other(line)),
            }
        }
    }

    fn read_line(&mut self, patience: Duration) -> io::Result<String> {
        self.socket.get_ref().set_read_timeout(Some(patience))?;
        if self.socket.read_until(b'\n', &mut self.line)? == 0 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let line = std::mem::take(&mut self.line);
        Ok(String::from_utf8_lossy(&line).trim_end().to_owned())
    }
}

/// The usual server is started by the first program that needs it.
fn open_socket() -> io::Result<UnixStream> {
    let address = std::env::var("SPEECHD_ADDRESS").unwrap_or_default();
    if let Some(path) = address.strip_prefix("unix_socket:") {
        return UnixStream::connect(path);
    }
    let folder: PathBuf = dirs::runtime_dir()
        .or_else(dirs::cache_dir)
        .ok_or(ErrorKind::NotFound)?;
    let path = folder.join("speech-dispatcher/speechd.sock");
    UnixStream::connect(&path).or_else(|_| {
        start_server(&path)?;
        UnixStream::connect(&path)
    })
}

/// It returns once the server listens.
fn start_server(socket: &Path) -> io::Result<()> {
    let mut command = Command::new("speech-dispatcher");
    command
        .args([
            "--spawn",
            "--communication-method",
            "unix_socket",
            "--socket-path",
        ])
        .arg(socket);
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command.status().map(drop)
}
