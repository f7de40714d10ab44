//! Whether timing and memory hold up in a long game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use simon::{Key, Robot};

use crate::desktop::{Desktop, Process, keys, wait_until};
use crate::full_desktop::FullDesktop;
use crate::samples::Samples;
use crate::screen_watcher::ScreenWatcher;

pub fn flashes() {
    let is_done = AtomicBool::new(false);
    let cores = std::thread::available_parallelism().map_or(2, usize::from);
    std::thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let outcome = scope.spawn(watch_flashes).join();
        is_done.store(true, Ordering::Relaxed);
        outcome.unwrap();
    });
}

fn watch_flashes() {
    const FLASHES: u32 = 100;
    const WHITE: u32 = 0xFFFFFF;
    const PERIOD_MS: f64 = 600.0;
    const LIT_MS: f64 = 420.0;
    let full = FullDesktop::start(800, 800);
    let watcher = ScreenWatcher::new(&full.desktop);
    // The first may pass while the pads are being found.
    let window = full
        .desktop
        .open(&mut full.simon(&(FLASHES + 5).to_string()));
    let pads = [1, 2, 3, 4].map(|pad| window.middle_of(&format!("Pad {pad}")));
    let mut starts = Vec::new();
    let mut errors = Samples::default();
    for flash in 0..=FLASHES {
        let start = watcher.wait(&pads, |pixel| pixel == WHITE);
        let lit = pads
            .into_iter()
            .filter(|&pad| full.desktop.pixel(pad) == WHITE);
        let end = watcher.wait(&lit.collect::<Vec<_>>(), |pixel| pixel != WHITE);
        if flash > 0 {
            starts.push(start);
            errors
                .0
                .push(((end - start).as_secs_f64() * 1000.0 - LIT_MS).abs());
        }
    }
    println!(
        "Error in a flash's length: median {:.2} ms, 99th percentile {:.2} ms",
        errors.median(),
        errors.percentile(99)
    );

    let offsets = starts.iter().zip(0..).map(|(&start, index)| {
        (start - starts[0]).as_secs_f64() * 1000.0 - PERIOD_MS * f64::from(index)
    });
    let offsets = Samples(offsets.collect());
    // No flash can be early, so the most punctual one marks the schedule.
    let lateness = |percent: usize| offsets.percentile(percent) - offsets.percentile(0);
    println!(
        "Lateness of {FLASHES} flashes: median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms",
        lateness(50),
        lateness(99),
        lateness(100)
    );
    let [first, last] = [&offsets.0[..20], &offsets.0[offsets.0.len() - 20..]]
        .map(|part| Samples(part.to_vec()).median());
    println!(
        "Drift from the first 20 to the last 20: {:+.2} ms",
        last - first
    );
}

pub fn pages_at_rest() {
    const SETTLING: Duration = Duration::from_secs(3);
    const WATCHED: Duration = Duration::from_secs(2);
    let full = FullDesktop::start(900, 900);
    let mut counts = Vec::new();
    let mut count = |name: &str, process: &Process| {
        sleep(SETTLING);
        let before = process.wake_ups();
        sleep(WATCHED);
        counts.push(format!(
            "{name} {}",
            process.wake_ups().saturating_sub(before)
        ));
    };
    for game in ["1", "arcade", "layout", "memory", "span"] {
        count(game, &full.desktop.open(&mut full.simon(game)).process);
    }
    let window = full
        .desktop
        .open(&mut full.simon("tetris --pieces tetrominoes --sprint"));
    window.wait_for_keyboard();
    let function_key = |number: u8| keys::F1 + number - 1;
    for (page, key) in [
        ("pause", keys::ESCAPE),
        ("help", function_key(1)),
        ("options", function_key(3)),
        ("settings", function_key(4)),
        ("history", function_key(5)),
        ("players", function_key(6)),
        ("menu", function_key(10)),
    ] {
        full.desktop.type_key(key);
        count(page, &window.process);
    }
    println!("Wake-ups in 2 s: {}", counts.join(", "));
}

fn memory_over_games() {
    let full = FullDesktop::start(900, 900);
    let desktop = &full.desktop;
    let window = desktop.open(&mut full.simon("menu --speed 1.5"));
    let tiles = ["Classic", "Arcade", "Layout", "Tetris", "Memory", "Span"];
    let tiles = tiles.map(|tile| window.middle_of(tile));
    let after_games = |games: std::ops::Range<usize>| {
        for game in games {
            desktop.click(tiles[game % tiles.len()]);
            // Enter chooses a kind, where the game has several.
            wait_until("a game", || {
                desktop.type_key(keys::ENTER);
                !window.title().contains("choose")
            });
            for key in [keys::ENTER, keys::SPACE, keys::SPACE, keys::F10] {
                desktop.type_key(key);
                sleep(Duration::from_millis(5));
            }
            window.wait_for_title("choose");
        }
        window.process.resident_kb()
    };
    let readings = [0, 1, 2, 3].map(|batch| after_games(batch * 250..(batch + 1) * 250));
    println!("Resident after each 250 games: {readings:?} kB");
}

pub fn memory() {
    memory_over_games();
    let mut robot = Robot::launch(["--seed", "1"]).unwrap();
    let mut after_rounds = |rounds: u32| {
        for _ in 0..rounds {
            while let Some(wait) = robot.next_wake() {
                robot.advance(wait);
                robot.pixels();
            }
            "1234r".chars().for_each(|key| {
                robot.pixels();
                robot.type_key(Key::Char(key));
            });
            robot.take_tones();
        }
        Process::status_figure("/proc/self/status", "VmRSS")
    };
    println!(
        "Resident after 100 rounds, and after 10,000 more: {} kB, {} kB",
        after_rounds(100),
        after_rounds(10_000)
    );

    let desktop = Desktop::start(1400, 1400);
    let window = desktop.open(&mut desktop.simon("1"));
    window.wait_for_title("your turn");
    let after_resizes = |steps: std::ops::Range<u16>| {
        for step in steps {
            window.resize(400 + step * 29 % 900, 400 + step * 31 % 887);
            sleep(Duration::from_millis(10));
        }
        window.resize(600, 600);
        sleep(Duration::from_millis(500));
        window.process.resident_kb()
    };
    let readings = [0, 1, 2, 3].map(|batch| after_resizes(batch * 500..(batch + 1) * 500));
    println!("Resident after each 500 resizes: {readings:?} kB");
}
