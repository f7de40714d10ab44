//! The sound device: one small output for each system.

#![cfg_attr(not(feature = "sound"), allow(dead_code))]

#[cfg(all(feature = "sound", any(windows, target_os = "macos")))]
#[path = "cpal_output.rs"]
mod output;
#[cfg(all(feature = "sound", target_os = "linux"))]
#[path = "pulse_output.rs"]
mod output;
#[cfg(not(all(
    feature = "sound",
    any(windows, target_os = "macos", target_os = "linux")
)))]
#[path = "no_output.rs"]
mod output;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod pulse_address;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod queue;
mod speaker;

pub(crate) use self::speaker::speaker;
use crate::sound::Cue;
