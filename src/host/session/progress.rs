//! A player's history, as its page needs it.

use crate::host::{GameEntry, Playthrough};
use crate::storage::{History, HistoryRow, series};

pub(crate) struct Progress {
    /// The one last played first.
    pub series: Vec<Series>,
    /// All but its series.
    pub history: History,
}

pub(crate) struct Series {
    pub game: &'static GameEntry,
    pub games: series::Series,
}

impl Progress {
    /// Games that this release does not know are left out.
    pub(crate) fn new(mut history: History, known: &'static [GameEntry]) -> Self {
        let mut series = Vec::new();
        for games in history.series.drain(..) {
            let game = known.iter().find(|game| game.name == games.first.game);
            series.extend(game.map(|game| Series { game, games }));
        }
        Self { series, history }
    }

    /// The series that this game would join.
    pub(crate) fn position_of(&self, playing: &Playthrough) -> Option<usize> {
        let options = playing.options();
        let key = (
            options.game.name,
            options.own_summary(playing.time_limits()),
            options.speed.to_string(),
        );
        self.series.iter().position(|series| {
            let row = series.latest();
            (series.game.name, row.options.clone(), row.speed.clone()) == key
        })
    }
}

impl Series {
    pub(crate) fn latest(&self) -> &HistoryRow {
        &self.games.latest[0]
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.game.better.is_timed(&self.latest().options)
    }

    pub(crate) fn score_text(&self, score: u32) -> String {
        self.game.score_text(score, &self.latest().options)
    }
}
