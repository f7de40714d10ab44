//! Whether timing and memory hold up in a long game.

use std::thread::sleep;
use std::time::Duration;

use simon::{Key, Robot};

use crate::desktop::{Desktop, Process};
use crate::samples::Samples;
use crate::screen_watcher::ScreenWatcher;

pub fn schedule() {
    const FLASHES: u32 = 200;
    const WHITE: u32 = 0xFFFFFF;
    const PERIOD_MS: f64 = 600.0;
    let desktop = Desktop::start(800, 800);
    let watcher = ScreenWatcher::new(&desktop);
    let window = desktop.open(&mut desktop.simon(&FLASHES.to_string()));
    let pads = [1, 2, 3, 4].map(|pad| window.middle_of(&format!("Pad {pad}")));
    let starts: Vec<_> = (0..FLASHES)
        .map(|_| watcher.wait(&pads, |pixel| pixel == WHITE))
        .collect();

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

pub fn memory() {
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
