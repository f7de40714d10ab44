//! A term with a class.

use super::cards_tests::{DAY, address_of, cards_page, computer, csv_of_deck, last_file, paste};
use super::homework_tests::{come_back_to, hand_in, numbered, open_as, paste_deck};
use super::tests::common::Player;
use super::tests::common::decks::do_homework;
use super::web_tests::Shared;
use crate::decks::import::list;
use crate::decks::{HandIn, import_decks};
use crate::toolkit::Request;
use crate::toolkit::codecs::codecs;

/// Three decks. Two pupils are called Ann, the first has a brother on her phone, and Dan hands in nothing.
fn term() -> (Shared, Player, Vec<String>) {
    let school = computer();
    let mut teacher = cards_page(&school);
    let pairs = numbered(8);
    let mut links = Vec::new();
    for name in ["Week 1", "Week 2", "Week 10"] {
        paste_deck(&mut teacher, name, &pairs);
        links.push(address_of(&mut teacher));
        teacher.click("Back");
    }
    let phones = [computer(), computer()];
    let mut lines = Vec::new();
    for (day, name, phone, week, missed) in [
        (400, "Ann", 0, 0, &["f1", "f2"][..]),
        (1, "Ann", 0, 0, &["f1"]),
        (1, "Ann", 1, 0, &["f1", "f3"]),
        (2, "=Ben", 0, 0, &[]),
        (8, "Ann", 0, 1, &["f5"]),
    ] {
        DAY.set(day);
        let mut pupil = open_as(name, &links[week], &phones[phone]);
        do_homework(&mut pupil, &pairs, missed);
        lines.push(hand_in(&mut pupil));
    }
    do_homework(&mut open_as("Ms Lee", &links[0], &school), &pairs, &[]);
    teacher.click_each(&["Class", "Add Pupil"]);
    paste(&mut teacher, "Dan\r\nAnn\r\n");
    teacher.click("Back");
    (school, teacher, lines)
}

/// As Excel would show it.
fn saved_table(teacher: &mut Player) -> Vec<String> {
    teacher.click("Save Table");
    let Some(Request::SaveZip { files, .. }) = teacher.requests.last().cloned() else {
        panic!("nothing was saved");
    };
    let sheet = list::sheet(&(codecs().zip)(&files).unwrap(), false).unwrap();
    sheet
        .rows
        .iter()
        .map(|row| row.cells.join("|").trim_end_matches('|').to_owned())
        .collect()
}

#[test]
fn one_paste_files_a_whole_inbox_and_every_number_is_true() {
    let (_, mut teacher, lines) = term();
    let (start, end) = lines[2].split_at(30);
    let inbox = format!(
        "Hi, here: {}.\n-{}\n> {start}\n> {end}\n{} {}\n{}\n{}",
        lines[1],
        lines[4],
        lines[0],
        lines[3],
        lines[0],
        lines[0].replace("/1-2/", "/none/")
    );
    paste(&mut teacher, &inbox);
    teacher.expect_text("New results: 5. Left out: 1.");
    assert_eq!(
        saved_table(&mut teacher),
        [
            "Name|Week 1|Week 2|Week 10",
            "=Ben|8 of 8",
            "Ann|7 of 8|7 of 8",
            "Ann (2)|6 of 8",
            "Dan"
        ]
    );
    teacher.click("Print");
    assert!(last_file(&teacher).contains("<td>Dan</td><td></td>"));

    teacher.click("Cell Ann, Week 1");
    let text = teacher.text();
    assert!(
        text.contains("Try 1: 6 of 8 matched") && text.contains("Try 2: 7 of 8 matched"),
        "{text}"
    );
    teacher.click_each(&["Back", "Deck Week 1"]);
    teacher.expect_text("f1 b1 missed by 2 of 3");
    teacher.click("Save as CSV");
    let csv = last_file(&teacher);
    assert!(
        csv.contains("pupil,games,date,seconds,pairs,missed,words\r\n'=Ben,1,")
            && csv.contains("Ann,2,2027-03-02,"),
        "{csv}"
    );
    teacher.click_each(&["Pick Week 2", "Revise"]);
    assert_eq!(csv_of_deck(&mut teacher), "f1,b1\nf2,b2\nf3,b3\nf5,b5\n");
}

#[test]
fn pupils_are_renamed_merged_removed_and_kept_in_classes() {
    let (school, mut teacher, lines) = term();
    paste(&mut teacher, &lines.join("\n"));
    teacher.click_each(&["Pupil Ann", "Merge Ann (2)", "Back"]);
    assert_eq!(saved_table(&mut teacher).len(), 4);
    teacher.click_each(&["Pupil Ann", "Separate", "Back"]);
    assert!(
        saved_table(&mut teacher)
            .iter()
            .any(|row| row.ends_with("|6 of 8"))
    );
    teacher.click_each(&["Pupil Dan", "Rename"]);
    teacher.type_text("iel\n");
    teacher.click_each(&["Back", "Pupil =Ben", "Remove"]);
    paste(&mut teacher, &lines.join("\n"));
    assert!(!saved_table(&mut teacher).concat().contains("Ben"));
    teacher.click_each(&["Pupil Daniel", "New Class"]);
    teacher.type_text("7B\n");
    teacher.click_each(&["Back", "Add Pupil"]);
    teacher.type_text("=ben\n");
    teacher.click_each(&["First Class", "Add Pupil"]);
    teacher.type_text("=Ben\n");
    teacher.expect_text("=Ben 8 of 8");

    // It all goes in a copy.
    let home = computer();
    home.borrow()
        .bring_in(&school.borrow().make_copy().unwrap(), import_decks)
        .unwrap();
    let mut teacher = cards_page(&home);
    teacher.click_each(&["Class", "Class 7B"]);
    assert_eq!(
        saved_table(&mut teacher),
        ["Name|Week 10", "=ben", "Daniel"]
    );
}

#[test]
fn lines_go_to_the_class_from_any_cards_page_and_wait_for_a_deck_that_is_not_here() {
    let (school, mut teacher, lines) = term();
    teacher.click_each(&["Deck Week 10", "Edit", "Front 1"]);
    paste(&mut teacher, &lines[0]);
    teacher.expect_text("New results: 1.");

    let home = computer();
    let mut teacher = cards_page(&home);
    paste(&mut teacher, &lines[3]);
    teacher.expect_text("Lines for “Week 1”, which is not among the decks here: 1.");
    home.borrow()
        .bring_in(&school.borrow().make_copy().unwrap(), import_decks)
        .unwrap();
    come_back_to(&mut teacher);
    teacher.expect_text("=Ben 8 of 8");
}

#[test]
fn a_removed_pupil_returns_with_new_work_and_merged_tries_are_in_the_order_played() {
    let (_, mut teacher, lines) = term();
    paste(&mut teacher, &lines[0]);
    teacher.click_each(&["Pupil Ann", "Remove"]);
    paste(&mut teacher, &lines[1]);
    teacher.expect_text("Ann 7 of 8");

    let at = |line: &str, time: &str| {
        let mut result = HandIn::all_in(line).lines.remove(0);
        result.homework.as_mut().unwrap().time = time.parse().unwrap();
        result.line()
    };
    let (_, mut teacher, lines) = term();
    paste(
        &mut teacher,
        &format!("{} {}", at(&lines[2], "18:00"), at(&lines[1], "09:00")),
    );
    teacher.click_each(&["Pupil Ann", "Merge Ann (2)"]);
    teacher.expect_text("Try 2: 6 of 8");
}
