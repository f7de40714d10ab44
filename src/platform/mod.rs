//! The only code that touches a machine: threads, files, clocks, the window and the sound device.
//!
//! [`desktop`] and `browser` have the real ones, and [`headless`] the fakes with which the `Robot`
//! plays.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[cfg(target_family = "wasm")]
mod browser;
#[cfg_attr(
    target_family = "wasm",
    allow(dead_code, reason = "a page has no use for it")
)]
pub(crate) mod desktop;
pub(crate) mod headless;
mod local_files;
mod pages;
mod system;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod system_fonts;
/// A web page offers the browser's fonts as it starts.
#[cfg(target_family = "wasm")]
pub(crate) mod system_fonts {
    pub(crate) fn offer() {}
}

use std::process::ExitCode;

#[cfg(target_family = "wasm")]
pub(crate) use browser::fresh_seed;
pub(crate) use local_files::LocalFiles;
#[cfg(not(target_family = "wasm"))]
pub(crate) use system::fresh_seed;

use crate::host::Launch;
use crate::storage::DataFolder;
use crate::toolkit::UserFiles;

/// Makes ready what a web page's address asks for.
type AddressReader = fn(&str, Option<&str>, &'static dyn UserFiles, &mut DataFolder) -> Launch;

/// A desktop has a command line.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn start(obey_command_line: fn() -> ExitCode, _: AddressReader) -> ExitCode {
    obey_command_line()
}

/// A web page has an address. It goes on after this has returned, for as long as its tab is open.
#[cfg(target_family = "wasm")]
pub(crate) fn start(_: fn() -> ExitCode, read_address: AddressReader) -> ExitCode {
    browser::start(read_address);
    ExitCode::SUCCESS
}
