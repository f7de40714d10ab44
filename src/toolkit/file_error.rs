//! Errors from files, in words that a player can act on.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::{error, fmt};

use super::Message;

#[derive(Debug)]
struct FileError {
    path: String,
    cause: io::Error,
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.path, self.cause)
    }
}

impl error::Error for FileError {}

/// Adds the file's path to an error.
pub(crate) fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |cause| {
        let path = path.display().to_string();
        io::Error::new(cause.kind(), FileError { path, cause })
    }
}

pub(crate) fn is_disk_full(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    )
}

/// The cause and its remedy, after the path if the error has one.
pub(crate) fn explain(error: &io::Error) -> Message {
    let file_error = error.get_ref().and_then(|inner| inner.downcast_ref());
    let id = match (error.kind(), file_error) {
        // Which file found the disk full is of no interest.
        _ if is_disk_full(error) => "cause-full",
        (_, Some(FileError { path, cause })) => {
            return Message::new("cause-in-file")
                .with("file", path.as_str())
                .with("cause", explain(cause));
        }
        (ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, _) => "cause-forbidden",
        (ErrorKind::NotFound, _) => "cause-missing",
        (ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => "cause-file-in-the-way",
        (ErrorKind::IsADirectory, _) => "cause-folder",
        (ErrorKind::Unsupported, _) => "cause-newer",
        (ErrorKind::NotConnected, _) => "cause-no-storage",
        (ErrorKind::NetworkUnreachable, _) => "cause-offline",
        _ => return Message::new("cause-other").with("words", error.to_string()),
    };
    Message::new(id)
}
