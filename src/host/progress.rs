//! A player's history, sorted for the History page.

use std::collections::{HashMap, HashSet};

use super::{GameEntry, Options};
use crate::storage::history::{History, Row};
use crate::storage::players::Player;
use crate::storage::scores::Scores;

pub(crate) struct Progress {
    /// The one last played first.
    pub series: Vec<Series>,
    pub game_count: usize,
    /// The journals that are still there to watch.
    pub journals: HashSet<String>,
    pub everyone: Vec<(Option<Player>, Scores)>,
}

/// The games of one kind, with one set of options and one speed.
pub(crate) struct Series {
    pub game: &'static GameEntry,
    /// The oldest first. There is one at least.
    pub rows: Vec<Row>,
    /// An index into the rows.
    pub best: Option<usize>,
}

impl Progress {
    pub(crate) fn new(
        history: History,
        journals: HashSet<String>,
        everyone: Vec<(Option<Player>, Scores)>,
        games: &'static [GameEntry],
    ) -> Self {
        let game_count = history.rows.len();
        let mut series: Vec<Series> = grouped(history.rows)
            .into_iter()
            .filter_map(|rows| Series::new(rows, games))
            .collect();
        series.sort_by(|a, b| b.order().cmp(&a.order()));
        Self {
            series,
            game_count,
            journals,
            everyone,
        }
    }

    /// The series that a game with these options would join.
    pub(crate) fn position_of(&self, options: &Options) -> Option<usize> {
        let key = (
            options.game.name,
            options.own_summary(),
            options.speed.to_string(),
        );
        self.series.iter().position(|series| {
            let row = series.latest();
            (series.game.name, row.options.clone(), row.speed.clone()) == key
        })
    }
}

fn grouped(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut groups: Vec<Vec<Row>> = Vec::new();
    let mut places: HashMap<[String; 3], usize> = HashMap::new();
    let mut place = 0;
    for row in rows {
        // A game is usually like the one before, which spares looking it up.
        let is_like = |other: &Row| {
            (&other.game, &other.options, &other.speed) == (&row.game, &row.options, &row.speed)
        };
        if !groups.get(place).is_some_and(|group| is_like(&group[0])) {
            let key = [&row.game, &row.options, &row.speed].map(String::clone);
            place = *places.entry(key).or_insert(groups.len());
        }
        match groups.get_mut(place) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

impl Series {
    /// `None` for a game that this release does not know.
    fn new(mut rows: Vec<Row>, games: &'static [GameEntry]) -> Option<Self> {
        let game = games.iter().find(|game| game.name == rows[0].game)?;
        rows.sort_by_key(|row| row.second);
        // A real game always ranks above practice, and the first to reach a score above later ones.
        let rank = |index: &usize| {
            let row = &rows[*index];
            let score = i64::from(row.score);
            let shortfall = if game.better.prefers_lower(&row.options) {
                score
            } else {
                -score
            };
            (row.is_practice, shortfall)
        };
        let best = (0..rows.len())
            .filter(|&index| rows[index].is_ranked)
            .min_by_key(rank);
        Some(Self { game, rows, best })
    }

    pub(crate) fn latest(&self) -> &Row {
        &self.rows[self.rows.len() - 1]
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.game.better.is_timed(&self.latest().options)
    }

    pub(crate) fn score_text(&self, score: u32) -> String {
        self.game.score_text(score, &self.latest().options)
    }

    /// Journals are named by their start, which tells apart games that ended in the same second.
    fn order(&self) -> (i64, &str, &str) {
        let row = self.latest();
        (row.second, &row.journal, &row.options)
    }
}
