//! The few things that are done to files. The platform does them.

use std::any::Any;
use std::io::{self, BufRead, Read};
use std::path::Path;

use super::scores::{Rules, Saved, Scores};

/// While it is kept, nobody else can claim the same path.
pub(crate) type Claim = Box<dyn Any + Send>;

/// Folders come into being when they are first needed.
pub(crate) trait Files: Send {
    /// To the same files.
    fn another_handle(&self) -> Box<dyn Files>;

    /// `None` if there is no such file.
    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead + '_>>>;
    /// In bytes. `None` if there is no ordinary file there.
    fn length(&self, path: &Path) -> Option<u64>;
    /// Adds whole lines. `header` goes first if the file is new.
    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()>;
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file, or a folder with all that is in it.
    fn remove(&mut self, path: &Path) -> io::Result<()>;
    /// The names in a folder, with the one last changed at the end.
    fn list(&self, folder: &Path) -> Vec<String>;
    /// `None` if someone else has it.
    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>>;
    /// The scores in a folder, and whether some lines could not be read.
    fn read_scores(&self, folder: &Path, rules: &Rules) -> io::Result<(Scores, bool)>;
    fn save_scores(&mut self, folder: &Path, rules: &Rules, records: &Scores) -> io::Result<Saved>;

    /// The first `most` bytes, or `None` if there is no such file.
    fn read(&self, path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = self.open(path)? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        file.take(most as u64)
            .read_to_end(&mut bytes)
            .map_err(about(path))?;
        Ok(Some(bytes))
    }

    /// One at a time, so that a file of any size needs little memory. A huge line is cut short.
    fn read_lines(&self, path: &Path, visit: &mut dyn FnMut(&str)) -> io::Result<()> {
        const LONGEST_LINE: u64 = 1 << 20;
        let Some(mut file) = self.open(path)? else {
            return Ok(());
        };
        let mut line = Vec::new();
        while (&mut file)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .map_err(about(path))?
            > 0
        {
            if !line.ends_with(b"\n") {
                file.skip_until(b'\n')?;
            }
            visit(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']));
            line.clear();
        }
        Ok(())
    }

    /// Whether something has been appended that a power cut could still take.
    fn needs_sync(&self) -> bool {
        false
    }

    fn sync(&mut self) {}
}

/// Puts the file's name into an error.
pub(crate) fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
