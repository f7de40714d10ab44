//! Scores by date, as a drawing inside the page.

use crate::host::GameEntry;
use crate::storage::HistoryRow;

const WIDTH: f64 = 680.0;
const HEIGHT: f64 = 140.0;
/// Room for the scores, and for the dates.
const LEFT: f64 = 64.0;
const BELOW: f64 = 24.0;
const MARGIN: f64 = 8.0;

/// `rows` are alike, the oldest first, and one at least. Practice is a hollow dot.
pub(super) fn chart(rows: &[&HistoryRow], game: &GameEntry, label: &str) -> String {
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let highest = rows.iter().map(|row| row.score).max().unwrap_or(0).max(1);
    let (floor, right) = (HEIGHT - BELOW, WIDTH - MARGIN);
    let y_of = |score: u32| floor - (floor - MARGIN) * f64::from(score) / f64::from(highest);
    let is_in_order = rows.is_sorted_by_key(|row| row.second);
    let x_of = |index: usize| {
        // The games of one day are spread evenly, and so are games with a wrong date among them.
        let share = match date(first) == date(last) || !is_in_order {
            true => (index as f64 + 0.5) / rows.len() as f64,
            false => {
                (rows[index].second - first.second) as f64
                    / (last.second - first.second).max(1) as f64
            }
        };
        LEFT + MARGIN + (right - LEFT - MARGIN) * share
    };
    let text = |x: f64, y: f64, anchor: &str, words: &str| {
        format!(
            r#"<text x="{x}" y="{y:.0}" text-anchor="{anchor}">{}</text>"#,
            html_escape::encode_text(words)
        )
    };

    let label = html_escape::encode_double_quoted_attribute(label);
    let mut svg = format!(
        r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" font-size="12" role="img" aria-label="{label}">"#
    );
    for score in [0, highest / 2, highest] {
        let y = y_of(score);
        svg += &format!(r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#ccc"/>"##);
        svg += &text(
            LEFT - MARGIN,
            y + 4.0,
            "end",
            &game.score_text(score, &last.options),
        );
    }
    svg += &text(LEFT, HEIGHT - 4.0, "start", date(first));
    svg += &text(right, HEIGHT - 4.0, "end", date(last));

    let places = Vec::from_iter(
        rows.iter()
            .enumerate()
            .map(|(index, row)| (x_of(index), y_of(row.score))),
    );
    let points = String::from_iter(places.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")));
    svg += &format!(
        r##"<g stroke="#14579e" stroke-width="1.5"><polyline fill="none" points="{points}"/>"##
    );
    for ((x, y), row) in places.iter().zip(rows) {
        let fill = if row.is_practice { "#fff" } else { "#14579e" };
        svg += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{fill}"/>"#);
    }
    svg + "</g></svg>"
}

pub(super) fn date(row: &HistoryRow) -> &str {
    row.ended.split('T').next().unwrap_or_default()
}
