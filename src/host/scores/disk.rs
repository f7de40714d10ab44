//! The score file on disk. No failure, at any step, loses what was there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::format::Contents;
use super::{Rules, Scores};

/// Far more than any real file holds. The rest of a larger one counts as damage.
const MOST_BYTES: u64 = 1 << 20;

pub(crate) struct ScoreFile {
    path: PathBuf,
    pub(super) rules: Rules,
}

pub(super) struct Saved {
    /// All that the file now holds, other windows' records included.
    pub scores: Scores,
    pub damaged_copy: Option<PathBuf>,
}

impl ScoreFile {
    /// `XDG_DATA_HOME` is honoured on every system, so that tests can always keep clear of the real file.
    pub(crate) fn of_user(rules: Rules) -> io::Result<Self> {
        let chosen = std::env::var_os("XDG_DATA_HOME")
            .map(PathBuf::from)
            .filter(|path| path.is_absolute());
        let folder = chosen
            .or_else(dirs::data_dir)
            .ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(Self {
            path: folder.join("simon").join("scores.txt"),
            rules,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A line for each score, and whether the file has lines that cannot be read.
    pub(crate) fn listing(&self) -> io::Result<(String, bool)> {
        self.read()
            .map(|contents| (contents.listing(&self.rules), contents.damaged))
    }

    /// It needs no lock, since the file is only ever replaced whole.
    pub(super) fn read(&self) -> io::Result<Contents> {
        let mut bytes = Vec::new();
        match File::open(&self.path) {
            Ok(file) => file.take(MOST_BYTES).read_to_end(&mut bytes)?,
            Err(error) if error.kind() == ErrorKind::NotFound => 0,
            Err(error) => return Err(error),
        };
        let mut contents = Contents::parse(&bytes, &self.rules)
            .map_err(|_| io::Error::other("it is from a newer version of simon"))?;
        contents.damaged |= bytes.len() as u64 == MOST_BYTES;
        Ok(contents)
    }

    /// Merges `records` with what is on disk, under a lock, and replaces the file in one step.
    pub(super) fn save(&self, records: &Scores) -> io::Result<Saved> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.path.with_extension("lock"))?;
        lock.lock()?;

        let mut contents = self.read()?;
        if fs::metadata(&self.path).is_ok_and(|found| found.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        let damaged_copy = contents.damaged.then(|| self.keep_copy()).transpose()?;
        for (name, &score) in records {
            self.rules.merge(&mut contents.scores, name, score);
        }
        // If the file is a link, the link stays.
        let target = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let draft = target.with_extension("new");
        let replaced = write_durably(&draft, &contents.text(&self.rules))
            .and_then(|()| fs::rename(&draft, &target));
        replaced.inspect_err(|_| _ = fs::remove_file(&draft))?;
        Ok(Saved {
            scores: contents.scores,
            damaged_copy,
        })
    }

    fn keep_copy(&self) -> io::Result<PathBuf> {
        let mut names =
            (1..).map(|number| self.path.with_extension(format!("damaged-{number}.txt")));
        let copy = names.find(|name| !name.exists()).unwrap_or_default();
        fs::copy(&self.path, &copy).inspect_err(|_| _ = fs::remove_file(&copy))?;
        Ok(copy)
    }

    #[cfg(test)]
    pub(super) fn in_folder(folder: &Path) -> Self {
        use super::Better::{Higher, Lower};
        let rules = Rules(vec![
            ("classic", Higher),
            ("arcade", Higher),
            ("layout", Higher),
            ("memory", Lower),
        ]);
        Self {
            path: folder.join("scores.txt"),
            rules,
        }
    }
}

fn write_durably(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(bytes: &[u8]) -> (tempfile::TempDir, ScoreFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = ScoreFile::in_folder(folder.path());
        fs::write(file.path(), bytes).unwrap();
        (folder, file)
    }

    fn save(file: &ScoreFile, name: &str, score: u32) -> io::Result<Saved> {
        file.save(&Scores::from([(name.to_owned(), score)]))
    }

    fn text(file: &ScoreFile) -> String {
        fs::read_to_string(file.path()).unwrap()
    }

    #[test]
    fn only_a_better_score_replaces_a_best() {
        let (_folder, file) = holding(b"");
        for (name, score) in [
            ("memory", 60),
            ("memory", 48),
            ("memory", 52),
            ("arcade", 7),
            ("arcade", 3),
        ] {
            assert!(save(&file, name, score).unwrap().damaged_copy.is_none());
        }
        assert_eq!(text(&file), "simon-scores 1\narcade 7\nmemory 48\n");
    }

    #[test]
    fn windows_that_save_at_once_keep_each_others_records() {
        let (folder, file) = holding(b"");
        std::thread::scope(|scope| {
            for window in 0..6 {
                let file = ScoreFile::in_folder(folder.path());
                scope.spawn(move || {
                    (0..8).for_each(|board| {
                        _ = save(&file, &format!("layout w{window}b{board}"), 1).unwrap()
                    })
                });
            }
        });
        assert_eq!(file.read().unwrap().scores.len(), 48);
    }

    #[test]
    fn unknown_entries_and_comments_are_kept() {
        let (_folder, file) =
            holding(b"simon-scores 1\n# mine\nchess 12.5 blitz\ngolf 3\ngolf 9\narcade 2\n");
        assert!(save(&file, "arcade", 7).unwrap().damaged_copy.is_none());
        assert_eq!(
            text(&file),
            "simon-scores 1\narcade 7\n# mine\nchess 12.5 blitz\ngolf 3\ngolf 9\n"
        );
    }

    #[test]
    fn a_damaged_file_is_kept_and_its_readable_lines_are_rescued() {
        let (_folder, file) = holding(b"");
        let damaged: [&[u8]; 4] = [
            b"classic 9\n",
            b"simon-scores 1\nclassic 9\narcade seven\n",
            b"simon-sc\xFF\xFE\x01\nclassic 9\nmem",
            b"simon-scores 1\n\0\0\0classic 9\narcade -1\n",
        ];
        let copies = damaged.map(|bytes| {
            fs::write(file.path(), bytes).unwrap();
            let copy = save(&file, "arcade", 2).unwrap().damaged_copy.unwrap();
            assert_eq!(text(&file), "simon-scores 1\nclassic 9\narcade 2\n");
            copy
        });
        assert_eq!(copies.map(|copy| fs::read(copy).unwrap()), damaged);
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_is_not_damage() {
        let (_folder, file) = holding(b"\xEF\xBB\xBFsimon-scores 1\r\n\r\nlayout  keypad\t5");
        assert_eq!(
            file.listing().unwrap(),
            ("layout keypad 5\n".to_owned(), false)
        );
    }

    #[test]
    fn a_newer_versions_file_is_never_overwritten() {
        for newer in ["simon-scores 2\narcade 1\n", "simon-scores 1.1 json\n{}"] {
            let (_folder, file) = holding(newer.as_bytes());
            assert!(
                save(&file, "arcade", 7)
                    .is_err_and(|error| error.to_string().contains("newer version"))
            );
            assert_eq!(text(&file), newer);
        }
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let (_folder, file) = holding(b"simon-scores 1\n");
        let mut permissions = fs::metadata(file.path()).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file.path(), permissions).unwrap();
        assert!(save(&file, "arcade", 7).is_err());
        assert_eq!(text(&file), "simon-scores 1\n");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_leaves_the_old_file_whole() {
        let (_folder, file) = holding(b"simon-scores 1\narcade 3\n");
        std::os::unix::fs::symlink("/dev/full", file.path().with_extension("new")).unwrap();
        assert!(
            save(&file, "arcade", 7).is_err_and(|error| error.kind() == ErrorKind::StorageFull)
        );
        assert_eq!(text(&file), "simon-scores 1\narcade 3\n");
    }
}
