//! Our own voice.

use super::access_tests::{listening, set};
use super::cards_tests::{computer, run};
use super::tests::common::decks::{WEATHER, read_face_up, type_deck};
use super::tests::common::{Player, every_game, ms};
use super::web_tests::visit_with;
use crate::sound::speech::SpeechNews;
use crate::toolkit::{Event, Key, ReaderEvent};

fn speaking(arguments: &str) -> Player {
    let mut player = Player::launch(arguments);
    set(&mut player, "voice", "on");
    player
}

fn latest(player: &Player) -> Vec<(String, &'static str)> {
    let phrases = player.voice.0.borrow().latest.clone();
    phrases
        .into_iter()
        .map(|phrase| (phrase.text, phrase.language))
        .collect()
}

fn french_deck(choices: &[&str]) -> Player {
    let mut player = run(&["menu"], &computer());
    player.click("Cards");
    type_deck(&mut player, "Week 12", &WEATHER);
    player.click_each(&["Front language", "fr"]);
    player.click_each(choices);
    player.click("Play");
    player
}

#[test]
fn it_says_what_is_announced_and_a_playback_waits_for_it() {
    let unhurried = Player::launch("3 --seed 1234").wait_for("your turn");
    let mut player = speaking("3 --seed 1234");
    set(&mut player, "voice-rate", "50");
    assert!(player.wait_for("your turn") > unhurried);
    assert_eq!(
        player.logged("said"),
        ["Round 1: watch", "Blue", "Red", "Red", "Your turn"]
    );
}

#[test]
fn every_game_and_its_rules_are_spoken_and_then_all_is_at_rest() {
    for game in every_game() {
        let mut player = speaking(game);
        assert!(!player.logged("said").is_empty(), "{game}");
        player.click_each(&["Pause", "Help"]);
        let rules = player.last_logged("said").unwrap();
        assert!(rules.len() > 100, "{game}: {rules}");
        player.advance(ms(100_000));
        assert_eq!(player.next_wake(), None);
        player.click("Read Aloud");
        assert_eq!(
            player
                .logged("said")
                .iter()
                .filter(|said| **said == rules)
                .count(),
            2
        );
    }
}

#[test]
fn it_keeps_quiet_while_off_muted_or_beside_a_screen_reader() {
    let mut beside_a_reader = listening("1");
    set(&mut beside_a_reader, "voice", "on");
    beside_a_reader.win_rounds(1);
    assert!(
        beside_a_reader.logged("said").is_empty()
            && !beside_a_reader.take_announcements().is_empty()
    );
    for open in [|| Player::launch("1"), || speaking("1 --mute")] {
        let mut player = open();
        player.win_rounds(1);
        assert!(player.logged("said").is_empty());
    }

    // A page cannot tell whether there is a reader, so it is the reader that is told nothing.
    let mut page = visit_with("length=1", &computer());
    set(&mut page, "voice", "on");
    page.send(Event::Reader(ReaderEvent::Listening(true)));
    page.win_rounds(1);
    assert!(page.take_announcements().is_empty() && !page.logged("said").is_empty());
}

#[test]
fn the_menus_tile_is_named_under_the_mouse_and_the_ring_and_a_scan_waits() {
    let mut player = speaking("menu");
    player.move_mouse_to("Memory");
    player.move_mouse_to("Memory");
    player.type_key(Key::Tab);
    assert_eq!(
        player.logged("said"),
        ["choose a game", "Memory", "Classic"]
    );

    set(&mut player, "switch", "scan");
    assert_eq!(player.last_logged("said").unwrap(), "Classic");
    player.advance(ms(7 * 60 + 1499));
    assert_eq!(player.last_logged("focus").unwrap(), "Classic");
    player.advance(ms(2));
    assert_eq!(player.last_logged("said").unwrap(), "Arcade");
}

#[test]
fn a_card_is_read_in_its_sides_language() {
    let mut player = french_deck(&[]);
    let names = read_face_up(&mut player);
    set(&mut player, "voice", "on");
    player.click(&names["la neige"]);
    assert_eq!(latest(&player), [("la neige".to_owned(), "fr")]);
    player.click(&names["snow"]);
    assert_eq!(
        latest(&player),
        [("snow".to_owned(), "en"), ("Right".to_owned(), "en")]
    );
}

#[test]
fn fronts_that_are_heard_are_not_shown_unless_there_is_no_voice_for_them() {
    let mut player = french_deck(&["Listen on"]);
    let names = read_face_up(&mut player);
    assert!(player.text().contains("snow") && !player.text().contains("neige"));
    assert!(
        player.logged("said").contains(&"la neige".to_owned())
            && !player.logged("said").contains(&"snow".to_owned())
    );

    player.voice.0.borrow_mut().lacks = Some(SpeechNews::NoVoiceFor("fr"));
    player.click_each(&[&names["la neige"], &names["le vent"]]);
    player.expect_text("la neige");
    assert_eq!(player.logged("There is no voice for").len(), 1);
}

#[test]
fn with_no_voice_it_says_so_once_plays_on_and_comes_back() {
    let mut player = Player::launch("2");
    player.voice.0.borrow_mut().lacks = Some(SpeechNews::NoVoice);
    set(&mut player, "voice", "on");
    player.win_rounds(1);
    assert_eq!(player.logged("There is no voice.").len(), 1);
    assert!(player.logged("said").is_empty());
    player.voice.0.borrow_mut().lacks = None;
    player.type_key(Key::F(7));
    assert_eq!(player.logged("said"), ["Round 1: Correct! You won"]);
}
