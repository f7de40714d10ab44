//! A chart of scores by date.

use crate::host::Command;
use crate::host::session::progress::Series;
use crate::toolkit::{
    Align, BorderLayout, BoxLayout, Canvas, Colour, Environment, Label, Message, Panel, Path,
    Picture, Point, Rect, Region, Spacing, Style,
};

/// With more games than this, each dot is the mean of several.
const MOST_DOTS: usize = 60;

/// Across and up are shares of the chart, from 0 to 1.
#[derive(Clone, Copy)]
struct Dot {
    across: f32,
    up: f32,
    is_practice: bool,
}

pub(super) fn chart(series: &Series, env: &Environment) -> Panel<Command> {
    let rows = &series.games.points;
    let highest = rows.iter().map(|row| row.score).max().unwrap_or(0).max(1);
    let is_in_order = rows.is_sorted_by_key(|row| row.second);
    let dot_of = |index: usize| Dot {
        across: across(series, index, is_in_order),
        up: rows[index].score as f32 / highest as f32,
        is_practice: rows[index].is_practice,
    };
    // A race that was not finished would look like a very good time.
    let is_shown = |index: &usize| rows[*index].is_ranked || !series.is_timed();
    let all: Vec<Dot> = (0..rows.len()).filter(is_shown).map(dot_of).collect();
    let games_a_dot = all.len().div_ceil(MOST_DOTS).max(1);
    let dots: Vec<Dot> = all.chunks(games_a_dot).map(mean).collect();
    let games = &series.games;
    let best = games.best.as_ref().map(|_| dot_of(games.best_index));
    let radius = env.ruler().em * 0.24;
    let plot = Picture::new(move |canvas, place| draw(canvas, place, &dots, best, radius));

    let small = |text: String| Label::new(text).small().colour(env.theme.muted);
    let top_score = small(series.score_text(highest)).align(Align::End);
    let scores = Panel::new(BorderLayout)
        .add_in(Region::North, top_score)
        .add_in(Region::South, small("0".to_owned()).align(Align::End));
    let dates = Panel::new(env.row_if_wider_than(20.0))
        .add(small(date(&series.games.first.ended)).left().grow())
        .add(small(date(&series.latest().ended)).align(Align::End).grow());
    let legend = (games_a_dot > 1)
        .then(|| small(env.text(Message::new("history-means").with("count", games_a_dot))));
    let plot = Panel::of(plot).named("Chart", env.text("history-chart"));
    let footer = Panel::new(BoxLayout::Vertical).add(dates).add_all(legend);
    Panel::new(BorderLayout)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add_in(Region::West, scores)
        .add(plot.at_least(0.0, 8.0))
        .add_in(Region::South, footer)
}

/// `2026-03-01 14:05`, from a time in ISO 8601.
pub(super) fn date(ended: &str) -> String {
    let to_the_minute: String = ended.chars().take("2026-03-01T14:05".len()).collect();
    to_the_minute.replace('T', " ")
}

/// By date. It goes by turn if all the games ended in the same second, or a clock was wrong.
fn across(series: &Series, index: usize, is_in_order: bool) -> f32 {
    let first = series.games.points[0].second;
    let span = series.latest().second - first;
    match is_in_order && span > 0 {
        true => ((series.games.points[index].second - first) as f64 / span as f64) as f32,
        false => (index as f32 + 0.5) / series.games.points.len() as f32,
    }
}

fn mean(dots: &[Dot]) -> Dot {
    let count = dots.len() as f32;
    Dot {
        across: dots.iter().map(|dot| dot.across).sum::<f32>() / count,
        up: dots.iter().map(|dot| dot.up).sum::<f32>() / count,
        is_practice: dots.iter().all(|dot| dot.is_practice),
    }
}

/// Practice is a hollow dot, and the best a star.
fn draw(canvas: &mut Canvas, place: Rect, dots: &[Dot], best: Option<Dot>, radius: f32) {
    let theme = canvas.theme;
    let star_side = radius * 5.0;
    let area = place.inset(star_side / 2.0);
    let corner = Point::new(area.x, area.bottom());
    let point = |dot: &Dot| corner.moved(dot.across * area.width, -dot.up * area.height);
    for share in [0.0, 0.5, 1.0] {
        let rule = Rect::new(place.x, area.y + share * area.height, place.width, 1.0);
        canvas.block(rule, theme.edge);
    }
    if dots.len() > 1 {
        let line = Path::through(dots.iter().map(point));
        canvas.stroke(&line, radius * 0.45, theme.accent.darker(0.35));
    }
    for dot in dots {
        canvas.disc(point(dot), radius, theme.accent);
        if dot.is_practice {
            canvas.disc(point(dot), radius * 0.55, Colour::BLACK);
        }
    }
    if let Some(best) = best {
        let star = Rect::around(point(&best), star_side, star_side);
        canvas.fill(&Path::star(5, 50.0, 23.0).fit(star), theme.gold);
    }
}
