//! The Cards pages and the decks' commands, after years of use.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::common::Player;
use crate::samples::Samples;

const PAIRS: usize = 20;
const PAIRS_IN_A_GAME: usize = 8;
const GAMES_A_DECK: usize = 300;
const PUPILS: usize = 25;

pub fn many_decks() {
    println!(
        "| Decks | Games | Opening Cards (ms) | Between pages, median (ms) | Slowest (ms) | `--words` (ms) |"
    );
    println!("|---|---|---|---|---|---|");
    for decks in [100, 200, 400] {
        let home = tempfile::tempdir().unwrap();
        write_data_folder(&home.path().join("simon"), decks);
        let words = time(home.path(), &["history", "memory", "--words"]);
        time(home.path(), &["export", "copy.zip"]);

        let mut player = Player::launch("menu");
        player.drop_file(home.path().join("copy.zip"));
        let mut click = |name: &str| {
            let start = Instant::now();
            player.click(name);
            player.pixels();
            start.elapsed()
        };
        let opening = click("Cards").as_millis();
        let mut times = Samples::default();
        let last = format!("Deck Week {decks}");
        for _ in 0..5 {
            for name in [
                "Deck Week 1",
                "Edit",
                "Back",
                "Listen on",
                "Listen off",
                "Back",
                "Class",
                &last,
                "Back",
                "Back",
            ] {
                times.add(click(name));
            }
        }
        let (games, median, slowest) =
            (decks * GAMES_A_DECK, times.median(), times.percentile(100));
        println!("| {decks} | {games} | {opening} | {median:.0} | {slowest:.0} | {words} |");
    }

    let home = tempfile::tempdir().unwrap();
    let damaged = "simon2/Ann/Week+1/2027-03-01/65s/20/3-7/1/matched/r1/t1/120000/a/000000\n";
    std::fs::write(
        home.path().join("mail.txt"),
        damaged.repeat(19_000_000 / damaged.len()),
    )
    .unwrap();
    let milliseconds = time(home.path(), &["decks", "results", "--all", "mail.txt"]);
    println!("\n19 MB of damaged lines: {milliseconds} ms");
}

/// In milliseconds.
fn time(home: &Path, arguments: &[&str]) -> u128 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_simon"));
    command
        .args(arguments)
        .current_dir(home)
        .env("XDG_DATA_HOME", home);
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.unwrap().success());
    start.elapsed().as_millis()
}

fn write_data_folder(folder: &Path, decks: usize) {
    std::fs::create_dir_all(folder.join("shared")).unwrap();
    let write = |name: String, text: String| std::fs::write(folder.join(name), text).unwrap();
    let mut history = "simon-history 1\n".to_owned();
    for deck in 1..=decks {
        let mut text =
            format!("simon-deck 2\nid {deck:08x}\nname Week {deck}\nrevision 1:1\nsent 1\n");
        (1..=PAIRS).for_each(|pair| writeln!(text, "fenêtre {pair}\twindow {pair}").unwrap());
        write(format!("shared/deck-{deck:08x}.txt"), text);
        let lines = String::from_iter((1..=PUPILS).map(|pupil| line(deck, pupil)));
        write(
            format!("shared/results-{deck:08x}.log"),
            format!("simon-results 1\n{lines}"),
        );
        history.extend((0..GAMES_A_DECK).map(|game| history_row(deck, game)));
    }
    write("history.txt".to_owned(), history);
}

fn history_row(deck: usize, game: usize) -> String {
    let answer = |place| {
        let pair = (game + place) % PAIRS + 1;
        format!(" {pair}:0:fenêtre+{pair}:window+{pair}")
    };
    let answers = String::from_iter((0..PAIRS_IN_A_GAME).map(answer));
    let details = format!("lesson matched {deck:08x} Week+{deck}{answers}");
    format!(
        "2026-03-01T12:00:00+00:00\tmemory\tface-up=on\twon\t8\t30.000\t1\t{game}\tno\tyes\t{details}\t\n"
    )
}

/// As docs/files.md describes it.
fn line(deck: usize, pupil: usize) -> String {
    let missed = pupil % PAIRS + 1;
    let body = format!(
        "Pupil+{pupil}/Week+{deck}/2026-03-01/65s/{PAIRS}/{missed}/{deck:08x}/matched/r1/t1/120000/{pupil:x}"
    );
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    let hash = body.bytes().fold(0xCBF2_9CE4_8422_2325, step);
    format!("simon2/{body}/{:06x}\n", hash & 0xFF_FFFF)
}
