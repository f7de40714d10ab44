//! The Options page, the menu's scrolling, and what tells a child how the game stands.

mod common;

use common::{Player, ms};
use simon::{Key, Robot};

#[test]
fn every_game_has_options_by_key_and_by_button_and_logs_them_as_it_starts() {
    let expected = [
        "length=4",
        "game=1 level=endless players=1",
        "board=traditional",
        "pieces=bars level=1",
        "players=1 strength=sharp",
        "",
    ];
    for (game, options) in Robot::games().into_iter().zip(expected) {
        let mut player = Player::launch(game);
        assert!(
            player
                .log()
                .contains(&format!("options {options}").trim().to_owned()),
            "{game}"
        );
        player.type_key(Key::F(3));
        player.type_key(Key::F(3));
        player.click_each(&["Pause", "Options"]);
        player.expect_title("options (paused)");
        player.click("Speed more");
        player.click("Play");
        assert_eq!(
            player.logged("options").pop().unwrap(),
            format!("{options} speed=1.25").trim()
        );
        player.expect_text("Practice");
    }
}

#[test]
fn a_stepper_sets_the_length_and_stops_at_its_ends() {
    let mut player = Player::launch("2");
    player.click_each(&["Pause", "Options"]);
    player.click("Length less");
    assert!(!player.is_enabled("Length less"));
    player.tab_to("Length more");
    // A held key repeats here.
    (0..5).for_each(|_| player.press_key(Key::Space));
    player.click("Play");
    assert_eq!(player.logged("options"), ["length=2", "length=6"]);
    assert_eq!(player.watch().len(), 6);
    player.type_key(Key::F(2));
    assert_eq!(player.watch().len(), 6);
}

#[test]
fn a_choices_buttons_are_named_by_their_values() {
    let mut player = Player::launch("memory");
    for button in ["Pause", "Options", "computer", "perfect", "Play"] {
        player.click(button);
    }
    assert_eq!(
        player.logged("options").pop().unwrap(),
        "players=computer strength=perfect"
    );
    player.expect_text("Computer");

    let mut player = Player::launch("layout");
    for button in ["Pause", "Options", "keypad", "Play"] {
        player.click(button);
    }
    assert!(player.component("Pad 9").is_some());
}

#[test]
fn going_back_from_the_options_changes_nothing_and_says_so() {
    let mut player = Player::launch("3");
    let sequence = player.watch();
    player.click_each(&["Pause", "Options"]);
    player.click("Length more");
    player.type_key(Key::Escape);
    player.expect_text("as before");
    player.click("Resume");
    player.click_pads(&sequence);
    player.expect_title("You won");
}

#[test]
fn a_practice_best_does_not_stand_in_the_way_of_a_real_one() {
    let mut player = Player::launch("5 --speed 0.75");
    player.win_rounds(1);
    for button in ["Pause", "Options", "Speed more", "Length less", "Play"] {
        player.click(button);
    }
    player.win_rounds(1);
    assert_eq!(player.logged("best"), ["classic 5", "classic 4"]);
}

#[test]
fn the_ring_and_a_click_scroll_their_target_into_view() {
    let is_in_view = |player: &Player, name: &str| {
        let found = player.component(name).unwrap();
        found.y >= 0 && found.y + found.height <= player.component("Help").unwrap().y
    };
    let mut player = Player::launch("menu");
    player.resize(320, 110);
    assert!(!is_in_view(&player, "Cards"));
    for name in ["Cards", "Classic"] {
        player.tab_to(name);
        assert!(is_in_view(&player, name), "{name}");
    }
    while !is_in_view(&player, "Cards") {
        let before = player.component("Cards");
        player.click("Scroll Down");
        assert_ne!(player.component("Cards"), before);
    }
    player.click("Classic");
    player.expect_title("press Start");
}

#[test]
fn watching_and_playing_look_different_with_no_reading() {
    for game in ["classic", "arcade", "layout"] {
        let mut player = Player::launch(game);
        player.type_key(Key::Enter);
        player.wait_for("watch");
        let bottom = player.size().1 as i32 - 1;
        let watching = player.pixel(0, bottom);
        player.watch();
        assert_ne!(player.pixel(0, bottom), watching, "{game}");
    }
}

#[test]
fn a_win_is_celebrated_for_under_two_seconds_and_then_the_program_sleeps() {
    let mut player = Player::launch("2");
    player.win_rounds(1);
    player.advance(ms(700));
    let during = player.pixels().to_vec();
    player.advance(ms(1300));
    assert_eq!(player.next_wake(), None);
    let changed = player
        .pixels()
        .iter()
        .zip(&during)
        .filter(|(now, then)| now != then)
        .count();
    assert!(
        changed > 0 && changed < during.len() / 20,
        "{changed} pixels"
    );
}
