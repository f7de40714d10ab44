//! Every screen in every language, and what stays English.

use super::access_tests::{listening, set};
use super::tests::common::{Player, scenes};
use super::tests::text_faults;
use crate::locales::CHOICES;
use crate::toolkit::{Application, Key};

fn check_every_screen(text_size: &str) {
    let mut faults = Vec::new();
    for (scene, mut player) in scenes::all() {
        let usual_size = player.size();
        set(&mut player, "text", text_size);
        for language in CHOICES
            .into_iter()
            .filter(|tag| !["auto", "en"].contains(tag))
        {
            set(&mut player, "language", language);
            for (width, height) in [(320, 320), (560, 320), usual_size] {
                player.resize(width, height);
                faults.extend(text_faults(&player, &format!("{language} {scene}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_text_is_clipped_in_any_language() {
    check_every_screen("100");
}

#[test]
fn no_text_is_clipped_in_any_language_at_200_per_cent() {
    check_every_screen("200");
}

#[test]
fn the_setting_translates_the_window_and_its_title_but_no_name_or_log_line() {
    let names =
        |player: &Player| Vec::from_iter(player.components().into_iter().map(|found| found.name));
    let mut english = Player::launch("memory --seed 1234");
    english.click("Card A1");
    let english_names = names(&english);

    let mut player = Player::launch("memory --seed 1234");
    player.type_key(Key::F(4));
    player.click("de");
    player.expect_text("Einstellungen");
    player.expect_text("1,5");
    player.click("Back");
    player.click("Card A1");
    assert_eq!(player.title(), "Memory - 1 Karte");
    assert_eq!(player.logged("flip"), ["A1 moon"]);
    assert_eq!(names(&player), english_names);
}

#[test]
fn a_screen_reader_is_spoken_to_in_the_windows_language() {
    let mut player = listening("3 --seed 1234");
    set(&mut player, "language", "fr");
    player.wait_for("à toi");
    assert_eq!(
        player.take_announcements(),
        ["Manche 1\u{A0}: regarde", "Bleu", "Rouge", "Rouge", "À toi"]
    );
    assert_eq!(player.host.properties().language, "fr");
}

#[test]
fn large_text_leaves_tetris_its_well_its_clock_and_whole_words() {
    for game in ["tetris", "tetris --pieces tetrominoes --sprint"] {
        for (width, height) in [(800, 600), (640, 700), (480, 400), (1280, 720)] {
            let mut player = Player::launch(game);
            player.resize(width, height);
            let usual = player.component("Well").unwrap().height;
            set(&mut player, "text", "200");
            for language in &CHOICES[1..] {
                set(&mut player, "language", language);
                let place = format!("{game} in {language} at {width}×{height}");
                assert!(player.host.tree().scroll_pane().is_none(), "{place}");
                assert!(
                    player.component("Well").unwrap().height * 10 >= usual * 8,
                    "{place}"
                );
                let text = player.text();
                let words: Vec<&str> = text.split(' ').collect();
                for line in &player.host.drawing().lines {
                    assert!(
                        line.string.split(' ').all(|word| words.contains(&word)),
                        "{place}: {}",
                        line.string
                    );
                }
                assert_eq!(text.contains("0:00.00"), game.contains("sprint"), "{place}");
            }
        }
    }
}

#[test]
fn large_text_cuts_no_word_that_the_usual_size_shows_whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rows: String = ('a'..='h')
        .map(|end| format!("thunderstor{end}\tthunderbol{end}\n"))
        .collect();
    std::fs::write(&file, rows).unwrap();
    let mut player = Player::launch_with(["memory", "--deck", file.path().to_str().unwrap()]);
    player.resize(800, 600);
    set(&mut player, "text", "200");
    player.click("Card A1");
    player.advance(std::time::Duration::from_millis(300));
    assert!(player.text().contains("thunder") && !player.text().contains('…'));
}
