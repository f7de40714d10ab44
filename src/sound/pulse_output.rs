//! Plays through PulseAudio, or PipeWire, which speaks its protocol. It needs no C library.

use std::error::Error;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::Cue;
use super::synth::Synth;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<i16>();
const BYTES_PER_MS: usize = RATE as usize / 1000 * SAMPLE_BYTES;
const LATENCY_BYTES: usize = 30 * BYTES_PER_MS;
/// The server loses the first two or three milliseconds after a flush, so they are silence.
const LEAD_BYTES: usize = 4 * BYTES_PER_MS;
/// Silence that pushes a tone's end out of the server before the stream is corked.
const TAIL_BYTES: usize = 4 * LATENCY_BYTES;
/// A Bluetooth speaker can take some seconds to wake. A server that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(5);

/// Plays until the cues end or the server fails. In silence the stream is corked and this thread sleeps.
pub(super) fn play(cues: &Receiver<Cue>) -> Outcome {
    let failed = |error: Box<dyn Error>| format!("the sound server does not answer ({error})");
    let socket =
        pulseaudio::socket_path_from_env().ok_or("found no PulseAudio or PipeWire server")?;
    let mut stream = UnixStream::connect(socket)
        .map_err(Box::from)
        .and_then(Stream::open)
        .map_err(failed)?;
    let mut synth = Synth::new(RATE);
    while let Ok(cue) = cues.recv() {
        std::iter::once(cue)
            .chain(cues.try_iter())
            .for_each(|cue| synth.cue(cue));
        if !synth.is_silent() {
            stream.play_until_silent(&mut synth, cues).map_err(failed)?;
        }
    }
    Ok(())
}

struct Stream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// Bytes that the server has asked for and not yet been given.
    owed: usize,
}

impl Stream {
    fn open(socket: UnixStream) -> Outcome<Self> {
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut stream = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
            channel: 0,
            owed: 0,
        };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // With no cookie, one of the right length still lets the server go by who we are.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = protocol::AuthParams {
            version: stream.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        stream.version = stream
            .ask::<protocol::AuthReply>(&Command::Auth(auth))?
            .version
            .min(stream.version);

        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"Simon");
        props.set(protocol::Prop::MediaName, c"Tones");
        props.set(protocol::Prop::MediaRole, c"game");
        stream.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props.clone()))?;

        let create = Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_BYTES as u32,
                minimum_request_length: 5 * BYTES_PER_MS as u32,
                ..BufferAttr::default()
            },
            flags: StreamFlags {
                start_corked: true,
                adjust_latency: true,
                ..StreamFlags::default()
            },
            props,
            ..Default::default()
        });
        let created = stream.ask::<protocol::CreatePlaybackStreamReply>(&create)?;
        Ok(Self {
            channel: created.channel,
            owed: created.requested_bytes as usize,
            ..stream
        })
    }

    fn play_until_silent(&mut self, synth: &mut Synth, cues: &Receiver<Cue>) -> Outcome {
        // Or the silence left in the server's buffer would play first.
        self.send(&Command::FlushPlaybackStream(self.channel))?;
        self.cork(false)?;
        let (mut lead, mut tail) = (LEAD_BYTES, 0);
        while tail < TAIL_BYTES {
            let mut bytes = vec![0; self.await_request()?];
            cues.try_iter().for_each(|cue| synth.cue(cue));
            tail = if synth.is_silent() {
                tail + bytes.len()
            } else {
                0
            };
            let skipped = lead.min(bytes.len());
            lead -= skipped;
            for sample in bytes[skipped..].chunks_exact_mut(SAMPLE_BYTES) {
                sample.copy_from_slice(
                    &((synth.sample() * f32::from(i16::MAX)) as i16).to_le_bytes(),
                );
            }
            protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0)?;
        }
        self.cork(true)
    }

    /// How many bytes to send next.
    fn await_request(&mut self) -> Outcome<usize> {
        while self.owed < SAMPLE_BYTES {
            // Each message is read whole, so one that cannot be parsed, such as news of headphones, is just skipped.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = Vec::new();
            self.socket
                .by_ref()
                .take(length.into())
                .read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => self.owed += request.length as usize,
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err("it closed the stream".into());
                }
                _ => {}
            }
        }
        let bytes = (self.owed - self.owed % SAMPLE_BYTES).min(LATENCY_BYTES);
        self.owed -= bytes;
        Ok(bytes)
    }

    fn cork(&mut self, cork: bool) -> Outcome {
        self.send(&Command::CorkPlaybackStream(protocol::CorkStreamParams {
            channel: self.channel,
            cork,
        }))
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Outcome<Reply> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn send(&mut self, command: &Command) -> Outcome {
        Ok(protocol::write_command_message(
            self.socket.get_mut(),
            0,
            command,
            self.version,
        )?)
    }
}
