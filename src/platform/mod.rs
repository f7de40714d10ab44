//! The only code that touches a machine: threads, files, clocks, the window and the sound device.
//!
//! [`desktop`] has the real ones, and [`headless`] the fakes with which the `Robot` plays.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

pub(crate) mod desktop;
pub(crate) mod headless;
mod local_files;
pub(crate) mod system;

pub(crate) use local_files::LocalFiles;
