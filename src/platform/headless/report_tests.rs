//! The history to take away.

use super::access_tests::set;
use super::cards_tests::{computer, last_file, run};
use super::tests::common::{Player, ms};
use crate::decks::import_decks;
use crate::toolkit::{Event, Key, ReaderEvent};

const NAME: &str = "=<b>Ann&";

fn finish_span(player: &mut Player) {
    player.click("START");
    player.win_rounds(3);
    for _ in 0..3 {
        let mut sequence = player.watch();
        sequence.swap(0, 1);
        player.click_pads(&sequence);
    }
}

#[test]
fn the_table_says_what_each_game_was_played_with() {
    type Press = fn(&mut Player);
    let ways: [(&str, &str, Press); 5] = [
        ("mute", "on", |player| player.click("Pad 1")),
        ("mute", "on", |player| player.type_key(Key::Char('1'))),
        ("switch", "scan", |player| player.type_key(Key::Space)),
        ("dwell", "1", |player| player.move_mouse_to("Pad 1")),
        ("mute", "on", |player| {
            player.send(Event::Reader(ReaderEvent::Click("Pad 1".to_owned())))
        }),
    ];
    let computer = computer();
    for (number, (key, value, press)) in ways.into_iter().enumerate() {
        let mut player = run(&["1", "--name", &format!("P{number}")], &computer);
        set(&mut player, key, value);
        player.watch();
        press(&mut player);
        player.advance(ms(1100));
    }
    let mut player = run(&["span", "--name", NAME], &computer);
    finish_span(&mut player);
    player.expect_text(&format!("Span 3, total 9 New best! {NAME}, 2027-03-01"));
    player.type_key(Key::F(5));
    player.click("Save Table");
    assert_eq!(last_file(&player).lines().count(), 2);
    player.type_key(Key::F(6));
    player.click_each(&["Compare", "Save Table for All"]);
    let table = last_file(&player);
    let ends = Vec::from_iter(
        table
            .lines()
            .map(|line| line.splitn(10, ',').last().unwrap()),
    );
    assert_eq!(
        ends,
        [
            "practice,total,input",
            "no,9,pointer",
            "no,,pointer",
            "no,,keys",
            "no,,switch",
            "no,,dwell",
            "no,,reader"
        ]
    );
    assert!(table.contains(&format!(",'{NAME},span,")));
}

#[test]
fn the_report_has_charts_trials_and_the_settings_of_the_day_and_a_name_stays_text() {
    let computer = computer();
    let mut player = run(&["span", "--name", NAME], &computer);
    set(&mut player, "hold-time", "300");
    finish_span(&mut player);
    set(&mut player, "hold-time", "0");
    player.click_each(&["Games", "Classic", "Start"]);
    player.win_rounds(1);

    // A copy carries all of it.
    let other = super::cards_tests::computer();
    other
        .borrow_mut()
        .bring_in(&computer.borrow().make_copy().unwrap(), import_decks)
        .unwrap();
    let mut player = run(&["menu", "--name", NAME], &other);
    player.click_each(&["History", "Print"]);
    let page = last_file(&player);
    for words in [
        "=&lt;b&gt;Ann&amp;",
        "From 2027-03-01 to 2027-03-01. 2 games.",
        "not a diagnosis",
        "Corsi block-tapping task",
        "span 3, total 9",
        "By mouse or touch. Hold time, in ms: 300.",
        "The usual settings",
    ] {
        assert!(page.contains(words), "{words}: {page}");
    }
    assert_eq!(
        [page.matches("<svg").count(), page.matches("<tr>").count()],
        [2, 9]
    );
    assert!(!page.contains("<b>") && !page.contains("http") && !page.contains("<script"));

    set(&mut player, "language", "de");
    player.click("Print");
    assert!(last_file(&player).contains("keine Diagnose"));
}
