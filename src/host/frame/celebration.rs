//! Confetti, for a win or a new best. It falls once, and nothing in it flashes.

use std::time::Duration;

use crate::toolkit::{Canvas, Path, Point, Random, Rect};

const LENGTH: Duration = Duration::from_millis(1600);
const FRAME: Duration = Duration::from_millis(25);
const SCRAPS: usize = 48;
/// The share of the whole time by which a scrap may start late.
const MOST_DELAY: f32 = 0.35;
/// Decoration has chance of its own, so that it never changes a seed's game.
const SEED: u64 = 1;

/// When its next frame is due, counted from its start. After the last one it is gone.
pub(crate) fn next_frame(elapsed: Duration) -> Option<Duration> {
    let frames_shown = (elapsed.as_millis() / FRAME.as_millis()) as u32;
    (elapsed < LENGTH).then(|| FRAME * (frames_shown + 1))
}

pub(crate) fn draw(canvas: &mut Canvas, elapsed: Duration) {
    if elapsed >= LENGTH {
        return;
    }
    let window = canvas.area();
    let theme = canvas.theme;
    let colours = [theme.gold, theme.accent, theme.good, theme.bad];
    let side = (window.short_side() * 0.028).round();
    let progress = elapsed.as_secs_f32() / LENGTH.as_secs_f32();
    let mut random = Random::new(SEED);
    let mut share = || random.below(1000) as f32 / 1000.0;

    for index in 0..SCRAPS {
        let fallen = (progress - share() * MOST_DELAY) / (1.0 - MOST_DELAY);
        let sway = (fallen * 9.0 + share() * 6.0).sin() * side * 1.5;
        let x = window.width * (index as f32 + 0.5) / SCRAPS as f32 + sway;
        // It gathers speed as it falls.
        let depth = fallen * (0.55 + 0.45 * fallen.abs());
        let y = depth * (window.height + 2.0 * side) - side;
        let centre = Point::new(x, y);
        // It shrinks away as it nears any words, and grows again beyond them.
        let own_side = side.min(distance_to_text(centre, canvas));
        if own_side < 2.0 {
            continue;
        }
        let place = Rect::around(centre, own_side, own_side).snapped();
        let shape = match index % 3 {
            0 => Path::star(5, 62.0, 30.0),
            1 => Path::circle(Path::MIDDLE, 34.0),
            _ => Path::svg("M50 0 85 50 50 100 15 50 Z"),
        };
        canvas.fill(&shape.fit(place), colours[index % colours.len()]);
    }
}

/// Across or down, whichever is more.
fn distance_to_text(point: Point, canvas: &Canvas) -> f32 {
    let distance_to = |place: &Rect| {
        let across = (point.x - place.centre().x).abs() - place.width / 2.0;
        let down = (point.y - place.centre().y).abs() - place.height / 2.0;
        across.max(down)
    };
    canvas
        .text_places
        .iter()
        .map(distance_to)
        .fold(f32::MAX, f32::min)
}
