//! What the program itself spends from an event to its pixels, through the `Robot`.

use simon::Robot;

use crate::common::scenes::SHARED_BUTTONS;
use crate::samples::Samples;

/// Times the next thing that happens: a wake-up if one is due, or else a press.
fn time_next_change(robot: &mut Robot, samples: &mut Samples) {
    if robot.next_wake().is_none() {
        let mut buttons = robot.components();
        buttons.retain(|button| button.enabled && !SHARED_BUTTONS.contains(&button.name.as_str()));
        // The first few are pads or cards, where a game has them.
        let index = samples.0.len() * 7 / 3 % buttons.len().clamp(1, 12);
        robot.move_mouse_to(buttons.get(index).map_or("New Game", |button| &button.name));
        robot.pixels();
    }
    samples.time(|| {
        match robot.next_wake() {
            Some(wait) => robot.stall(wait),
            None => {
                robot.press_mouse();
                robot.release_mouse();
            }
        }
        robot.pixels();
    });
}

pub fn at_4k() {
    println!(
        "| Game | Change, median (ms) | Change, 99th percentile (ms) | Full repaint, median (ms) | Full repaint, worst (ms) |"
    );
    println!("|---|---|---|---|---|");
    for game in Robot::games() {
        let mut robot = Robot::launch([game, "--seed", "1"]).unwrap();
        robot.resize(3840, 2160);
        robot.pixels();
        let (mut changes, mut repaints) = (Samples::default(), Samples::default());
        (0..600).for_each(|_| time_next_change(&mut robot, &mut changes));
        // Each size is new, so nothing that depends on it comes from the cache.
        for step in 1..=15 {
            repaints.time(|| {
                robot.resize(3840 - 2 * step, 2160 - 3 * step);
                robot.pixels();
            });
        }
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
}

pub fn by_length() {
    let mut samples = [Samples::default(), Samples::default()];
    for _ in 0..5 {
        for (length, samples) in [10, 1000].into_iter().zip(&mut samples) {
            for _ in 0..1000 / length {
                let mut robot = Robot::launch([length.to_string()]).unwrap();
                robot.pixels();
                (0..2 * length).for_each(|_| time_next_change(&mut robot, samples));
            }
        }
    }
    let [short, long] = samples.map(|samples| samples.median() * 1000.0);
    println!(
        "A light going on or off at 600×600: {short:.0} µs in a sequence of 10, {long:.0} µs in one of 1000"
    );
}
