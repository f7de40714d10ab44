//! The history, sorted for its page. Of most games it keeps only a point for the chart.

use std::collections::HashMap;
use std::io;

use super::Cabinet;
use super::history::Row;
use super::scores::Rules;

const LATEST_GAMES: usize = 10;
/// Nobody pages through more. Past this, those played longest ago are left off the page.
const MOST_SERIES: usize = 2000;

/// The games of one kind, with one set of options and one speed.
pub(crate) struct Series {
    /// The oldest first.
    pub points: Vec<Point>,
    pub first: Row,
    /// The latest first. There is one at least.
    pub latest: Vec<Row>,
    pub best: Option<Row>,
    /// The place of that among the points.
    pub best_index: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub second: i64,
    pub score: u32,
    pub is_practice: bool,
    pub is_ranked: bool,
}

impl Cabinet {
    /// The one last played first, and how many games there are in all.
    pub(super) fn series(&self) -> io::Result<(Vec<Series>, usize)> {
        let mut by_kind: HashMap<String, Series> = HashMap::new();
        let mut game_count = 0;
        self.read_history(|row| {
            game_count += 1;
            let kind = [row.game.as_str(), &row.options, &row.speed].join("\t");
            let series = by_kind.entry(kind).or_insert_with(|| Series::new(&row));
            series.add(row, &self.rules);
            if by_kind.len() == 2 * MOST_SERIES {
                let mut all = Vec::from_iter(by_kind.drain());
                all.sort_by(|(_, a), (_, b)| b.order().cmp(&a.order()));
                by_kind.extend(all.into_iter().take(MOST_SERIES));
            }
        })?;
        let mut all = Vec::from_iter(by_kind.into_values());
        all.sort_by(|a, b| b.order().cmp(&a.order()));
        all.iter_mut().for_each(Series::sort);
        Ok((all, game_count))
    }
}

impl Series {
    fn new(first: &Row) -> Self {
        Self {
            points: Vec::new(),
            first: first.clone(),
            latest: Vec::new(),
            best: None,
            best_index: 0,
        }
    }

    fn add(&mut self, row: Row, rules: &Rules) {
        self.points.push(Point {
            second: row.second,
            score: row.score,
            is_practice: row.is_practice,
            is_ranked: row.is_ranked,
        });
        if row.second < self.first.second {
            self.first = row.clone();
        }
        if row.is_ranked
            && self
                .best
                .as_ref()
                .is_none_or(|best| ranks_above(&row, best, rules))
        {
            self.best = Some(row.clone());
        }
        let place = self
            .latest
            .partition_point(|other| other.second > row.second);
        self.latest.insert(place, row);
        self.latest.truncate(LATEST_GAMES);
    }

    /// A clock that was set back leaves rows out of order.
    fn sort(&mut self) {
        self.points.sort_by_key(|point| point.second);
        if let Some(best) = &self.best {
            let is_it = |point: &Point| {
                point.is_ranked && (point.second, point.score) == (best.second, best.score)
            };
            self.best_index = self.points.iter().position(is_it).unwrap_or(0);
        }
    }

    /// Journals are named by their start, which tells apart games that ended in the same second.
    fn order(&self) -> (i64, &str, &str) {
        let row = &self.latest[0];
        (row.second, &row.journal, &row.options)
    }
}

/// A real game always ranks above practice, and the first to reach a score above later ones.
fn ranks_above(row: &Row, other: &Row, rules: &Rules) -> bool {
    if row.is_practice != other.is_practice {
        return other.is_practice;
    }
    if row.score == other.score {
        return row.second < other.second;
    }
    let name = format!("{} {}", row.game, row.options);
    rules.beats(&name, row.score, other.score)
}
