//! The history, sorted for its page. Of most games it keeps only a point for the chart.

use crate::toolkit::sort_by_key;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use super::{Folder, HistoryRow, Rules, history};

const LATEST_GAMES: usize = 10;
/// Nobody pages through more. Past this, those played longest ago are left off the page.
const MOST_SERIES: usize = 2000;

/// The games of one kind, with one set of options and one speed.
pub(crate) struct Series {
    /// The oldest first.
    pub points: Vec<Point>,
    pub first: HistoryRow,
    /// The latest first. There is one at least.
    pub latest: Vec<HistoryRow>,
    pub best: Option<HistoryRow>,
    /// The place of that among the points.
    pub best_index: usize,
    /// The place of its latest game in the whole history.
    last_number: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub second: i64,
    pub score: u32,
    pub is_practice: bool,
    pub is_ranked: bool,
}

/// The one last played first, and how many games there are in all.
pub(super) fn read(folder: &Folder) -> io::Result<(Vec<Series>, usize)> {
    let mut by_kind: HashMap<String, Series> = HashMap::new();
    let mut game_count = 0;
    history::read(folder, |row| {
        game_count += 1;
        let kind = [row.game.as_str(), &row.options, &row.speed].join("\t");
        let series = by_kind.entry(kind).or_insert_with(|| Series::new(&row));
        series.last_number = game_count;
        series.add(row, &folder.rules);
        if by_kind.len() == 2 * MOST_SERIES {
            let mut all = Vec::from_iter(by_kind.drain());
            sort_by_key(&mut all, |(_, series)| Reverse(series.last_number));
            by_kind.extend(all.into_iter().take(MOST_SERIES));
        }
    })?;
    let mut all = Vec::from_iter(by_kind.into_values());
    sort_by_key(&mut all, |series| Reverse(series.last_number));
    Ok((all, game_count))
}

impl Series {
    fn new(first: &HistoryRow) -> Self {
        Self {
            points: Vec::new(),
            first: first.clone(),
            latest: Vec::new(),
            best: None,
            best_index: 0,
            last_number: 0,
        }
    }

    fn add(&mut self, row: HistoryRow, rules: &Rules) {
        self.points.push(Point {
            second: row.second,
            score: row.score,
            is_practice: row.is_practice,
            is_ranked: row.is_ranked,
        });

        if row.is_ranked
            && self
                .best
                .as_ref()
                .is_none_or(|best| ranks_above(&row, best, rules))
        {
            self.best = Some(row.clone());
            self.best_index = self.points.len() - 1;
        }
        self.latest.insert(0, row);
        self.latest.truncate(LATEST_GAMES);
    }
}

/// A real game always ranks above practice, and the first to reach a score above later ones.
fn ranks_above(row: &HistoryRow, other: &HistoryRow, rules: &Rules) -> bool {
    if row.is_practice != other.is_practice {
        return other.is_practice;
    }

    let name = format!("{} {}", row.game, row.options);
    rules.beats(&name, row.score, other.score)
}
