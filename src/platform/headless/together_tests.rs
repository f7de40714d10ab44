//! Features that must hold together: no press ends a game, a mode stays where it was chosen,
//! players are kept apart, and what is reported is what happened.

use super::access_tests::set;
use super::cards_tests::{DAY, computer, last_file, run};
use super::child_tests::combination;
use super::tests::common::decks::{WEATHER, cards, join_all, sample, type_deck};
use super::tests::common::{Player, ms};
use super::web_tests::visit_with;
use crate::toolkit::{Event, Key};

#[test]
fn a_tile_that_says_continue_does_so() {
    let computer = computer();
    run(&["memory", "--pairs", "4"], &computer).click("Card A1");
    let mut player = run(&["menu"], &computer);
    player.expect_text("Continue Memory");
    player.click_each(&["Memory", "Resume"]);
    player.expect_title("1 flip");
}

#[test]
fn each_way_to_a_new_game_asks_first_and_enter_keeps_the_old_one() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.click("New Game"),
        |player| player.drop_file(sample("tabs.txt")),
        |player| player.click_each(&["Cards", "Play Week 12"]),
    ];
    for way in ways {
        let mut player = run(&["memory", "--name", "Ann"], &computer());
        player.click_each(&["Card A1", "Pause", "Cards"]);
        type_deck(&mut player, "Week 12", &WEATHER);
        player.click_each(&["Back", "Back"]);
        way(&mut player);
        player.expect_text("End this game?");
        player.type_key(Key::Enter);
        player.type_key(Key::F(10));
        player.click_each(&["Continue", "Resume"]);
        player.expect_title("1 flip");
    }
}

#[test]
fn classic_goes_on_from_its_round_after_a_reload_a_restart_or_the_menu() {
    let computer = computer();
    let mut first = visit_with("game=classic", &computer);
    first.win_rounds(1);
    first.click("Next Round");
    first.win_rounds(1);
    first.click_each(&["Games", "Memory", "Pause", "Games", "Classic", "Resume"]);
    first.expect_title("Round 2: Correct");
    visit_with("game=classic", &computer).click("Resume");
    let mut later = run(&["menu"], &computer);
    later.click_each(&["Classic", "Resume", "Next Round"]);
    assert_eq!(later.watch().len(), 6);
    // The command line starts afresh.
    assert_eq!(run(&["5"], &computer).watch().len(), 5);
}

#[test]
fn the_place_in_a_deck_and_a_grown_size_last_from_window_to_window() {
    let computer = computer();
    let deck = sample("hundred.txt");
    let arguments = ["memory", "--deck", deck.to_str().unwrap()];
    drop(run(&arguments, &computer));
    assert!(run(&arguments, &computer).logged("options")[0].ends_with(":8"));

    let mut player = visit_with("game=memory&deck=letters&face-up=on&grow=on", &computer);
    let letters = Vec::from_iter(
        ('A'..='Z').map(|letter| [letter.to_string(), letter.to_lowercase().to_string()]),
    );
    for [front, back] in letters {
        for text in [format!("capital {front}"), back] {
            let tree = player.host.tree();
            let card = tree
                .listed()
                .into_iter()
                .find(|card| card.label.ends_with(&format!(", {text}")));
            if let Some(id) = card.map(|card| card.id.clone()) {
                player.click(&id);
            }
        }
    }
    player.expect_title("finished");
    assert_eq!(
        cards(&visit_with(&player.host.address(), &computer)).len(),
        8
    );
    assert_eq!(
        cards(&run(
            &["memory", "--deck", "letters", "--face-up", "--grow"],
            &computer
        ))
        .len(),
        8
    );
}

#[test]
fn a_seed_and_a_speed_end_with_their_run_of_games() {
    for address in [
        "game=arcade&seed=1",
        "game=arcade&speed=2&name=Ann",
        "seed=1",
    ] {
        let mut page = visit_with(address, &computer());
        if page.host.tree().page == "menu" {
            page.click("Arcade");
        }
        page.click_each(&["Pause", "New Game"]);
        page.expect_text("Practice");
        for tile in ["Arcade", "Classic"] {
            page.type_key(Key::F(10));
            page.click(tile);
            if tile == "Classic" {
                page.click("Start");
            }
            assert!(!page.text().contains("Practice"), "{address}");
        }
    }
}

#[test]
fn the_lock_asks_first_and_no_address_leads_out_of_it() {
    let computer = computer();
    let mut player = run(&["memory", "--name", "Ann"], &computer);
    player.click_each(&["Card A1", "Pause", "Lock"]);
    player.expect_text("To unlock");
    player.type_key(Key::Enter);
    assert!(player.is_enabled("Games"));
    player.click_each(&["Lock", "Lock"]);
    for address in ["game=tetris", "name=Bo", "game=memory&pairs=2"] {
        let mut page = visit_with(address, &computer);
        page.click("Resume");
        page.expect_title("Memory - 1 flip");
    }
}

#[test]
fn neither_a_swipe_nor_the_childs_switch_spoils_the_code() {
    let mut player = Player::launch("memory");
    for (key, value) in [
        ("key.switch", "1"),
        ("switch", "scan"),
        ("switch-click", "off"),
        ("lock", "on"),
    ] {
        set(&mut player, key, value);
    }
    player.click("Pause");
    for _ in 0..20 {
        player.click("Unlock");
        assert!(!combination(&player).contains(&1));
        player.click("Back");
    }
    player.click("Unlock");
    player.advance(ms(600));
    player.click_at(5, 5);
    for digit in combination(&player) {
        player.type_text(&format!("{digit}11"));
    }
    player.click("Open Lock");
    assert!(player.is_enabled("Games"));
}

#[test]
fn settings_that_are_being_made_apply_to_the_trial_pad_until_the_page_is_left() {
    let mut player = Player::launch("menu");
    let mut click = |name: &str| {
        player.advance(ms(600));
        player.move_mouse_to(name);
        player.press_mouse();
        player.release_mouse();
        if name == "Key switch" {
            player.type_key(Key::Char('j'));
            player.type_key(Key::Char('j'));
        }
    };
    for name in [
        "Settings",
        "scan",
        "Key switch",
        "Hold time more",
        "Try",
        "Dwell more",
        "Voice on",
    ] {
        click(name);
    }
    player.advance(ms(5000));
    assert!(player.logged("focus").is_empty() && player.host.session.settings().has_voice);
    // The key counted. The click was too short for the hold time.
    player.expect_text("Presses: 1");
    player.move_mouse_to("Try");
    player.advance(ms(400));
    player.expect_text("Presses: 2");
    player.click("Back");
    assert!(!player.logged("focus").is_empty());

    player.click_each(&["Players", "Add Player", "Small Child", "Save"]);
    assert_eq!(
        player
            .host
            .session
            .profile
            .preferences
            .values
            .that_bear_on_scores(),
        "voice=on"
    );
}

#[test]
fn reset_asks_first() {
    let mut player = Player::launch("menu");
    player.click_each(&["Settings", "gentle", "Reset"]);
    player.type_key(Key::Enter);
    assert!(player.host.session.settings().is_gentle);
    player.click_each(&["Reset", "Reset"]);
    assert!(!player.host.session.settings().is_gentle);
}

#[test]
fn an_address_holds_no_name_that_it_did_not_come_with_and_changes_no_player_unasked() {
    let computer = computer();
    drop(run(&["--name", "Ann"], &computer));
    let mut page = visit_with("", &computer);
    page.click_each(&["Tetris", "bars"]);
    assert_eq!(page.host.address(), "game=tetris");
    page.click("Player");
    page.expect_title("players");

    for (answer, name, address) in [
        ("Keep Player", "Ann", "game=span"),
        ("Change Player", "Bo", "game=span&name=Bo"),
    ] {
        let mut page = visit_with("game=span&name=Bo", &computer);
        assert_eq!(computer.borrow().players().len(), 1);
        page.click(answer);
        assert_eq!(
            (
                page.host.session.profile.name(),
                page.host.address().as_str()
            ),
            (Some(name), address)
        );
    }
}

/// Right up to `span`, and then wrong twice.
fn take_span_test(player: &mut Player, span: usize) {
    while !player.title().contains("finished") {
        let mut sequence = player.watch();
        if sequence.len() > span {
            sequence.reverse();
        }
        player.click_pads(&sequence);
    }
}

#[test]
fn one_client_never_sees_another_and_span_is_in_no_table_of_bests() {
    let computer = computer();
    run(&["2", "--name", "Ann"], &computer).win_rounds(1);
    let mut player = run(&["span", "--name", "Bo"], &computer);
    player.click("START");
    take_span_test(&mut player, 3);
    player.type_key(Key::F(5));
    assert!(!player.text().contains("Ann") && player.component("Print for All").is_none());
    player.type_key(Key::F(6));
    player.click("Compare");
    player.expect_text("Classic Ann 2");
    assert!(!player.text().contains("Span") && player.is_enabled("Print for All"));
}

#[test]
fn a_result_is_moved_or_removed_and_the_bests_follow() {
    let computer = computer();
    drop(run(&["--name", "Bo"], &computer));
    for length in ["2", "5", "3"] {
        run(&[length, "--name", "Ann"], &computer).win_rounds(1);
    }
    let mut player = run(&["menu", "--name", "Ann"], &computer);
    player.expect_text("Best 5");
    player.click_each(&["History", "Series 2", "Change", "Move to Bo"]);
    player.expect_title("history of 2 games");
    player.click("Back");
    player.expect_text("Best 3");
    player.click_each(&["History", "Change", "Remove Result", "Remove", "Back"]);
    player.expect_text("Best 2");
    run(&["menu", "--name", "Ann"], &computer).expect_text("Best 2");
    let mut other = run(&["menu", "--name", "Bo"], &computer);
    other.expect_text("Best 5");
    other.click_each(&["History", "Watch"]);
    other.wait_for("Correct");
}

#[test]
fn each_kind_shows_its_own_best() {
    let mut player = Player::launch("tetris --pieces tetrominoes");
    player.type_key(Key::Space);
    player.wait_for("game over");
    let best = player.last_logged("best").unwrap();
    player.click_each(&["Games", "Tetris"]);
    player.expect_text(&format!(
        "Bars Best {} Tetrominoes",
        best.rsplit(' ').next().unwrap()
    ));
}

#[test]
fn watch_shows_the_round_of_its_row_and_no_other() {
    let mut player = Player::launch("2");
    for _ in 0..4 {
        player.win_rounds(1);
        player.click("Next Round");
    }
    player.type_key(Key::F(5));
    player.click("Watch 2");
    player.expect_title("Round 3: watch");
    player.advance(ms(60_000));
    player.expect_title("Round 3: Correct");
    player.click("Play");
    player.expect_title("Round 3: watch");
}

#[test]
fn a_standard_sequence_that_was_replaced_is_reported() {
    let mut player = Player::launch("span --standard --seed 3");
    player.click("START");
    player.advance(ms(1700));
    player.click_each(&["Pause", "Resume"]);
    take_span_test(&mut player, 2);
    let remark = "1 standard sequence was interrupted";
    player.expect_text(remark);
    player.type_key(Key::F(5));
    player.expect_text(remark);
    player.click("Print");
    assert!(
        last_file(&player).contains(remark)
            && last_file(&player).contains("On, but partly replaced")
    );
}

#[test]
fn a_clock_that_was_a_year_ahead_hides_no_later_miss() {
    let mut player = run(&["menu", "--name", "Ann"], &computer());
    player.click("Cards");
    type_deck(&mut player, "Week 12", &WEATHER);
    player.click("Play");
    for (day, missed) in [(365, &[][..]), (1, &["un orage"])] {
        DAY.set(day);
        join_all(&mut player, &WEATHER, missed);
        player.click("New Game");
    }
    player.click_each(&["Pause", "Cards", "Deck Week 12"]);
    player.expect_text("6 pairs, 5 known");

    player.type_key(Key::F(5));
    player.expect_text("Print 2027-03-02");
}

#[test]
fn a_link_that_arrives_in_mid_game_ends_nothing() {
    let mut player = run(&["memory", "--name", "Ann"], &computer());
    player.click_each(&["Card A1", "Pause", "Cards"]);
    let link = include_str!("../../../tests/saved/link-version-1.txt");
    player.send(Event::Pasted(Some(link.to_owned())));
    player.click_each(&[
        "Player Ann",
        "Card A1",
        "Pause",
        "Games",
        "Memory",
        "Resume",
    ]);
    player.expect_title("1 flip");
}
