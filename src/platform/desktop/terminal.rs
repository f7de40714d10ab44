//! The program may have no terminal: on Windows, a double click gives it none.

use std::ffi::OsString;
use std::io::{self, Write};

use super::window;

/// The words after the program's name. A double click asks for the menu.
pub(crate) fn words() -> Vec<OsString> {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    if words.is_empty() && !window::has_console() {
        return vec!["menu".into()];
    }
    words
}

pub(crate) fn report_failure(report: &str) {
    match window::has_console() {
        true => complain(report),
        false => window::show_error("Simon", report),
    }
}

pub(crate) fn complain(message: &str) {
    writeln!(io::stderr(), "{}", message.trim_end()).ok();
}
