//! Plays through WASAPI on Windows and Core Audio on macOS. Both take `f32` samples.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Cue;
use super::speaker::{Outcome, Output};
use crate::sound::synth::Synth;

/// How long the stream runs on in silence, so that a tone's end leaves the device before the pause.
const TAIL: Duration = Duration::from_millis(200);

pub(super) struct Device {
    stream: cpal::Stream,
    /// The system's own sound thread takes the samples from it.
    synth: Arc<Mutex<Synth>>,
    /// Unplugged headphones arrive here, as `StreamInvalidated`.
    failures: Receiver<cpal::Error>,
}

impl Output for Device {
    fn open() -> Outcome<Self> {
        let device = find_device().ok_or("found no sound device")?;
        let config: cpal::StreamConfig = device.default_output_config()?.into();
        let channels = usize::from(config.channels).max(1);
        let synth = Arc::new(Mutex::new(Synth::new(config.sample_rate)));

        let source = Arc::clone(&synth);
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut synth = lock(&source);
            for frame in samples.chunks_mut(channels) {
                frame.fill(synth.sample());
            }
        };
        let (report, failures) = mpsc::sync_channel(1);
        let on_error = move |error: cpal::Error| {
            if !is_harmless(&error) {
                report.try_send(error).ok();
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, None)?;
        Ok(Self {
            stream,
            synth,
            failures,
        })
    }

    fn is_alive(&mut self) -> bool {
        self.failures.try_recv().is_err()
    }

    fn play(&mut self, first: Cue, cues: &Receiver<Cue>) -> Outcome {
        lock(&self.synth).cue(first);
        self.stream.play()?;
        loop {
            let was_silent = lock(&self.synth).is_silent();
            match cues.recv_timeout(TAIL) {
                Ok(cue) => lock(&self.synth).cue(cue),
                Err(RecvTimeoutError::Timeout) if !was_silent => {}
                Err(_) => break,
            }
            if let Ok(error) = self.failures.try_recv() {
                return Err(error.into());
            }
        }
        Ok(self.stream.pause()?)
    }
}

/// cpal panics where Windows has no sound service at all. That is no fault of ours to print.
fn find_device() -> Option<cpal::Device> {
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let usual_report = std::panic::take_hook();
        let sound_thread = std::thread::current().id();
        std::panic::set_hook(Box::new(move |panic| {
            let is_cpals = panic
                .location()
                .is_some_and(|at| at.file().contains("cpal-"));
            if !is_cpals || std::thread::current().id() != sound_thread {
                usual_report(panic);
            }
        }));
    });
    std::panic::catch_unwind(|| cpal::default_host().default_output_device()).ok()?
}

fn is_harmless(error: &cpal::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
    )
}

fn lock(synth: &Mutex<Synth>) -> MutexGuard<'_, Synth> {
    synth.lock().unwrap_or_else(PoisonError::into_inner)
}
