//! What a screen reader is told, and the test over every game under each setting.

use std::time::Duration;

use super::Robot;
use super::tests::common::monkey::Monkey;
use super::tests::common::{Player, every_game, scenes};
use super::tests::text_faults;
use crate::toolkit::{Application, Description, Event, Ink, Key, ReaderEvent};

const CHANGES: [(&str, &str); 17] = [
    ("voice", "on"),
    ("dwell", "0.3"),
    ("hold-time", "200"),
    ("ignore-repeat", "200"),
    ("resume-count", "on"),
    ("text", "150"),
    ("text", "200"),
    ("contrast", "high"),
    ("flash", "gentle"),
    ("switch", "scan"),
    ("switch", "step"),
    ("time-limits", "off"),
    ("volume", "30"),
    ("mute", "on"),
    ("language", "de"),
    ("repeat-rate", "0"),
    ("key.pad-1", "Backspace"),
];

pub(super) fn set(robot: &mut Robot, key: &str, value: &str) {
    robot.host.change_setting(key, value);
    let (width, height) = robot.size();
    robot.resize(width + 1, height);
    robot.resize(width, height);
}

fn check_every_screen(key: &str, value: &str) {
    let mut faults = Vec::new();
    for (scene, mut player) in scenes::all() {
        set(&mut player, key, value);
        for (width, height) in [(320, 320), (3840, 2160)] {
            player.resize(width, height);
            faults.extend(text_faults(&player, &scene));
            for found in player.components() {
                player.move_mouse_to(&found.name);
                let found = player.component(&found.name).unwrap();
                let is_inside = found.x >= 0
                    && found.y >= 0
                    && found.x + found.width <= width as i32
                    && found.y + found.height <= height as i32;
                if !is_inside || found.width == 0 || found.height == 0 {
                    faults.push(format!("{scene} at {width}: {found:?}"));
                }
            }
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_holds_its_text_at_150_per_cent() {
    check_every_screen("text", "150");
}

#[test]
fn every_screen_holds_its_text_at_200_per_cent() {
    check_every_screen("text", "200");
}

#[test]
fn every_screen_has_7_to_1_text_and_no_gradient_in_high_contrast() {
    check_every_screen("contrast", "high");
    for (scene, mut player) in scenes::all() {
        set(&mut player, "contrast", "high");
        let shapes = player.host.scene().shapes;
        assert!(
            shapes
                .iter()
                .all(|shape| matches!(shape.ink, Ink::Solid(_))),
            "{scene}"
        );
    }
}

#[test]
fn random_input_never_panics_under_any_setting_at_the_smallest_or_largest_size() {
    for game in every_game() {
        for ((key, value), seed) in CHANGES.into_iter().zip(0..) {
            for (width, height) in [(320, 320), (3840, 2160)] {
                let mut player = Player::launch(&format!("{game} --seed 1"));
                set(&mut player, key, value);
                player.resize(width, height);
                let mut monkey = Monkey::new(seed, (width, height));
                (0..400).for_each(|_| monkey.act(&mut player));
                player.resize(width, height);
                assert!(
                    player.pixels().iter().any(|&pixel| pixel != 0),
                    "{game} with {key}"
                );
            }
        }
    }
}

pub(super) fn listening(arguments: &str) -> Player {
    let mut player = Player::launch(arguments);
    player.send(Event::Reader(ReaderEvent::Listening(true)));
    player.take_announcements();
    player
}

fn labels(parts: &[Description]) -> Vec<String> {
    let of = |part: &Description| [vec![part.label.clone()], labels(&part.children)].concat();
    parts.iter().flat_map(of).collect()
}

#[test]
fn each_lit_pad_is_announced_by_colour_and_the_readers_click_plays() {
    let mut player = listening("3 --seed 1234");
    player.watch();
    assert_eq!(
        player.take_announcements(),
        ["Blue", "Red", "Red", "Your turn"]
    );
    assert!(labels(&player.host.description()).contains(&"Green, circle".to_owned()));
    for id in ["Pad 4", "Pad 2", "Pad 2"] {
        player.send(Event::Reader(ReaderEvent::Click(id.to_owned())));
    }
    assert_eq!(player.take_announcements(), ["Round 1: Correct! You won"]);
    player.advance(Duration::from_secs(3));
    assert!(player.take_tones().iter().all(|tone| tone.end.is_some()));
}

#[test]
fn a_face_down_card_gives_nothing_away_and_turns_are_announced() {
    let dealt = |seed: u64| {
        listening(&format!("memory --seed {seed}"))
            .host
            .description()
    };
    assert_eq!(dealt(1), dealt(2));
    let mut player = listening("memory --seed 1234 --players 2");
    player.click("Card A1");
    player.click("Card B4");
    player.wait_for("Player 2");
    assert_eq!(
        player.take_announcements(),
        ["Card A1, moon", "Card B4, tree", "Player 2's turn"]
    );
}

#[test]
fn tetris_announces_its_pieces_and_a_key_reads_the_columns() {
    let mut player = listening("tetris --seed 11");
    for key in [Key::Left, Key::Space, Key::F(7)] {
        player.type_key(key);
    }
    let heights = "score 0, rows 0. Bar of 2 at column 4. Heights: 0, 0, 0, 1, 0, 0, 0, 0, 0";
    assert_eq!(
        player.take_announcements(),
        ["Column 4", "Bar of 2 at column 4", heights]
    );
}

#[test]
fn tetrominoes_announce_each_piece_turn_and_hold_and_a_key_reads_the_rest() {
    let mut player = listening("tetris --pieces tetrominoes --seed 1234");
    for key in [Key::Up, Key::Left, Key::Char('c'), Key::Space, Key::F(7)] {
        player.type_key(key);
    }
    let all = "score 38, rows 0. J piece. Facing up at column 4. Next: S, I, Z, T, I. O held. \
               Heights: 0, 0, 0, 1, 1, 2, 0, 0, 0, 0";
    assert_eq!(
        player.take_announcements(),
        [
            "Facing right at column 5",
            "Column 4",
            "O held. L piece",
            "J piece",
            all
        ]
    );
}

#[test]
fn every_screen_is_described_with_labels_and_keys_of_its_own() {
    fn keys(parts: &[Description]) -> Vec<u64> {
        parts
            .iter()
            .flat_map(|part| [vec![part.key], keys(&part.children)].concat())
            .collect()
    }
    for (scene, player) in scenes::all() {
        let description = player.host.description();
        assert!(
            labels(&description).iter().all(|label| !label.is_empty()),
            "{scene}"
        );
        let keys = keys(&description);
        assert_eq!(
            keys.iter().collect::<std::collections::HashSet<_>>().len(),
            keys.len(),
            "{scene}"
        );
    }
}
