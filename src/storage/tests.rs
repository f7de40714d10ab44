//! The cabinet on a real disk.

use std::fs;
use std::path::Path;

use super::history::Row;
use super::players::{Player, is_valid_name};
use super::scores::{Better, Rules};
use super::{Cabinet, Errand, News};
use crate::host::Random;
use crate::platform::desktop::{cabinet_at, store};
use crate::platform::headless::cabinet_in_memory;
use crate::toolkit::Worker;

fn cabinet_in(folder: &Path) -> Cabinet {
    cabinet_at(folder.to_owned(), Rules(vec![("arcade", Better::Higher)]))
}

/// How many good rows it has, and how many damaged ones.
fn count_rows(cabinet: &Cabinet) -> (usize, usize) {
    let mut rows = 0;
    let damaged = cabinet.read_history(|_| rows += 1).unwrap();
    (rows, damaged)
}

fn rows_in(history: &[u8]) -> usize {
    let mut cabinet = cabinet_in_memory(Rules::default());
    let path = cabinet.folder.join("history.txt");
    cabinet.files.replace(&path, history).unwrap();
    let mut rows = 0;
    // A changed version is refused, and then no row is lost.
    cabinet
        .read_history(|_| rows += 1)
        .map_or(usize::MAX, |_| rows)
}

fn save_best(score: u32, ticket: u32) -> Errand {
    let name = "arcade".to_owned();
    Errand::SaveBest {
        name,
        score,
        ticket,
    }
}

#[test]
fn a_save_does_not_wait_for_the_disk_but_the_end_does() {
    let folder = tempfile::tempdir().unwrap();
    let lock = fs::File::create(folder.path().join("scores.lock")).unwrap();
    lock.lock().unwrap();
    let mut store = store(cabinet_in(folder.path()), || {});
    store.send(save_best(7, 0));
    assert!(!folder.path().join("scores.txt").exists());
    drop(store);
    assert_eq!(cabinet_in(folder.path()).scores().unwrap().0["arcade"], 7);
}

#[test]
fn a_best_that_could_not_be_saved_is_saved_with_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("simon");
    fs::write(&root, "in the way").unwrap();
    let mut cabinet = cabinet_in(&root);
    assert!(
        matches!(cabinet.run(save_best(7, 0)), Some(News::CannotSave { cause }) if cause.contains("scores.txt"))
    );
    fs::remove_file(&root).unwrap();
    cabinet.run(save_best(3, 0));
    assert_eq!(cabinet.scores().unwrap().0["arcade"], 7);
}

#[test]
fn six_windows_at_once_lose_no_row() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            let mut cabinet = cabinet_in(folder.path());
            scope.spawn(move || {
                (0..100).for_each(|_| {
                    cabinet
                        .add_to_history(Row::default(), &Default::default())
                        .unwrap()
                })
            });
        }
    });
    assert_eq!(count_rows(&cabinet_in(folder.path())), (600, 0));
}

#[test]
fn a_damaged_row_costs_that_row_only() {
    let sample = include_bytes!("../../tests/saved/version-1/history.txt");
    let whole = rows_in(sample);
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let mut bytes = sample.to_vec();
        let at = random.below(bytes.len());
        if bytes[at] != b'\n' {
            bytes[at] = random.below(256) as u8;
        }
        assert!(rows_in(&bytes) >= whole - 1);
    }

    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("history.txt"),
        &sample[..sample.len() - 50],
    )
    .unwrap();
    let mut cabinet = cabinet_in(folder.path());
    cabinet
        .add_to_history(Row::default(), &Default::default())
        .unwrap();
    assert_eq!(count_rows(&cabinet), (whole, 1));
}

#[test]
fn a_newer_history_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history.txt");
    fs::write(&path, "simon-history 2\n").unwrap();
    assert!(
        cabinet_in(folder.path())
            .add_to_history(Row::default(), &Default::default())
            .is_err()
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "simon-history 2\n");
}

#[test]
fn two_windows_never_continue_the_same_journal() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second, mut third] = [(); 3].map(|()| cabinet_in(folder.path()));
    first.write_journal(1, "arcade", "text\n", true).unwrap();
    assert!(second.take_unfinished(None, 1).unwrap().is_none());
    drop(first);
    assert_eq!(third.unfinished_games(), ["arcade"]);
    assert_eq!(
        second.take_unfinished(None, 1).unwrap().unwrap().bytes,
        b"text\n"
    );
    assert!(third.take_unfinished(None, 1).unwrap().is_none());
}

#[test]
fn a_torn_last_line_is_cut_off_before_a_journal_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    cabinet_in(folder.path())
        .write_journal(1, "arcade", "whole\ntor", true)
        .unwrap();
    let mut cabinet = cabinet_in(folder.path());
    let path = cabinet.take_unfinished(None, 1).unwrap().unwrap().path;
    cabinet.write_journal(1, "arcade", "more\n", true).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "whole\nmore\n");
}

#[test]
fn each_bests_journal_and_the_latest_200_others_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = cabinet_in(folder.path());
    let mut names = Vec::new();
    for ticket in 0..210 {
        cabinet
            .write_journal(ticket, "arcade", "text\n", false)
            .unwrap();
        names.push(cabinet.name_of(ticket));
        if ticket < 2 {
            cabinet.run(save_best(ticket + 1, ticket));
        }
        cabinet.close_journal(ticket).unwrap();
    }
    let kept = names[1..2].iter().chain(&names[10..]).cloned().collect();
    assert_eq!(cabinet.journal_names(), kept);
}

#[test]
fn any_name_stays_text_and_inside_the_players_folder() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("simon");
    let mut cabinet = cabinet_in(&root);
    let names = [
        "../x",
        "CON",
        "=1+1",
        "Zoë",
        "李",
        "王",
        "Ann",
        "a/b\\c:*",
        &"é".repeat(40),
    ];
    for (name, score) in names.into_iter().zip(1..) {
        assert!(is_valid_name(name));
        assert_eq!(cabinet.choose_player(Some(name)).player.unwrap().name, name);
        cabinet.run(save_best(score, 0));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read_dir(root.join("players")).unwrap().count(),
        names.len()
    );
    assert_eq!(cabinet.choose_player(Some(" aNN")).scores["arcade"], 7);
    assert_eq!(
        cabinet.choose_player(Some("ZOE\u{308}")).scores["arcade"],
        4
    );
    assert!(cabinet.choose_player(None).scores.is_empty());
    assert!(
        ![
            "",
            " ",
            "\u{200B}\u{200D}",
            "\u{3164} \u{301}",
            "a\nb",
            &"a".repeat(41)
        ]
        .into_iter()
        .any(is_valid_name)
    );
}

#[test]
fn a_renamed_player_keeps_their_files_and_frees_their_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = cabinet_in(folder.path());
    cabinet.choose_player(Some("Ann"));
    cabinet.run(save_best(7, 0));
    cabinet
        .save_player(Some("Ann"), &Player::new("Anna", &[]))
        .unwrap();
    assert!(cabinet.choose_player(Some("Ann")).scores.is_empty());
    assert_eq!(cabinet.choose_player(Some("Anna")).scores["arcade"], 7);
}

#[test]
fn the_files_of_version_1_are_read() {
    let mut cabinet = cabinet_in(Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/saved/version-1"
    )));
    assert_eq!(count_rows(&cabinet), (3, 0));
    let profile = cabinet.choose_player(Some("zoë"));
    let name = "Zoë".to_owned();
    assert_eq!(
        profile.player,
        Some(Player {
            name,
            picture: 2,
            colour: 4
        })
    );
    assert_eq!(profile.remembered.values("classic", "length"), ["2"]);
}

fn write(game: &'static str, lines: &str) -> Errand {
    Errand::WriteJournal {
        ticket: 1,
        game,
        lines: lines.to_owned(),
        is_unfinished: true,
    }
}

#[test]
fn a_player_who_is_removed_by_another_window_stays_removed() {
    let folder = tempfile::tempdir().unwrap();
    let mut playing = cabinet_in(folder.path());
    playing.choose_player(Some("Ann"));
    assert!(playing.run(write("arcade", "header\n")).is_none());
    cabinet_in(folder.path()).remove_player("Ann").unwrap();
    for errand in [write("arcade", "move\n"), save_best(3, 1)] {
        assert!(matches!(playing.run(errand), Some(News::PlayerRemoved)));
    }
    assert_eq!(
        fs::read_dir(folder.path().join("players")).unwrap().count(),
        0
    );
}

#[test]
fn a_journal_that_was_deleted_is_not_begun_again_in_its_middle() {
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = cabinet_in(folder.path());
    cabinet.run(write("arcade", "header\n"));
    fs::remove_dir_all(folder.path().join("unfinished")).unwrap();
    assert!(matches!(
        cabinet.run(write("arcade", "move\n")),
        Some(News::CannotSave { .. })
    ));
    assert!(cabinet.journal_names().is_empty());
}

#[test]
fn a_journal_that_was_left_empty_does_not_hide_the_game_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let empty = folder.path().join("unfinished/9999999999999999-arcade.txt");
    cabinet_in(folder.path()).run(write("arcade", "header\n"));
    fs::write(empty, "").unwrap();

    let mut cabinet = cabinet_in(folder.path());
    let journal = cabinet.take_unfinished(None, 1).unwrap();
    assert_eq!(journal.unwrap().bytes, b"header\n");
    assert!(cabinet.unfinished_games().is_empty());
}

#[test]
fn a_blank_player_from_before_can_still_be_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = cabinet_in(folder.path());
    cabinet
        .save_player(None, &Player::new("\u{200B}", &[]))
        .unwrap();
    assert_eq!(cabinet.players().len(), 1);
}

#[test]
fn a_changed_or_torn_line_of_the_settings_costs_that_line_alone() {
    let lines = [
        "version = 1",
        "flash = \"gentle\" # mine",
        "scan-time = 2.5",
        "[key]",
        "pad-1 = [\"J\", \"1\"]",
        "drop = \"K\"",
    ];
    let whole = super::settings::parse(&lines.join("\n"));
    assert_eq!(whole[4].setting, Some(("key.drop".into(), "K".into())));
    let mut random = Random::new(9);
    for _ in 0..2000 {
        let index = [0, 1, 2, 4, 5][random.below(5)];
        let mut damaged = lines.map(str::to_owned);
        damaged[index].truncate(1 + random.below(lines[index].len()));
        damaged[index] += ["", "\"", " x", "[", "\0", "{", "="][random.below(7)];
        let parsed = super::settings::parse(&damaged.join("\n"));
        for line in whole.iter().filter(|line| line.number != index + 1) {
            assert!(parsed.contains(line), "{damaged:?}");
        }
    }
}
