//! What the program itself spends from an event to its pixels, through the `Robot`.

use std::time::{Duration, Instant};

use simon::{Key, Robot};

use crate::common::greedy::Greedy;
use crate::common::scenes;
use crate::common::{Player, every_game};
use crate::samples::Samples;

/// A screen that has just appeared ignores presses for less than this.
const TIME_TO_LOOK: Duration = Duration::from_secs(1);
/// These would leave the board for another page.
const IN_THE_BAR: [&str; 2] = ["Pause", "Player"];

/// Times the next thing that happens: a wake-up if one is due, or else a press.
fn time_next_change(robot: &mut Robot, samples: &mut Samples, turn: usize) {
    if let Some(wait) = robot.next_wake() {
        return time_to_pixels(robot, samples, |robot| robot.stall(wait));
    }
    robot.advance(TIME_TO_LOOK);
    let enabled = robot.components().into_iter().filter(|one| one.enabled);
    let mut names: Vec<String> = enabled.map(|one| one.name).collect();
    let is_shown = |wanted: &str| names.iter().any(|name| name == wanted);
    assert!(is_shown("Pause"), "the game was left: {names:?}");
    if is_shown("Statistics") {
        return time_to_pixels(robot, samples, |robot| robot.type_key(Key::Enter));
    }
    names.retain(|name| !IN_THE_BAR.contains(&name.as_str()));
    // The first few are pads or cards, where a game has them.
    let index = turn * 7 / 3 % names.len().clamp(1, 12);
    robot.move_mouse_to(&names[index]);
    time_to_pixels(robot, samples, |robot| {
        robot.press_mouse();
        robot.release_mouse();
    });
}

/// What changes no pixel is left out, since it would make painting seem quicker.
fn time_to_pixels(robot: &mut Robot, samples: &mut Samples, act: impl FnOnce(&mut Robot)) {
    let before = robot.pixels().to_vec();
    samples.time(|| {
        act(robot);
        robot.pixels();
    });
    if robot.pixels() == before {
        samples.0.pop();
    }
}

pub fn at_4k() {
    println!(
        "| Game | Change, median (ms) | Change, 99th percentile (ms) | Full repaint, median (ms) | Full repaint, worst (ms) |"
    );
    println!("|---|---|---|---|---|");
    for game in every_game() {
        let mut robot = Robot::launch(game.split(' ').chain(["--seed", "1"])).unwrap();
        robot.resize(3840, 2160);
        robot.pixels();
        let mut changes = Samples::default();
        for turn in 0..600 {
            time_next_change(&mut robot, &mut changes, turn);
        }
        let repaints = time_repaints(&mut robot);
        let figures = [
            changes.median(),
            changes.percentile(99),
            repaints.median(),
            repaints.percentile(100),
        ];
        println!(
            "| {game} | {} |",
            figures.map(|figure| format!("{figure:.2}")).join(" | ")
        );
    }
    every_screen();
}

fn time_repaints(robot: &mut Robot) -> Samples {
    robot.resize(3840, 2160);
    robot.pixels();
    let mut repaints = Samples::default();
    // Each size is new, so nothing that depends on it comes from the cache.
    for step in 1..=15 {
        repaints.time(|| {
            robot.resize(3840 - 2 * step, 2160 - 3 * step);
            robot.pixels();
        });
    }
    repaints
}

fn every_screen() {
    let mut screens = Vec::new();
    for (name, mut player) in scenes::all() {
        let repaints = time_repaints(&mut player);
        screens.push((name, repaints.median(), repaints.percentile(100)));
    }
    screens.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (worst_name, _, worst) = screens.iter().max_by(|a, b| a.2.total_cmp(&b.2)).unwrap();
    let over = screens.iter().filter(|screen| screen.1 > 4.0).count();
    println!(
        "\nFull repaints of {} screens: the middle one's median is {:.2} ms, {over} are over 4 ms, and the worst repaint took {worst:.2} ms, in {worst_name}.",
        screens.len(),
        screens[screens.len() / 2].1
    );
    for (name, median, worst) in &screens[..8] {
        println!("- {name}: median {median:.2} ms, worst {worst:.2} ms");
    }
}

/// A frame is a key and a sixtieth of a second of falling.
pub fn at_level_20() {
    let mut frames = Samples::default();
    for seed in 0..10 {
        let mut player = Player::launch(&format!(
            "tetris --pieces tetrominoes --level 15 --seed {seed}"
        ));
        let mut greedy = Greedy::default();
        while greedy.cleared < 50 {
            greedy.place_piece(&mut player);
        }
        player.resize(3840, 2160);
        player.pixels();
        let keys = [
            Key::Left,
            Key::Up,
            Key::Left,
            Key::Space,
            Key::Right,
            Key::Right,
            Key::Right,
        ];
        for key in keys.into_iter().cycle() {
            if player.title().contains("game over") {
                break;
            }
            frames.time(|| {
                player.type_key(key);
                player.advance(Duration::from_secs(1) / 60);
                player.pixels();
            });
        }
    }
    println!(
        "{} frames: median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms",
        frames.0.len(),
        frames.median(),
        frames.percentile(99),
        frames.percentile(100)
    );
}

pub fn by_length() {
    let mut samples = [Samples::default(), Samples::default()];
    for _ in 0..5 {
        for (length, samples) in [10, 1000].into_iter().zip(&mut samples) {
            for _ in 0..1000 / length {
                let mut robot = Robot::launch([length.to_string()]).unwrap();
                robot.pixels();
                for turn in 0..2 * length {
                    time_next_change(&mut robot, samples, turn);
                }
            }
        }
    }
    let [short, long] = samples.map(|samples| samples.median() * 1000.0);
    println!(
        "A light going on or off at 600×600: {short:.0} µs in a sequence of 10, {long:.0} µs in one of 1000"
    );
}

/// From a key or a page's scroll to its pixels, with the deck's text made for saving.
pub fn long_deck() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let row = |number: usize| format!("la fenêtre {number}\tthe window {number}\n");
    std::fs::write(&file, (0..10_000).map(row).collect::<String>()).unwrap();
    let mut player = Player::launch("menu");
    player.resize(1920, 1080);
    player.click("Cards");
    player.drop_file(file.path());
    player.click_each(&["Keep", "Edit", "Front 1"]);
    for (name, key) in [("Typing", Key::Char('a')), ("Scrolling", Key::PageDown)] {
        let mut times = Samples::default();
        for _ in 0..200 {
            let start = Instant::now();
            player.type_key(key);
            player.pixels();
            times.add(start.elapsed());
        }
        println!(
            "{name} in 10,000 rows at 1920×1080: median {:.1} ms, slowest {:.1} ms",
            times.median(),
            times.percentile(100)
        );
    }
}
