//! Settings, one switch, no flashing, no time limits, and a player's own keys.

mod common;

use common::{Player, every_game, memory_pairs, ms};
use simon::Key;

/// Presses these buttons on the Settings page, and goes back.
fn with_settings(arguments: &str, buttons: &[&str]) -> Player {
    let mut player = Player::launch(arguments);
    player.type_key(Key::F(4));
    buttons.iter().for_each(|button| player.click(button));
    player.type_key(Key::Escape);
    player
}

fn ring(player: &Player) -> String {
    player.logged("focus").pop().unwrap()
}

/// Waits for each of these stops in turn, and presses the switch there.
#[track_caller]
fn scan_to(player: &mut Player, stops: &[&str]) {
    for stop in stops {
        while ring(player) != *stop {
            let wait = player
                .next_wake()
                .unwrap_or_else(|| panic!("the scan never reaches {stop}"));
            player.advance(wait);
        }
        player.type_key(Key::Space);
    }
}

#[test]
fn one_switch_goes_from_the_menu_through_every_game_to_quitting() {
    let pairs = memory_pairs(1);
    let mut player = with_settings("menu --seed 1", &["scan"]);
    scan_to(&mut player, &["Memory"]);
    for card in pairs.iter().flatten() {
        let row = format!("Row {}", &card[6..]);
        let cards = player
            .components()
            .into_iter()
            .filter(|other| other.name.starts_with("Card "));
        let (all, in_row) = cards.fold((0, 0), |(all, in_row), other| {
            (
                all + 1,
                in_row + usize::from(other.name.ends_with(&card[6..])),
            )
        });
        // Five buttons for who plays are on the page too.
        if all + 5 > 9 && in_row > 1 {
            scan_to(&mut player, &[&row]);
        }
        scan_to(&mut player, &[card]);
        player.advance(ms(700));
    }
    player.expect_title("finished in 30 flips");

    for way_in in [
        &["Games", "Classic", "Start"][..],
        &["Pause", "Games", "Arcade", "START"],
        &["Pause", "Games", "Layout", "traditional", "Start"],
    ] {
        scan_to(&mut player, way_in);
        let bests = player.logged("best").len();
        for pad in player.watch() {
            scan_to(&mut player, &[&format!("Pad {pad}")]);
        }
        assert_eq!(player.logged("best").len(), bests + 1, "{way_in:?}");
        if way_in.contains(&"Classic") {
            scan_to(&mut player, &["Next Round"]);
        }
        player.watch();
    }
    scan_to(
        &mut player,
        &["Pause", "Games", "Tetris", "bars", "Left", "Drop"],
    );
    assert_eq!(player.logged("piece").len(), 2);
    scan_to(
        &mut player,
        &[
            "Pause",
            "Tetrominoes",
            "Switch",
            "Hold",
            "Turn Right",
            "Down",
        ],
    );
    player.advance(ms(120_000));
    assert_eq!(player.logged("held").len(), 1);
    player.expect_title("score 1, rows 0");
    // The scan has gone to sleep, and this only wakes it.
    player.type_key(Key::Space);
    scan_to(&mut player, &["Drop"]);
    assert_eq!(player.logged("locked").len(), 1);
    scan_to(&mut player, &["Pause", "Games", "Span", "START"]);
    for pad in player.watch() {
        scan_to(&mut player, &[&format!("Pad {pad}")]);
    }
    assert_eq!(player.logged("result").pop().unwrap(), "correct");
    player.watch();
    scan_to(&mut player, &["Pause", "Games", "Bar", "Quit"]);
    player.expect_title("Goodbye");
}

#[test]
fn a_switch_user_can_turn_the_mode_off_again() {
    let mut player = with_settings("menu", &["scan"]);
    scan_to(
        &mut player,
        &["Bar", "Settings", "Row 1", "Switch off", "Back"],
    );
    assert_eq!(player.next_wake(), None);
}

#[test]
fn the_scan_waits_for_a_playback_sleeps_after_three_passes_and_wakes_at_a_press() {
    let mut player = with_settings("3", &["scan", "Scan time less"]);
    let before = player.logged("focus").len();
    player.watch();
    assert_eq!(player.logged("focus")[before..], ["Pad 1"]);
    assert_eq!(player.next_wake(), Some(ms(1000)));
    player.advance(ms(60_000));
    let pass = ["Pad 1", "Pad 2", "Pad 3", "Pad 4", "Pause"];
    assert_eq!(player.logged("focus")[before..], pass.repeat(3));
    assert_eq!(player.next_wake(), None);

    player.click_at(5, 5);
    assert!(player.logged("pressed").is_empty());
    player.advance(ms(2000));
    player.click_at(5, 5);
    assert_eq!(
        (player.logged("pressed").concat(), ring(&player)),
        ("3".into(), "Pad 1".into())
    );
}

#[test]
fn with_two_switches_space_moves_and_enter_presses() {
    let mut player = with_settings("tetris", &["step"]);
    assert_eq!(
        (ring(&player), player.next_wake()),
        ("Left".to_owned(), None)
    );
    (0..3).for_each(|_| player.type_key(Key::Space));
    assert_eq!(player.logged("piece").len(), 1);
    player.type_key(Key::Enter);
    assert_eq!(player.logged("piece").len(), 2);
}

#[test]
fn with_no_time_limits_every_game_waits_and_keeps_its_own_best() {
    let mut arcade = with_settings("arcade", &["Time limits off"]);
    arcade.click("START");
    arcade.win_rounds(1);
    arcade.watch();
    assert_eq!(arcade.next_wake(), None);
    assert_eq!(arcade.logged("best"), ["arcade time-limits=off 1"]);

    let mut memory = with_settings("memory --seed 1234 --players 2", &["Time limits off"]);
    memory.click("Card A1");
    memory.click("Card B4");
    memory.advance(ms(60_000));
    memory.expect_title("Player 1's turn");
    memory.click("Card A1");
    memory.expect_title("Player 2's turn");

    let mut tetris = with_settings("tetris", &["Time limits off"]);
    for _ in 0..12 {
        assert_eq!(
            (tetris.next_wake(), tetris.logged("piece").len()),
            (None, 1)
        );
        tetris.type_key(Key::Down);
    }
    assert_eq!(tetris.logged("piece").len(), 2);
}

#[test]
fn gentle_lights_are_seen_but_change_under_5_per_cent_of_the_window() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "data 400,300,0,0,0,0.03,0.03,0.1,0.03,1,0,0,0,0,0,0,0,1,0,0,400,300,0,0,0,100,100,100,60,\"a\"").unwrap();
    let strobe = format!("layout {}", file.path().display());
    for game in ["4 --speed 4", "arcade --speed 4", "layout", &strobe] {
        for (width, height) in [(320, 320), (1200, 700)] {
            let mut player = with_settings(game, &["gentle"]);
            assert!(!player.text().contains("flash"));
            player.resize(width, height);
            player.type_key(Key::Enter);
            let mut most = 0;
            let mut last = player.pixels().to_vec();
            while let Some(wait) = player.next_wake() {
                player.advance(wait);
                // The result card is no light.
                if player.title().contains("game over") {
                    break;
                }
                let now = player.pixels().to_vec();
                most = most.max(
                    now.iter()
                        .zip(&last)
                        .filter(|(now, last)| now != last)
                        .count(),
                );
                last = now;
            }
            assert!(
                (last.len() / 100..last.len() / 20).contains(&most),
                "{game}: {most} of {}",
                last.len()
            );
        }
    }
}

#[test]
fn nothing_animates_when_gentle() {
    let pairs = memory_pairs(1);
    let mut player = with_settings("memory --seed 1", &["gentle"]);
    for card in pairs.iter().flatten() {
        player.click(card);
        let at_once = player.pixels().to_vec();
        player.advance(ms(100));
        assert!(player.pixels() == at_once);
    }
    player.wait_for("finished");
    let at_once = player.pixels().to_vec();
    player.advance(ms(500));
    assert!(player.pixels() == at_once);
}

#[test]
fn control_with_plus_and_minus_changes_the_text_size_in_every_game() {
    for game in every_game() {
        let mut player = Player::launch(game);
        player.resize(1200, 1200);
        player.click("Pause");
        let mut heights = Vec::new();
        for sign in "===---".chars() {
            player.control(sign);
            heights.push(player.component("New Game").unwrap().height);
        }
        assert!(
            heights[0] < heights[1]
                && heights[1] == heights[2]
                && heights[3] == heights[0]
                && heights[5] < heights[3],
            "{heights:?}"
        );
    }
}

#[test]
fn a_new_key_plays_and_shows_on_its_pad_and_in_the_help_and_a_clash_is_refused() {
    let mut player = Player::launch("3");
    player.type_key(Key::F(4));
    player.click("Keys");
    player.click("Key pad-1");
    player.type_key(Key::Char('w'));
    player.expect_text("W is already the key for “Red pad”");
    player.type_key(Key::Char('j'));
    player.type_key(Key::F(1));
    player.expect_text("J Green pad");
    (0..3).for_each(|_| player.type_key(Key::Escape));
    player.watch();
    player.expect_text("J 2 W");
    "q1j"
        .chars()
        .for_each(|letter| player.type_key(Key::Char(letter)));
    assert_eq!(player.logged("pressed"), ["1"]);

    player.type_key(Key::F(4));
    player.click_each(&["Reset", "Reset"]);
    player.click("Back");
    player.expect_text("1 Q 2 W");
}

#[test]
fn settings_and_the_mute_button_are_kept_for_each_player() {
    let mut player = with_settings("menu --name Ann", &["200", "Mute on"]);
    let large = player.component("Help").unwrap().height;
    player.click("Players");
    player.click("No Name");
    assert!(player.component("Help").unwrap().height < large);
    player.click("Players");
    player.click("Choose Ann");
    assert_eq!(player.component("Help").unwrap().height, large);
    assert_eq!(player.logged("sound"), ["off", "on", "off"]);
}

#[test]
fn a_volume_of_0_is_silence() {
    let mut player = with_settings("2", &["Volume less"; 10]);
    player.take_tones();
    player.watch();
    assert_eq!(player.take_tones(), []);
}

#[test]
fn every_key_is_either_chosen_or_refused_in_words() {
    let mut player = Player::launch("2");
    player.type_key(Key::F(4));
    player.click("Keys");
    player.click("Key pad-1");
    for (key, reason) in [
        (Key::Control, "by itself"),
        (Key::Char('r'), "for “Try this length again”."),
        (Key::Tab, "Tab moves between"),
    ] {
        player.type_key(key);
        player.expect_text(reason);
    }
    player.click("Back");
    for (button, key, cap) in [
        ("Key pad-1", Key::Shift, "Green pad Shift"),
        ("Key pad-2", Key::Enter, "Red pad Enter"),
    ] {
        player.click(button);
        player.type_key(key);
        player.expect_text(cap);
    }
    player.click("Key pad-3");
    player.control('k');
    player.expect_text("Yellow pad Ctrl+K");
}

fn point_and_click(player: &mut Player, name: &str) {
    player.advance(ms(600));
    player.move_mouse_to(name);
    player.press_mouse();
    player.release_mouse();
}

#[test]
fn a_helper_who_has_chosen_scan_keeps_the_mouse_until_leaving_the_page() {
    let mut player = Player::launch("memory");
    player.type_key(Key::F(4));
    for button in ["scan", "Scan time more", "Scan time more"] {
        point_and_click(&mut player, button);
    }
    player.expect_text("2.5");
    point_and_click(&mut player, "Back");
    point_and_click(&mut player, "Card F5");
    player.expect_title("0 flips");
}

#[test]
fn one_press_too_many_leaves_a_span_result_to_be_read() {
    let mut player = Player::launch("span --seed 3");
    player.type_key(Key::F(4));
    for button in ["scan", "Back", "START"] {
        player.click(button);
    }
    for _ in 0..2 {
        let sequence = player.watch();
        player.click_pads(&[sequence[1], sequence[0]]);
    }
    for wait in [100, 1000] {
        player.advance(ms(wait));
        player.type_key(Key::Space);
        player.expect_title("finished");
    }
    player.advance(ms(1000));
    player.type_key(Key::Space);
    player.expect_title("press START");
}

#[test]
fn a_new_player_keeps_the_large_text_that_they_were_made_with() {
    let mut player = Player::launch("menu");
    for button in ["Settings", "200", "Back"] {
        player.click(button);
    }
    let large = player.component("Classic").unwrap().height;
    for button in ["Players", "Add Player"] {
        player.click(button);
    }
    player.type_key(Key::Char('\u{200B}'));
    player.click("Save");
    assert_eq!(player.logged("player"), ["Player 1"]);
    assert_eq!(player.component("Classic").unwrap().height, large);
}
