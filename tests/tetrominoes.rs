//! The tetrominoes as a player meets them. Their model's own tests look inside the well.

mod common;

use common::greedy::Greedy;
use common::{Player, ms};
use simon::{Key, Robot};

fn launch(flags: &str) -> Player {
    Player::launch(&format!("tetris --pieces tetrominoes {flags}"))
}

/// A game whose first piece is this one.
fn starting_with(letter: &str, flags: &str) -> Player {
    let mut games = (0..).map(|seed| launch(&format!("--seed {seed} {flags}")));
    games
        .find(|player| player.logged("piece") == [letter])
        .unwrap()
}

/// Drops the piece, and gives the cells that it locked in.
fn drop(player: &mut Player) -> String {
    player.type_key(Key::Space);
    player.last_logged("locked").unwrap()
}

fn change_setting(player: &mut Player, button: &str, presses: usize) {
    player.type_key(Key::F(4));
    (0..presses).for_each(|_| player.click(button));
    player.type_key(Key::Escape);
}

#[test]
fn a_seed_gives_these_pieces_for_good() {
    let mut player = launch("--seed 1234");
    let mut greedy = Greedy::default();
    (0..13).for_each(|_| greedy.place_piece(&mut player));
    assert_eq!(player.logged("piece").concat(), "OLJSIZTISOZJTL");
}

#[test]
fn each_piece_enters_flat_side_down_in_the_middle_and_has_fallen_one_row() {
    for cells in [
        "I 4,1 5,1 6,1 7,1",
        "O 5,1 6,1 5,2 6,2",
        "T 4,1 5,1 6,1 5,2",
        "J 4,1 5,1 6,1 4,2",
        "L 4,1 5,1 6,1 6,2",
        "S 4,1 5,1 5,2 6,2",
        "Z 5,1 6,1 4,2 5,2",
    ] {
        let mut player = starting_with(&cells[..1], "");
        assert_eq!(drop(&mut player), cells);
        assert_eq!(player.title(), "Tetris - score 38, rows 0");
    }
}

#[test]
fn keys_and_buttons_turn_it_both_ways() {
    const CLOCKWISE: &str = "T 5,1 5,2 6,2 5,3";
    const ANTICLOCKWISE: &str = "T 5,1 4,2 5,2 5,3";
    for (key, cells) in [
        (Key::Up, CLOCKWISE),
        (Key::Char('x'), CLOCKWISE),
        (Key::Char('z'), ANTICLOCKWISE),
    ] {
        let mut player = starting_with("T", "");
        player.type_key(key);
        assert_eq!(drop(&mut player), cells);
    }
    for (button, cells) in [("Turn Right", CLOCKWISE), ("Turn Left", ANTICLOCKWISE)] {
        let mut player = starting_with("T", "");
        player.click(button);
        assert_eq!(drop(&mut player), cells);
    }
}

#[test]
fn a_piece_can_be_held_once_and_comes_back_as_it_entered() {
    let mut player = starting_with("T", "");
    for key in [Key::Up, Key::Left, Key::Char('c'), Key::Shift] {
        player.type_key(key);
    }
    assert_eq!(player.logged("held"), ["T"]);
    (0..5).for_each(|_| player.type_key(Key::Right));
    drop(&mut player);
    player.type_key(Key::Shift);
    assert_eq!(player.logged("held").len(), 2);
    assert_eq!(drop(&mut player), "T 4,1 5,1 6,1 5,2");
}

#[test]
fn down_falls_twenty_times_as_fast_for_a_point_a_row_and_the_lock_takes_500_ms() {
    let mut player = starting_with("T", "");
    assert_eq!(player.next_wake(), Some(ms(1000)));
    player.press_key(Key::Down);
    player.advance(ms(18 * 50 + 499));
    assert_eq!(player.title(), "Tetris - score 19, rows 0");
    assert_eq!(player.last_logged("locked"), None);
    player.advance(ms(1));
    assert_eq!(player.logged("locked"), ["T 4,1 5,1 6,1 5,2"]);
    assert_eq!(player.next_wake(), Some(ms(50)));
}

#[test]
fn the_later_of_left_and_right_wins_and_the_other_resumes() {
    for (let_go, wait, cells) in [
        (None, 170, "O 6,1 7,1 6,2 7,2"),
        (Some(Key::Left), 170, "O 6,1 7,1 6,2 7,2"),
        (Some(Key::Right), 100 + 170 + 50, "O 3,1 4,1 3,2 4,2"),
    ] {
        let mut player = starting_with("O", "");
        player.press_key(Key::Left);
        player.press_key(Key::Right);
        player.advance(ms(100));
        let_go.into_iter().for_each(|key| player.release_key(key));
        player.advance(ms(wait - 100));
        assert_eq!(drop(&mut player), cells, "{let_go:?}");
    }
}

#[test]
fn a_repeat_rate_of_0_goes_straight_to_the_wall_and_sleeps_there() {
    let mut player = starting_with("O", "");
    change_setting(&mut player, "Repeat rate less", 5);
    change_setting(&mut player, "Repeat delay less", 7);
    player.press_key(Key::Right);
    assert_eq!(player.next_wake(), Some(ms(100)));
    player.advance(ms(100));
    assert_eq!(player.next_wake(), Some(ms(900)));
    assert_eq!(drop(&mut player), "O 9,1 10,1 9,2 10,2");
    assert!(drop(&mut player).contains(" 10,"));
}

#[test]
fn a_replay_keeps_the_repeat_settings_that_it_was_played_with() {
    let mut player = launch("--seed 3");
    change_setting(&mut player, "Repeat rate less", 5);
    player.press_key(Key::Left);
    player.advance(ms(170));
    while !player.title().contains("game over") {
        drop(&mut player);
    }
    let ending = player.title().replace("Tetris - ", "");
    change_setting(&mut player, "Reset", 1);
    player.type_key(Key::F(5));
    player.click("Watch");
    player.wait_for(&ending);
}

#[test]
fn p_pauses_and_resumes_the_tetrominoes_but_leaves_the_bars_as_they_were() {
    let mut player = launch("");
    player.type_key(Key::Char('p'));
    player.expect_title("paused");
    player.type_key(Key::Char('p'));
    assert_eq!(player.title(), "Tetris - score 0, rows 0");
    player.type_key(Key::F(1));
    player.type_key(Key::Char('p'));
    player.expect_text("Turn clockwise");

    let mut bars = Player::launch("tetris");
    bars.type_key(Key::Char('p'));
    assert_eq!(bars.title(), "Tetris - score 0, rows 0");
    bars.type_key(Key::F(1));
    assert!(!bars.text().contains("Turn"));
}

#[test]
fn the_level_flag_starts_both_kinds_higher() {
    assert_eq!(launch("--level 2").next_wake(), Some(ms(793)));
    assert_eq!(
        Player::launch("tetris --level 2").next_wake(),
        Some(ms(680))
    );
    for (flags, words) in [
        (["--level", "16"], "from 1 to 15"),
        (["--sprint", "--mute"], "with the tetrominoes"),
    ] {
        let refusal = Robot::launch(["tetris"].into_iter().chain(flags))
            .err()
            .unwrap();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}

#[test]
fn they_are_chosen_after_the_tile_or_on_the_pause_page() {
    for (arguments, buttons) in [
        ("menu", &["Tetris", "tetrominoes", "Start"][..]),
        ("tetris", &["Pause", "Tetrominoes"]),
    ] {
        let mut player = Player::launch(arguments);
        player.click_each(buttons);
        assert_eq!(
            player.last_logged("options").unwrap(),
            "pieces=tetrominoes level=1"
        );
        player.click_each(&["Pause", "Bars"]);
        assert_eq!(
            player.last_logged("options").unwrap(),
            "pieces=bars level=1"
        );
    }
}

#[test]
fn a_greedy_player_clears_1000_rows() {
    let mut player = launch("--seed 1");
    let mut greedy = Greedy::default();
    while greedy.cleared < 1000 {
        greedy.place_piece(&mut player);
    }
    player.expect_title(&format!("rows {}", greedy.cleared));
    player.expect_text("Level 101");
    let rows = player.logged("cleared row");
    assert_eq!(rows.len(), greedy.cleared as usize);
    assert!(rows.contains(&"20".to_owned()));
}

/// Returns the time that it took, in milliseconds.
fn sprint(player: &mut Player, thinking: u64) -> u64 {
    let mut greedy = Greedy::default();
    let mut time = 0;
    while greedy.cleared < 40 {
        let cleared = greedy.cleared;
        player.advance(ms(thinking));
        greedy.place_piece(player);
        time += thinking + if greedy.cleared > cleared { 240 } else { 0 };
    }
    time - 240
}

#[test]
fn a_sprint_keeps_its_shortest_time_and_an_unfinished_one_keeps_none() {
    let mut player = launch("--sprint");
    player.wait_for("game over");
    assert_eq!(player.last_logged("best"), None);

    let mut bests = Vec::new();
    for (thinking, is_best) in [(200, true), (400, false), (100, true)] {
        player.type_key(Key::F(2));
        let time = sprint(&mut player, thinking);
        let shown = format!("0:{:02}.{:02}", time / 1000, time % 1000 / 10);
        player.expect_title(&format!("in {shown}"));
        if is_best {
            bests.push(format!("tetris pieces=tetrominoes sprint=on {time}"));
            player.expect_text(&format!("{shown} Time New best!"));
        }
        assert_eq!(player.logged("best"), bests);
    }
    player.type_key(Key::F(5));
    player.expect_text("Not finished");
    player.expect_text("4 games. Best 0:1");
}

#[test]
fn a_sprint_shows_its_pace_and_its_clock_stops_for_a_pause() {
    let mut player = launch("--sprint --seed 1");
    (0..3).for_each(|_| _ = drop(&mut player));
    player.advance(ms(1000));
    player.type_key(Key::Char('p'));
    player.advance(ms(60_000));
    player.type_key(Key::Char('p'));
    player.advance(ms(1000));
    player.expect_text("Time 0:02.00 Rows left 40 Pieces/s 1.50");
}

#[test]
fn a_saved_journal_still_gives_its_result() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/saved/tetrominoes-version-1.txt"
    );
    let mut player = Player::launch_with(["replay", path]);
    player.wait_for("game over");
    player.expect_title("score 356, rows 0");
}
