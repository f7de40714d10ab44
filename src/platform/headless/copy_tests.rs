//! Save a Copy and Bring In.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::tests::common::{Player, ms};
use super::web_tests::{Shared, empty_cabinet, visit_with};
use crate::host::Random;
use crate::storage::Tally;
use crate::storage::copy::Refusal;
use crate::toolkit::window::Request;

fn win_classic(cabinet: &Shared, name: &str, length: usize) {
    visit_with(&format!("length={length}&name={name}"), cabinet).win_rounds(1);
}

fn turn_cards(cabinet: &Shared, cards: &[&str]) -> Player {
    let mut player = visit_with("game=memory", cabinet);
    if player.component("Resume").is_some() {
        player.click("Resume");
    }
    for card in cards {
        player.click(&format!("Card {card}"));
        player.advance(ms(1500));
    }
    player
}

fn copy_of(cabinet: &Shared) -> Vec<u8> {
    cabinet.borrow().make_copy().unwrap()
}

/// No window has a journal open meanwhile.
fn carry(from: &Shared, to: &Shared) -> Tally {
    to.borrow_mut().turn_to(None);
    to.borrow_mut().bring_in(&copy_of(from)).unwrap()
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

fn best_of(cabinet: &Shared, name: &str) -> u32 {
    cabinet.borrow_mut().choose_player(Some(name)).scores["classic"]
}

#[test]
fn bringing_in_keeps_the_better_of_each_and_twice_adds_nothing() {
    let (tablet, desktop) = (empty_cabinet(), empty_cabinet());
    win_classic(&tablet, "Ann", 2);
    win_classic(&tablet, "Bo", 5);
    win_classic(&tablet, "Cy", 1);
    win_classic(&desktop, "ann", 3);
    win_classic(&desktop, "Bo", 4);
    let tally = carry(&tablet, &desktop);
    assert_eq!(
        (tally.players, tally.bests, tally.finished_games),
        (1, 2, 3)
    );
    assert_eq!(
        ["Ann", "Bo", "Cy"].map(|name| best_of(&desktop, name)),
        [3, 5, 1]
    );

    let before = contents(&copy_of(&desktop));
    assert_eq!(carry(&tablet, &desktop), Tally::default());
    assert_eq!(contents(&copy_of(&desktop)), before);
}

#[test]
fn a_game_goes_back_and_forth_and_an_old_copy_never_undoes_it() {
    let (tablet, desktop) = (empty_cabinet(), empty_cabinet());
    turn_cards(&tablet, &["A1"]);
    assert_eq!(carry(&tablet, &desktop).unfinished_games, 1);
    turn_cards(&desktop, &["B1", "C1"]).expect_title("3 flips");
    assert_eq!(carry(&tablet, &desktop), Tally::default());
    carry(&desktop, &tablet);
    turn_cards(&tablet, &[]).expect_title("3 flips");
}

#[test]
fn a_game_that_went_on_in_both_places_is_kept_twice_and_ours_is_the_one_continued() {
    let (tablet, desktop) = (empty_cabinet(), empty_cabinet());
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
    let (tablet, desktop) = (empty_cabinet(), empty_cabinet());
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
        "./my games/simon/scores.txt",
        "simon\\scores.txt",
    ] {
        let zip = zip_of(&[
            ("__MACOSX/scores.txt", "x"),
            (name, "simon-scores 1\r\nclassic 7\r\n"),
        ]);
        let cabinet = empty_cabinet();
        assert_eq!(
            cabinet.borrow_mut().bring_in(&zip).unwrap().bests,
            1,
            "{name}"
        );
    }
}

#[test]
fn a_bad_copy_is_refused_with_its_cause_and_changes_nothing() {
    let cabinet = empty_cabinet();
    win_classic(&cabinet, "Ann", 1);
    let before = contents(&copy_of(&cabinet));
    let refusal = |zip: &[u8]| cabinet.borrow_mut().bring_in(zip).unwrap_err();
    let good = ("scores.txt", "simon-scores 1\nclassic 9\n");
    for name in ["../x", "players/../../x", "/etc/x", "C:\\x", "a\\..\\..\\x"] {
        assert!(
            matches!(refusal(&zip_of(&[good, (name, "")])), Refusal::Outside(named) if named == name)
        );
    }
    let whole = zip_of(&[good]);
    assert!(matches!(
        refusal(&whole[..whole.len() - 9]),
        Refusal::Broken(_)
    ));
    assert!(matches!(
        refusal(&zip_of(&[("holiday.jpg", "")])),
        Refusal::NotACopy
    ));
    let newer = zip_of(&[good, ("history.txt", "simon-history 2\n")]);
    assert!(matches!(refusal(&newer), Refusal::Unreadable(cause) if cause.contains("newer")));
    // The size that the zip's directory states, 24 bytes into the file's entry there.
    let mut huge = whole.clone();
    let entry = huge
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap();
    huge[entry + 24..][..4].copy_from_slice(&(300u32 << 20).to_le_bytes());
    assert!(matches!(refusal(&huge), Refusal::TooLarge));
    assert_eq!(contents(&copy_of(&cabinet)), before);
}

#[test]
fn a_damaged_copy_never_panics_and_is_either_refused_or_whole() {
    let source = empty_cabinet();
    win_classic(&source, "Ann", 2);
    let (zip, mut random) = (copy_of(&source), Random::new(3));
    for _ in 0..300 {
        let mut damaged = zip.clone();
        damaged[random.below(zip.len())] = random.below(256) as u8;
        let cabinet = empty_cabinet();
        let outcome = cabinet.borrow_mut().bring_in(&damaged);
        assert!(outcome.is_ok() || contents(&copy_of(&cabinet)).is_empty());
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
fn a_journal_that_another_window_has_written_is_not_written_again() {
    let cabinet = empty_cabinet();
    let mut player = turn_cards(&cabinet, &["A1"]);
    let name = cabinet
        .borrow()
        .files
        .list(Path::new("simon/unfinished"))
        .remove(0);
    let path = Path::new("simon/unfinished").join(name);
    cabinet
        .borrow_mut()
        .files
        .append(&path, "", "9.000000000 wait\n")
        .unwrap();
    let length = cabinet.borrow().files.length(&path);
    player.click("Card B1");
    player.expect_text("another window has written to it");
    assert_eq!(cabinet.borrow().files.length(&path), length);
}
