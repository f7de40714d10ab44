mod common;

use common::{Player, contrast, ms};
use simon::Key;

fn started() -> Player {
    let mut player = Player::launch("arcade --seed 1234");
    player.click("START");
    player
}

fn light_is_green(player: &mut Player) -> bool {
    let [_, red, green, _] = player.middle_of("Status light").to_be_bytes();
    assert!(red.abs_diff(green) > 100);
    green > red
}

fn pad_colours(player: &mut Player) -> [u32; 4] {
    [1, 2, 3, 4].map(|pad| player.middle_of(&format!("Pad {pad}")))
}

#[test]
fn start_turns_the_light_green_and_counts_down_three_seconds() {
    let starts: [fn(&mut Player); 3] = [
        |p| p.click("START"),
        |p| p.type_key(Key::Enter),
        |p| p.type_key(Key::Space),
    ];
    for start in starts {
        let mut player = Player::launch("arcade");
        assert_eq!(
            (player.title(), player.next_wake()),
            ("Simon Arcade - press START".to_owned(), None)
        );
        assert!(!light_is_green(&mut player));
        for count in [3, 2, 1] {
            start(&mut player);
            assert!(light_is_green(&mut player) && player.logged("lit").is_empty());
            player.expect_title(&format!("get ready ({count})"));
            player.advance(ms(1000));
        }
        assert_eq!(
            (player.title(), player.logged("lit").len()),
            ("Simon Arcade - watch".to_owned(), 1)
        );
    }
}

#[test]
fn the_sequence_grows_by_one_and_speeds_up_after_5_9_and_13() {
    let (mut player, mut last) = (started(), Vec::new());
    for length in 1..=16 {
        let sequence = player.watch();
        assert!(sequence.len() == length && sequence.starts_with(&last));
        let (lit, dark) = [(420, 180), (360, 140), (300, 120), (240, 100)]
            [[5, 9, 13].iter().filter(|&&step| length > step).count()];
        let tones = player.take_tones();
        let (answer, shown) = tones.split_at(length - 1);
        assert!(
            shown
                .iter()
                .all(|tone| tone.end == Some(tone.start + ms(lit))),
            "length {length}"
        );
        assert!(
            shown
                .windows(2)
                .all(|pair| pair[1].start - pair[0].start == ms(lit + dark)),
            "length {length}"
        );
        assert!(
            answer
                .last()
                .is_none_or(|press| press.end == Some(shown[0].start - ms(800)))
        );
        player.click_pads(&sequence);
        last = sequence;
    }
    assert_eq!(last[..12], [4, 2, 2, 1, 4, 4, 3, 4, 4, 3, 3, 4]);
}

#[test]
fn a_wrong_pad_loses_at_once_and_all_pads_flash_five_times() {
    let mut player = started();
    player.win_rounds(3);
    let right = player.watch()[0];
    player.click_pads(&[right % 4 + 1]);
    assert_eq!(player.title(), "Simon Arcade - game over, score 3, best 3");
    player.expect_text(&format!(
        "It was {}",
        ["green", "red", "yellow", "blue"][right - 1]
    ));
    assert!(!light_is_green(&mut player));
    assert_eq!(
        (
            player.take_tones().pop().unwrap().hertz,
            player.logged("result").pop().unwrap()
        ),
        (42.0, "incorrect".to_owned())
    );
    let mut seen = Vec::new();
    for _ in 0..5 {
        for (lit, wait) in [(true, 199), (true, 1), (false, 199), (false, 1)] {
            seen.push((lit, pad_colours(&mut player)));
            player.advance(ms(wait));
        }
    }
    assert_eq!(player.next_wake(), None);
    let resting = pad_colours(&mut player);
    for (lit, now) in seen {
        let is_right = |pad: usize| match lit {
            true => contrast(now[pad], resting[pad]) >= 3.0,
            false => now[pad] == resting[pad],
        };
        assert!((0..4).all(is_right), "{now:X?} against {resting:X?}");
    }
}

#[test]
fn each_signal_has_five_seconds_which_are_shown_running_down() {
    let mut player = started();
    player.win_rounds(1);
    let sequence = player.watch();
    player.advance(ms(4999));
    player.expect_text("0.1");
    player.click_pads(&sequence[..1]);
    player.expect_text("5.0");
    player.type_key(Key::Escape);
    player.advance(ms(60_000));
    player.type_key(Key::Escape);
    assert_eq!(player.next_wake(), Some(ms(100)));
    assert_eq!(player.wait_for("game over, score 1"), ms(5000));
    player.expect_text("Time ran out");
}

#[test]
fn a_stalled_machine_does_not_run_the_player_out_of_time() {
    let mut player = started();
    player.watch();
    player.stall(ms(20_000));
    player.expect_title("your turn");
}

#[test]
fn best_changes_with_the_round_and_last_at_game_over() {
    let mut player = started();
    player.win_rounds(2);
    player.expect_text("02 BEST 00 LAST");
    assert_eq!(player.logged("best"), ["arcade 1", "arcade 2"]);
    player.wait_for("game over");
    player.click_pads(&[1]);
    player.expect_text("2 Right in a row Best in practice: 2");
    player.click("START");
    player.win_rounds(1);
    player.expect_text("02 BEST 02 LAST");
    player.wait_for("game over, score 1, best 2");
    assert_eq!(player.logged("seed").len(), 2);
}

#[test]
fn there_is_no_upper_end_and_three_digits_show() {
    let mut player = started();
    player.win_rounds(101);
    player.wait_for("game over, score 101");
    player.type_key(Key::F(2));
    player.expect_text("101 BEST 101 LAST");
}

#[test]
fn f2_returns_to_waiting() {
    let mut player = started();
    player.win_rounds(1);
    player.type_key(Key::F(2));
    player.expect_title("press START");
    assert_eq!(
        (light_is_green(&mut player), player.next_wake()),
        (false, None)
    );
}

#[test]
fn the_console_is_round_and_centred_and_only_a_pads_own_shape_takes_clicks() {
    for (width, height) in [(620, 690), (1500, 400), (400, 1500)] {
        let mut player = started();
        player.resize(width, height);
        player.watch();
        let [pad, opposite, start, best, last, light] =
            ["Pad 1", "Pad 4", "START", "Best", "Last", "Status light"]
                .map(|name| player.component(name).unwrap());
        assert!(pad.width == pad.height && pad.x + opposite.x + opposite.width == width as i32);
        assert!(
            best.x + best.width <= start.x
                && start.x + start.width <= last.x
                && start.y + start.height <= light.y
        );

        let (near, far) = (pad.width / 8, pad.width * 3 / 4);
        for (x, y) in [(near, near), (far, far), (pad.width + 3, near)] {
            player.click_at(pad.x + x, pad.y + y);
        }
        assert!(player.logged("pressed").is_empty());
        player.click_at(pad.x + near, pad.y + far);
        assert_eq!(player.logged("pressed"), ["1"]);
    }
}
