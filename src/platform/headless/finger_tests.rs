//! Phones and tablets: targets for fingers, whole words in large text, flicks and gestures.

use std::collections::BTreeSet;
use std::time::Duration;

use super::access_tests::set;
use super::tests::common::{Player, ms, scenes};
use super::tests::text_faults;
use super::web_tests::BROWSER;
use crate::host::Device;
use crate::locales::CHOICES;
use crate::toolkit::{Certainty, Event, Key, Point, Pointer, Rect};

const FINGER: Pointer = Pointer::Finger(1);
pub(super) const PHONES: [(u32, u32); 5] =
    [(320, 568), (360, 640), (412, 915), (640, 360), (740, 293)];

pub(super) fn on_a_touch_screen(mut player: Player, (width, height): (u32, u32)) -> Player {
    player.host.set_device(Device {
        is_touch: true,
        ..BROWSER
    });
    player.host.forget_keys();
    player.resize(width, height);
    player
}

fn on_a_phone(arguments: &str) -> Player {
    on_a_touch_screen(Player::launch(arguments), (360, 640))
}

/// At an even speed.
pub(super) fn drag(player: &mut Player, from: Point, to: Point, time: Duration) {
    const STEPS: u32 = 20;
    player.send(Event::PointerDown(FINGER, from, Certainty::MaySlip));
    for step in 1..=STEPS {
        let share = step as f32 / STEPS as f32;
        player.advance(time / STEPS);
        player.send(Event::PointerMoved(
            FINGER,
            from.moved((to.x - from.x) * share, (to.y - from.y) * share),
        ));
    }
    player.send(Event::PointerUp(FINGER, Some(to)));
}

fn place_of(player: &Player, id: &str) -> Rect {
    player.host.tree().find(id).unwrap().component.bounds
}

#[test]
fn every_screen_suits_fingers_on_a_phone_and_a_tablet() {
    const TARGET: usize = 44;
    let mut faults = Vec::new();
    for (scene, mut player) in scenes::all() {
        for (width, height) in PHONES.into_iter().chain([(768, 1024), (1024, 768)]) {
            player = on_a_touch_screen(player, (width, height));
            faults.extend(text_faults(&player, &scene));
            let tree = player.host.tree();
            for (button, control) in tree.buttons() {
                let place = button.reach().pixels();
                // A board shares out what room there is, and the letters are for switches.
                let is_a_piece = (control.is_instant && !button.is_wordless())
                    || button.id.starts_with("Letter ");
                if !is_a_piece && place.width().min(place.height()) < TARGET {
                    faults.push(format!("{scene} at {width}: {} is {place:?}", button.id));
                }
            }
            let is_being_played = tree.page == "board"
                && tree
                    .buttons()
                    .iter()
                    .any(|(button, _)| button.is_instant() && button.is_enabled());
            if is_being_played && tree.scroll_pane().is_some() {
                faults.push(format!("{scene} scrolls at {width}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The labels that are drawn with a word in pieces, or so small that large text is of no use.
fn broken_words(player: &Player) -> Vec<String> {
    const LEAST_SHARE: f32 = 0.5;
    let tree = player.host.tree();
    let mut faults = Vec::new();
    for label in tree.walk().into_iter().map(|placed| placed.component) {
        let Some((lines, share)) = label.drawn_lines(tree.ruler) else {
            continue;
        };
        let pieces = |text: &str| {
            text.split([' ', '\n', '-', '/'])
                .filter(|piece| !piece.is_empty())
                .count()
        };
        let is_broken =
            lines.iter().map(|line| pieces(line)).sum::<usize>() != pieces(&label.label);
        if is_broken || (share < LEAST_SHARE && !label.label.is_empty()) {
            faults.push(format!("{lines:?} at {share:.2}"));
        }
    }
    faults
}

#[test]
fn no_word_is_broken_or_cut_at_200_per_cent_on_an_upright_phone_in_any_language() {
    let mut faults = BTreeSet::new();
    for (scene, mut player) in scenes::all() {
        set(&mut player, "text", "200");
        for language in &CHOICES[1..] {
            set(&mut player, "language", language);
            for size in [(320, 568), (360, 640)] {
                player = on_a_touch_screen(player, size);
                faults.extend(text_faults(&player, &scene));
                faults.extend(
                    broken_words(&player)
                        .iter()
                        .map(|fault| format!("{scene} at {size:?}: {fault}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn that_check_sees_a_broken_word() {
    let mut player = on_a_phone("menu");
    player.click("Help");
    assert_eq!(broken_words(&player), [""; 0]);
    player.resize(30, 640);
    assert!(!broken_words(&player).is_empty());
}

#[test]
fn the_whole_menu_shows_on_a_phone_either_way_up() {
    for size in PHONES {
        let player = on_a_touch_screen(Player::launch("menu"), size);
        assert!(
            player.component("Cards").is_some() && player.host.tree().scroll_pane().is_none(),
            "{size:?}"
        );
    }
}

#[test]
fn a_flick_glides_on_and_comes_to_rest_and_a_touch_stops_it_and_presses_nothing() {
    let offset = |player: &Player| player.host.tree().scroll_pane().unwrap().offset();
    let after_a_drag = |time| {
        let mut player = on_a_phone("menu");
        player.click("Settings");
        player.advance(ms(1000));
        drag(
            &mut player,
            Point::new(30.0, 400.0),
            Point::new(30.0, 300.0),
            time,
        );
        assert_eq!(offset(&player), 100.0);
        player
    };
    assert_eq!(after_a_drag(ms(2000)).next_wake(), None);

    let mut flicked = after_a_drag(ms(80));
    flicked.advance(ms(3000));
    assert!(offset(&flicked) > 400.0 && flicked.next_wake().is_none());

    let mut stopped = after_a_drag(ms(80));
    stopped.advance(ms(100));
    let (before, button) = (offset(&stopped), place_of(&stopped, "gentle").centre());
    drag(&mut stopped, button, button, ms(60));
    stopped.advance(ms(3000));
    assert_eq!(
        (offset(&stopped), stopped.host.session.settings().is_gentle),
        (before, false)
    );
}

#[test]
fn gestures_on_the_well_do_what_the_keys_do() {
    const GAME: &str = "tetris --pieces tetrominoes --seed 4";
    let mut by_keys = Player::launch(GAME);
    [
        Key::Up,
        Key::Left,
        Key::Left,
        Key::Left,
        Key::Right,
        Key::Space,
    ]
    .into_iter()
    .for_each(|key| by_keys.type_key(key));
    let expected = by_keys.logged("locked");

    let mut player = on_a_phone(GAME);
    let well = place_of(&player, "Well");
    let (middle, cell) = (well.centre(), well.width / 10.0);
    drag(&mut player, middle, middle, ms(60));
    drag(
        &mut player,
        middle,
        middle.moved(-3.2 * cell, 0.4 * cell),
        ms(200),
    );
    drag(&mut player, middle, middle.moved(1.2 * cell, 0.0), ms(100));
    drag(&mut player, middle, middle.moved(0.0, 2.5 * cell), ms(400));
    assert!(
        player.logged("locked").is_empty(),
        "a slow drag only lowers it"
    );
    drag(
        &mut player,
        middle,
        middle.moved(0.5 * cell, 4.0 * cell),
        ms(80),
    );
    assert_eq!(player.logged("locked"), expected);
}

#[test]
fn a_thumb_slides_from_one_button_to_the_next() {
    let mut player = on_a_phone("tetris --pieces tetrominoes --seed 4");
    let (left, right) = (
        place_of(&player, "Left").centre(),
        place_of(&player, "Right").centre(),
    );
    drag(&mut player, left, right, ms(1600));
    player.click("Drop");
    assert!(
        player.logged("locked")[0].contains("10,"),
        "{:?}",
        player.logged("locked")
    );
}

#[test]
fn a_keyboard_gives_the_buttons_room_to_the_well_until_the_mouse_moves() {
    let mut player = Player::launch("tetris --pieces tetrominoes");
    let with_buttons = place_of(&player, "Well").height;
    player.type_key(Key::Left);
    assert!(player.component("Left").is_none() && place_of(&player, "Well").height > with_buttons);
    player.move_mouse(5, 5);
    assert!(player.is_enabled("Left"));
}

#[test]
fn cards_keep_their_names_and_use_the_new_shape_when_the_phone_is_turned() {
    let mut player = on_a_phone("memory --seed 1 --deck numbers --pairs 6");
    player.click("Card A1");
    let names = |player: &Player| {
        BTreeSet::from_iter(player.components().into_iter().map(|found| found.name))
    };
    let (before, upright) = (names(&player), place_of(&player, "Card A1"));
    player.resize(640, 360);
    assert_eq!(names(&player), before);
    assert!(place_of(&player, "Card A1").short_side() > 0.8 * upright.short_side());
    // Turned, and not mirrored: from A1, the way to B1 and then to A2 is still clockwise.
    let [a1, b1, a2] =
        ["Card A1", "Card B1", "Card A2"].map(|card| place_of(&player, card).centre());
    assert!((b1.x - a1.x) * (a2.y - a1.y) > (b1.y - a1.y) * (a2.x - a1.x));
}

#[test]
fn a_phone_is_told_of_no_keys_clicks_or_folders() {
    for (scene, player) in scenes::all() {
        let text = on_a_touch_screen(player, (360, 640)).text();
        // These are for whoever has plugged in a keyboard or a switch.
        let is_about_keys = ["settings", "keys", "new-key", "new-switch"].contains(&scene.as_str());
        for words in ["Esc", "click", "any key", " F1 ", "Open Folder"] {
            assert!(is_about_keys || !text.contains(words), "{scene}: {words}");
        }
    }
}
