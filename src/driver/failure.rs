//! Why a command ends early.

use std::io;

use crate::locales::english;
use crate::storage::DataFolder;
use crate::toolkit::{Message, Problem, explain, is_disk_full};

/// Why the program ends early, in words for stderr.
pub(super) enum Failure {
    /// A bad argument or file: exit 2.
    Input(String),
    /// The machine cannot do it: exit 1.
    Machine(String),
}

impl Failure {
    pub(super) fn of(fault: Message) -> Self {
        Self::Input(Problem::error(fault).report())
    }

    pub(super) fn unwritable(error: std::io::Error) -> Self {
        Self::of(
            Message::new(if is_disk_full(&error) {
                "cannot-save"
            } else {
                "cannot-write"
            })
            .with("cause", explain(&error)),
        )
    }
}

pub(super) fn unreadable(error: io::Error) -> Failure {
    Failure::of(Message::new("cannot-read").with("cause", explain(&error)))
}

/// For a command that has changed the data folder.
pub(super) fn save(data: &DataFolder) -> Result<(), Failure> {
    let error = data.save().error;
    data.sync();
    match error {
        Some(error) => Err(Failure::Machine(english(
            Message::new("cannot-save").with("cause", explain(&error)),
        ))),
        None => Ok(()),
    }
}
