//! Small memory games: Simon three ways, a span test, Tetris and Memory.
//!
//! [`run`] is the whole program. A [`Robot`] plays it with no window, on fake time.
//! `docs/architecture.md` is the guide to the source.

// The exceptions are calls to the system, in `platform/desktop/window`.
#![deny(unsafe_code)]
#![warn(missing_docs)]
// All that is `pub` is promised for good, so nothing may say so by accident.
#![cfg_attr(not(test), warn(unreachable_pub))]
// Only `platform` may touch a machine. `.clippy.toml` lists the ways.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]
// Much of what describes the window is used only by the link to screen readers.
#![cfg_attr(not(feature = "screen-reader"), allow(dead_code))]

// So that unit tests can share the helpers in `tests/common`.
#[cfg(test)]
extern crate self as simon;

mod decks;
mod driver;
mod games;
mod host;
mod locales;
mod platform;
mod sound;
mod storage;
mod toolkit;

pub use driver::LaunchError;
pub use platform::headless::{Component, Robot, Tone};
pub use toolkit::Key;

/// Runs the program on this process's arguments. Call it once, from the main thread.
pub fn run() -> std::process::ExitCode {
    driver::Driver::run()
}
