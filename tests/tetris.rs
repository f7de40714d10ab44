//! Tetris as a player meets it. `src/games/tetris/tests.rs` looks inside the well.

mod common;

use common::stacker::Stacker;
use common::{Player, ms};
use simon::Key;

/// Its first two pieces are one and two cells wide.
fn launch() -> Player {
    Player::launch("tetris --seed 11")
}

/// The column and row of each block that shows, in reading order.
fn blocks(player: &mut Player) -> Vec<(i32, i32)> {
    let well = player.component("Well").unwrap();
    let (cell, width) = (well.width / 9, player.size().0 as i32);
    assert_eq!((well.width, well.height), (cell * 9, cell * 12));
    let pixels = player.pixels();
    let is_block = |&(column, row): &(i32, i32)| {
        let pixel =
            pixels[((well.y + row * cell + cell / 2) * width + well.x + column * cell + cell / 5)
                as usize];
        pixel.to_be_bytes().into_iter().any(|channel| channel > 128)
    };
    (0..12)
        .flat_map(|row| (0..9).map(move |column| (column, row)))
        .filter(is_block)
        .collect()
}

#[test]
fn a_seed_gives_these_pieces_for_good() {
    let mut player = Player::launch("tetris --seed 1234");
    (0..11).for_each(|_| player.type_key(Key::Space));
    assert_eq!(player.logged("piece").concat(), "422144344334");
}

#[test]
fn each_width_enters_in_the_middle_as_announced_with_a_look_of_its_own() {
    let mut looks = std::collections::BTreeMap::new();
    for seed in 0..24 {
        let mut player = Player::launch(&format!("tetris --seed {seed}"));
        let (well, next) = (
            player.component("Well").unwrap(),
            player.component("Next").unwrap(),
        );
        let width = next.width / next.height;
        player.type_key(Key::Space);
        let top: Vec<i32> = blocks(&mut player)
            .into_iter()
            .filter(|block| block.1 == 0)
            .map(|block| block.0)
            .collect();
        assert_eq!(
            top,
            ((9 - width) / 2..).take(width as usize).collect::<Vec<_>>()
        );
        looks.insert(
            player.pixel(well.x + 4 * next.height + 8, well.y + 20),
            width,
        );
    }
    assert_eq!(looks.len(), 4);
}

#[test]
fn it_sleeps_between_falls_of_800_ms_and_leaves_500_ms_to_slide() {
    let mut player = launch();
    for row in 0..11 {
        assert_eq!(
            (blocks(&mut player), player.next_wake()),
            (vec![(4, row)], Some(ms(800)))
        );
        player.advance(ms(800));
    }
    player.advance(ms(499));
    player.click("Left");
    assert_eq!(blocks(&mut player), [(3, 11)]);
    player.advance(ms(1));
    assert_eq!(player.logged("piece").len(), 2);
}

#[test]
fn buttons_arrows_and_letters_move_it_as_far_as_the_wall() {
    let mut player = launch();
    player.click("Left");
    [Key::Left, Key::Char('a')]
        .into_iter()
        .for_each(|key| player.type_key(key));
    assert_eq!(blocks(&mut player), [(1, 0)]);
    player.click("Right");
    [Key::Right, Key::Char('D'), Key::Up]
        .into_iter()
        .for_each(|key| player.type_key(key));
    assert_eq!(
        (blocks(&mut player), player.focused()),
        (vec![(4, 0)], None)
    );
    for (key, wall) in [(Key::Left, 0), (Key::Right, 8)] {
        (0..12).for_each(|_| player.type_key(key));
        assert_eq!(blocks(&mut player), [(wall, 0)]);
    }
}

#[test]
fn another_piece_blocks_the_way() {
    let mut player = launch();
    (0..4).for_each(|_| player.type_key(Key::Left));
    player.type_key(Key::Space);
    player.advance(ms(11 * 800));
    (0..9).for_each(|_| player.type_key(Key::Left));
    assert_eq!(blocks(&mut player), [(0, 11), (1, 11), (2, 11)]);
}

#[test]
fn holding_repeats_on_our_own_timer() {
    let holds: [fn(&mut Player); 2] = [
        |player| (0..3).for_each(|_| player.press_key(Key::Right)),
        |player| {
            player.move_mouse_to("Right");
            player.press_mouse();
        },
    ];
    for hold in holds {
        let mut player = launch();
        hold(&mut player);
        player.type_key(Key::Char('x'));
        for (wait, column) in [(169, 5), (1, 6), (49, 6), (1, 7)] {
            player.advance(ms(wait));
            assert_eq!(blocks(&mut player), [(column, 0)]);
        }
        player.set_focus(false);
        player.type_key(Key::Escape);
        player.advance(ms(300));
        assert_eq!(blocks(&mut player), [(7, 0)]);
    }
}

#[test]
fn an_outline_shows_where_it_will_land() {
    let mut player = launch();
    let outlined = |player: &mut Player, column: i32| {
        let well = player.component("Well").unwrap();
        let cell = well.width / 9;
        player.pixel(
            well.x + column * cell + cell / 2,
            well.y + 11 * cell + cell * 2 / 25,
        ) >> 16
            > 128
    };
    assert!(outlined(&mut player, 4) && !outlined(&mut player, 5));
    player.type_key(Key::Right);
    assert!(!outlined(&mut player, 4) && outlined(&mut player, 5));
}

#[test]
fn a_held_drop_key_does_not_drive_the_next_piece() {
    for (key, locked_after) in [(Key::Space, 0), (Key::Down, 10 * 50 + 500)] {
        let mut player = launch();
        player.press_key(key);
        player.advance(ms(locked_after));
        for _ in 0..7 {
            player.advance(ms(100));
            player.press_key(key);
        }
        assert_eq!(blocks(&mut player), [(3, 0), (4, 0), (4, 11)], "{key:?}");
    }
}

#[test]
fn space_drops_whichever_button_was_clicked_or_has_the_ring() {
    let mut player = launch();
    player.click("Left");
    player.type_key(Key::Space);
    player.tab_to("Pause");
    player.type_key(Key::Space);
    player.click("Drop");
    assert_eq!(player.logged("piece").len(), 4);
}

#[test]
fn a_row_scores_100_times_the_level_which_rises_every_ten_rows() {
    let (mut player, mut stacker) = (Player::launch("tetris --seed 4"), Stacker::default());
    while stacker.cleared < 12 {
        stacker.place_piece(&mut player);
    }
    assert_eq!(
        (player.title(), player.next_wake()),
        ("Tetris - score 1400, rows 12".to_owned(), Some(ms(680)))
    );
    player.expect_text("Level 2");
}

#[test]
fn the_end_panel_is_clear_of_the_blocks_and_the_best_outlasts_the_game() {
    let (mut player, mut stacker) = (Player::launch("tetris --seed 4"), Stacker::default());
    while stacker.cleared < 2 {
        stacker.place_piece(&mut player);
    }
    assert_eq!(player.logged("best"), ["tetris 100", "tetris 200"]);
    (0..30).for_each(|_| player.type_key(Key::Space));
    assert_eq!(
        (player.title(), player.next_wake()),
        ("Tetris - game over, score 200, rows 2".to_owned(), None)
    );
    player.expect_text("200 Score Best in practice: 200");
    let (well, button) = (
        player.component("Well").unwrap(),
        player.component("New Game").unwrap(),
    );
    assert!(button.x > well.x + well.width && button.y < well.y + well.height);
    player.type_key(Key::Enter);
    player.expect_text("Score 0 Best 200");
}
