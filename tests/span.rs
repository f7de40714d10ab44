//! The Corsi block-tapping task.

mod common;

use std::collections::HashSet;

use common::{Player, ms};
use simon::Key;

fn started(flags: &str) -> Player {
    let mut player = Player::launch(&format!("span --seed 1 {flags}"));
    player.click("START");
    player
}

/// Answers each trial rightly or wrongly, and returns the sequences.
fn answer(player: &mut Player, rights: &[bool], is_backward: bool) -> Vec<String> {
    let mut shown = Vec::new();
    for &is_right in rights {
        let mut sequence = player.watch();
        shown.push(sequence.iter().map(usize::to_string).collect());
        if is_right == is_backward {
            sequence.reverse();
        }
        player.click_pads(&sequence);
    }
    shown
}

#[test]
fn nine_like_blocks_lie_as_on_the_wooden_board() {
    let mut player = started("");
    let corners = [
        (130, 155),
        (30, 145),
        (180, 120),
        (70, 110),
        (140, 90),
        (195, 60),
        (15, 50),
        (75, 20),
        (135, 30),
    ];
    let first = player.component("Pad 1").unwrap();
    let scale = f64::from(first.width) / 30.0;
    let colour = player.pixel(first.x + first.width / 2, first.y + 1);
    for ((x, y), number) in corners.into_iter().zip(1..) {
        let block = player.component(&format!("Pad {number}")).unwrap();
        assert!((f64::from(block.x - first.x) / scale - f64::from(x - 130)).abs() < 2.0);
        assert!((f64::from(first.y - block.y) / scale - f64::from(y - 155)).abs() < 2.0);
        assert_eq!(player.pixel(block.x + block.width / 2, block.y + 1), colour);
    }
    answer(&mut player, &[true; 6], false);
    let tones = player.take_tones();
    assert!(tones.iter().all(|tone| tone.hertz == tones[0].hertz));
    assert_eq!(tones[1].start - tones[0].start, ms(1000));
}

#[test]
fn it_stops_when_both_trials_of_a_length_fail_and_gives_no_verdict_before() {
    let mut player = started("");
    player.expect_title("Simon Span - length 2, trial 1: watch");
    answer(&mut player, &[true, true, false], false);
    assert_eq!(player.title(), "Simon Span - length 3, trial 2: watch");
    assert!(player.take_tones().iter().all(|tone| tone.hertz == 440.0));
    answer(
        &mut player,
        &[true, true, true, true, true, false, false],
        false,
    );
    assert_eq!(player.title(), "Simon Span - finished, span 5, total 35");
    assert_eq!(player.logged("result").len(), 10);
    player.expect_text("not a diagnosis");

    player.click("New Game");
    player.click("START");
    answer(&mut player, &[false, false], false);
    player.expect_title("span 0, total 0");
    player.click("Statistics");
    player.expect_text("earlier spans, the latest last: 5");
}

#[test]
fn a_perfect_player_ends_at_length_9_and_no_block_lights_twice() {
    let mut player = started("--backward");
    for sequence in answer(&mut player, &[true; 16], true) {
        assert_eq!(
            sequence.chars().collect::<HashSet<_>>().len(),
            sequence.len()
        );
    }
    player.expect_title("span 9, total 144");
}

#[test]
fn the_standard_sequences_are_the_published_ones() {
    let forward = "85 64 472 815 3417 6158 52186 42731 392487 378294 5917428 5792846 58192647 59367243 538712469 426817935";
    assert_eq!(
        answer(&mut started("--standard"), &[true; 16], false).join(" "),
        forward
    );
    let backward =
        "47 29 934 637 1528 7439 31865 93147 283564 531289 7329186 4376259 19635428 29461735";
    let mut player = started("--standard --backward");
    assert_eq!(answer(&mut player, &[true; 14], true).join(" "), backward);
    player.expect_title("span 8, total 112");
}

#[test]
fn practice_is_not_scored_and_backspace_takes_back_a_press() {
    let mut player = Player::launch("span --standard");
    player.click("Practice");
    answer(&mut player, &[true], false);
    player.click("START");
    player.watch();
    player.click("Pad 3");
    player.type_key(Key::Backspace);
    player.advance(ms(600_000));
    player.expect_title("length 2, trial 1: your turn (0/2)");
    answer(&mut player, &[true, false, false, false], false);
    player.expect_title("span 2, total 2");
}

#[test]
fn an_interrupted_playback_is_replaced_by_a_new_sequence() {
    let mut player = started("--standard");
    for _ in 0..3 {
        player.advance(ms(1600));
        player.type_key(Key::Escape);
        player.type_key(Key::Escape);
    }
    player.watch();
    let shown = player.logged("sequence");
    assert!(
        shown.len() == 4 && shown.windows(2).all(|pair| pair[0] != pair[1]),
        "{shown:?}"
    );
}

#[test]
fn the_arrows_reach_every_block() {
    let mut player = started("");
    player.watch();
    let mut monkey = common::monkey::Monkey::new(1, (0, 0));
    let mut reached = HashSet::new();
    for _ in 0..500 {
        player.type_key([Key::Left, Key::Right, Key::Up, Key::Down][monkey.below(4) as usize]);
        reached.extend(player.focused());
    }
    assert_eq!(reached.len(), 9);
}
