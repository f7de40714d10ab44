//! The data folder on a real disk.

use std::fs;
use std::path::Path;

use super::journals::JournalStatus;
use super::journals::JournalStatus::{Finished, Unfinished};
use super::players::is_valid_name;
use super::{
    Better, Change, DataFolder, Player, Rules, StoreReply, StoreRequest, answer, history, journals,
};
use crate::locales::english;
use crate::platform::desktop::{data_folder_at, store};
use crate::platform::headless::data_folder_in_memory;
use crate::toolkit::{Random, Worker};

fn data_in(folder: &Path) -> DataFolder {
    data_folder_at(folder.to_owned(), Rules(vec![("arcade", Better::Higher)]))
}

/// How many good rows it has, and how many damaged ones.
fn count_rows(data: &DataFolder) -> (usize, usize) {
    let mut rows = 0;
    let damaged = history::read(&data.player, |_| rows += 1).unwrap();
    (rows, damaged)
}

fn rows_in(history: &[u8]) -> usize {
    let data = data_folder_in_memory(Rules::default());
    data.root.replace("history.txt", history);
    let mut rows = 0;
    // A changed version is refused, and then no row is lost.
    history::read(&data.root, |_| rows += 1).map_or(usize::MAX, |_| rows)
}

fn save_best(score: u32, journal_id: u32) -> Change {
    Change::SaveBest {
        name: "arcade".to_owned(),
        score,
        journal_id,
    }
}

fn add_row() -> Change {
    Change::AddToHistory {
        row: Box::default(),
        conditions: Default::default(),
        journal_id: 0,
    }
}

fn write(journal_id: u32, lines: &str, status: JournalStatus) -> Change {
    Change::WriteJournal {
        journal_id,
        slot: "arcade".to_owned(),
        lines: lines.to_owned(),
        status,
    }
}

/// Makes a change and saves it. The error is in English.
fn run(data: &mut DataFolder, change: Change) -> Result<(), String> {
    match (
        answer(data, StoreRequest::Change(0, change)),
        data.save().reply(),
    ) {
        (Some(StoreReply::Refused(cause)), _) | (_, StoreReply::NotSaved(cause)) => {
            Err(english(cause))
        }
        _ => Ok(()),
    }
}

#[test]
fn a_save_does_not_wait_for_the_disk_but_the_end_does() {
    let folder = tempfile::tempdir().unwrap();
    let lock = fs::File::create(folder.path().join("scores.lock")).unwrap();
    lock.lock().unwrap();
    let mut store = store(data_in(folder.path()), || {});
    store.send(StoreRequest::Change(1, save_best(7, 0)));
    assert!(!folder.path().join("scores.txt").exists());
    drop(store);
    assert_eq!(
        data_in(folder.path()).player.scores().unwrap().0["arcade"],
        7
    );
}

#[test]
fn a_best_that_could_not_be_saved_is_saved_with_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("simon");
    fs::write(&root, "in the way").unwrap();
    let mut data = data_in(&root);
    assert!(
        run(&mut data, save_best(7, 0))
            .unwrap_err()
            .contains("simon: There is a file where")
    );
    fs::remove_file(&root).unwrap();
    run(&mut data, save_best(3, 0)).unwrap();
    assert_eq!(data.player.scores().unwrap().0["arcade"], 7);
}

#[test]
fn six_windows_at_once_lose_no_row() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            let mut data = data_in(folder.path());
            scope.spawn(move || (0..100).for_each(|_| run(&mut data, add_row()).unwrap()));
        }
    });
    assert_eq!(count_rows(&data_in(folder.path())), (600, 0));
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
    let mut data = data_in(folder.path());
    run(&mut data, add_row()).unwrap();
    assert_eq!(count_rows(&data), (whole, 1));
}

#[test]
fn a_newer_history_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history.txt");
    fs::write(&path, "simon-history 2\n").unwrap();
    assert!(run(&mut data_in(folder.path()), add_row()).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "simon-history 2\n");
}

#[test]
fn two_windows_never_continue_the_same_journal() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second, mut third] = [(); 3].map(|()| data_in(folder.path()));
    run(&mut first, write(1, "text\n", Unfinished)).unwrap();
    assert!(second.take_unfinished(1).unwrap().is_none());
    drop(first);
    assert_eq!(third.journals.unfinished_games(), ["arcade"]);
    assert_eq!(second.take_unfinished(1).unwrap().unwrap().bytes, b"text\n");
    assert!(third.take_unfinished(1).unwrap().is_none());
}

#[test]
fn a_torn_last_line_is_cut_off_before_a_journal_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    run(
        &mut data_in(folder.path()),
        write(1, "whole\ntor", Unfinished),
    )
    .unwrap();
    let mut data = data_in(folder.path());
    let path = data.take_unfinished(1).unwrap().unwrap().path;
    run(&mut data, write(1, "more\n", Unfinished)).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "whole\nmore\n");
}

#[test]
fn each_bests_journal_and_the_latest_200_others_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut data = data_in(folder.path());
    let mut names = Vec::new();
    for journal_id in 0..210 {
        run(&mut data, write(journal_id, "text\n", Finished)).unwrap();
        names.push(data.journal_name(journal_id));
        if journal_id < 2 {
            run(&mut data, save_best(journal_id + 1, journal_id)).unwrap();
        }
        run(&mut data, Change::CloseJournal(journal_id)).unwrap();
    }
    let kept = names[1..2].iter().chain(&names[10..]).cloned().collect();
    assert_eq!(
        std::collections::BTreeSet::from_iter(journals::all_names(&data.player)),
        kept
    );
}

#[test]
fn any_name_stays_text_and_inside_the_players_folder() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("simon");
    let mut data = data_in(&root);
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
        assert_eq!(data.choose_player(Some(name)).player.unwrap().name, name);
        run(&mut data, save_best(score, 0)).unwrap();
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read_dir(root.join("players")).unwrap().count(),
        names.len()
    );
    assert_eq!(data.choose_player(Some(" aNN")).scores["arcade"], 7);
    assert_eq!(data.choose_player(Some("ZOE\u{308}")).scores["arcade"], 4);
    assert!(data.choose_player(None).scores.is_empty());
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
    let mut data = data_in(folder.path());
    data.choose_player(Some("Ann"));
    run(&mut data, save_best(7, 0)).unwrap();
    run(
        &mut data,
        Change::EditPlayer {
            old_name: "Ann".to_owned(),
            player: Player::new("Anna", &[]),
        },
    )
    .unwrap();
    assert!(data.choose_player(Some("Ann")).scores.is_empty());
    assert_eq!(data.choose_player(Some("Anna")).scores["arcade"], 7);
}

#[test]
fn the_files_of_version_1_are_read() {
    let mut data = data_in(Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/saved/version-1"
    )));
    assert_eq!(count_rows(&data), (3, 0));
    let profile = data.choose_player(Some("zoë"));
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

#[test]
fn a_player_who_is_removed_by_another_window_stays_removed() {
    let folder = tempfile::tempdir().unwrap();
    let mut playing = data_in(folder.path());
    playing.choose_player(Some("Ann"));
    run(&mut playing, write(1, "header\n", Unfinished)).unwrap();
    run(
        &mut data_in(folder.path()),
        Change::RemovePlayer("Ann".to_owned()),
    )
    .unwrap();
    for change in [write(1, "move\n", Unfinished), save_best(3, 1)] {
        assert!(run(&mut playing, change).unwrap_err().contains("removed"));
    }
    assert_eq!(
        fs::read_dir(folder.path().join("players")).unwrap().count(),
        0
    );
}

#[test]
fn a_journal_that_was_deleted_is_written_again_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut data = data_in(folder.path());
    run(&mut data, write(1, "header\n", Unfinished)).unwrap();
    fs::remove_dir_all(folder.path().join("unfinished")).unwrap();
    run(&mut data, write(1, "move\n", Unfinished)).unwrap();
    drop(data);
    assert_eq!(
        data_in(folder.path())
            .take_unfinished(1)
            .unwrap()
            .unwrap()
            .bytes,
        b"header\nmove\n"
    );
}

#[test]
fn a_journal_that_was_left_empty_does_not_hide_the_game_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let empty = folder.path().join("unfinished/9999999999999999-arcade.txt");
    run(
        &mut data_in(folder.path()),
        write(1, "header\n", Unfinished),
    )
    .unwrap();
    fs::write(empty, "").unwrap();

    let mut data = data_in(folder.path());
    let journal = data.take_unfinished(1).unwrap();
    assert_eq!(journal.unwrap().bytes, b"header\n");
    assert!(data.journals.unfinished_games().is_empty());
}

#[test]
fn a_blank_player_from_before_can_still_be_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let mut data = data_in(folder.path());
    data.choose_player(Some("\u{200B}"));
    assert_eq!(data.players().len(), 1);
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
