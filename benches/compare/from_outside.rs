//! The classic game, the floor and AWT, each measured in the same way from outside.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::desktop::{Desktop, Process, wait_until};
use crate::full_desktop::FullDesktop;
use crate::samples::Samples;
use crate::screen_watcher::ScreenWatcher;

const LAUNCHES: usize = 101;
/// A sitting's presses are all a little fast or slow together, so it takes several.
const SITTINGS: usize = 5;
const PRESSES: usize = 20;
const SIZES: [(u16, u16); 2] = [(600, 600), (3840, 2160)];
/// On the green pad of all three, at either size, and clear of our symbol and keys.
const PROBE: (i16, i16) = (250, 230);
const IDLE: Duration = Duration::from_secs(2);

/// Each with its goal and its limit, as multiples of the floor.
const ROWS: [(&str, &str); 6] = [
    ("Launch to first picture (ms)", "1.1 | 1.5"),
    ("Press to changed pixel, 600×600 (ms)", "1.1 | 1.75"),
    ("Press to changed pixel, 3840×2160 (ms)", "1.1 | 1.75"),
    ("Memory of its own, 600×600 (MB)", "1.5 | 2"),
    ("Resident memory, 600×600 (MB)", "2 | 2.5"),
    ("Wake-ups a second while waiting", "0 | 0"),
];

struct Contender {
    name: &'static str,
    command: Command,
    rows: [Samples; ROWS.len()],
}

#[derive(PartialEq)]
enum Against {
    Floor,
    FloorAndAwt,
}

pub fn launch() {
    compare(LAUNCHES, time_launch, Against::Floor);
}

pub fn play() {
    compare(SITTINGS, sit_with, Against::Floor);
}

pub fn against_awt() {
    compare(LAUNCHES / 4, time_launch, Against::FloorAndAwt);
    compare(SITTINGS / 2, sit_with, Against::FloorAndAwt);
}

fn compare(turns: usize, measure: fn(&Desktop, &ScreenWatcher, &mut Contender), against: Against) {
    let full = FullDesktop::start(3900, 2240);
    let desktop = &full.desktop;
    let watcher = ScreenWatcher::new(desktop);
    // One more than is ever pressed, so that the turn never ends.
    let length = (SIZES.len() * PRESSES + 1).to_string();
    let mut programs = vec![
        ("Simon", full.simon(&length)),
        ("Floor", full.command(build_floor())),
    ];
    if against == Against::FloorAndAwt {
        assert!(
            build_awt(desktop.home()),
            "this part needs a Java that can compile AWT"
        );
        let mut java = full.command("java");
        java.args(["-cp", ".", "AwtSimon", &length]);
        programs.push(("AWT", java));
    }
    programs.extend(full.other(&length).map(|other| ("Other", other)));
    for (_, command) in &programs {
        forget_pages(Path::new(command.get_program()));
    }
    let mut contenders: Vec<_> = programs
        .into_iter()
        .map(|(name, command)| Contender {
            name,
            command,
            rows: Default::default(),
        })
        .collect();

    // They take turns, so that a busy spell of the machine falls on all of them.
    // The order changes, so that none always follows Java, which empties the processor's caches.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    for _ in 0..turns {
        order.shuffle(&mut random);
        for &index in &order {
            measure(desktop, &watcher, &mut contenders[index]);
        }
    }
    report(&contenders);
    report_spread(&contenders);
}

/// With the same settings as the program, and beside it.
fn build_floor() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--profile", "bench"]);
    cargo.args(["--example", "floor"]);
    assert!(cargo.status().unwrap().success());
    Path::new(env!("CARGO_BIN_EXE_simon")).with_file_name("examples/floor")
}

/// The linker leaves a file cached in huge pieces, which would count as resident though never run.
/// So the first launch reads it from the disk, as for a program that was installed.
fn forget_pages(program: &Path) {
    if let Ok(file) = std::fs::File::open(program) {
        file.sync_all().unwrap();
        let mut dd = Command::new("dd");
        dd.args(["iflag=nocache", "count=0", "status=none"])
            .stdin(file);
        assert!(dd.status().unwrap().success());
    }
}

fn build_awt(folder: &Path) -> bool {
    let source = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/benches/baseline/AwtSimon.java"
    );
    Command::new("javac")
        .arg("-d")
        .arg(folder)
        .arg(source)
        .status()
        .is_ok_and(|status| status.success())
}

fn is_green(pixel: u32) -> bool {
    let [_, red, green, _] = pixel.to_be_bytes();
    red < 40 && green > 100
}

fn clear_desktop(desktop: &Desktop, watcher: &ScreenWatcher) {
    wait_until("an empty desktop", || !is_green(desktop.pixel(PROBE)));
    sleep(Duration::from_millis(100));
    watcher.forget_changes();
}

fn time_launch(desktop: &Desktop, watcher: &ScreenWatcher, contender: &mut Contender) {
    clear_desktop(desktop, watcher);
    let start = Instant::now();
    let _process = Process::logged(&mut contender.command);
    contender.rows[0].add(watcher.wait(&[PROBE], is_green) - start);
}

fn sit_with(desktop: &Desktop, watcher: &ScreenWatcher, contender: &mut Contender) {
    clear_desktop(desktop, watcher);
    let window = desktop.open(&mut contender.command);
    window.wait_for_title("your turn");
    desktop.move_mouse(PROBE);
    for (index, (width, height)) in SIZES.into_iter().enumerate() {
        window.resize(width, height);
        sleep(Duration::from_secs(1));
        // A pressed AWT button is shaded, not white, so any change counts.
        let resting = desktop.pixel(PROBE);
        for _ in 0..PRESSES {
            watcher.forget_changes();
            let start = Instant::now();
            desktop.mouse_button(1, true);
            contender.rows[1 + index].add(watcher.wait(&[PROBE], |pixel| pixel != resting) - start);
            sleep(Duration::from_millis(120));
            desktop.mouse_button(1, false);
            watcher.wait(&[PROBE], |pixel| pixel == resting);
            sleep(Duration::from_millis(120));
        }
        if index == 0 {
            let before = window.process.wake_ups();
            sleep(IDLE);
            let status = format!("/proc/{}/status", window.process.child.id());
            let megabytes =
                |name: &str| Process::status_figure(&status, name) as f64 * 1024.0 / 1e6;
            contender.rows[3]
                .0
                .push(megabytes("RssAnon") + megabytes("RssShmem"));
            contender.rows[4].0.push(megabytes("VmRSS"));
            contender.rows[5]
                .0
                .push(window.process.wake_ups().saturating_sub(before) as f64 / IDLE.as_secs_f64());
        }
    }
}

fn report(contenders: &[Contender]) {
    let names = contenders.iter().map(|contender| contender.name.to_owned());
    let others = contenders
        .iter()
        .filter(|contender| contender.name != "Floor");
    let ratios = others.map(|other| format!("{} ÷ floor", other.name));
    let header: Vec<String> = names
        .chain(ratios)
        .chain(["Goal", "Limit"].map(String::from))
        .collect();
    println!(
        "| Median | {} |\n|---|{}",
        header.join(" | "),
        "---|".repeat(header.len())
    );
    for (row, (name, aims)) in ROWS
        .iter()
        .enumerate()
        .filter(|&(row, _)| !contenders[0].rows[row].0.is_empty())
    {
        let medians: Vec<f64> = contenders
            .iter()
            .map(|contender| contender.rows[row].median())
            .collect();
        let floor = medians[1];
        let ratios = medians[..1]
            .iter()
            .chain(&medians[2..])
            .map(|median| median / floor);
        let cell = |figure: f64| {
            if figure.is_finite() {
                format!("{figure:.2}")
            } else {
                "-".to_owned()
            }
        };
        println!(
            "| {name} | {} | {aims} |",
            medians
                .iter()
                .copied()
                .chain(ratios)
                .map(cell)
                .collect::<Vec<_>>()
                .join(" | ")
        );
    }
}

/// The middle half of each row's samples, which shows how far a median can be trusted.
fn report_spread(contenders: &[Contender]) {
    println!();
    for (row, (name, _)) in ROWS.iter().enumerate() {
        let mut spreads = Vec::new();
        for contender in contenders {
            let samples = &contender.rows[row];
            if !samples.0.is_empty() {
                let low = samples.percentile(25);
                let high = samples.percentile(75);
                spreads.push(format!("{} {low:.2}–{high:.2}", contender.name));
            }
        }
        if !spreads.is_empty() {
            println!("{name}, middle half: {}", spreads.join(", "));
        }
    }
}
