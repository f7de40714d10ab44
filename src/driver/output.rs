//! Writing to stdout.

use std::io::{self, ErrorKind, Write};

use super::failure::Failure;

/// `println!` would panic on a closed pipe.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes());
    ended(written.and_then(|()| stdout.flush()))
}

/// A reader that has had enough is no failure.
pub(super) fn ended(writing: io::Result<()>) -> Result<(), Failure> {
    match writing {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Machine(format!(
            "cannot write the output: {error}"
        ))),
        _ => Ok(()),
    }
}
