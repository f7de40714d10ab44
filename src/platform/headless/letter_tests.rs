//! Typing with no keyboard.

use super::access_tests::set;
use super::field_tests::value;
use super::tests::common::{Player, ms, scenes};
use crate::toolkit::{Event, Key, ReaderEvent};

fn editor(setting: &str, chosen: &str) -> Player {
    let mut player = Player::launch("memory");
    player.click_each(&["Pause", "Cards", "New Deck"]);
    set(&mut player, setting, chosen);
    player
}

fn by_switch(player: &mut Player, names: &[&str]) {
    for name in names {
        player.press_by_switch(name);
    }
}

fn by_dwell(player: &mut Player, names: &[&str]) {
    for name in names {
        player.move_mouse(-1, -1);
        player.move_mouse_to(name);
        player.advance(ms(600));
    }
}

fn has_letters(player: &Player) -> bool {
    player.component("Erase").is_some()
}

#[test]
fn a_pair_is_typed_by_switch_and_by_dwell() {
    type InputDevice = fn(&mut Player, &[&str]);
    let both: [(&str, &str, InputDevice); 2] =
        [("switch", "step", by_switch), ("dwell", "0.5", by_dwell)];
    for (setting, chosen, press) in both {
        let mut player = editor(setting, chosen);
        assert!(!has_letters(&player));
        press(
            &mut player,
            &["Front 1", "Capital", "More Letters", "Letter É"],
        );
        press(
            &mut player,
            &["Letter t", "Letter x", "Erase", "More Letters"],
        );
        press(
            &mut player,
            &["Letter é", "Space", "More Letters", "More Letters"],
        );
        press(&mut player, &["Letter 2", "Letter 6", "Letters Done"]);
        assert!(!has_letters(&player));
        press(
            &mut player,
            &["Back 1", "Letter o", "Letter o", "Letters Done"],
        );

        assert_eq!(value(&player, "Front 1"), "Été 26", "{setting}");
        assert_eq!(value(&player, "Back 1"), "oo", "{setting}");
        player.expect_text("1 pair");
    }
}

#[test]
fn one_switch_reaches_a_letter_by_its_row_without_crossing_the_page() {
    let mut player = editor("switch", "step");
    player.press_by_switch("Front 1");
    set(&mut player, "switch", "scan");
    for stops_to_wait in [1, 2] {
        player.advance(ms(1500 * stops_to_wait + 100));
        player.type_key(Key::Space);
    }
    assert_eq!(value(&player, "Front 1"), "j");
}

#[test]
fn a_switch_user_names_a_new_player() {
    let mut player = Player::launch("menu");
    set(&mut player, "switch", "step");
    by_switch(&mut player, &["Players", "Add Player", "Name", "Capital"]);
    by_switch(
        &mut player,
        &["Letter B", "Letter o", "Letters Done", "Save"],
    );
    assert_eq!(
        player.host.session.profile.player.as_ref().unwrap().name,
        "Bo"
    );
}

#[test]
fn the_letters_never_cover_their_field() {
    for (width, height) in scenes::SIZES {
        let mut player = scenes::named("cards-editor");
        set(&mut player, "switch", "step");
        player.resize(width, height);
        player.press_by_switch("Back 7");
        let field = player.component("Back 7").unwrap();
        let top_row = player.component("Letter a").unwrap();
        let is_in_sight = field.y >= 0 && field.y + field.height <= top_row.y;
        assert!(is_in_sight, "at {width}×{height}: {field:?}");
    }
}

#[test]
fn no_letters_come_for_those_with_a_keyboard_or_for_text_that_is_only_to_copy() {
    let mut player = editor("dwell", "5");
    player.click("Back 1");
    player.send(Event::Reader(ReaderEvent::Click("Front 1".to_owned())));
    assert!(!has_letters(&player));

    let mut player = scenes::named("cards-hand-in");
    set(&mut player, "switch", "step");
    player.press_by_switch("Line");
    assert!(!has_letters(&player));
}

#[test]
fn the_letters_go_with_their_page() {
    let mut player = editor("switch", "step");
    player.press_by_switch("Front 1");
    player.type_key(Key::Escape);
    assert!(!has_letters(&player));
    player.press_by_switch("New Deck");
    assert!(!has_letters(&player));
}

fn long_deck() -> Player {
    let mut player = editor("switch-click", "off");
    let lines = (1..=40).map(|number| format!("front {number}\tback {number}\n"));
    player.clipboard = Some(lines.collect());
    player.click("Paste");
    player.expect_text("40 pairs");
    player
}

#[test]
fn two_switches_reach_the_end_of_a_long_deck_and_go_on_from_there() {
    let mut player = long_deck();
    set(&mut player, "switch", "step");
    by_switch(&mut player, &["Back 39", "Letter s", "Letters Done"]);
    assert_eq!(value(&player, "Back 39"), "back 39s");
    assert_eq!(player.last_logged("focus").unwrap(), "Row 39");
}

#[test]
fn a_scan_passes_each_row_of_a_long_deck_once_and_comes_to_the_bar() {
    let mut player = long_deck();
    set(&mut player, "switch", "scan");
    player.advance(ms(1500 * 50));
    let stops = player.logged("focus");
    let mut expected = Vec::from_iter((1..=41).map(|number| format!("Row {number}")));
    expected.extend(["Done", "Scroll Down", "Scroll Up", "Bar"].map(String::from));
    let has_them = stops.windows(expected.len()).any(|run| run == expected);
    assert!(has_them, "{stops:?}");
}
