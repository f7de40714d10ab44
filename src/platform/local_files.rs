//! The user's own files, on the machine's disk. The `Robot` reads them too.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use crate::toolkit::photo::Fault;
use crate::toolkit::{FileType, Stream, UserFiles, photo};

pub(crate) struct LocalFiles;

impl UserFiles for LocalFiles {
    fn file_type(&self, path: &Path) -> FileType {
        match path.metadata() {
            Ok(found) if found.is_file() => FileType::File,
            Ok(found) if found.is_dir() => FileType::Folder,
            Ok(_) => FileType::Special,
            Err(_) => FileType::Missing,
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(BufReader::new(File::open(path)?)))
    }

    fn names_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>> {
        let entries = folder.read_dir()?.flatten();
        Ok(Box::new(entries.map(|entry| entry.file_name().into())))
    }

    fn examine_picture(&self, path: &Path) -> Result<(), Fault> {
        photo::examine(self, path)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    }
}
