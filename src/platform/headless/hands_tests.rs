//! Switches of one's own, unsteady hands, and pressing by resting.

use super::access_tests::set;
use super::tests::common::{Player, every_game, ms, scenes};
use crate::toolkit::{ControlEffect, Event, Key, MouseButton};

fn at_your_turn(settings: &[(&str, &str)]) -> Player {
    let mut player = Player::launch("9 --seed 1");
    settings
        .iter()
        .for_each(|(key, value)| set(&mut player, key, value));
    player.watch();
    player
}

#[test]
fn a_switch_is_chosen_by_pressing_it_and_wins_over_its_other_uses() {
    type Press = fn(&mut Player);
    let presses: [Press; 4] = [
        |player| player.type_key(Key::Char('3')),
        |player| player.type_key(Key::Tab),
        |player| player.type_key(Key::F(1)),
        |player| player.send(Event::ButtonDown(MouseButton::Right)),
    ];
    for press in presses {
        let mut player = Player::launch("9 --seed 1");
        player.type_key(Key::F(4));
        player.click_each(&["scan", "Key switch"]);
        press(&mut player);
        player.click("Back");
        player.watch();
        player.advance(ms(1600));
        press(&mut player);
        assert_eq!(player.logged("pressed"), ["2"]);
    }
}

#[test]
fn two_switches_step_and_press_and_no_choice_leaves_one_of_those_out() {
    for (settings, next, press) in [
        (
            &[("key.switch", "2"), ("key.switch-next", "1")][..],
            Key::Char('1'),
            Key::Char('2'),
        ),
        (&[("key.switch", "Space")], Key::Enter, Key::Space),
        (
            &[("key.switch", "Enter"), ("key.switch-next", "Enter")],
            Key::Space,
            Key::Enter,
        ),
    ] {
        let mut player = at_your_turn(&[settings, &[("switch", "step")]].concat());
        [next, next, press]
            .into_iter()
            .for_each(|key| player.type_key(key));
        assert_eq!(player.logged("pressed"), ["3"]);
    }
}

#[test]
fn without_switch_click_the_helper_keeps_the_mouse() {
    for (value, pressed) in [("on", "1"), ("off", "4")] {
        let mut player = at_your_turn(&[("switch", "scan"), ("switch-click", value)]);
        player.move_mouse_to("Pad 4");
        player.press_mouse();
        assert_eq!(player.logged("pressed"), [pressed]);
    }
}

#[test]
fn a_press_soon_after_a_release_is_not_counted() {
    let mut player = at_your_turn(&[("ignore-repeat", "300")]);
    player.move_mouse_to("Pad 4");
    for (wait, key) in [(0, '1'), (299, '1'), (299, '2'), (300, '3')] {
        player.advance(ms(wait));
        player.type_key(Key::Char(key));
    }
    player.press_mouse();
    assert_eq!(player.logged("pressed"), ["1", "3"]);
}

#[test]
fn a_press_counts_once_it_has_been_held_and_the_settings_page_shows_that() {
    let mut player = at_your_turn(&[("hold-time", "400")]);
    for (key, held) in [('1', 399), ('2', 400)] {
        player.press_key(Key::Char(key));
        player.advance(ms(held / 2));
        player.press_key(Key::Char(key));
        player.advance(ms(held - held / 2));
        player.release_key(Key::Char(key));
    }
    assert_eq!(player.logged("pressed"), ["2"]);

    player.click_each(&["Pause", "Games", "Settings"]);
    player.move_mouse_to("Try");
    for held in [100, 900, 300] {
        player.advance(ms(1000));
        player.press_mouse();
        player.advance(ms(held));
        player.release_mouse();
    }
    player.expect_text("Presses: 1");
}

#[test]
fn resting_presses_once_with_a_ring_that_fills_and_not_again_until_the_pointer_has_left() {
    let mut player = at_your_turn(&[("dwell", "0.8")]);
    player.move_mouse_to("Pad 2");
    let at_first = player.pixels().to_vec();
    player.advance(ms(799));
    assert!(player.pixels() != at_first && player.logged("pressed").is_empty());
    player.advance(ms(9000));
    assert_eq!(
        (player.logged("pressed").len(), player.next_wake()),
        (1, None)
    );
    player.move_mouse_to("Pad 1");
    player.advance(ms(500));
    player.move_mouse_to("Pad 2");
    player.advance(ms(800));
    assert_eq!(player.logged("pressed"), ["2", "2"]);

    // A page comes under the pointer.
    player.move_mouse_to("Pause");
    player.advance(ms(9000));
    player.expect_title("paused");
}

#[test]
fn every_game_can_be_played_by_resting() {
    for game in every_game() {
        let mut player = Player::launch(&format!("{game} --seed 1"));
        set(&mut player, "dwell", "0.3");
        for round in 0..12 {
            let own = player
                .components()
                .into_iter()
                .take_while(|found| found.name != "Pause");
            let own = Vec::from_iter(own.filter(|found| found.enabled).take(5));
            player.move_mouse(-1, -1);
            if let Some(button) = own.get(round % own.len().max(1)) {
                player.move_mouse_to(&button.name);
            }
            player.advance(ms(700));
        }
        assert!(player.host.session.playing().unwrap().has_moves, "{game}");
    }
}

#[test]
fn a_key_that_is_in_use_can_change_places_and_a_spare_one_gives_way() {
    let mut player = Player::launch("tetris --pieces tetrominoes --seed 1234");
    player.type_key(Key::F(4));
    player.click_each(&["Keys", "Key drop"]);
    player.type_key(Key::Up);
    player.expect_text("Up is already the key");
    player.type_key(Key::Tab);
    player.type_key(Key::Enter);
    player.click("Key hold");
    player.type_key(Key::Char('v'));
    let listing = player.host.session.profile.preferences.values.listing();
    for (key, value) in [
        ("key.drop", "Up"),
        ("key.turn-right", "X Space"),
        ("key.hold", "V"),
        ("key.turn-half", ""),
    ] {
        assert!(
            listing.contains(&(key.to_owned(), value.to_owned())),
            "{listing:?}"
        );
    }
}

#[test]
fn a_half_turn_is_two_quarters_and_down_has_the_speed_that_was_chosen() {
    let locked_after = |keys: &str| {
        let mut player = Player::launch("tetris --pieces tetrominoes --seed 1234");
        player.type_text(&format!("c{keys} "));
        player.logged("locked")
    };
    assert!(locked_after("v") == locked_after("xx") && locked_after("v") != locked_after(""));

    for (flags, score) in [("", 9), ("--soft-drop 5", 3), ("--soft-drop 40", 17)] {
        let mut player = Player::launch(&format!("tetris --pieces tetrominoes {flags}"));
        player.press_key(Key::Down);
        player.advance(ms(410));
        player.expect_title(&format!("score {score},"));
    }
}

#[test]
fn a_count_of_three_shows_the_board_and_holds_it_still() {
    let mut player = Player::launch("tetris --pieces tetrominoes --sprint");
    set(&mut player, "resume-count", "on");
    player.type_text("pp");
    for left in ["3", "2", "1"] {
        assert_eq!(player.title(), format!("Tetris - {left}"));
        player.type_key(Key::Space);
        player.advance(ms(999));
        player.expect_text("0:00.00");
        player.advance(ms(1));
    }
    assert_eq!(
        (player.title().as_str(), player.logged("locked").len()),
        ("Tetris - score 0, rows 0", 0)
    );
}

#[test]
fn the_last_page_has_the_pace_and_clears_that_add_up_to_the_rows() {
    let mut player = scenes::named("sprint-finished");
    let title = player.title();
    player.expect_title("in 0:40.62");
    player.click("Statistics");
    let text = player.text();
    let number_after = |text: &str, word: &str| -> u32 {
        text.split_once(word)
            .unwrap()
            .1
            .split([' ', ','])
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    };
    let rows: u32 = ["Single", "Double", "Triple", "Four rows"]
        .iter()
        .zip(1..)
        .map(|(word, rows)| number_after(&text, word) * rows)
        .sum();
    assert_eq!(rows, number_after(&title, "rows"));
    let pace = player.logged("locked").len() as f64 / 40.62;
    player.expect_text(&format!("Pieces/s {pace:.2} Single"));
}

#[test]
fn two_switches_reach_every_button_of_every_screen() {
    const MOST_STEPS: usize = 400;
    let mut faults = Vec::new();
    for (scene, mut player) in scenes::all() {
        set(&mut player, "switch", "step");
        let tree = player.host.tree();
        // The ring waits during a playback, and while a switch is being chosen.
        if tree.is_busy || tree.chooses_a_switch {
            continue;
        }
        // While there are letters, it keeps to them.
        let mut letters = Vec::new();
        for (button, control) in tree.buttons() {
            if matches!(control.effect, ControlEffect::Spell(_)) {
                letters.push(button.id.clone());
            }
        }
        for (width, height) in [player.size(), (320, 320)] {
            player.resize(width, height);
            let mut unseen = player.components();
            unseen.retain(|component| component.enabled);
            unseen.retain(|component| letters.is_empty() || letters.contains(&component.name));
            for _ in 0..MOST_STEPS {
                let ringed = player.focused();
                unseen.retain(|component| Some(&component.name) != ringed.as_ref());
                if unseen.is_empty() {
                    break;
                }
                // Enter goes into a row.
                player.type_key(ringed.map_or(Key::Enter, |_| Key::Space));
            }
            let names = unseen.iter().map(|component| &component.name);
            faults.extend(names.map(|name| format!("{scene} at {width}: {name}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
