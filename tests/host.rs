//! What the host gives every game, shown mostly on the classic one.

mod common;

use common::{Player, WHITE, ms};
use simon::Key;

fn in_mid_playback() -> Player {
    let mut player = Player::launch("3 --seed 1234");
    player.advance(ms(1700));
    assert_eq!(player.logged("lit").len(), 2);
    player
}

#[test]
fn an_interrupted_playback_starts_again_from_its_first_pad() {
    let interruptions: [fn(&mut Player); 4] = [
        |player| player.type_key(Key::Escape),
        |player| player.type_key(Key::F(1)),
        |player| player.type_key(Key::F(10)),
        |player| player.set_focus(false),
    ];
    for interrupt in interruptions {
        let mut player = in_mid_playback();
        interrupt(&mut player);
        assert!(
            player.component("Pad 1").is_none()
                && player.take_tones().iter().all(|tone| tone.end.is_some())
        );
        player.advance(ms(60_000));
        player.type_key(Key::Escape);
        assert_eq!(player.wait_for("your turn"), ms(1000 + 2 * 600 + 420));
        let (lit, sequences) = (player.logged("lit"), player.logged("sequence"));
        assert_eq!(sequences, [lit[2..].join(" "), lit[2..].join(" ")]);
    }
}

#[test]
fn pause_and_help_take_no_game_input() {
    for key in [Key::Escape, Key::Pause, Key::F(1)] {
        let mut player = Player::launch("");
        player.watch();
        player.type_key(key);
        player.expect_title("paused");
        player.type_key(Key::Char('1'));
        player.type_key(key);
        player.expect_title("your turn (0/4)");
    }
}

#[test]
fn the_click_that_resumes_does_nothing_else() {
    for name in ["Pad 1", "Pause"] {
        let mut player = Player::launch("");
        player.watch();
        player.move_mouse_to(name);
        player.type_key(Key::Escape);
        player.press_mouse();
        player.release_mouse();
        assert_eq!(player.title(), "Simon - Round 1: your turn (0/4)");
    }
}

#[test]
fn losing_focus_pauses_only_what_is_timed_and_regaining_it_does_not_resume() {
    let mut player = in_mid_playback();
    player.set_focus(false);
    player.set_focus(true);
    player.expect_title("paused");
    player.type_key(Key::Escape);
    player.watch();
    player.set_focus(false);
    player.expect_title("your turn");
}

#[test]
fn a_loss_of_focus_that_was_never_held_does_not_pause() {
    let mut player = in_mid_playback();
    player.set_focus(false);
    player.click("Resume");
    player.set_focus(false);
    player.expect_title("watch");
}

#[test]
fn speed_scales_game_time_but_not_the_sign_off() {
    for (speed, milliseconds) in [("0.25", 5680), ("1", 1420), ("4", 355)] {
        let mut player = Player::launch(&format!("1 --speed {speed}"));
        assert_eq!(player.wait_for("your turn"), ms(milliseconds));
        player.close();
        assert_eq!(player.next_wake(), Some(ms(1000)));
    }
}

#[test]
fn a_stall_stretches_time_so_that_no_flash_is_skipped() {
    let mut player = Player::launch("3 --seed 1234");
    player.stall(ms(30_000));
    assert_eq!(
        (player.logged("lit"), player.middle_of("Pad 4")),
        (vec!["4".to_owned()], WHITE)
    );
    assert_eq!(player.next_wake(), Some(ms(420)));
}

#[test]
fn slightly_late_wake_ups_cause_no_drift() {
    let mut player = Player::launch("200");
    let mut elapsed = ms(0);
    while let Some(wait) = player.next_wake() {
        player.stall(wait + ms(30));
        elapsed += wait + ms(30);
    }
    assert_eq!(elapsed, ms(1000 + 199 * 600 + 420 + 30));
}

#[test]
fn a_push_button_acts_on_release_inside_it() {
    let mut player = Player::launch("");
    player.move_mouse_to("Pause");
    player.press_mouse();
    player.expect_title("watch");
    player.move_mouse_to("Pad 1");
    player.release_mouse();
    player.expect_title("watch");
}

#[test]
fn the_ring_is_placed_by_tab_not_by_clicks_and_takes_enter_and_space() {
    let mut player = Player::launch("");
    player.watch();
    player.click("Pad 3");
    player.advance(ms(100));
    assert_eq!(player.focused(), None);
    let before = player.pixels().to_vec();
    player.type_key(Key::Tab);
    assert!(player.pixels() != before);
    player.type_key(Key::Space);
    player.type_key(Key::Tab);
    player.type_key(Key::Enter);
    assert_eq!(player.logged("pressed").concat(), "312");
    player.press_key(Key::Shift);
    player.type_key(Key::Tab);
    player.type_key(Key::Tab);
    assert_eq!(player.focused().as_deref(), Some("Pause"));
}

#[test]
fn the_menu_starts_each_game_by_arrows_or_by_click() {
    let mut player = Player::launch("menu --seed 5");
    player.type_key(Key::Escape);
    assert_eq!(
        (player.title(), player.next_wake()),
        ("Simon - choose a game".to_owned(), None)
    );
    [Key::Enter, Key::Down, Key::Right, Key::Enter]
        .into_iter()
        .for_each(|key| player.type_key(key));
    assert_eq!(
        (player.title(), player.logged("seed")),
        ("Memory - 0 flips".to_owned(), vec!["5".to_owned()])
    );
    for (way_in, title) in [
        (&["Classic", "Start"][..], "Simon - Round 1"),
        (&["Arcade"], "Simon Arcade"),
        (&["Tetris", "bars", "Start"], "Tetris - score"),
        (&["Layout", "keypad"], "Simon Says"),
    ] {
        player.click_each(&["Pause", "Games"]);
        player.click_each(way_in);
        assert!(player.title().starts_with(title), "{}", player.title());
    }
    assert!(player.component("Pad 9").is_some());
}

#[test]
fn the_menu_shows_bests_and_leaves_the_game_as_it_was() {
    let mut player = Player::launch("7");
    player.win_rounds(1);
    player.type_key(Key::Enter);
    let sequence = player.watch();
    player.click_pads(&sequence[..3]);
    player.type_key(Key::F(10));
    player.expect_text("Best 7");
    player.type_key(Key::Escape);
    player.click_pads(&sequence[3..]);
    player.expect_title("Round 2: Correct! You won");
}

#[test]
fn a_dropped_layout_opens_and_a_bad_one_shows_its_error() {
    let folder = tempfile::tempdir().unwrap();
    let (good, bad) = (
        folder.path().join("-good.bas"),
        folder.path().join("bad.bas"),
    );
    std::fs::write(
        &good,
        format!("{}\ndata 5", include_str!("layouts/three.bas")),
    )
    .unwrap();
    std::fs::write(&bad, "data 400, wide").unwrap();
    let mut player = Player::launch("tetris");
    for (path, words) in [
        (bad.as_path(), "line 1, column 11: the window height"),
        (folder.path(), "needs two JPEG"),
    ] {
        player.drop_file(path);
        player.expect_text(words);
        player.type_key(Key::Enter);
        player.expect_title("Tetris - score 0");
    }
    player.drop_file(good);
    player.expect_title("Simon Says - press any key");
    player.expect_text("left over");
    player.advance(ms(10_000));
    assert!(!player.text().contains("left over") && player.next_wake().is_none());
}

#[test]
fn a_lost_release_leaves_no_pad_lit_for_good() {
    let mut player = Player::launch("");
    player.watch();
    player.move_mouse_to("Pad 1");
    player.press_mouse();
    player.click("Pad 2");
    player.advance(ms(100));
    assert_ne!(player.middle_of("Pad 1"), WHITE);
}
