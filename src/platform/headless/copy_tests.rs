//! Save a Copy and Bring In.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::cards_tests::{DAY, computer, run};
use super::tests::common::{Player, ms};
use super::web_tests::{Shared, empty_folder, visit_with};
use crate::decks::import_decks;
use crate::storage::ImportCounts;
use crate::storage::copy::Refusal;
use crate::toolkit::{Random, Request};

fn win_classic(data: &Shared, name: &str, length: usize) {
    run(&[&length.to_string(), "--name", name], data).win_rounds(1);
}

fn turn_cards(data: &Shared, cards: &[&str]) -> Player {
    let mut player = visit_with("game=memory", data);
    if player.component("Resume").is_some() {
        player.click("Resume");
    }
    for card in cards {
        player.click(&format!("Card {card}"));
        player.advance(ms(1500));
    }
    player
}

fn copy_of(data: &Shared) -> Vec<u8> {
    data.borrow().make_copy().unwrap()
}

/// No window has a journal open meanwhile.
fn carry(from: &Shared, to: &Shared) -> ImportCounts {
    to.borrow_mut().turn_to(None);
    let counts = to.borrow().bring_in(&copy_of(from), import_decks).unwrap();
    assert!(to.borrow().save().error.is_none());
    counts
}

/// Each file's name and bytes.
fn contents(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        std::io::copy(&mut entry, &mut bytes).unwrap();
        files.push((
            String::from_utf8_lossy(entry.name_raw()).into_owned(),
            bytes,
        ));
    }
    files.sort();
    files
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn best_of(data: &Shared, name: &str) -> u32 {
    data.borrow_mut().choose_player(Some(name)).scores["classic"]
}

#[test]
fn bringing_in_keeps_the_better_of_each_and_twice_adds_nothing() {
    let (tablet, desktop) = (empty_folder(), empty_folder());
    win_classic(&tablet, "Ann", 2);
    win_classic(&tablet, "Bo", 5);
    win_classic(&tablet, "Cy", 1);
    win_classic(&desktop, "ann", 3);
    win_classic(&desktop, "Bo", 4);
    let counts = carry(&tablet, &desktop);
    assert_eq!(
        (counts.players, counts.bests, counts.finished_games),
        (1, 2, 3)
    );
    assert_eq!(
        ["Ann", "Bo", "Cy"].map(|name| best_of(&desktop, name)),
        [3, 5, 1]
    );

    let before = contents(&copy_of(&desktop));
    assert_eq!(carry(&tablet, &desktop), ImportCounts::default());
    assert_eq!(contents(&copy_of(&desktop)), before);
}

#[test]
fn a_game_goes_back_and_forth_and_an_old_copy_never_undoes_it() {
    let (tablet, desktop) = (empty_folder(), empty_folder());
    turn_cards(&tablet, &["A1"]);
    assert_eq!(carry(&tablet, &desktop).unfinished_games, 1);
    turn_cards(&desktop, &["B1", "C1"]).expect_title("3 flips");
    assert_eq!(carry(&tablet, &desktop), ImportCounts::default());
    carry(&desktop, &tablet);
    turn_cards(&tablet, &[]).expect_title("3 flips");
}

#[test]
fn a_game_that_went_on_in_both_places_is_kept_twice_and_ours_is_the_one_continued() {
    let (tablet, desktop) = (empty_folder(), empty_folder());
    turn_cards(&tablet, &["A1"]);
    carry(&tablet, &desktop);
    turn_cards(&tablet, &["B1"]);
    turn_cards(&desktop, &["C1", "D1"]);
    for _ in 0..2 {
        carry(&tablet, &desktop);
        let journals = contents(&copy_of(&desktop));
        assert_eq!(
            journals
                .iter()
                .filter(|(name, _)| name.ends_with("-memory.txt"))
                .count(),
            2
        );
    }
    turn_cards(&desktop, &[]).expect_title("3 flips");
}

#[test]
fn a_game_begun_later_here_stays_the_one_continued() {
    let (tablet, desktop) = (empty_folder(), empty_folder());
    turn_cards(&tablet, &["A1"]);
    turn_cards(&desktop, &["A1", "B1"]);
    carry(&tablet, &desktop);
    turn_cards(&desktop, &[]).expect_title("2 flips");
}

#[test]
fn a_folder_that_was_zipped_by_hand_is_read_too() {
    for name in [
        "scores.txt",
        "simon/scores.txt",
        "./my games/sequence/scores.txt",
        "simon\\scores.txt",
    ] {
        let zip = zip_of(&[
            ("__MACOSX/scores.txt", "x"),
            (name, "simon-scores 1\r\nclassic 7\r\n"),
        ]);
        let data = empty_folder();
        assert_eq!(
            data.borrow_mut()
                .bring_in(&zip, import_decks)
                .unwrap()
                .bests,
            1,
            "{name}"
        );
    }
}

#[test]
fn a_bad_copy_is_refused_with_its_cause_and_changes_nothing() {
    let data = empty_folder();
    win_classic(&data, "Ann", 1);
    let before = contents(&copy_of(&data));
    let refusal = |zip: &[u8]| data.borrow_mut().bring_in(zip, import_decks).unwrap_err();
    let good = ("scores.txt", "simon-scores 1\nclassic 9\n");
    for name in ["../x", "players/../../x", "/etc/x", "C:\\x", "a\\..\\..\\x"] {
        assert!(
            matches!(refusal(&zip_of(&[good, (name, "")])), Refusal::Outside(named) if named == name)
        );
    }
    let whole = zip_of(&[good]);
    assert!(matches!(
        refusal(&whole[..whole.len() - 9]),
        Refusal::Broken
    ));
    assert!(matches!(
        refusal(&zip_of(&[("holiday.jpg", "")])),
        Refusal::NotACopy
    ));
    let newer = zip_of(&[good, ("history.txt", "simon-history 2\n")]);
    assert!(
        matches!(refusal(&newer), Refusal::Unreadable(cause) if cause.to_string().contains("newer"))
    );
    // The size that the zip's directory states, 24 bytes into the file's entry there.
    let mut huge = whole.clone();
    let entry = huge
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap();
    huge[entry + 24..][..4].copy_from_slice(&(300u32 << 20).to_le_bytes());
    assert!(matches!(refusal(&huge), Refusal::TooLarge));
    assert_eq!(contents(&copy_of(&data)), before);
}

#[test]
fn a_damaged_copy_never_panics_and_is_either_refused_or_whole() {
    let source = empty_folder();
    win_classic(&source, "Ann", 2);
    let (zip, mut random) = (copy_of(&source), Random::new(3));
    for _ in 0..300 {
        let mut damaged = zip.clone();
        damaged[random.below(zip.len())] = random.below(256) as u8;
        let data = empty_folder();
        let outcome = data.borrow_mut().bring_in(&damaged, import_decks);
        assert!(outcome.is_ok() || contents(&copy_of(&data)).is_empty());
    }
}

#[test]
fn the_players_page_saves_a_copy_and_a_dropped_one_is_brought_in() {
    let mut first = Player::launch("2 --name Ann");
    first.win_rounds(1);
    for name in ["Games", "Players", "Save a Copy"] {
        first.click(name);
    }
    let Some(Request::SaveFile { name, bytes }) = first.requests.pop() else {
        panic!("no file was offered");
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();

    let mut second = Player::launch("menu");
    second.click("Players");
    second.drop_file(&path);
    second.expect_text("Brought in. Players: 1. Bests: 1.");
    second.click("Choose Ann");
    second.expect_text("Best 2");
}

#[test]
fn a_game_whose_journal_another_window_has_written_goes_on_in_a_journal_of_its_own() {
    let data = empty_folder();
    let mut player = turn_cards(&data, &["A1"]);
    let unfinished = data.borrow().root.join("unfinished");
    let name = unfinished.names().remove(0);
    unfinished.append(&name, None, "9.000000000 press card F5\n");
    let theirs = unfinished.read(&name, usize::MAX).unwrap().unwrap();
    player.click_each(&["Card B1", "Card C1"]);
    drop(player);
    assert_eq!(
        crate::storage::journals::read(&data.borrow().root, &name)
            .unwrap()
            .unwrap()
            .bytes,
        theirs
    );
    turn_cards(&data, &[]).expect_title("3 flips");
}

#[test]
fn settings_merge_key_by_key() {
    for (ours, text_size) in [("", "200"), ("text = 150\n", "150")] {
        let data = empty_folder();
        data.borrow().root.replace("settings.toml", ours.as_bytes());
        data.borrow()
            .bring_in(
                &zip_of(&[("settings.toml", "text = 200\nflash = 'gentle'\n")]),
                import_decks,
            )
            .unwrap();
        let values = run(&["menu"], &data)
            .host
            .session
            .profile
            .preferences
            .values
            .that_bear_on_scores();
        assert_eq!(values, format!("flash=gentle text={text_size}"));
    }
}

#[test]
fn of_two_unfinished_games_the_one_with_more_moves_is_continued() {
    for is_long_one_in_the_copy in [true, false] {
        let (long, short) = (empty_folder(), empty_folder());
        turn_cards(&long, &["A1", "B1", "C1"]);
        turn_cards(&short, &["A1"]);
        let (from, to) = if is_long_one_in_the_copy {
            (&long, &short)
        } else {
            (&short, &long)
        };
        carry(from, to);
        turn_cards(to, &[]).expect_title("3 flips");
    }
}

#[test]
fn a_newer_file_of_any_kind_refuses_the_whole_copy() {
    for file in [
        ("conditions.txt", "simon-conditions 2"),
        ("best-journals.txt", "simon-best-journals 2"),
        ("last-player.txt", "simon-last-player 9"),
        ("journals/1-span.txt", "simon-journal 9"),
        ("players/a/player.txt", "simon-player 9"),
        ("settings.toml", "version = 2"),
        ("shared/deck-1.txt", "simon-deck 9"),
        ("shared/results-1.log", "simon-results 9"),
    ] {
        let data = empty_folder();
        let outcome = data.borrow().bring_in(
            &zip_of(&[("scores.txt", "simon-scores 1\nspan 3"), file]),
            import_decks,
        );
        assert!(
            matches!(outcome, Err(Refusal::Unreadable(_))) && !data.borrow().has_unsaved(),
            "{file:?}"
        );
    }
}

#[test]
fn no_copy_is_made_that_could_not_be_brought_in() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("history.txt"))
        .unwrap()
        .set_len(257 << 20)
        .unwrap();
    let data =
        crate::platform::desktop::data_folder_at(folder.path().to_owned(), Default::default());
    assert!(matches!(data.make_copy(), Err(Refusal::TooLargeToMake)));
}

#[test]
fn rows_that_are_brought_in_take_their_place_by_date() {
    let (tablet, desktop) = (computer(), computer());
    for (day, data, length) in [
        (0, &desktop, 1),
        (1, &tablet, 2),
        (400, &desktop, 3),
        (3, &desktop, 4),
        (4, &tablet, 5),
    ] {
        DAY.set(day);
        win_classic(data, "Ann", length);
    }
    carry(&tablet, &desktop);
    let histories = desktop.borrow().histories(true).unwrap();
    assert_eq!(
        Vec::from_iter(histories[1].games.iter().map(|(row, _)| row.score)),
        [1, 2, 3, 4, 5]
    );
}
