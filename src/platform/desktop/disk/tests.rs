use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use super::ScoreFile;
use crate::storage::scores::Better::{Higher, Lower};
use crate::storage::scores::Contents;
use crate::storage::{Rules, Scores, scores};

pub(super) fn file_in(folder: &Path) -> ScoreFile {
    let rules = vec![
        ("classic", Higher),
        ("arcade", Higher),
        ("layout", Higher),
        ("memory", Lower),
    ];
    ScoreFile::in_folder(folder, Rules(rules))
}

fn listing(file: &ScoreFile) -> (String, bool) {
    let (scores, is_damaged) = file.scores().unwrap();
    (scores::listing(&scores, &file.rules), is_damaged)
}

fn count_files(folder: &Path, name_part: &str) -> usize {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    names
        .filter(|name| name.to_string_lossy().contains(name_part))
        .count()
}

fn holding(bytes: &[u8]) -> (tempfile::TempDir, ScoreFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = file_in(folder.path());
    fs::write(file.path(), bytes).unwrap();
    (folder, file)
}

fn save(file: &ScoreFile, name: &str, score: u32) -> io::Result<Option<std::path::PathBuf>> {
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
        assert!(save(&file, name, score).unwrap().is_none());
    }
    assert_eq!(text(&file), "simon-scores 1\narcade 7\nmemory 48\n");
}

#[test]
fn windows_that_save_at_once_keep_each_others_records() {
    let (folder, file) = holding(b"");
    std::thread::scope(|scope| {
        for window in 0..6 {
            let file = file_in(folder.path());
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
    assert!(save(&file, "arcade", 7).unwrap().is_none());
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
        let copy = save(&file, "arcade", 2).unwrap().unwrap();
        assert_eq!(text(&file), "simon-scores 1\nclassic 9\narcade 2\n");
        copy
    });
    assert_eq!(copies.map(|copy| fs::read(copy).unwrap()), damaged);
}

#[test]
fn a_file_saved_by_a_windows_editor_is_not_damage() {
    let (_folder, file) = holding(b"\xEF\xBB\xBFsimon-scores 1\r\n\r\nlayout  keypad\t5");
    assert_eq!(listing(&file), ("layout keypad 5\n".to_owned(), false));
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
    assert!(save(&file, "arcade", 7).is_err_and(|error| error.kind() == ErrorKind::StorageFull));
    assert_eq!(text(&file), "simon-scores 1\narcade 3\n");
}

/// Saves twice while `file` is hindered, and then once when it is not.
fn check_side_files(folder: &Path, file: &ScoreFile, end_hindrance: impl FnOnce()) {
    save(file, "arcade", 7).unwrap();
    save(file, "memory", 48).unwrap();
    assert_eq!(text(file), "simon-scores 1\narcade 3\n");
    assert_eq!(count_files(folder, "side"), 1);
    let unhindered = file_in(folder);
    assert_eq!(listing(&unhindered).0, "arcade 7\nmemory 48\n");

    end_hindrance();
    save(&unhindered, "classic", 2).unwrap();
    assert_eq!(
        text(file),
        "simon-scores 1\nclassic 2\narcade 7\nmemory 48\n"
    );
    assert_eq!(count_files(folder, "side"), 0);
}

#[test]
fn a_lock_that_is_never_released_loses_no_best() {
    let (folder, file) = holding(b"simon-scores 1\narcade 3\n");
    let lock = File::create(folder.path().join("scores.lock")).unwrap();
    lock.lock().unwrap();
    check_side_files(folder.path(), &file, || lock.unlock().unwrap());
}

#[test]
fn a_file_system_with_no_locks_loses_no_best() {
    let (folder, mut file) = holding(b"simon-scores 1\narcade 3\n");
    file.disk.try_lock = |_| Err(TryLockError::Error(ErrorKind::Unsupported.into()));
    check_side_files(folder.path(), &file, || {});
}

#[test]
fn a_rename_that_is_always_refused_loses_no_best() {
    let (folder, mut file) = holding(b"simon-scores 1\narcade 3\n");
    file.disk.rename = |_, _| Err(ErrorKind::PermissionDenied.into());
    check_side_files(folder.path(), &file, || {});
}

#[test]
fn a_rename_that_is_refused_for_a_moment_is_tried_again() {
    static TRIES: AtomicU32 = AtomicU32::new(0);
    let (_folder, mut file) = holding(b"");
    file.disk.rename = |from, to| match TRIES.fetch_add(1, Ordering::Relaxed) {
        0..3 => Err(ErrorKind::PermissionDenied.into()),
        _ => fs::rename(from, to),
    };
    save(&file, "arcade", 7).unwrap();
    assert_eq!(text(&file), "simon-scores 1\narcade 7\n");
}

#[test]
fn a_side_file_of_version_1_is_read_and_a_torn_one_is_not() {
    let (folder, file) = holding(b"");
    let whole = include_str!("../../../../tests/scores/side-version-1.txt");
    fs::write(folder.path().join("scores.side-1.txt"), whole).unwrap();
    fs::write(
        folder.path().join("scores.side-2.txt"),
        "simon-scores 1\nmemory 4",
    )
    .unwrap();
    assert_eq!(listing(&file).0, "arcade 7\nmemory 48\n");
}

#[test]
fn a_note_after_a_score_is_read_past_and_kept() {
    let (_folder, file) = holding(b"simon-scores 1\narcade 7 # on 3 May\n");
    assert_eq!(listing(&file), ("arcade 7\n".to_owned(), false));
    save(&file, "classic", 2).unwrap();
    assert_eq!(
        text(&file),
        "simon-scores 1\nclassic 2\narcade 7 # on 3 May\n"
    );
}

#[test]
fn an_oversized_file_is_copied_once() {
    let oversized = format!(
        "simon-scores 1\nclassic 9\n{}",
        "# padding\n".repeat(120_000)
    );
    let (folder, mut file) = holding(oversized.as_bytes());
    // First while it cannot be replaced, and then when it can.
    file.disk.rename = |_, _| Err(ErrorKind::PermissionDenied.into());
    for (file, score) in [
        (&file, 1),
        (&file_in(folder.path()), 2),
        (&file_in(folder.path()), 3),
    ] {
        save(file, "arcade", score).unwrap();
    }
    assert_eq!(count_files(folder.path(), "damaged"), 1);
    assert_eq!(listing(&file), ("classic 9\narcade 3\n".to_owned(), false));
}

#[test]
fn random_lines_never_panic_and_what_is_saved_reads_back() {
    let pieces = [
        "arcade",
        "layout",
        "simon-scores",
        " ",
        " ",
        "\n",
        "\n",
        "1",
        "7",
        "#",
        "x",
        "\0",
        "é",
        "-",
    ];
    let mut random = crate::toolkit::Random::new(1);
    let rules = file_in(Path::new("")).rules;
    for _ in 0..5000 {
        let text: String = (0..20)
            .map(|_| pieces[random.below(pieces.len())])
            .collect();
        if let Ok(contents) = Contents::parse(text.as_bytes(), &rules) {
            let again = Contents::parse(contents.text(&rules).as_bytes(), &rules).unwrap();
            assert_eq!(again.scores, contents.scores, "{text:?}");
            assert!(!again.damaged, "{text:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_a_file_of_the_users_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup.zip");
    fs::write(&path, "old").unwrap();
    std::os::unix::fs::symlink(
        "/dev/full",
        folder
            .path()
            .join(format!(".simon-{}.new", std::process::id())),
    )
    .unwrap();
    assert_eq!(
        super::write_file(&path, b"new").unwrap_err().kind(),
        ErrorKind::StorageFull
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    super::write_file(&path, b"new").unwrap();
    assert_eq!(
        (
            fs::read_to_string(&path).unwrap().as_str(),
            count_files(folder.path(), "")
        ),
        ("new", 1)
    );
}
