//! What must hold for every game in the list, so that a new one is covered for free.
//!
//! The checks on text and on partial repaints need the insides, and are in `src/platform/headless/tests.rs`.

mod common;

use std::hash::{DefaultHasher, Hash, Hasher};

use common::monkey::Monkey;
use common::{Player, every_game, ms, scenes};
use simon::{Component, Key};

fn each_game() -> impl Iterator<Item = (&'static str, Player)> {
    every_game()
        .into_iter()
        .map(|game| (game, Player::launch(&format!("{game} --seed 7"))))
}

/// A digest of all that a game showed, played and logged.
fn monkey_about(game: &str, seed: u64, events: u32) -> u64 {
    let (mut player, mut monkey) = (
        Player::launch(&format!("{game} --seed {seed}")),
        Monkey::new(1, (3840, 2160)),
    );
    let mut digest = DefaultHasher::new();
    for event in 0..events {
        monkey.act(&mut player);
        player.title().hash(&mut digest);
        if event % 2000 == 0 {
            player
                .pixels()
                .iter()
                .step_by(61)
                .for_each(|pixel| pixel.hash(&mut digest));
        }
        player
            .take_tones()
            .iter()
            .for_each(|tone| (tone.hertz.to_bits(), tone.start).hash(&mut digest));
    }
    player
        .log()
        .iter()
        .filter(|line| !line.starts_with("seed"))
        .for_each(|line| line.hash(&mut digest));
    digest.finish()
}

#[test]
fn random_input_never_panics_and_the_same_seed_and_input_give_the_same_game() {
    for game in every_game() {
        let run = || monkey_about(game, 1, 100_000);
        let (first, second) = std::thread::scope(|scope| {
            let other = scope.spawn(run);
            (run(), other.join().unwrap())
        });
        assert_eq!(first, second, "{game}");
        assert_ne!(
            monkey_about(game, 1, 2000),
            monkey_about(game, 2, 2000),
            "{game} ignores its seed"
        );
    }
}

#[test]
fn every_screen_comes_back_unharmed_from_every_tiny_size() {
    for (scene, mut player) in scenes::all() {
        let (usual_width, usual_height) = player.size();
        let before = player.pixels().to_vec();
        for (width, height) in [
            (0, 0),
            (1, 1),
            (0, 500),
            (500, 0),
            (2, 900),
            (900, 2),
            (7, 5),
            (40, 40),
            (16_384, 3),
        ] {
            player.resize(width, height);
            player.pixels();
        }
        player.resize(usual_width, usual_height);
        assert!(player.pixels() == before, "{scene}");
    }
}

#[test]
fn no_button_is_under_24_pixels_high() {
    for (scene, mut player) in scenes::all() {
        for (width, height) in scenes::SIZES {
            player.resize(width, height);
            for button in player.components().iter().filter(|found| found.enabled) {
                assert!(
                    button.height >= 24,
                    "{scene} at {width}×{height}: {button:?}"
                );
            }
        }
    }
}

#[test]
fn components_have_one_name_each_stay_inside_the_window_and_do_not_overlap() {
    let boxes_meet = |a: &Component, b: &Component| {
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    };
    for (scene, mut player) in scenes::all() {
        for (width, height) in [player.size()].into_iter().chain(scenes::SIZES) {
            player.resize(width, height);
            let names: Vec<String> = player
                .components()
                .into_iter()
                .map(|found| found.name)
                .collect();
            let scrolls = player.component("Scroll Down").is_some();
            for (index, name) in names.iter().enumerate() {
                // On a page that scrolls, each must be inside once it has been scrolled to.
                player.move_mouse_to(name);
                let components = player.components();
                let one = &components[index];
                let inside = one.x >= 0
                    && one.y >= 0
                    && one.x + one.width <= width as i32
                    && one.y + one.height <= height as i32;
                assert!(
                    inside && one.width > 0 && one.height > 0,
                    "{scene} at {width}×{height}: {one:?}"
                );
                for other in &components[..index] {
                    // The box of an arcade pad takes in some of the hub; tests/arcade.rs checks its true shape.
                    let is_under_the_bar = scrolls
                        && other.y + other.height > player.component("Scroll Down").unwrap().y;
                    let is_covered = other.name.starts_with("Pad")
                        && !other.enabled
                        && !one.name.starts_with("Pad");
                    let is_hub = scene.starts_with("arcade")
                        && other.name.starts_with("Pad")
                        && ["START", "Status light", "Best", "Last"].contains(&&*one.name);
                    assert!(
                        one.name != other.name
                            && (is_hub
                                || is_covered
                                || is_under_the_bar
                                || !boxes_meet(one, other)),
                        "{scene} at {width}×{height}: {one:?} {other:?}"
                    );
                }
            }
        }
    }
}

/// Presses a named button by one means alone.
type Press = fn(&mut Player, &str);

const BY_MOUSE: Press = |player, name| player.click(name);
const BY_TAB: Press = |player, name| {
    player.tab_to(name);
    player.type_key(Key::Enter);
};
const BY_SHORTCUT: Press = |player, name| match name {
    "Pause" | "Resume" | "Back" => player.type_key(Key::Escape),
    "Help" => player.type_key(Key::F(1)),
    "New Game" => player.type_key(Key::F(2)),
    "Options" => player.type_key(Key::F(3)),
    "Games" => player.type_key(Key::F(10)),
    "Mute" => player.control('m'),
    _ => BY_TAB(player, name),
};

/// Presses the game's own buttons at random, and returns what the window said after each.
fn play_a_while(player: &mut Player, press: Option<Press>) -> Vec<String> {
    let mut monkey = Monkey::new(3, (0, 0));
    let play_once = |_| {
        let is_own =
            |name: &str| !["Pause", "Continue", "Statistics", "Games", "Print"].contains(&name);
        let own: Vec<Component> = player
            .components()
            .into_iter()
            .filter(|button| button.enabled && is_own(&button.name))
            .collect();
        if let Some(press) = press.filter(|_| !own.is_empty()) {
            press(player, &own[monkey.below(own.len() as u32) as usize].name);
        }
        player.advance(ms(400));
        format!(
            "{} {:?}",
            player.text(),
            player
                .components()
                .iter()
                .map(|found| found.width)
                .collect::<Vec<_>>()
        )
    };
    (0..40).map(play_once).collect()
}

#[test]
fn every_game_can_be_used_by_mouse_alone_and_by_keyboard_alone() {
    for press in [BY_MOUSE, BY_TAB, BY_SHORTCUT] {
        for game in every_game() {
            let launch = || Player::launch(&format!("{game} --seed 7"));
            let untouched = play_a_while(&mut launch(), None);
            let mut player = launch();
            assert_ne!(
                play_a_while(&mut player, Some(press)),
                untouched,
                "{game} cannot be played"
            );
            assert!(!player.take_tones().is_empty(), "{game} is silent");

            let seeds = player.logged("seed").len();
            press(&mut player, "Pause");
            press(&mut player, "New Game");
            if player.component("Keep Playing").is_some() {
                player.advance(ms(600));
                press(&mut player, "New Game");
            }
            assert_eq!(player.logged("seed").len(), seeds + 1, "{game}");
            let title = player.title();
            press(&mut player, "Pause");
            for (open, words) in [
                ("Help", "How to play"),
                ("Options", "Speed"),
                ("Games", "Tetris"),
            ] {
                press(&mut player, open);
                player.expect_text(words);
                assert_eq!(player.next_wake(), None, "{game} runs on under {open}");
                press(&mut player, "Back");
                player.expect_title("paused");
            }
            press(&mut player, "Mute");
            press(&mut player, "Resume");
            assert_eq!(player.title(), title, "{game}");
            player.take_tones();
            play_a_while(&mut player, Some(press));
            assert_eq!(player.take_tones(), [], "{game} is not muted");
            for name in ["Pause", "Games", "Span"] {
                press(&mut player, name);
            }
            assert!(player.title().starts_with("Simon Span - "));
        }
    }
}

#[test]
fn the_mute_flag_mutes_until_it_is_undone() {
    for game in every_game() {
        let mut player = Player::launch(&format!("{game} --seed 7 --mute"));
        play_a_while(&mut player, Some(BY_MOUSE));
        assert_eq!(player.take_tones(), [], "{game}");
        player.control('m');
        player.type_key(Key::F(2));
        play_a_while(&mut player, Some(BY_MOUSE));
        assert_ne!(player.take_tones(), [], "{game}");
    }
}

#[test]
fn closing_in_any_state_signs_off_for_a_second_and_exits() {
    for (scene, mut player) in scenes::all()
        .into_iter()
        .filter(|(scene, _)| scene != "goodbye")
    {
        player.close();
        [Key::Escape, Key::F(1), Key::F(2), Key::F(10), Key::Enter]
            .into_iter()
            .for_each(|key| player.type_key(key));
        player.set_focus(false);
        player.drop_file("nothing.bas");
        player.advance(ms(999));
        player.expect_title("Goodbye");
        assert!(!player.has_exited(), "{scene}");
        player.advance(ms(1));
        assert!(player.has_exited(), "{scene}");
    }
}

#[test]
fn a_second_close_exits_at_once() {
    for (game, mut player) in each_game() {
        player.control('q');
        player.expect_title("Goodbye");
        player.close();
        assert!(player.has_exited(), "{game}");
    }
}

#[test]
fn a_logged_seed_plays_its_game_again() {
    for (game, mut player) in each_game() {
        player.type_key(Key::F(2));
        let (start, seeds) = (player.log().len(), player.logged("seed"));
        assert_eq!(seeds[0], "7");
        assert_ne!(seeds[1], "7");
        let options = player.last_logged("options").unwrap_or_default();
        let seen = play_a_while(&mut player, Some(BY_MOUSE));
        let events = player.log().split_off(start);
        let dealt = options
            .split_once("dealt=")
            .map_or(String::new(), |(_, dealt)| format!("--dealt {dealt}"));
        let mut again = Player::launch(&format!("{game} --seed {} {dealt}", seeds[1]));
        let start = again.log().len();
        assert_eq!(play_a_while(&mut again, Some(BY_MOUSE)), seen, "{game}");
        assert_eq!(again.log().split_off(start), events, "{game}");
    }
}

#[test]
fn f12_logs_every_component() {
    for (game, mut player) in each_game() {
        player.type_key(Key::F(12));
        let listed: Vec<String> = player
            .components()
            .iter()
            .map(|c| format!("{} {} {} {} {}", c.x, c.y, c.width, c.height, c.name))
            .collect();
        assert_eq!(player.logged("component"), listed, "{game}");
    }
}
