//! Continuing, replaying, players and history, as the `Robot` keeps them in memory.

mod common;

use common::{Player, every_game, memory_pairs, ms};
use simon::{Key, Robot};

const JOURNAL: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/saved/version-1/journals/1798131727000000-classic.txt"
);

/// Makes a move in any game, and leaves it unfinished.
fn make_a_move(player: &mut Player) {
    player.advance(ms(5000));
    let mut buttons = player.components().into_iter();
    player.click(&buttons.find(|button| button.enabled).unwrap().name);
    player.advance(ms(200));
    player.move_mouse(-1, -1);
}

#[test]
fn every_game_comes_back_as_it_was_after_f2_or_after_another_game() {
    let ways_back: [fn(&mut Player, &str); 3] = [
        |player, _| {
            player.type_key(Key::F(2));
            player.type_key(Key::F(2));
            player.control('z');
        },
        |player, other| player.click_each(&["Pause", "Games", other, "Pause", "Games", "Continue"]),
        // Through its tile, when it is no longer the latest.
        |player, other| {
            let own = player.logged("game").pop().unwrap();
            player.click_each(&["Pause", "Games", other]);
            make_a_move(player);
            player.click_each(&["Pause", "Games", &(own[..1].to_uppercase() + &own[1..])]);
        },
    ];
    for game in every_game() {
        let name = game.split(' ').next().unwrap();
        for way_back in ways_back {
            let mut player = Player::launch(&format!("{game} --seed 5"));
            make_a_move(&mut player);
            let before = (player.title(), player.pixels().to_vec());
            way_back(
                &mut player,
                if name == "arcade" { "Memory" } else { "Arcade" },
            );
            player.expect_title("paused");
            assert_eq!(player.logged("continued"), [name]);
            assert_eq!(
                player
                    .take_tones()
                    .iter()
                    .filter(|tone| tone.end.is_none())
                    .count(),
                0
            );
            player.type_key(Key::Escape);
            player.move_mouse(-1, -1);
            assert_eq!(player.title(), before.0);
            assert!(player.pixels() == before.1, "{game}");
        }
    }
}

#[test]
fn continue_is_offered_only_until_the_first_move_and_a_game_with_none_replaces_nothing() {
    let mut player = Player::launch("memory");
    player.type_key(Key::F(2));
    assert!(player.component("Continue").is_none());
    player.click_each(&["Card A1", "Pause", "New Game", "New Game", "Pause", "Games"]);
    player.expect_text("Continue Memory");
    player.click_each(&["Back", "Resume", "Card B1"]);
    assert!(player.component("Continue").is_none());
}

#[test]
fn leaving_and_continuing_buys_no_free_playback() {
    let mut player = Player::launch("arcade");
    player.click("START");
    for _ in 0..2 {
        let seen = player.logged("lit").len();
        while player.logged("lit").len() == seen {
            player.advance(ms(50));
        }
        player.click_each(&["Pause", "Games", "Classic", "Games", "Continue", "Resume"]);
    }
    player.expect_text("Practice");
}

#[test]
fn there_is_nothing_to_resume_at_first() {
    let error = Robot::launch(["resume"]).err().unwrap();
    assert!(error.to_string().contains("nothing to resume"));
}

#[test]
fn a_replay_plays_pauses_steps_and_changes_speed() {
    let mut player = Player::launch_with(["replay", JOURNAL]);
    player.expect_title("replay");
    assert_eq!(player.wait_for("You won"), ms(3400));
    assert_eq!(player.logged("pressed"), ["4", "2"]);
    assert!(player.logged("best").is_empty() && !player.is_enabled("Pad 1"));
    player.advance(ms(3000));
    for (key, words) in [
        (Key::Left, "You won"),
        (Key::Left, "(1/2)"),
        (Key::Left, "watch"),
        (Key::Right, "(1/2)"),
    ] {
        player.type_key(key);
        player.expect_title(words);
        assert_eq!(player.next_wake(), None);
    }
    player.click_each(&["Speed less", "Speed less", "Play"]);
    assert_eq!(player.wait_for("You won"), ms(800));
    player.click_each(&["Back", "History"]);
    player.expect_title("history of 0 games");
}

#[test]
fn a_dropped_journal_is_watched_and_the_game_under_it_waits() {
    let mut player = Player::launch("memory");
    player.click("Card A1");
    player.drop_file(JOURNAL);
    player.wait_for("You won");
    player.type_key(Key::Escape);
    assert_eq!(player.title(), "Memory - 1 flip");
}

#[test]
fn a_journal_holds_its_layout_so_the_file_may_go() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, include_str!("layouts/three.bas")).unwrap();
    let mut player = Player::launch_with(["layout", file.path().to_str().unwrap()]);
    drop(file);
    player.type_key(Key::Enter);
    player.watch();
    player.click_each(&["Pause", "Games", "Classic", "Games", "Continue", "Resume"]);
    player.expect_text("A 7 ;");
}

#[test]
fn each_judged_round_is_in_the_history_and_can_be_watched() {
    let mut player = Player::launch("3");
    player.win_rounds(1);
    player.click("Next Round");
    player.slip_at(2);
    player.type_key(Key::F(5));
    player.expect_title("history of 2 games");
    player.expect_text("2 games. Best 3");
    player.expect_text("Won, score 3");
    player.click("Watch");
    player.wait_for("you lost");
    player.click("Back");
    player.expect_title("history of 2 games");
    assert_eq!(player.logged("best"), ["classic 3"]);
}

#[test]
fn practice_is_in_the_history_and_marked() {
    let pairs = memory_pairs(1);
    let mut player = Player::launch("memory --seed 1");
    pairs.iter().flatten().for_each(|card| player.click(card));
    player.wait_for("finished");
    player.type_key(Key::F(5));
    player.expect_text("Won, score 30 Practice");
}

fn add_player(player: &mut Player, name: &str) {
    player.type_key(Key::F(6));
    player.click("Add Player");
    name.chars()
        .for_each(|letter| player.type_key(Key::Char(letter)));
    player.type_key(Key::Enter);
}

#[test]
fn each_player_has_their_own_bests_unfinished_games_and_options() {
    let mut player = Player::launch("--name Ann");
    player.click_each(&["Pause", "Options", "Length less", "Play"]);
    player.win_rounds(1);
    player.click("Next Round");
    add_player(&mut player, "Zoë 2");
    assert_eq!(player.logged("player"), ["Ann", "Zoë 2"]);
    assert!(!player.text().contains("Best 3") && player.component("Continue").is_none());
    player.click_each(&["Classic", "Start"]);
    player.win_rounds(1);

    player.click_each(&["Games", "Players", "Choose Ann"]);
    player.expect_text("Best 3 Continue Classic");
    player.click("History");
    assert!(!player.text().contains("Zoë"));
    player.click_each(&["Back", "Players", "Compare"]);
    player.expect_text("Ann 3 Zoë 2 4");
    player.click_each(&["Back", "Back", "Classic", "Resume"]);
    assert_eq!(player.watch().len(), 4);
    player.type_key(Key::F(2));
    assert_eq!(player.watch().len(), 3);
}

#[test]
fn a_player_can_be_renamed_and_is_removed_only_after_a_question() {
    let mut player = Player::launch("menu --name Ann");
    add_player(&mut player, "ANN");
    player.expect_text("Another player has that name");
    player.type_key(Key::Backspace);
    player.click_each(&["fish", "teal", "Save", "Players", "Rename AN"]);
    player.type_key(Key::Char('A'));
    player.click_each(&["Save", "Remove ANA"]);
    player.type_key(Key::Enter);
    player.click_each(&["Remove ANA", "Remove"]);
    assert!(player.component("Choose ANA").is_none() && player.is_enabled("Choose Ann"));
    assert_eq!(player.logged("player").pop().unwrap(), "");
}

#[test]
fn a_player_can_be_added_with_no_keyboard() {
    let mut player = Player::launch("menu");
    player.click_each(&["Players", "Add Player", "Save"]);
    assert_eq!(player.logged("player"), ["Player 1"]);
}
