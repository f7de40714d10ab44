//! Seed, options and timed actions give any game again.

use super::Robot;
use super::tests::common::every_game;
use super::tests::common::monkey::Monkey;
use crate::decks::DeckStore;
use crate::games::GAMES;
use crate::host;
use crate::host::{Library, Playthrough, journal_text};
use crate::platform::LocalFiles;
use crate::storage::{JournalText, journals};
use crate::toolkit::Random;

fn library() -> Library {
    let decks = DeckStore::new(jiff::ZonedDateTime::now, 1);
    Library {
        games: GAMES,
        files: &LocalFiles,
        decks,
    }
}

/// The game on the board lets go of the steps that its journal has, so they are read from that.
fn whole_recording(robot: &Robot) -> host::Recording {
    let live = robot.host.session.playing().unwrap();
    if !live.has_moves && !live.is_over {
        return live.recording.clone();
    }
    let data = robot.data.borrow();
    let name = data.journal_name(live.journal_id());
    let text = journals::read(&data.player, &name).unwrap().unwrap();
    host::restore(&text, &library()).unwrap().recording
}

/// Live play hands a game its actions as values, and a replay reads them from the journal. So an
/// action that is written one way and read another shows here.
#[test]
fn a_recording_of_random_play_gives_the_same_events_again() {
    for game in every_game() {
        let mut compared = 0;
        for (seed, speed) in (0..12).zip(["1", "0.3", "3.7"].into_iter().cycle()) {
            let mut robot =
                Robot::launch(format!("{game} --seed {seed} --speed {speed}").split(' ')).unwrap();
            let mut monkey = Monkey::new(seed, (900, 900));
            for _ in 0..20 {
                (0..60).for_each(|_| monkey.act(&mut robot));
                let live = robot.host.session.playing().unwrap();
                let recording = whole_recording(&robot);
                let mut replay = Playthrough::begin(recording.beginning()).unwrap();
                for step in recording.steps {
                    replay.take_step(step).unwrap();
                }
                replay.run_until(live.now());
                assert_eq!(replay.told, live.told, "{game}, seed {seed}");
                compared += live.told.len();
            }
        }
        assert!(compared > 500, "{game} gave only {compared} events");
    }
}

fn restore(bytes: &[u8]) -> Option<Playthrough> {
    let text = JournalText {
        path: "journal".into(),
        bytes: bytes.to_vec(),
    };
    host::restore(&text, &library()).ok()
}

/// A game of each kind with many steps in it, and its journal.
fn long_games() -> Vec<(host::Recording, String)> {
    let longest = |game: &str| {
        let mut robot = Robot::launch(format!("{game} --seed 3").split(' ')).unwrap();
        let mut monkey = Monkey::new(1, (900, 900));
        let mut longest = whole_recording(&robot);
        for _ in 0..100 {
            (0..30).for_each(|_| monkey.act(&mut robot));
            let recording = whole_recording(&robot);
            if recording.steps.len() > longest.steps.len() {
                longest = recording;
            }
        }
        let text = journal_text(&longest);
        (longest, text)
    };
    every_game().into_iter().map(longest).collect()
}

#[test]
fn a_journal_cut_at_any_byte_gives_the_game_up_to_its_last_whole_line() {
    let mut random = Random::new(1);
    for (recording, text) in long_games() {
        let header = journal_text(&recording.beginning()).len();
        for _ in 0..200 {
            let cut = header + random.below(text.len() - header + 1);
            let whole_steps = text[header..cut].matches('\n').count();
            let steps = restore(&text.as_bytes()[..cut]).unwrap().recording.steps;
            // A result comes with the step that caused it, even if its own line was lost.
            assert!(recording.steps.starts_with(&steps));
            assert!((whole_steps..=whole_steps + 1).contains(&steps.len()));
        }
    }
}

#[test]
fn a_changed_journal_is_refused_or_played_and_never_panics() {
    let mut random = Random::new(2);
    let mut refused = 0;
    for (_, text) in long_games() {
        for _ in 0..400 {
            let mut bytes = text.clone().into_bytes();
            let at = random.below(bytes.len());
            bytes[at] = b"0159 \n-|x\xFF"[random.below(10)];
            refused += usize::from(restore(&bytes).is_none());
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn an_endless_game_holds_no_more_steps_as_it_goes_on() {
    let mut player = super::tests::common::Player::launch("1");
    for _ in 0..50 {
        player.win_rounds(1);
        player.click("Try Again");
        assert!(player.host.session.playing().unwrap().recording.steps.len() <= 1);
    }
    assert_eq!(whole_recording(&player).results().len(), 50);
}

#[test]
fn a_journal_that_came_by_mail_gives_the_same_game() {
    for (recording, text) in long_games() {
        for mailed in [
            text.replace('\n', "\r\n"),
            format!("\n{text}\n\n"),
            text.replace('\n', " \n\n"),
        ] {
            assert_eq!(
                restore(mailed.as_bytes()).unwrap().recording.steps,
                recording.steps
            );
        }
    }
}
