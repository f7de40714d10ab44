//! Careful reading and writing, for every kind of file that we keep.
//!
//! A failure or a kill at any step leaves the old contents or the new, never a mixture.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use crate::platform::LocalFiles;
use crate::toolkit::UserFiles;

/// Another window holds a lock for a moment, and so does a virus scanner an open file.
const TRIES: u32 = 40;
const BETWEEN_TRIES: Duration = Duration::from_millis(10);
/// Links that lead further than this go round in a circle.
const MOST_LINKS: u32 = 40;

/// The folder that holds all of this user's files.
///
/// `XDG_DATA_HOME` counts on every system, so that tests can keep clear of the real folder.
pub(super) fn data_folder() -> io::Result<PathBuf> {
    let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let chosen = chosen.filter(|path| path.is_absolute());
    match chosen.or_else(dirs::data_dir) {
        Some(folder) => Ok(folder.join("simon")),
        None => Err(io::Error::other("there is no home folder")),
    }
}

/// The two calls that some systems refuse. Tests put refusals in their place.
#[derive(Clone, Copy)]
pub(super) struct Disk {
    pub try_lock: fn(&File) -> Result<(), TryLockError>,
    pub rename: fn(&Path, &Path) -> io::Result<()>,
}

/// Keeps other windows out until it is dropped.
pub(super) struct Lock {
    _file: File,
}

/// How an attempt to replace a file ended, if nothing was wrong with the new contents.
pub(super) enum Replacement {
    Done,
    /// The system would not let go of the old file, which is as it was.
    Refused(io::Error),
}

impl Disk {
    pub(super) const REAL: Self = Self {
        try_lock: File::try_lock,
        rename: |from, to| fs::rename(from, to),
    };

    /// `None` if someone else keeps the lock, or the file system has no locks.
    pub(super) fn lock(self, path: &Path) -> io::Result<Option<Lock>> {
        let mut options = File::options();
        options.create(true).append(true).read(true);
        let file = options.open(path)?;
        for _ in 0..TRIES {
            match (self.try_lock)(&file) {
                Ok(()) => return Ok(Some(Lock { _file: file })),
                Err(TryLockError::WouldBlock) => sleep(BETWEEN_TRIES),
                Err(TryLockError::Error(_)) => break,
            }
        }
        Ok(None)
    }

    /// Gives a file new contents in one step. It keeps its mode, and a link to it stays a link.
    pub(super) fn replace(self, path: &Path, bytes: &[u8]) -> io::Result<Replacement> {
        let target = follow_links(path)?;
        create_folder_of(&target)?;
        self.replace_by_way_of(&target.with_extension("new"), &target, bytes)
    }

    /// The same in a folder of the user's, where the draft must not take the place of another file.
    pub(super) fn replace_users_file(self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let target = follow_links(path)?;
        let draft = target.with_file_name(format!(".simon-{}.new", std::process::id()));
        match self.replace_by_way_of(&draft, &target, bytes)? {
            Replacement::Done => Ok(()),
            Replacement::Refused(error) => Err(error),
        }
    }

    fn replace_by_way_of(
        self,
        draft: &Path,
        target: &Path,
        bytes: &[u8],
    ) -> io::Result<Replacement> {
        let permissions = fs::metadata(target).ok().map(|found| found.permissions());
        if permissions.as_ref().is_some_and(|mode| mode.readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }

        if let Err(error) = write_draft(draft, bytes, permissions) {
            fs::remove_file(draft).ok();
            return Err(error);
        }
        if let Err(error) = self.rename_patiently(draft, target) {
            fs::remove_file(draft).ok();
            return Ok(Replacement::Refused(error));
        }
        sync_folder_of(target);
        Ok(Replacement::Done)
    }

    pub(super) fn rename_patiently(self, from: &Path, to: &Path) -> io::Result<()> {
        for _ in 1..TRIES {
            if (self.rename)(from, to).is_ok() {
                return Ok(());
            }
            sleep(BETWEEN_TRIES);
        }
        (self.rename)(from, to)
    }
}

/// The first `most` bytes of a file, or `None` if there is no such file.
pub(super) fn read_start(path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
    match LocalFiles.read_at_most(path, most) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Writes a file that must not exist yet.
pub(super) fn create_new(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes());
    if let Err(error) = written.and_then(|()| file.sync_all()) {
        fs::remove_file(path).ok();
        return Err(error);
    }
    sync_folder_of(path);
    Ok(())
}

/// Makes the folders above a file, for this user's eyes only.
pub(super) fn create_folder_of(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    builder.recursive(true);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(folder_of(path))
}

/// Copies a damaged file to `NAME.damaged-1.txt` or the next number, unless one of those is
/// the same already. Returns the copy.
pub(super) fn keep_damaged_copy(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let copy = path.with_extension(format!("damaged-{number}.txt"));
        if !copy.exists() {
            if let Err(error) = fs::copy(path, &copy) {
                fs::remove_file(&copy).ok();
                return Err(error);
            }
            return Ok(copy);
        }
        if have_same_contents(path, &copy).unwrap_or(false) {
            return Ok(copy);
        }
        number += 1;
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// It goes piece by piece, since a damaged file may be huge.
fn have_same_contents(first: &Path, second: &Path) -> io::Result<bool> {
    const PIECE: u64 = 1 << 16;
    let next_piece = |file: &File| {
        let mut piece = Vec::new();
        file.take(PIECE).read_to_end(&mut piece).map(|_| piece)
    };
    let first = File::open(first)?;
    let second = File::open(second)?;
    loop {
        let piece = next_piece(&first)?;
        if piece != next_piece(&second)? {
            return Ok(false);
        }
        if piece.is_empty() {
            return Ok(true);
        }
    }
}

/// Where a chain of links ends. Unlike `fs::canonicalize`, it needs no file to be there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn write_draft(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        // A memory stick has no modes, which is no reason not to save.
        file.set_permissions(permissions).ok();
    }
    file.sync_all()
}

/// A new name survives a power cut only once its folder is on the disk too.
/// Windows cannot open a folder like this, and does not need it.
pub(super) fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        folder.sync_all().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_replaced_file_keeps_its_mode() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file.txt");
        for wanted in [0o600, 0o664] {
            fs::write(&path, "old").unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(wanted)).unwrap();
            Disk::REAL.replace(&path, b"new").unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "new");
            assert_eq!(mode(&path), wanted);
        }
    }

    #[test]
    fn a_link_stays_a_link_even_if_it_leads_nowhere_yet() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.txt");
        symlink("elsewhere/real.txt", &link).unwrap();
        for text in ["first", "second"] {
            Disk::REAL.replace(&link, text.as_bytes()).unwrap();
            assert!(link.is_symlink());
            let real = folder.path().join("elsewhere/real.txt");
            assert_eq!(fs::read_to_string(real).unwrap(), text);
        }
    }

    #[test]
    fn links_in_a_circle_are_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.txt");
        symlink("link.txt", &link).unwrap();
        assert!(Disk::REAL.replace(&link, b"text").is_err());
    }

    #[test]
    fn new_folders_are_private() {
        let folder = tempfile::tempdir().unwrap();
        create_folder_of(&folder.path().join("a/b/file.txt")).unwrap();
        assert_eq!(mode(&folder.path().join("a")), 0o700);
        assert_eq!(mode(&folder.path().join("a/b")), 0o700);
    }
}
