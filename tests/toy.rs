//! The toy's other games and levels, and the classic game that adapts.

mod common;

use common::{Player, ms};
use simon::{Key, Robot};

fn started(flags: &str) -> Player {
    let mut player = Player::launch(&format!("arcade --seed 1234 {flags}"));
    player.click("START");
    player
}

#[test]
fn each_level_is_won_at_its_length_and_the_last_colour_sounds_six_times_slowly() {
    for (level, goal, speed) in [(1, 8, 1), (2, 14, 4), (3, 20, 1), (4, 31, 1)] {
        let mut player = started(&format!("--level {level} --speed {speed}"));
        player.win_rounds(goal - 1);
        let sequence = player.watch();
        player.click_pads(&sequence);
        player.expect_title("you won");
        assert_eq!(
            player.logged("best").pop().unwrap(),
            format!("arcade level={level} {goal}")
        );
        let last_press = player.take_tones().pop().unwrap();
        player.advance(ms(10_000));
        let fanfare = player.take_tones();
        assert!(fanfare.len() == 6 && fanfare.iter().all(|tone| tone.hertz == last_press.hertz));
        assert!(
            fanfare
                .windows(2)
                .all(|pair| pair[1].start - pair[0].start >= ms(400))
        );
        assert_eq!(player.next_wake(), None);
    }
}

#[test]
fn in_player_adds_each_player_repeats_and_adds_and_nothing_is_played_back() {
    let mut player = started("--game 2 --players 3");
    let mut sequence = player.watch();
    for (turn, added) in [1, 2, 3, 1].into_iter().zip([3, 3, 1, 2]) {
        player.expect_title(&format!("Player {turn}: your turn (0/{})", sequence.len()));
        player.click_pads(&sequence);
        player.expect_title(&format!("Player {turn}: add a signal"));
        player.click_pads(&[added]);
        sequence.push(added);
        player.advance(ms(2000));
    }
    assert_eq!(
        (player.logged("added").concat(), player.logged("lit").len()),
        ("3312".into(), 1)
    );
    player.click_pads(&[sequence[0] % 4 + 1]);
    player.expect_title("game over, score 4");
    player.expect_title("Player 2 slipped");
}

#[test]
fn adding_a_signal_has_five_seconds_too() {
    let mut player = started("--game 2");
    player.win_rounds(1);
    assert_eq!(player.wait_for("game over"), ms(5000));
}

#[test]
fn in_choose_your_colour_a_slip_puts_a_colour_out_and_the_last_one_wins() {
    let mut player = started("--game 3");
    player.win_rounds(2);
    let mut left = vec![1, 2, 3, 4];
    let wrong = player.watch()[0] % 4 + 1;
    player.type_key(Key::Char(['q', 'p', 'z', 'm'][wrong - 1]));
    left.retain(|&pad| pad != wrong);
    assert_eq!(player.watch().len(), 1);
    assert!(!player.is_enabled(&format!("Pad {wrong}")));
    player.win_rounds(12);
    assert!(player.watch().iter().all(|pad| left.contains(pad)));

    let mut expected = vec![wrong.to_string()];
    while left.len() > 1 {
        let due = player.watch()[0];
        player.advance(ms(5000));
        left.retain(|&pad| pad != due);
        expected.push(due.to_string());
    }
    assert_eq!(player.logged("out"), expected);
    player.expect_title(&format!(
        "{} wins",
        ["green", "red", "yellow", "blue"][left[0] - 1]
    ));
}

#[test]
fn reverse_wants_each_sequence_backwards() {
    let mut player = started("--reverse");
    for _ in 0..4 {
        let mut sequence = player.watch();
        sequence.reverse();
        player.click_pads(&sequence);
    }
    assert_eq!(player.logged("best").pop().unwrap(), "arcade reverse=on 4");
    player.win_rounds(1);
    player.expect_title("game over, score 4");
}

#[test]
fn sound_only_lights_nothing_and_does_not_start_in_silence() {
    let mut player = started("--sound-only --mute");
    player.advance(ms(10_000));
    player.expect_title("sound");
    assert!(player.logged("lit").is_empty());
    player.click_each(&["Pause", "Mute", "Resume"]);
    let resting = player.middle_of("Pad 4");
    player.click("START");
    player.advance(ms(3100));
    assert_eq!(
        (player.logged("lit").concat(), player.middle_of("Pad 4")),
        ("4".into(), resting)
    );
    assert_eq!(player.take_tones().pop().unwrap().hertz, 209.0);
}

#[test]
fn the_last_and_the_longest_sequence_can_be_played_back_between_games() {
    let mut player = started("");
    player.win_rounds(4);
    let longest = player.watch()[..4].to_vec();
    player.wait_for("game over");
    player.click("START");
    assert!(!player.is_enabled("Play Last"));
    player.win_rounds(1);
    let last = player.watch();
    player.wait_for("game over");
    player.type_key(Key::F(2));
    for (button, expected) in [("Play Last", last), ("Play Longest", longest)] {
        let before = player.logged("lit").len();
        player.click(button);
        player.advance(ms(10_000));
        let expected: Vec<String> = expected.iter().map(usize::to_string).collect();
        assert_eq!(player.logged("lit")[before..], expected);
    }
    player.type_key(Key::F(10));
    assert!(
        player.component("Continue").is_none(),
        "watching is no move"
    );
}

#[test]
fn the_consoles_switches_choose_the_game_and_the_level() {
    let mut player = Player::launch("arcade");
    for (switch, options) in [
        ("Skill 2", "game=1 level=2"),
        ("Game 2", "game=2 level=2"),
        ("Game 3", "game=3 level=endless"),
    ] {
        player.click(switch);
        assert!(player.logged("options").pop().unwrap().starts_with(options));
    }
    player.click("START");
    assert!(!player.is_enabled("Game 1"));
}

#[test]
fn a_combination_that_makes_no_sense_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("--players 2", "game 2"),
        ("--game 2 --reverse", "played back"),
        ("--game 3 --level 1", "no level"),
    ] {
        let error = Robot::launch(format!("arcade {flags}").split(' '))
            .err()
            .unwrap();
        assert!(error.to_string().contains(reason), "{error}");
    }
    let mut player = Player::launch("arcade");
    player.click_each(&["Pause", "Options"]);
    player.click("Players more");
    player.expect_text("game 2");
    assert!(!player.is_enabled("Play"));
}

#[test]
fn an_adapting_classic_game_follows_the_player() {
    let mut player = Player::launch("2 --adapt");
    let mut lengths = Vec::new();
    for wins in [
        true, false, true, false, false, false, false, false, false, false, false, true,
    ] {
        lengths.push(player.watch().len());
        if wins {
            player.win_rounds(1)
        } else {
            player.slip_at(0)
        }
        player.click("Next Round");
    }
    assert_eq!(lengths, [2, 3, 3, 4, 4, 3, 3, 2, 2, 1, 1, 1]);
}
