mod common;

use common::{Player, WHITE, contrast, ms};
use simon::Key;

fn lit_pads(player: &mut Player) -> Vec<usize> {
    (1..=4)
        .filter(|pad| player.middle_of(&format!("Pad {pad}")) == WHITE)
        .collect()
}

fn digit(pad: usize) -> Key {
    Key::Char(char::from(b'0' + pad as u8))
}

fn at_turn(length: usize) -> (Player, Vec<usize>) {
    let mut player = Player::launch(&format!("{length} --seed 1234"));
    let sequence = player.watch();
    (player, sequence)
}

#[test]
fn it_opens_at_600_by_600_on_black_with_four_flashes() {
    let mut player = Player::launch("");
    assert_eq!((player.size(), player.pixel(0, 0)), ((600, 600), 0));
    assert_eq!(player.title(), "Simon - Round 1: watch");
    assert_eq!(player.watch().len(), 4);
}

#[test]
fn a_seed_gives_this_sequence_for_good() {
    assert_eq!(at_turn(12).1, [4, 2, 2, 1, 4, 4, 3, 4, 4, 3, 3, 4]);
}

#[test]
fn the_pads_are_equal_quarters_over_a_slim_bar_at_every_size() {
    let mut player = Player::launch("");
    for (width, height) in [
        (320, 320),
        (600, 600),
        (601, 433),
        (1280, 320),
        (320, 1200),
        (1600, 1000),
        (3840, 2160),
    ] {
        player.resize(width, height);
        let pads = [1, 2, 3, 4].map(|pad| player.component(&format!("Pad {pad}")).unwrap());
        assert!(
            pads.iter()
                .all(|pad| (pad.width, pad.height) == (pads[0].width, pads[0].height))
        );
        assert!(
            pads[0].y == pads[1].y
                && pads[2].y == pads[3].y
                && pads[0].x == pads[2].x
                && pads[1].x == pads[3].x
        );
        assert!(pads[0].x < pads[1].x && pads[0].y < pads[2].y);
        assert!(f64::from(pads[0].width * pads[0].height) / f64::from(width * height) > 0.19);
        let bar = (0..height as i32)
            .rev()
            .take_while(|&y| player.pixel(0, y) != 0)
            .count();
        assert!(
            bar > 0 && bar as f64 <= f64::from(height) * 0.12,
            "{bar} of {height}"
        );
    }
}

#[test]
fn playback_begins_after_a_second_with_420_ms_lit_and_180_dark() {
    let sequence = at_turn(12).1;
    assert!(
        sequence.windows(2).any(|pair| pair[0] == pair[1]),
        "a pad twice running is part of the test"
    );
    let mut player = Player::launch("12 --seed 1234");
    player.advance(ms(820));
    for &pad in &sequence {
        for (wait, lit) in [(179, vec![]), (1, vec![pad]), (419, vec![pad]), (1, vec![])] {
            player.advance(ms(wait));
            assert_eq!(lit_pads(&mut player), lit);
        }
    }
    assert_eq!(player.title(), "Simon - Round 1: your turn (0/12)");
    assert_eq!(
        player.logged("lit"),
        sequence.iter().map(usize::to_string).collect::<Vec<_>>()
    );
    assert_eq!(
        player.next_wake(),
        None,
        "waiting for the player costs no wake-ups"
    );
}

#[test]
fn each_tone_has_the_toys_pitch_and_the_times_of_its_light() {
    let (mut player, sequence) = at_turn(12);
    let heard: Vec<_> = player
        .take_tones()
        .iter()
        .map(|tone| (tone.hertz, tone.start, tone.end))
        .collect();
    let expected = sequence.iter().zip(0..).map(|(pad, index)| {
        (
            [415.0, 310.0, 252.0, 209.0][pad - 1],
            ms(1000 + 600 * index),
            Some(ms(1420 + 600 * index)),
        )
    });
    assert_eq!(heard, expected.collect::<Vec<_>>());
}

#[test]
fn a_lit_pad_has_three_times_the_luminance_of_its_own_resting_colour() {
    let mut player = Player::launch("");
    let tops = [1, 2, 3, 4].map(|pad| {
        let pad = player.component(&format!("Pad {pad}")).unwrap();
        player.pixel(pad.x + pad.width / 2, pad.y)
    });
    assert!(tops.iter().all(|&colour| contrast(colour, WHITE) >= 3.0
        && tops.iter().filter(|&&other| other == colour).count() == 1));
}

#[test]
fn a_press_is_lit_while_it_is_held_and_for_100_ms_at_least() {
    let (mut player, _) = at_turn(4);
    player.click("Pad 2");
    player.advance(ms(99));
    assert_eq!(lit_pads(&mut player), [2]);
    player.advance(ms(1));
    assert_eq!(lit_pads(&mut player), []);

    player.press_mouse();
    player.advance(ms(5000));
    player.move_mouse(-50, 9000);
    assert_eq!(lit_pads(&mut player), [2]);
    player.expect_title("your turn (2/4)");
    player.expect_text("2/4");
    player.release_mouse();
    assert_eq!(lit_pads(&mut player), []);
}

#[test]
fn every_key_of_a_pad_presses_it() {
    let (mut player, _) = at_turn(20);
    "1234qwasQWAS"
        .chars()
        .map(Key::Char)
        .chain((1..=4).map(Key::Numpad))
        .for_each(|key| player.type_key(key));
    "5ez"
        .chars()
        .for_each(|other| player.type_key(Key::Char(other)));
    assert_eq!(player.logged("pressed").concat(), "1234".repeat(4));
}

#[test]
fn a_win_waits_for_next_round_which_is_new_and_one_longer() {
    let (mut player, first) = at_turn(8);
    assert!(!player.is_enabled("Next Round") && !player.is_enabled("Try Again"));
    player.click_pads(&first);
    player.advance(ms(60_000));
    assert_eq!(player.title(), "Simon - Round 1: Correct! You won");
    assert_eq!(
        (player.logged("result"), player.logged("best")),
        (vec!["correct".into()], vec!["classic 8".into()])
    );
    assert_eq!(player.next_wake(), None);

    player.type_key(Key::Enter);
    player.expect_title("Round 2: watch");
    let second = player.watch();
    assert!(second.len() == 9 && !second.starts_with(&first));
}

#[test]
fn a_loss_is_judged_at_the_end_and_explained() {
    let (mut player, mut sequence) = at_turn(4);
    let right = ["green", "red", "yellow", "blue"][sequence[2] - 1];
    sequence[2] = sequence[2] % 4 + 1;
    player.click_pads(&sequence[..3]);
    player.expect_title("your turn (3/4)");
    player.click_pads(&sequence[3..]);
    player.expect_title("Incorrect, you lost");
    player.expect_text(&format!(
        "Step 3: you pressed {}, it was {right}",
        ["green", "red", "yellow", "blue"][sequence[2] - 1]
    ));
    assert_eq!(
        (player.logged("result"), player.logged("best")),
        (vec!["incorrect".into()], vec![])
    );
    let buzz = player.take_tones().pop().unwrap();
    assert_eq!((buzz.hertz, buzz.end), (42.0, Some(buzz.start + ms(1500))));
}

#[test]
fn try_again_keeps_the_round_and_length_and_next_round_follows_a_loss_too() {
    let (mut player, first) = at_turn(8);
    player.slip_at(0);
    player.type_key(Key::Char('r'));
    player.expect_title("Round 1: watch");
    let second = player.watch();
    assert!(second.len() == 8 && second != first);
    player.slip_at(7);
    player.click("Next Round");
    assert_eq!(player.watch().len(), 9);
    player.type_key(Key::F(2));
    player.expect_title("Round 1");
    assert_eq!(player.watch().len(), 8);
}

#[test]
fn rounds_go_on_past_the_longest_first_length() {
    let mut player = Player::launch("1000");
    player.win_rounds(1);
    player.type_key(Key::Space);
    assert_eq!(player.watch().len(), 1001);
}

#[test]
fn a_press_before_or_during_playback_is_neither_counted_nor_lit() {
    let mut player = Player::launch("2 --seed 1234");
    for wait in [0, 1100, 400] {
        player.advance(ms(wait));
        let before = lit_pads(&mut player);
        player.click("Pad 4");
        player.type_key(Key::Char('3'));
        assert_eq!(lit_pads(&mut player), before);
    }
    player.press_key(Key::Char('4'));
    player.wait_for("your turn (0/2)");
    player.press_key(Key::Char('4'));
    player.release_key(Key::Char('4'));
    assert_eq!(
        (player.logged("pressed"), lit_pads(&mut player)),
        (vec![], vec![])
    );
}

#[test]
fn the_next_playback_leaves_a_gap_after_the_last_press() {
    let (mut player, sequence) = at_turn(1);
    player.press_key(digit(sequence[0]));
    player.type_key(Key::Enter);
    for _ in 0..10 {
        assert_eq!(lit_pads(&mut player), []);
        player.advance(ms(100));
    }
    assert_eq!(lit_pads(&mut player).len(), 1);
}

#[test]
fn hovering_over_a_pad_changes_no_pixel() {
    let (mut player, _) = at_turn(4);
    let before = player.pixels().to_vec();
    player.move_mouse_to("Pad 3");
    assert!(player.pixels() == before);
}

#[test]
fn no_pad_stays_lit_or_sounding_when_focus_is_lost_with_it_down() {
    let (mut player, _) = at_turn(4);
    player.move_mouse_to("Pad 1");
    player.press_mouse();
    player.press_key(Key::Char('2'));
    player.set_focus(false);
    assert_eq!(lit_pads(&mut player), []);
    assert!(player.take_tones().iter().all(|tone| tone.end.is_some()));
    player.set_focus(true);
    player.type_key(Key::Char('2'));
    player.expect_title("your turn (3/4)");
}

#[test]
fn a_held_key_counts_once_and_fast_or_overlapping_presses_all_count() {
    let (mut player, _) = at_turn(9);
    [1, 1, 1, 2, 1, 2]
        .into_iter()
        .for_each(|pad| player.press_key(digit(pad)));
    player.type_key(Key::Char('q'));
    player.click_pads(&[3, 3, 3]);
    player.advance(ms(500));
    assert_eq!(lit_pads(&mut player), [1, 2]);
    assert_eq!(player.logged("pressed").concat(), "121333");
}

#[test]
fn the_plain_window_is_four_pads_and_pause() {
    let player = Player::launch("4");
    let names = Vec::from_iter(player.components().into_iter().map(|found| found.name));
    assert_eq!(names, ["Pad 1", "Pad 2", "Pad 3", "Pad 4", "Pause"]);
    let pad = player.component("Pad 4").unwrap();
    assert!(pad.y + pad.height >= 524, "{pad:?}");
    assert!(player.text().ends_with("Pause"));
}

#[test]
fn enter_after_a_loss_tries_the_same_length_again() {
    let mut player = Player::launch("4");
    player.slip_at(2);
    player.type_key(Key::Enter);
    assert_eq!(player.watch().len(), 4);
    player.expect_title("Round 1");
}
