//! Plays through PulseAudio, or PipeWire, which speaks its protocol. It needs no C library.

use std::error::Error;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Props};

use super::queue::Queue;
use super::speaker::{Outcome, Output};
use super::{Cue, pulse_address};

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<i16>();
const SAMPLES_A_MS: usize = RATE as usize / 1000;
/// What waits in the server. Cues rewrite it, so its length delays nothing.
const QUEUE_SAMPLES: usize = 50 * SAMPLES_A_MS;
/// What the server takes from the queue at a time.
const BLOCK_SAMPLES: usize = 4 * SAMPLES_A_MS;
/// The server loses the first two or three milliseconds after a flush, so they are silence.
const LEAD_SAMPLES: usize = 3 * SAMPLES_A_MS;
/// Silence that pushes a tone's end out of the server before the stream is corked.
const TAIL_SAMPLES: usize = 90 * SAMPLES_A_MS;
const BETWEEN_TOP_UPS: Duration = Duration::from_millis(10);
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
    /// The sizes of the queue and of a block, as the server has granted them.
    granted: BufferAttr,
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
        self.read_waiting_messages().is_ok()
    }

    fn play(&mut self, first: Cue, cues: &Receiver<Cue>) -> Outcome {
        self.play_until_silent(first, cues).map_err(explain)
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
            granted: BufferAttr::default(),
        };
        let welcome: protocol::AuthReply = device.ask(&authentication())?;
        device.version = welcome.version.min(device.version);
        device.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties()))?;
        let stream: protocol::CreatePlaybackStreamReply = device.ask(&stream_creation())?;
        device.channel = stream.channel;
        device.granted = stream.buffer_attr;
        device.owed = stream.requested_bytes as usize;
        Ok(device)
    }

    fn play_until_silent(&mut self, first: Cue, cues: &Receiver<Cue>) -> Outcome {
        let mut queue = self.begin(first)?;
        let mut last_request = Instant::now();
        while !queue.has_been_silent_for(TAIL_SAMPLES) {
            let cue = match cues.recv_timeout(BETWEEN_TOP_UPS) {
                Err(RecvTimeoutError::Disconnected) => break,
                received => received.ok(),
            };
            self.read_waiting_messages()?;
            queue.settle(self.unplayed_samples());
            if let Some(cue) = cue {
                let again = queue.cue(std::iter::once(cue).chain(cues.try_iter()));
                self.write(&again, again.len())?;
            }
            let wanted = self.take_owed_samples();
            if wanted > 0 {
                self.write(&queue.extend(wanted), 0)?;
                last_request = Instant::now();
            } else if last_request.elapsed() > PATIENCE {
                return Err("it takes no sound".into());
            }
        }
        self.cork(true)
    }

    /// Fills the queue while the stream is still corked, and then lets it play.
    fn begin(&mut self, first: Cue) -> Outcome<Queue> {
        // Or the silence left in the server's buffer would play first.
        self.send(&Command::FlushPlaybackStream(self.channel))?;
        let length = self.granted.target_length as usize / SAMPLE_BYTES;
        while self.owed < length * SAMPLE_BYTES / 2 {
            self.read_message()?;
        }
        let mut queue = Queue::new(RATE);
        queue.cue(std::iter::once(first));
        let mut samples = vec![0; LEAD_SAMPLES];
        samples.extend(queue.extend(self.take_owed_samples().saturating_sub(LEAD_SAMPLES)));
        self.write(&samples, 0)?;
        self.cork(false)?;
        Ok(queue)
    }

    /// The server asks for what it has played, a block at a time. So it may be one block further.
    fn unplayed_samples(&self) -> usize {
        let played = self.owed + self.granted.minimum_request_length as usize;
        (self.granted.target_length as usize).saturating_sub(played) / SAMPLE_BYTES
    }

    fn take_owed_samples(&mut self) -> usize {
        let samples = (self.owed / SAMPLE_BYTES).min(RATE as usize);
        self.owed -= samples * SAMPLE_BYTES;
        samples
    }

    /// It begins `back` samples before the end of what was sent.
    fn write(&mut self, samples: &[i16], back: usize) -> Outcome {
        if samples.is_empty() {
            return Ok(());
        }
        let bytes: Vec<u8> = samples
            .iter()
            .flat_map(|sample| sample.to_le_bytes())
            .collect();
        // The offset is signed, though the crate's type is not.
        let offset = -((back * SAMPLE_BYTES) as i64);
        protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, offset as u64)?;
        Ok(())
    }

    fn read_waiting_messages(&mut self) -> Outcome {
        while self.has_message()? {
            self.read_message()?;
        }
        Ok(())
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
            Ok((_, Command::PlaybackStreamMoved(moved))) => self.granted = moved.buffer_attr,
            Ok((_, Command::PlaybackBufferAttrChanged(change))) => {
                self.granted = change.buffer_attr
            }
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
            target_length: (QUEUE_SAMPLES * SAMPLE_BYTES) as u32,
            minimum_request_length: (BLOCK_SAMPLES * SAMPLE_BYTES) as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            start_corked: true,
            // The device's own buffer is then one block, and the rest stays in the queue.
            early_requests: true,
            ..StreamFlags::default()
        },
        props: properties(),
        ..Default::default()
    })
}
