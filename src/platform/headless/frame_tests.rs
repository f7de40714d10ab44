//! What surrounds every game: the bar, the pause page, the result card and the menu.

use super::access_tests::set;
use super::cards_tests::{computer, run};
use super::finger_tests::{PHONES, on_a_touch_screen};
use super::tests::common::decks::sample;
use super::tests::common::{Player, every_game, ms, scenes};
use crate::toolkit::Application;
use crate::toolkit::{Key, Obvious, Role};

fn in_the_bar(player: &Player) -> Vec<String> {
    let tree = player.host.tree();
    let bar = tree
        .walk()
        .into_iter()
        .find(|placed| placed.component.role == Role::ToolBar)
        .unwrap()
        .component;
    let ids = tree
        .buttons()
        .into_iter()
        .map(|(button, _)| button.id.clone());
    ids.filter(|id| bar.holds(id)).collect()
}

fn main_button(player: &Player) -> Option<String> {
    let mut buttons = player.host.tree().buttons().into_iter();
    let (button, _) = buttons.find(|(_, control)| control.obvious == Some(Obvious::Press))?;
    Some(button.id.clone())
}

#[test]
fn a_games_bar_has_three_buttons_at_most_and_pause_never_moves() {
    for size in PHONES {
        let pause = on_a_touch_screen(Player::launch(""), size)
            .component("Pause")
            .unwrap();
        for (scene, player) in scenes::all()
            .into_iter()
            .filter(|(_, player)| player.host.tree().page == "board")
        {
            let player = on_a_touch_screen(player, size);
            assert!(in_the_bar(&player).len() <= 3, "{scene}");
            let own = player.component("Pause").unwrap();
            assert_eq!(
                (own.x + own.width, own.y + own.height),
                (pause.x + pause.width, pause.y + pause.height),
                "{scene} at {size:?}"
            );
            assert!(
                !player
                    .host
                    .tree()
                    .find("Pause")
                    .unwrap()
                    .component
                    .is_wordless(),
                "{scene} at {size:?}"
            );
        }
    }
}

#[test]
fn on_a_turned_phone_the_bar_is_at_the_side() {
    let player = on_a_touch_screen(Player::launch(""), (740, 293));
    let (pad, pause) = (
        player.component("Pad 4").unwrap(),
        player.component("Pause").unwrap(),
    );
    assert!(pause.x > pad.x + pad.width && pad.y + pad.height > 280);
}

#[test]
fn the_pause_page_is_every_games_menu() {
    for game in every_game() {
        let mut player = Player::launch(game);
        player.click("Pause");
        let names = Vec::from_iter(player.components().into_iter().map(|found| found.name));
        assert_eq!(
            names[..7],
            [
                "Resume", "New Game", "Options", "Mute", "Help", "Games", "Lock"
            ]
        );
        player.expect_text("Resume New Game Options Sound Help Games Lock");
    }
}

#[test]
fn every_result_has_one_large_button_which_enter_presses() {
    let results = [
        ("classic-won", "Next Round"),
        ("classic-lost-long", "Try Again"),
        ("arcade-wrong", "START"),
        ("arcade-won", "START"),
        ("layout-over", "Play Again"),
        ("span-finished", "New Game"),
        ("tetris-over", "New Game"),
        ("sprint-finished", "New Game"),
        ("memory-finished", "New Game"),
        ("memory-won", "New Game"),
        ("homework-done", "Hand In"),
    ];
    for (scene, way_on) in results {
        let mut player = scenes::named(scene);
        assert_eq!(main_button(&player).as_deref(), Some(way_on), "{scene}");
        let area = |name: &str| {
            player
                .component(name)
                .map(|found| found.width * found.height)
                .unwrap()
        };
        assert!(
            area(way_on) > 2 * area("Statistics")
                && !in_the_bar(&player).contains(&way_on.to_owned()),
            "{scene}"
        );
        player.advance(ms(3000));
        player.type_key(Key::Enter);
        assert!(player.component("Statistics").is_none(), "{scene}");
    }
}

#[test]
fn a_pages_main_button_is_always_in_sight() {
    for (scene, mut player) in scenes::all() {
        for text_size in ["100", "200"] {
            set(&mut player, "text", text_size);
            for size in PHONES {
                player = on_a_touch_screen(player, size);
                let Some(id) = main_button(&player).filter(|_| scene != "cards-letters") else {
                    continue;
                };
                let placed = player.host.tree().find(&id).unwrap();
                let place = placed.component.reach();
                assert!(
                    place.y >= placed.clip.y
                        && place.bottom() <= placed.clip.bottom()
                        && place.height >= 24.0,
                    "{scene} at {size:?}, {text_size}: {id}"
                );
            }
        }
    }
}

#[test]
fn a_click_that_was_meant_for_the_board_does_not_dismiss_a_loss() {
    let mut player = Player::launch("arcade");
    player.click("START");
    player.slip_at(0);
    player.move_mouse_to("START");
    for (wait, title) in [(300, "game over"), (600, "ready")] {
        player.advance(ms(wait));
        player.press_mouse();
        player.release_mouse();
        player.expect_title(title);
    }
}

#[test]
fn a_tile_shows_only_the_best_and_the_game_that_there_are() {
    let mut player = Player::launch("menu");
    assert!(!player.text().to_lowercase().contains("best"));
    assert!(!player.text().contains("Continue"));
    player.click_each(&["Classic", "Start"]);
    player.win_rounds(1);
    player.click("Games");
    player.expect_text("Best 4 Continue Classic");
    assert_eq!(
        player.host.description()[0].name(),
        "Classic, Best 4, Continue"
    );
    assert_eq!(player.text().matches("Best").count(), 1);
}

#[test]
fn a_kind_is_remembered_for_the_menu_and_the_command_line_keeps_the_bars() {
    let computer = computer();
    run(&["menu"], &computer).click_each(&["Tetris", "tetrominoes"]);
    let mut later = run(&["menu"], &computer);
    later.click("Tetris");
    later.type_key(Key::Enter);
    assert_eq!(later.focused().as_deref(), Some("tetrominoes"));
    assert_eq!(
        run(&["tetris"], &computer).logged("options"),
        ["pieces=bars level=1"]
    );
}

#[test]
fn from_the_menu_no_game_moves_until_the_player_is_ready() {
    for way_in in [
        &["Classic"][..],
        &["Arcade"],
        &["Layout", "keypad"],
        &["Tetris", "bars"],
        &["Tetris", "tetrominoes"],
        &["Memory"],
        &["Span"],
    ] {
        let mut player = Player::launch("menu");
        player.click_each(way_in);
        assert_eq!(
            (player.logged("game").len(), player.next_wake()),
            (1, None),
            "{way_in:?}"
        );
    }
}

#[test]
fn a_small_child_has_her_own_games_no_figures_and_a_tune_for_a_win() {
    let mut player = scenes::named("child-menu");
    let names =
        |player: &Player| Vec::from_iter(player.components().into_iter().map(|found| found.name));
    assert_eq!(
        names(&player),
        ["Classic", "Memory", "Players", "Settings", "Help", "Quit"]
    );
    player.click("Memory");
    assert_eq!(player.text(), "Mia Find the pairs Pause");

    player.click_each(&["Pause", "Games", "Classic", "Start"]);
    let sequence = player.watch();
    assert_eq!(player.text(), "Mia Round 1: your turn (0/2) Pause");
    let tones_for = |player: &mut Player, sequence: &[usize]| {
        player.take_tones();
        player.click_pads(sequence);
        player.advance(ms(3000));
        player.take_tones().len()
    };
    let hers = tones_for(&mut player, &sequence);
    assert!(player.component("Statistics").is_none());
    let mut adult = Player::launch("2");
    let sequence = adult.watch();
    assert!(hers > tones_for(&mut adult, &sequence));

    player.click_each(&["Games", "Settings", "Show Tetris", "Show Classic", "Back"]);
    assert_eq!(names(&player)[..3], ["Tetris", "Memory", "Players"]);
}

#[test]
fn help_says_the_version_and_what_is_stored() {
    let mut player = Player::launch("menu");
    player.click("Help");
    player.expect_text(concat!("About Simon ", env!("CARGO_PKG_VERSION")));
    player.expect_text("Nothing is sent");
}

#[test]
fn a_notice_ends_with_its_page() {
    let mut player = Player::launch("menu");
    player.click_each(&["Cards", "New Deck"]);
    player.drop_file(sample("tabs.txt"));
    if player.is_enabled("Keep") {
        player.click("Keep");
    }
    player.expect_text("Pairs added");
    player.click("Done");
    assert!(!player.text().contains("Pairs added"));
}

#[test]
fn history_opens_on_every_game_and_spans_rows_have_the_total() {
    let player = scenes::named("history-of-all");
    assert!(
        ["Classic", "Tetris", "Span"]
            .iter()
            .all(|game| player.is_enabled(game))
    );
    player.expect_text("Span 5, total 35");
}

#[test]
fn a_button_with_no_word_has_a_tooltip_on_hover_and_on_focus() {
    let mut player = scenes::named("players");
    player.move_mouse_to("Rename Ann");
    assert!(player.text().ends_with("Ann"));
    player.move_mouse(-1, -1);
    assert_eq!(player.host.tooltip(), None);
    player.tab_to("Rename Ann");
    assert!(player.text().ends_with("Ann"));
}

#[test]
fn a_result_stays_for_as_long_as_the_hand_goes_on_tapping() {
    let presses: [fn(&mut Player); 2] = [
        |player| player.type_key(Key::Space),
        |player| {
            player.press_mouse();
            player.release_mouse();
        },
    ];
    for press in presses {
        let mut player = Player::launch("tetris --seed 1");
        player.move_mouse_to("Drop");
        while !player.title().contains("game over") {
            press(&mut player);
            player.advance(ms(250));
        }
        player.move_mouse_to("New Game");
        for _ in 0..20 {
            press(&mut player);
            player.advance(ms(250));
        }
        player.expect_title("game over");
        player.advance(ms(800));
        press(&mut player);
        assert_eq!(player.logged("seed").len(), 2);
    }
}

#[test]
fn the_first_drop_of_a_game_that_has_just_ended_leaves_its_result() {
    let mut player = Player::launch("tetris --seed 1 --speed 4");
    while !player.title().contains("game over") {
        player.advance(ms(100));
    }
    player.type_key(Key::Space);
    player.expect_title("game over");
    player.advance(ms(800));
    player.type_key(Key::Space);
    assert_eq!(player.logged("seed").len(), 2);
}

#[test]
fn the_button_for_the_text_size_stays_in_sight_when_it_is_pressed() {
    let mut player = on_a_touch_screen(Player::launch("menu"), (360, 640));
    player.click_each(&["Settings", "200"]);
    let placed = player.host.tree().find("200").unwrap();
    assert!(placed.clip.contains(placed.component.bounds.centre()));
}

#[test]
fn help_from_the_menu_is_not_about_the_game_under_it() {
    let mut player = Player::launch("tetris");
    player.click_each(&["Pause", "Help"]);
    assert!(player.text().contains("Drop"));
    player.click_each(&["Back", "Games", "Help"]);
    assert!(!player.text().contains("Drop"));
}
