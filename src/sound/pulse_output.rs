//! Plays through PulseAudio, or PipeWire, which speaks its protocol. It needs no C library.

use std::error::Error;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Props};

use super::speaker::{Outcome, Output};
use super::synth::Synth;
use super::{Cue, pulse_address};

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<i16>();
const BYTES_PER_MS: usize = RATE as usize / 1000 * SAMPLE_BYTES;
const LATENCY_BYTES: usize = 30 * BYTES_PER_MS;
const REQUEST_BYTES: usize = 5 * BYTES_PER_MS;
/// The server loses the first two or three milliseconds after a flush, so they are silence.
const LEAD_BYTES: usize = 4 * BYTES_PER_MS;
/// Silence that pushes a tone's end out of the server before the stream is corked.
const TAIL_BYTES: usize = 4 * LATENCY_BYTES;
/// A Bluetooth speaker can take some seconds to wake. A server that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(5);
const COOKIE_BYTES: usize = 256;

/// A stream to the server. In silence it is corked, and then neither side wakes.
pub(super) struct Device {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// Bytes that the server has asked for and not yet been given.
    owed: usize,
}

impl Output for Device {
    fn open() -> Outcome<Self> {
        let mut sockets = pulse_address::sockets().into_iter();
        let socket = sockets.find_map(|path| UnixStream::connect(path).ok());
        let socket = socket.ok_or("found no PulseAudio or PipeWire server")?;
        Self::start_stream(socket).map_err(explain)
    }

    /// Reads what the server said during the silence, which may have been its farewell.
    fn is_alive(&mut self) -> bool {
        loop {
            match self.has_message() {
                Ok(false) => return true,
                Ok(true) if self.read_message().is_ok() => {}
                _ => return false,
            }
        }
    }

    fn play(&mut self, first: Cue, cues: &Receiver<Cue>) -> Outcome {
        let mut synth = Synth::new(RATE);
        synth.cue(first);
        self.play_until_silent(&mut synth, cues).map_err(explain)
    }
}

impl Device {
    fn start_stream(socket: UnixStream) -> Outcome<Self> {
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut device = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
            channel: 0,
            owed: 0,
        };
        let welcome: protocol::AuthReply = device.ask(&authentication())?;
        device.version = welcome.version.min(device.version);
        device.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties()))?;
        let stream: protocol::CreatePlaybackStreamReply = device.ask(&stream_creation())?;
        device.channel = stream.channel;
        device.owed = stream.requested_bytes as usize;
        Ok(device)
    }

    fn play_until_silent(&mut self, synth: &mut Synth, cues: &Receiver<Cue>) -> Outcome {
        // Or the silence left in the server's buffer would play first.
        self.send(&Command::FlushPlaybackStream(self.channel))?;
        self.cork(false)?;
        let mut lead = LEAD_BYTES;
        let mut tail = 0;
        while tail < TAIL_BYTES {
            let mut bytes = vec![0; self.await_request()?];
            for cue in cues.try_iter() {
                synth.cue(cue);
            }
            tail = match synth.is_silent() {
                true => tail + bytes.len(),
                false => 0,
            };
            let skipped = lead.min(bytes.len());
            lead -= skipped;
            for place in bytes[skipped..].chunks_exact_mut(SAMPLE_BYTES) {
                let sample = (synth.sample() * f32::from(i16::MAX)) as i16;
                place.copy_from_slice(&sample.to_le_bytes());
            }
            protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0)?;
        }
        self.cork(true)
    }

    /// How many bytes to send next.
    fn await_request(&mut self) -> Outcome<usize> {
        while self.owed < SAMPLE_BYTES {
            self.read_message()?;
        }
        let whole_samples = self.owed - self.owed % SAMPLE_BYTES;
        let bytes = whole_samples.min(LATENCY_BYTES);
        self.owed -= bytes;
        Ok(bytes)
    }

    /// It does not wait. The end of the connection counts as a message, which then fails to read.
    fn has_message(&mut self) -> Outcome<bool> {
        self.socket.get_ref().set_nonblocking(true)?;
        let waiting = match self.socket.fill_buf() {
            Err(error) => error.kind() != ErrorKind::WouldBlock,
            Ok(_) => true,
        };
        self.socket.get_ref().set_nonblocking(false)?;
        Ok(waiting)
    }

    /// A message is read whole, so that one we cannot parse, such as news of headphones, is skipped.
    fn read_message(&mut self) -> Outcome {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = Vec::new();
        let mut body = self.socket.by_ref().take(length.into());
        body.read_to_end(&mut message)?;
        match Command::read_tag_prefixed(&mut &message[..], self.version) {
            Ok((_, Command::Request(request))) => self.owed += request.length as usize,
            Ok((_, Command::PlaybackStreamKilled(_))) => return Err("it closed the stream".into()),
            _ => {}
        }
        Ok(())
    }

    fn cork(&mut self, cork: bool) -> Outcome {
        let channel = self.channel;
        let parameters = protocol::CorkStreamParams { channel, cork };
        self.send(&Command::CorkPlaybackStream(parameters))
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Outcome<Reply> {
        self.send(command)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    fn send(&mut self, command: &Command) -> Outcome {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(())
    }
}

fn explain(error: Box<dyn Error>) -> Box<dyn Error> {
    format!("the sound server does not answer ({error})").into()
}

fn authentication() -> Command {
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    Command::Auth(protocol::AuthParams {
        version: protocol::MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        // With no cookie, one of the right length still lets the server go by who we are.
        cookie: cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]),
    })
}

fn properties() -> Props {
    let mut properties = Props::new();
    properties.set(protocol::Prop::ApplicationName, c"Simon");
    properties.set(protocol::Prop::MediaName, c"Tones");
    properties.set(protocol::Prop::MediaRole, c"game");
    properties
}

fn stream_creation() -> Command {
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_BYTES as u32,
            minimum_request_length: REQUEST_BYTES as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            start_corked: true,
            adjust_latency: true,
            ..StreamFlags::default()
        },
        props: properties(),
        ..Default::default()
    })
}
