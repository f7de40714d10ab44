//! What a long journal and a long history cost.

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use simon::{Key, Robot};

use crate::common::Player;
use crate::common::stacker::Stacker;
use crate::desktop::{Desktop, keys};
use crate::full_desktop::GAMES_IN_HISTORY;
use crate::samples::Samples;

const HOUR: Duration = Duration::from_secs(3600);
const TURNS: usize = 15;

pub fn resuming() {
    for hours in [1, 10] {
        time_resuming(hours);
    }
}

pub fn history() {
    for games in [GAMES_IN_HISTORY, 10 * GAMES_IN_HISTORY] {
        time_history(games);
    }
}

fn time_resuming(hours: u32) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal.txt");
    let journal = tetris_journal(hours);
    std::fs::write(&path, &journal).unwrap();
    let mut samples = Samples::default();
    for _ in 0..TURNS {
        // A replay reads and plays through the whole journal first, just as resuming does.
        samples.time(|| drop(Robot::launch(["replay".as_ref(), path.as_os_str()]).unwrap()));
    }
    println!(
        "Restoring {hours} h of Tetris, {} lines: {:.1} ms",
        journal.lines().count(),
        samples.median()
    );
}

fn time_history(games: u32) {
    let desktop = Desktop::start(800, 800);
    fill(&desktop.home().join("simon"), games);
    let window = desktop.open(&mut desktop.simon("menu"));
    window.wait_for_keyboard();
    let mut samples = Samples::default();
    for _ in 0..TURNS {
        let start = Instant::now();
        desktop.type_key(keys::F5);
        window.wait_for_title(&format!("{games} games"));
        samples.add(start.elapsed());
        desktop.type_key(keys::ESCAPE);
        window.wait_for_title("choose");
    }
    println!(
        "From F5 to the history of {games} games: {:.0} ms",
        samples.median()
    );
}

/// Gives a data folder a long history and a long unfinished game.
pub fn fill(folder: &Path, games: u32) {
    let mut history = "simon-history 1\n".to_owned();
    for index in 0..games {
        let ended = jiff::Timestamp::from_second(1_700_000_000 + i64::from(index) * 600).unwrap();
        let score = 3 + index / 9000 + index * 7 % 5;
        writeln!(
            history,
            "{ended}\tarcade\t\tlost\t{score}\t41.500\t1\t{index}\tno\tyes\t\t{index}-arcade.txt"
        )
        .unwrap();
    }
    std::fs::create_dir_all(folder.join("unfinished")).unwrap();
    std::fs::write(folder.join("history.txt"), history).unwrap();
    std::fs::write(folder.join("unfinished/1-tetris.txt"), tetris_journal(1)).unwrap();
}

/// Five presses a second. It has no time limits, so that one game can last so long.
fn tetris_journal(hours: u32) -> String {
    const BETWEEN_PRESSES: Duration = Duration::from_millis(200);
    const BETWEEN_PIECES: u32 = 450;
    let mut player = Player::launch("tetris --seed 4");
    let mut stacker = Stacker::default();
    let mut journal =
        "simon-journal 1\ngame tetris\nspeed 1\nseed 4 chosen\n0.000000000 limits off\n".to_owned();
    let mut time = Duration::ZERO;
    while time < HOUR * hours {
        let dithering =
            (0..BETWEEN_PIECES * hours).map(|press| [Key::Left, Key::Right][press as usize % 2]);
        for key in dithering.chain(stacker.place_piece(&mut player)) {
            let action = match key {
                Key::Left => "left",
                Key::Right => "right",
                _ => "drop",
            };
            time += BETWEEN_PRESSES * if key == Key::Space { 2 } else { 1 };
            for input in ["press", "release"] {
                writeln!(
                    journal,
                    "{}.{:09} {input} {action}",
                    time.as_secs(),
                    time.subsec_nanos()
                )
                .unwrap();
            }
        }
        time += BETWEEN_PRESSES;
    }
    journal
}
