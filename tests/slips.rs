//! No slip of the hand costs a game, and no trick buys a best.

mod common;

use common::monkey::Monkey;
use common::{Player, every_game, memory_pairs, ms};
use simon::Key;

/// A click as a hand makes it, which may be a slip.
fn tap(player: &mut Player) {
    player.press_mouse();
    player.release_mouse();
}

fn double_click(player: &mut Player, name: &str) {
    player.move_mouse_to(name);
    tap(player);
    player.advance(ms(120));
    tap(player);
}

#[test]
fn a_double_click_does_not_hit_what_its_first_click_uncovered() {
    for game in every_game() {
        for (button, words) in [
            ("Help", "help"),
            ("Games", "choose a game"),
            ("Options", "options"),
        ] {
            let mut player = Player::launch(game);
            double_click(&mut player, "Pause");
            player.expect_title("paused");
            player.advance(ms(600));
            double_click(&mut player, button);
            player.expect_title(words);
        }
    }
    let mut player = Player::launch("menu");
    double_click(&mut player, "Memory");
    player.expect_title("0 flips");
    let mut player = Player::launch("menu");
    double_click(&mut player, "Layout");
    player.expect_title("choose how to play");
}

#[test]
fn a_later_click_a_click_elsewhere_and_the_robots_own_click_all_count() {
    let second_clicks: [fn(&mut Player); 3] = [
        |player| {
            player.advance(ms(500));
            tap(player);
        },
        |player| player.click_at(5, 5),
        |player| player.click("Resume"),
    ];
    for second_click in second_clicks {
        let mut player = Player::launch("tetris");
        player.click("Pause");
        second_click(&mut player);
        player.expect_title("score 0");
    }
}

#[test]
fn two_quick_clicks_on_one_pad_count_twice() {
    let mut player = Player::launch("3");
    player.watch();
    double_click(&mut player, "Pad 2");
    assert_eq!(player.logged("pressed"), ["2", "2"]);
}

fn just_after_a_timed_lock() -> Player {
    let mut player = Player::launch("tetris --speed 2");
    while player.logged("piece").len() < 2 {
        let wait = player.next_wake().unwrap();
        player.advance(wait);
    }
    player
}

#[test]
fn a_drop_is_ignored_for_150_ms_of_wall_time_after_a_timed_lock() {
    for (wait, pieces) in [(30, 2), (149, 2), (150, 3)] {
        let mut player = just_after_a_timed_lock();
        player.advance(ms(wait));
        player.type_key(Key::Space);
        assert_eq!(player.logged("piece").len(), pieces, "after {wait} ms");
    }
    let mut player = just_after_a_timed_lock();
    player.move_mouse_to("Drop");
    tap(&mut player);
    assert_eq!(player.logged("piece").len(), 2);
    player.click("Drop");
    assert_eq!(player.logged("piece").len(), 3);
}

/// Each ends a game with Enter on one of its own buttons, and gives words of its result.
const ENDINGS: [fn() -> (Player, &'static str); 5] = [
    || (lose_by_enter("1 --seed 1234"), "you lost"),
    || (lose_by_enter("arcade --seed 1234"), "game over"),
    || (lose_by_enter("layout --seed 1234"), "game over"),
    || {
        let mut player = Player::launch("tetris --seed 1");
        player.tab_to("Drop");
        while !player.title().contains("game over") {
            player.type_key(Key::Enter);
        }
        (player, "game over")
    },
    || {
        let pairs = memory_pairs(1);
        let mut player = Player::launch("memory --seed 1");
        for card in pairs.iter().flatten() {
            player.tab_to(card);
            player.type_key(Key::Enter);
        }
        player.wait_for("finished");
        (player, "finished")
    },
];

fn lose_by_enter(arguments: &str) -> Player {
    let mut player = Player::launch(arguments);
    player.type_key(Key::Enter);
    let wrong = player.watch()[0] % 4 + 1;
    player.tab_to(&format!("Pad {wrong}"));
    player.type_key(Key::Enter);
    player
}

#[test]
fn the_key_that_was_playing_leaves_a_result_alone_for_700_ms() {
    for ending in ENDINGS {
        let (mut player, result) = ending();
        player.advance(ms(699));
        player.type_key(Key::Enter);
        player.expect_title(result);
        // That press shows a hand that is still playing, and so adds a little.
        player.advance(ms(400));
        player.type_key(Key::Enter);
        assert!(!player.title().contains(result), "{}", player.title());
    }
}

#[test]
fn the_click_that_raises_the_window_only_gives_it_the_focus() {
    for focus_comes_first in [true, false] {
        let mut player = Player::launch("3");
        player.watch();
        player.set_focus(false);
        player.move_mouse_to("Pad 1");
        player.set_focus(focus_comes_first);
        tap(&mut player);
        player.set_focus(true);
        player.expect_title("(0/3)");
        tap(&mut player);
        player.expect_title("(1/3)");
    }
}

#[test]
fn a_click_plays_if_the_focus_came_earlier_or_the_robot_means_it() {
    let mut player = Player::launch("3");
    player.watch();
    player.set_focus(false);
    player.set_focus(true);
    player.click("Pad 1");
    player.set_focus(false);
    player.set_focus(true);
    player.advance(ms(300));
    tap(&mut player);
    player.expect_title("(2/3)");
}

#[test]
fn escape_leads_out_of_any_stack_of_pages() {
    let mut player = Player::launch("menu");
    for key in [Key::F(1), Key::F(10), Key::Escape, Key::Escape, Key::Escape] {
        player.type_key(key);
        assert!(!player.title().contains("paused"), "{}", player.title());
    }
    player.expect_title("choose a game");
}

#[test]
fn random_input_from_the_menu_is_never_trapped_or_paused_with_no_game() {
    const PAGE_KEYS: [Key; 7] = [
        Key::F(1),
        Key::F(3),
        Key::F(4),
        Key::F(5),
        Key::F(6),
        Key::F(10),
        Key::Pause,
    ];
    for seed in 0..300 {
        let mut player = Player::launch("menu --seed 1");
        let mut monkey = Monkey::new(seed, (900, 900));
        let has_game = |player: &Player| !player.logged("game").is_empty();
        for _ in 0..monkey.below(30) {
            match monkey.below(8) {
                0..3 => player.type_key(PAGE_KEYS[monkey.below(7) as usize]),
                3 => player.drop_file("no such board.bas"),
                _ => monkey.act(&mut player),
            }
            assert!(
                has_game(&player) || !player.title().contains("paused"),
                "seed {seed}"
            );
        }
        let is_out = |player: &Player| {
            let is_at_the_first_menu =
                player.title() == "Simon - choose a game" && !player.is_enabled("Back");
            is_at_the_first_menu || player.is_enabled("Options")
        };
        let mut escapes = 0;
        while !is_out(&player) {
            assert!(escapes < 10, "seed {seed} is trapped in {}", player.title());
            player.type_key(Key::Escape);
            escapes += 1;
        }
    }
}

/// Pauses as the last flash of a playback shows, and resumes.
fn peek(player: &mut Player, length: usize) {
    let wanted = player.logged("lit").len() + length;
    while player.logged("lit").len() < wanted {
        let wait = player.next_wake().unwrap();
        player.advance(wait);
    }
    player.type_key(Key::Escape);
    player.type_key(Key::Escape);
}

#[test]
fn one_restart_of_a_playback_is_free_and_a_second_makes_the_game_practice() {
    for game in ["1", "arcade", "layout"] {
        for (restarts, is_practice) in [(1, false), (2, true)] {
            let mut player = Player::launch(game);
            player.type_key(Key::Enter);
            for _ in 0..restarts {
                peek(&mut player, 1);
            }
            player.win_rounds(1);
            assert_eq!(player.text().contains("Practice"), is_practice, "{game}");
            assert_eq!(player.logged("best").is_empty(), is_practice, "{game}");
            player.type_key(Key::F(2));
            assert!(!player.text().contains("Practice"), "{game}");
        }
    }
}

#[test]
fn a_pause_before_the_first_flash_restarts_nothing() {
    let mut player = Player::launch("3");
    for _ in 0..8 {
        player.type_key(Key::Escape);
    }
    player.win_rounds(1);
    assert_eq!(player.logged("best"), ["classic 3"]);
}

#[test]
fn a_seed_or_another_speed_is_practice_in_every_game() {
    for game in every_game() {
        for (flag, is_practice) in [("", false), ("--seed 1", true), ("--speed 0.5", true)] {
            let player = Player::launch(&format!("{game} {flag}"));
            // The span test has a button of that name too.
            let buttons = usize::from(game == "span");
            let marks = player.text().matches("Practice").count() - buttons;
            assert_eq!(marks, usize::from(is_practice), "{game} {flag}");
        }
    }
}

#[test]
fn a_speed_past_three_flashes_a_second_is_warned_of() {
    for (arguments, warns) in [
        ("--speed 1.8", false),
        ("--speed 1.9", true),
        ("arcade", false),
        ("arcade --speed 1.1", true),
        ("layout --speed 2", true),
        ("tetris --speed 4", false),
    ] {
        let player = Player::launch(arguments);
        assert_eq!(player.text().contains("flash"), warns, "{arguments}");
    }
}

#[test]
fn the_arcades_loss_flashes_never_speed_up() {
    let mut player = Player::launch("arcade --speed 4");
    player.type_key(Key::Enter);
    player.wait_for("game over");
    assert_eq!(player.next_wake(), Some(ms(200)));
}

#[test]
fn a_resize_is_logged_once_it_has_settled() {
    let mut player = Player::launch("memory");
    for width in [700, 710, 720] {
        player.resize(width, 500);
        player.advance(ms(50));
    }
    assert!(player.logged("resized").is_empty());
    player.advance(ms(200));
    assert_eq!(player.logged("resized"), ["720 500"]);
    assert_eq!(player.next_wake(), None);
}

#[test]
fn a_double_click_or_a_bounce_on_a_span_block_counts_once() {
    let mut player = Player::launch("span --seed 3");
    player.click("START");
    let sequence = player.watch();
    player.move_mouse_to(&format!("Pad {}", sequence[0]));
    for _ in 0..2 {
        player.press_mouse();
        player.release_mouse();
        player.advance(ms(120));
    }
    player.expect_title("(1/2)");
    player.click(&format!("Pad {}", sequence[1]));

    let sequence = player.watch();
    player.tab_to(&format!("Pad {}", sequence[0]));
    player.type_key(Key::Enter);
    player.type_key(Key::Enter);
    player.expect_title("(1/2)");
    // Taken back, the same block may be wanted again at once.
    player.type_key(Key::Backspace);
    player.type_key(Key::Enter);
    player.expect_title("(1/2)");
}

#[test]
fn a_double_click_does_not_hide_a_miss_that_waits_to_be_read() {
    let pairs = common::memory_pairs(1);
    let mut player = Player::launch("memory --seed 1");
    player.type_key(Key::F(4));
    player.click("Time limits off");
    player.click("Back");
    player.click(&pairs[0][0]);
    player.advance(ms(600));
    player.move_mouse_to(&pairs[1][0]);
    player.press_mouse();
    player.release_mouse();
    player.advance(ms(300));
    let both_up = player.pixels().to_vec();
    player.press_mouse();
    player.release_mouse();
    player.advance(ms(1000));
    assert!(player.pixels() == both_up);
}

#[test]
fn a_key_that_is_held_as_tetris_resumes_works() {
    for game in ["tetris --seed 1", "tetris --seed 1 --pieces tetrominoes"] {
        let after = |before_pause: &[Key], in_pause: &[Key], after_pause: &[Key]| {
            let mut player = Player::launch(game);
            before_pause.iter().for_each(|&key| player.press_key(key));
            player.type_key(Key::Escape);
            in_pause.iter().for_each(|&key| player.press_key(key));
            player.type_key(Key::Escape);
            after_pause.iter().for_each(|&key| player.press_key(key));
            player.advance(ms(600));
            player.release_key(Key::Left);
            player.pixels().to_vec()
        };
        let at_the_wall = after(&[], &[], &[Key::Left]);
        assert!(after(&[], &[], &[]) != at_the_wall);
        assert!(after(&[Key::Left], &[], &[]) == at_the_wall);
        assert!(after(&[], &[Key::Left], &[]) == at_the_wall);
    }
}
