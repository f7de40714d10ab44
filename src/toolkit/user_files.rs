//! The files that a user names: lists, layouts, photos and journals. They are only ever read.

use std::io::{self, BufRead, Read, Seek};
use std::path::{Path, PathBuf};

use super::photo::Fault;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileType {
    Missing,
    File,
    Folder,
    /// A pipe or a device. Reading one could hang the window.
    Special,
}

pub(crate) trait Stream: BufRead + Seek {}

impl<T: BufRead + Seek> Stream for T {}

pub(crate) trait UserFiles: Sync {
    fn file_type(&self, path: &Path) -> FileType;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>>;

    fn names_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>>;

    /// The same path, made good from any folder.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// Whether it is a picture that the platform can show, told without decoding it.
    fn examine_picture(&self, path: &Path) -> Result<(), Fault>;

    /// So that a huge file, or an endless stream, costs no more than `most` bytes.
    fn read_at_most(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
