//! Playing on layouts. Reading them is tested in `src/games/custom_board/format/tests.rs` and `tests/cli.rs`.

mod common;

use common::{Player, contrast, ms};
use simon::Key;

const THREE: &str = include_str!("layouts/three.bas");
const KEYS: [char; 3] = ['a', '7', ';'];
/// A point on each panel that no key is written on, and that no other panel covers.
const SPOTS: [(i32, i32); 3] = [(30, 40), (170, 40), (370, 110)];
const RESTING: [u32; 3] = [0x990000, 0x009900, 0x000099];
const LIT: [u32; 3] = [0xFFCCCC, 0xCCFFCC, 0xCCCCFF];

fn open(source: &str) -> Player {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    Player::launch_with(["layout", file.path().to_str().unwrap(), "--seed", "1234"])
}

fn begun() -> Player {
    let mut player = open(THREE);
    player.type_key(Key::Char('x'));
    player
}

fn colour_of(player: &mut Player, pad: usize) -> u32 {
    player.pixel(SPOTS[pad - 1].0, SPOTS[pad - 1].1)
}

fn answer(player: &mut Player) {
    player
        .watch()
        .into_iter()
        .for_each(|pad| player.type_key(Key::Char(KEYS[pad - 1])));
}

#[test]
fn the_board_opens_at_its_own_size_and_colours_with_the_bar_extra() {
    let mut player = open(THREE);
    let pad = player.component("Pad 1").unwrap();
    assert_eq!(
        (player.size().0, pad.x, pad.y, pad.width, pad.height),
        (400, 20, 20, 100, 260)
    );
    assert_eq!([player.pixel(0, 0), player.pixel(399, 299)], [0x330066; 2]);
    assert_ne!(player.pixel(399, 300), 0x330066);
    assert_eq!([1, 2, 3].map(|pad| colour_of(&mut player, pad)), RESTING);
    player.expect_text("A 7 ;");
}

#[test]
fn the_window_scales_the_board_without_distortion() {
    let mut player = open(THREE);
    for (width, height) in [(1600, 400), (400, 1600), (2000, 2000)] {
        player.resize(width, height);
        let pad = player.component("Pad 1").unwrap();
        assert!(
            (f64::from(pad.height) / f64::from(pad.width) - 2.6).abs() < 0.03,
            "{pad:?}"
        );
    }
}

#[test]
fn any_key_or_a_click_begins_and_does_nothing_else() {
    let beginnings: [fn(&mut Player); 6] = [
        |player| player.type_key(Key::Char('a')),
        |player| player.type_key(Key::Char('x')),
        |player| player.type_key(Key::Left),
        |player| player.type_key(Key::Space),
        |player| player.click("Pad 1"),
        |player| player.click_at(1, 1),
    ];
    for begin in beginnings {
        let mut player = open(THREE);
        player.type_key(Key::Shift);
        assert_eq!(
            (player.title(), player.next_wake()),
            ("Simon Says - press any key".to_owned(), None)
        );
        begin(&mut player);
        assert_eq!(
            (player.title(), player.logged("pressed")),
            ("Simon Says - Stage 1: watch".to_owned(), vec![])
        );
    }
}

#[test]
fn its_times_lit_colours_and_notes_are_obeyed() {
    let mut player = begun();
    (0..5).for_each(|_| answer(&mut player));
    player.advance(ms(250));
    player.take_tones();
    assert_eq!(player.wait_for("your turn"), ms(900 + 6 * 300 + 5 * 70));
    let (sequence, tones) = (player.watch(), player.take_tones());
    assert_eq!(sequence, [2, 3, 3, 1, 2, 3]);
    for (pad, tone) in sequence.iter().zip(&tones) {
        assert_eq!(
            (tone.hertz, tone.end),
            ([440.0, 220.0, 880.0][pad - 1], Some(tone.start + ms(300)))
        );
    }
    assert_eq!(player.next_wake(), None, "there is no time limit");

    let pad = sequence[0];
    player.press_key(Key::Char(KEYS[pad - 1]));
    player.advance(ms(249));
    assert_eq!(colour_of(&mut player, pad), LIT[pad - 1]);
    player.advance(ms(1));
    assert_eq!(colour_of(&mut player, pad), RESTING[pad - 1]);
}

#[test]
fn a_panel_answers_to_its_key_in_any_form_and_the_later_is_on_top() {
    type Press = fn(&mut Player);
    let presses: [(Press, &[&str]); 6] = [
        (|player| player.type_key(Key::Char('A')), &["1"]),
        (|player| player.type_key(Key::Char('7')), &["2"]),
        (|player| player.type_key(Key::Numpad(7)), &["2"]),
        (|player| player.click_at(250, 150), &["3"]),
        (|player| player.type_key(Key::Char('1')), &[]),
        (|player| player.click_at(140, 150), &[]),
    ];
    for (press, pressed) in presses {
        let mut player = begun();
        player.watch();
        assert_eq!(player.pixel(230, 150), RESTING[2]);
        press(&mut player);
        assert_eq!(player.logged("pressed"), pressed);
    }
}

#[test]
fn held_and_fast_keys_count_once_each_in_order() {
    let mut player = begun();
    for _ in 0..12 {
        for pad in player.watch() {
            let key = Key::Char(KEYS[pad - 1]);
            player.release_key(key);
            (0..3).for_each(|_| player.press_key(key));
        }
    }
    player.expect_title("Stage 13");
    assert_eq!(player.logged("pressed").len(), 12 * 13 / 2);
}

#[test]
fn a_mistake_outlines_both_panels_outside_their_edges_and_the_player_can_start_again() {
    let mut player = begun();
    answer(&mut player);
    let right = player.watch()[0];
    let wrong = if right == 1 { 2 } else { 1 };
    player.type_key(Key::Char(KEYS[wrong - 1]));
    assert_eq!(player.title(), "Simon Says - game over, passed stage 1");
    assert!(player.take_tones().pop().unwrap().hertz < 100.0);
    for (pad, outline) in [(wrong, 0xFF00FF), (right, 0x00FFFF)] {
        let panel = player.component(&format!("Pad {pad}")).unwrap();
        // The board is smaller on the result card, and its outlines with it.
        let column =
            [-7, -2, -1, 0].map(|down| player.pixel(panel.x + panel.width - 20, panel.y + down));
        assert_eq!(column, [0x330066, outline, outline, RESTING[pad - 1]]);
    }
    player.type_key(Key::Char('a'));
    player.expect_title("game over");
    player.expect_text("1 Right in a row");
    player.type_key(Key::Enter);
    player.expect_title("Stage 1: watch");
}

#[test]
fn a_best_goes_by_a_layouts_values() {
    let score_name = |mut player: Player| {
        player.type_key(Key::Enter);
        let pad = player.watch()[0];
        player.tab_to(&format!("Pad {pad}"));
        player.type_key(Key::Enter);
        player.logged("best").concat()
    };
    // Saved scores carry this name, so it must never change.
    assert_eq!(score_name(open(THREE)), "layout 8c555246a485d18e 1");
    assert_eq!(
        score_name(open(&THREE.replace("0.3,", " .30 ,").replace("\"a\"", "A"))),
        score_name(open(THREE))
    );
    assert_ne!(
        score_name(open(&THREE.replace("0.3,", "0.31,"))),
        score_name(open(THREE))
    );
    assert_eq!(
        score_name(open(include_str!(
            "../src/games/custom_board/boards/keypad.bas"
        ))),
        "layout keypad 1"
    );
}

#[test]
fn built_in_panels_differ_in_colour_and_light_up_to_three_times_the_luminance() {
    for (name, keys) in [
        ("traditional", "U I K J"),
        ("keypad", "7 8 9 4 5 6 1 2 3"),
        ("home-keys", "A S D F J K L ;"),
    ] {
        let mut player = Player::launch(&format!("layout {name} --seed 1"));
        player.expect_text(keys);
        let panels: Vec<_> = player
            .components()
            .into_iter()
            .filter(|panel| panel.name.starts_with("Pad"))
            .collect();
        let colours = |player: &mut Player| {
            panels
                .iter()
                .map(|panel| player.pixel(panel.x + 20, panel.y + 20))
                .collect::<Vec<_>>()
        };
        let resting = colours(&mut player);
        assert!((1..resting.len()).all(|index| !resting[..index].contains(&resting[index])));
        player.type_key(Key::Enter);
        player.win_rounds(40);
        assert!(
            colours(&mut player)
                .iter()
                .zip(&resting)
                .all(|(&lit, &resting)| contrast(lit, resting) >= 3.0),
            "{name}"
        );
    }
}

#[test]
fn extreme_layouts_can_be_played() {
    for header in [
        "1,1,0,0,0,0,0,0,0,0,0",
        "16384,16384,0,0,0,60,60,60,60,128,16384",
        "16384,1,0,0,0,0,0,0,0,1,0.01",
    ] {
        let mut player = open(&format!(
            "data {header},0,0,0,0,0,0,2,-16384,-16384,16384,16384,0,0,0,0,0,0,0,\"ж\",0,0,0.001,1,0,0,0,0,0,0,127,\" \""
        ));
        player.resize(800, 600);
        player.type_key(Key::Space);
        player
            .watch()
            .iter()
            .for_each(|pad| player.type_key([Key::Char('Ж'), Key::Space][pad - 1]));
        let right = player.watch()[0];
        player.type_key([Key::Space, Key::Char('ж')][right - 1]);
        player.expect_title("passed stage 1");
        assert_eq!(player.pixels().len(), 800 * 600);
    }
}

#[test]
fn a_board_that_strobes_says_so_before_it_starts_and_is_then_obeyed() {
    assert!(!open(THREE).text().contains("flash"));
    let mut player = open(&THREE.replace("0.3,0.07", "0.03,0.03"));
    player.expect_text("flash");
    player.type_key(Key::Enter);
    assert_eq!(player.wait_for("your turn"), ms(900 + 30));
}

#[test]
fn a_black_panel_on_black_shows_by_its_outline() {
    let mut player = open(
        &THREE
            .replace("300,20,0,40", "300,0,0,0")
            .replace("280,60,0,0", "280,0,0,0"),
    );
    assert_eq!((player.pixel(18, 150), player.pixel(20, 150)), (0, 0));
    assert!(contrast(player.pixel(19, 150), 0) >= 3.0);
}

#[test]
fn a_press_time_of_0_still_sounds() {
    let mut player = open(&THREE.replace("0.9,0.25", "0.9,0"));
    player.type_key(Key::Enter);
    player.watch();
    player.take_tones();
    answer(&mut player);
    let tone = player.take_tones()[0];
    assert_eq!(tone.end, Some(tone.start + ms(100)));
}

#[test]
fn show_me_plays_the_right_sequence_after_a_loss_and_takes_no_answer() {
    let mut player = begun();
    answer(&mut player);
    let sequence = player.watch();
    assert!(player.component("Show Me").is_none());
    player.click(&format!("Pad {}", sequence[0] % 3 + 1));
    let before = player.logged("lit").len();
    player.click("Show Me");
    player.advance(ms(10_000));
    let expected: Vec<String> = sequence.iter().map(usize::to_string).collect();
    assert_eq!(player.logged("lit")[before..], expected);
    player.expect_title("game over, passed stage 1");
    assert!(!player.is_enabled("Pad 1") && player.is_enabled("Show Me"));
}
