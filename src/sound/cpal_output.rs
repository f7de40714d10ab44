//! Plays through WASAPI on Windows and Core Audio on macOS. Both take `f32` samples.

use std::error::Error;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Cue;
use super::synth::Synth;

/// How long the stream runs on in silence, so that a tone's end has left the device when it is paused.
const TAIL: Duration = Duration::from_millis(200);

/// Plays until the cues end or the device fails. In silence the stream is paused and this thread sleeps.
pub(super) fn play(cues: &Receiver<Cue>) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host()
        .default_output_device()
        .ok_or("found no sound device")?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let channels = usize::from(config.channels).max(1);
    let shared = Arc::new(Mutex::new(Synth::new(config.sample_rate)));
    let synth = || shared.lock().unwrap_or_else(PoisonError::into_inner);

    let source = Arc::clone(&shared);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut synth = source.lock().unwrap_or_else(PoisonError::into_inner);
        samples
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(synth.sample()));
    };
    let (report, failures) = mpsc::sync_channel(1);
    let on_error = move |error: cpal::Error| {
        if !matches!(
            error.kind(),
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
        ) {
            report.try_send(error).ok();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;

    while let Ok(cue) = cues.recv() {
        synth().cue(cue);
        stream.play()?;
        loop {
            let was_silent = synth().is_silent();
            match cues.recv_timeout(TAIL) {
                Ok(cue) => synth().cue(cue),
                Err(mpsc::RecvTimeoutError::Timeout) if !was_silent => {}
                Err(_) => break,
            }
            if let Ok(error) = failures.try_recv() {
                return Err(error.into());
            }
        }
        stream.pause()?;
    }
    Ok(())
}
