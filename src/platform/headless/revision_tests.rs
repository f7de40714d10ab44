//! A deck is the same deck everywhere: in links, in copies, and in two windows.

use super::cards_tests::{
    DAY, address_of, cards_page, computer, csv_of_deck, decks, paste, run, with_weather,
};
use super::homework_tests::{come_back_to, hand_in, open_as, paste_deck};
use super::tests::common::decks::{WEATHER, do_homework, sample, type_deck};
use super::tests::common::{Player, ms};
use super::web_tests::Shared;
use crate::decks::{DeckSide, import_decks};
use crate::toolkit::Random;

fn type_in(teacher: &mut Player, field: &str, text: &str) {
    teacher.click_each(&["Edit", field]);
    teacher.type_text(text);
    teacher.click("Done");
}

fn names(computer: &Shared) -> Vec<String> {
    let mut names = Vec::from_iter(decks(computer).names().into_iter().map(|(_, name)| name));
    names.sort();
    names
}

fn open_deck(computer: &Shared) -> Player {
    let mut player = cards_page(computer);
    player.click("Deck Week 12");
    player
}

fn carry(from: &Shared, to: &Shared) {
    let zip = from.borrow().make_copy().unwrap();
    to.borrow().bring_in(&zip, import_decks).unwrap();
}

#[test]
fn an_older_link_undoes_no_correction_and_an_edit_says_to_send_again() {
    let (_, mut teacher) = with_weather();
    let (old, phone) = (address_of(&mut teacher), computer());
    do_homework(&mut open_as("Ann", &old, &phone), &WEATHER, &[]);
    assert!(!teacher.text().contains("send the new link"));
    type_in(&mut teacher, "Back 1", "fall");
    teacher.expect_text("send the new link");
    let new = address_of(&mut teacher);
    assert!(!teacher.text().contains("send the new link"));
    for address in [&new, &old] {
        let mut pupil = open_as("Ann", address, &phone);
        pupil.expect_text("snowfall");
        pupil.click_each(&["Pause", "Cards"]);
        pupil.expect_text("Week 12 6 pairs, 6 known");
    }
    assert_eq!(names(&phone), ["Week 12"]);
}

#[test]
fn a_pupils_edit_is_kept_and_is_never_the_homework() {
    let (_, mut teacher) = with_weather();
    let (old, phone) = (address_of(&mut teacher), computer());
    let mut pupil = open_as("Ann", &old, &phone);
    pupil.click_each(&[
        "Pause",
        "Cards",
        "Deck Week 12",
        "Edit",
        "Row 1",
        "Remove Row",
    ]);
    open_as("Ann", &old, &phone).expect_title("0 of 6");
    assert_eq!(names(&phone), ["Week 12"]);
    type_in(&mut teacher, "Back 1", "fall");
    let new = address_of(&mut teacher);
    for address in [&new, &old, &new] {
        open_as("Ann", address, &phone).expect_text("snowfall");
    }
    assert_eq!(names(&phone), ["Week 12", "Week 12 (2)"]);
}

#[test]
fn swapping_copies_adds_a_twin_only_for_changes_in_both_places() {
    let (school, mut teacher) = with_weather();
    let home = computer();
    let stale = school.borrow().make_copy().unwrap();
    let swap = || {
        (0..3).for_each(|_| {
            carry(&school, &home);
            carry(&home, &school);
        })
    };
    swap();
    type_in(&mut teacher, "Back 1", "fall");
    swap();
    home.borrow().bring_in(&stale, import_decks).unwrap();
    assert_eq!([names(&school), names(&home)], [["Week 12"], ["Week 12"]]);
    assert!(csv_of_deck(&mut open_deck(&home)).contains("snowfall"));

    type_in(&mut open_deck(&school), "Back 2", "s");
    type_in(&mut open_deck(&home), "Back 3", "y");
    swap();
    type_in(&mut open_deck(&school), "Back 4", "ny");
    swap();
    assert_eq!(
        [names(&school), names(&home)],
        [["Week 12", "Week 12 (2)"]; 2]
    );
}

#[test]
fn two_windows_merge_by_row_and_each_undoes_only_its_own() {
    let (school, mut first) = with_weather();
    let mut second = open_deck(&school);
    for window in [&mut first, &mut second] {
        window.click_each(&["Edit", "Front 7"]);
    }
    first.type_text("un\tone");
    second.type_text("deux\ttwo");
    first.click("Back 1");
    first.type_text("fall");
    second.click("Front 1");
    second.type_text("!");
    second.click_each(&["Row 2", "Remove Row"]);
    first.click("Undo");
    let csv = csv_of_deck(&mut open_deck(&school));
    assert!(
        csv.starts_with("la neige!,snow\nla pluie,rain\n")
            && csv.contains("un,one\n")
            && csv.contains("deux,two\n"),
        "{csv}"
    );
}

#[test]
fn random_edits_in_two_windows_lose_no_row() {
    for seed in 0..10 {
        let (school, first) = with_weather();
        let mut windows = [first, open_deck(&school)];
        let mut random = Random::new(seed);
        for number in 0..12 {
            let window = &mut windows[random.below(2)];
            if random.below(3) == 0 {
                come_back_to(window);
            }
            window.click("Edit");
            paste(window, &format!("f{number}\tb{number}\n"));
            window.click("Done");
        }
        assert_eq!(
            csv_of_deck(&mut open_deck(&school)).lines().count(),
            18,
            "seed {seed}"
        );
    }
}

#[test]
fn undo_brings_back_a_picture_that_another_window_has_tidied_away() {
    let home = computer();
    let mut teacher = cards_page(&home);
    teacher.click("New Deck");
    teacher.drop_file(sample("photos").join("green_frog.png"));
    teacher.advance(ms(500));
    teacher.click_each(&["Row 1", "Remove Row"]);
    cards_page(&home).click("Back");
    come_back_to(&mut teacher);
    teacher.click("Undo");
    let decks = decks(&home);
    let deck = decks.load(&decks.names()[0].0).unwrap();
    assert!(decks.jpeg(&deck.pictures().next().unwrap().file).is_some());
}

#[test]
fn no_result_blames_a_word_that_took_anothers_place() {
    let (_, mut teacher) = with_weather();
    let mut pupil = open_as("Ann", &address_of(&mut teacher), &computer());
    do_homework(
        &mut pupil,
        &WEATHER,
        &["la neige", "le vent", "le brouillard"],
    );
    teacher.click_each(&["Edit", "Row 6", "Remove Row", "Front 6"]);
    teacher.type_text("la mer\tsea");
    teacher.click("Front 1");
    teacher.control('a');
    teacher.type_text("la nuit\tnight\tle vent\tgale");
    teacher.click("Done");
    paste(&mut teacher, &hand_in(&mut pupil));
    teacher.click("Cell Ann, Week 12");
    teacher.expect_text("le vent The deck has changed since this was played. Missed words that are no longer in the deck: 2.");
    assert!(!teacher.text().contains("la nuit") && !teacher.text().contains("la mer"));
    teacher.click_each(&["Back", "Deck Week 12"]);
    assert!(teacher.text().contains("gale missed by 1") && !teacher.text().contains("1 of 1"));
}

#[test]
fn a_removed_deck_comes_back_with_its_results_for_30_days() {
    let (school, mut teacher) = with_weather();
    let mut pupil = open_as("Ann", &address_of(&mut teacher), &computer());
    do_homework(&mut pupil, &WEATHER, &[]);
    paste(&mut teacher, &hand_in(&mut pupil));
    teacher.click_each(&["Back", "Remove"]);
    assert!(
        teacher.component("Deck Week 12").is_none() && teacher.is_enabled("Bring Back Week 12")
    );
    teacher.click("Back");
    DAY.set(30);
    teacher.click_each(&["Cards", "Bring Back Week 12", "Results"]);
    teacher.expect_text("Ann 6 of 6");
    teacher.click_each(&["Back", "Remove", "Back"]);
    DAY.set(61);
    assert!(!cards_page(&school).text().contains("Week 12"));
    assert_eq!(
        Vec::from_iter(decks(&school).stored().files.keys()),
        ["class.log"]
    );
}

#[test]
fn a_deck_that_could_not_be_opened_again_is_not_saved() {
    let decks = decks(&computer());
    let mut deck = decks.new_deck("Large");
    let side = DeckSide::of_words(&"語".repeat(400));
    (0..20_000).for_each(|_| deck.add([side.clone(), side.clone()]));
    assert!(decks.save_edited(&mut deck).is_err() && decks.names().is_empty());
}

#[test]
fn a_taken_name_is_not_saved_half_typed_and_share_asks_for_a_name() {
    let (school, mut teacher) = with_weather();
    teacher.click("Back");
    type_deck(&mut teacher, "Week 12", &WEATHER[..2]);
    assert_eq!(names(&school), ["New deck", "Week 12"]);
    teacher.click("Share");
    teacher.type_text("Week 13\n");
    assert!(teacher.component("Web address").is_some());
    assert_eq!(names(&school), ["Week 12", "Week 13"]);
}

#[test]
fn what_is_pasted_keeps_its_rows_and_adds_nothing_twice() {
    let school = computer();
    let mut teacher = cards_page(&school);
    teacher.click("New Deck");
    paste(
        &mut teacher,
        "der Hund, -e\r\ndie Katze, -n\r\ndas Haus, -er\r\n",
    );
    teacher.click("Back 1");
    paste(&mut teacher, "\r\n\"a\ncat\"\r\nhouse\r\n");
    for _ in 0..2 {
        paste(&mut teacher, "eins\tone\nzwei\ttwo\n");
    }
    teacher.click("Done");
    assert_eq!(
        csv_of_deck(&mut teacher),
        "\"der Hund, -e\",\n\"die Katze, -n\",a cat\n\"das Haus, -er\",house\neins,one\nzwei,two\n"
    );
    teacher.click("Back");
    for _ in 0..2 {
        paste_deck(&mut teacher, "Week 12", &WEATHER);
        teacher.click("Back");
    }
    paste(
        &mut teacher,
        "https://safelinks.example/?url=https%3A%2F%2Fschool.example,a;b",
    );
    teacher.expect_text("holds no deck");
    assert_eq!(names(&school), ["New deck", "Week 12"]);
}

#[test]
fn a_dropped_list_shows_its_pairs_first_if_anything_was_guessed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.txt");
    std::fs::write(&path, "Week 3\n\nun\tone\ndeux\ttwo\ntrois\n").unwrap();
    let mut player = run(&["menu"], &computer());
    player.drop_file(&path);
    player.expect_text("Skipped line 5");
    player.click_each(&["Swap Sides", "Play"]);
    assert!(
        player
            .last_logged("options")
            .unwrap()
            .ends_with("columns=2,1")
    );
    std::fs::write(&path, "un\tone\ndeux\ttwo\n").unwrap();
    player.drop_file(&path);
    player.expect_title("0 flips");
}

#[test]
fn a_correction_that_comes_in_mid_homework_says_so() {
    let (_, mut teacher) = with_weather();
    let phone = computer();
    open_as("Ann", &address_of(&mut teacher), &phone).click("Card A1");
    type_in(&mut teacher, "Back 1", "fall");
    let mut pupil = open_as("Ann", &address_of(&mut teacher), &phone);
    pupil.expect_text("This homework has been corrected");
    pupil.click("New Game");
    pupil.expect_text("snowfall");
}
