//! The few things that are done to files. The platform does them.

use std::any::Any;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Rules, Scores};
use crate::toolkit::about;

/// While it is kept, nobody else can claim the same path.
pub(crate) type Claim = Arc<dyn Any + Send + Sync>;

/// From a file's contents to its new contents. A file that does not exist counts as empty.
pub(crate) type Rewrite<'a> = dyn Fn(&[u8]) -> io::Result<Vec<u8>> + 'a;

/// Folders come into being when they are first needed.
pub(crate) trait Files: Send {
    /// `None` if there is no such file.
    fn open(&self, path: &Path) -> io::Result<Option<Box<dyn BufRead>>>;
    /// In bytes. `None` if there is no ordinary file there.
    fn length(&self, path: &Path) -> Option<u64>;
    /// Adds whole lines, or on failure none. `header` goes first if the file is new.
    fn append(&mut self, path: &Path, header: &str, lines: &str) -> io::Result<()>;
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Replaces a file with what `rewrite` makes of it. No other window may change it in between.
    fn rewrite(&mut self, path: &Path, rewrite: &Rewrite) -> io::Result<()>;

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file, or a folder with all that is in it.
    fn remove(&mut self, path: &Path) -> io::Result<()>;
    /// The names in a folder, with the one last changed at the end.
    fn list(&self, folder: &Path) -> Vec<String>;
    /// `None` if someone else has it.
    fn claim(&mut self, path: &Path) -> io::Result<Option<Claim>>;
    /// The scores in a folder, and whether some lines could not be read.
    fn read_scores(&self, folder: &Path, rules: &Rules) -> io::Result<(Scores, bool)>;
    /// Adds each record that beats what is there. If that file was damaged, returns where it is kept.
    fn save_scores(
        &mut self,
        folder: &Path,
        rules: &Rules,
        records: &Scores,
    ) -> io::Result<Option<PathBuf>>;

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

    /// Whether something has been appended that a power cut could still take.
    fn needs_sync(&self) -> bool {
        false
    }

    fn sync(&mut self) {}
}
