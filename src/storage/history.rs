//! A row for each finished game. The file only ever grows, and a bad row costs that row alone.

use super::conditions::Conditions;
use std::collections::VecDeque;
use std::io;

use jiff::Timestamp;

use super::{Cabinet, NEWER, has_other_version};

pub(super) const HEADER: &str = "simon-history 1";
pub(super) const FILE: &str = "history.txt";

/// No field holds a tab or a line end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    /// In ISO 8601, with the offset of the place where it was played.
    pub ended: String,
    /// The same moment, in seconds from 1970.
    pub second: i64,
    pub game: String,
    pub options: String,
    pub result: String,
    pub score: u32,
    pub seconds: f64,
    pub speed: String,
    pub seed: u64,
    pub is_practice: bool,
    /// Its score is of the kind that can be a best.
    pub is_ranked: bool,
    /// Whatever more the game has to say.
    pub details: String,
    /// The name of its journal.
    pub journal: String,
}

impl Row {
    pub(super) fn line(&self) -> String {
        let yes_or_no = |flag: bool| if flag { "yes" } else { "no" };
        let fields = [
            &self.ended,
            &self.game,
            &self.options,
            &self.result,
            &self.score.to_string(),
            &format!("{:.3}", self.seconds),
            &self.speed,
            &self.seed.to_string(),
            yes_or_no(self.is_practice),
            yes_or_no(self.is_ranked),
            &self.details,
            &self.journal,
        ];
        fields.join("\t") + "\n"
    }

    /// Whether the two were played in the same way, so that their scores can be compared.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.game == other.game && self.options == other.options && self.speed == other.speed
    }

    fn parse(line: &str) -> Option<Self> {
        let flag = |field: &str| match field {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        };
        if line.contains(|letter: char| letter.is_control() && letter != '\t') {
            return None;
        }
        let mut fields = line.split('\t');
        let ended = fields.next()?;
        let row = Self {
            ended: ended.to_owned(),
            second: ended.parse::<Timestamp>().ok()?.as_second(),
            game: fields.next()?.to_owned(),
            options: fields.next()?.to_owned(),
            result: fields.next()?.to_owned(),
            score: fields.next()?.parse().ok()?,
            seconds: fields.next()?.parse().ok()?,
            speed: fields.next()?.to_owned(),
            seed: fields.next()?.parse().ok()?,
            is_practice: flag(fields.next()?)?,
            is_ranked: flag(fields.next()?)?,
            details: fields.next()?.to_owned(),
            journal: fields.next()?.to_owned(),
        };
        fields.next().is_none().then_some(row)
    }
}

impl Cabinet {
    /// Visits each row, the oldest first. Returns how many were damaged.
    pub(crate) fn read_history(&self, mut visit: impl FnMut(Row)) -> io::Result<usize> {
        self.check_history_version()?;
        let mut damaged_rows = 0;
        self.files
            .read_lines(&self.folder.join(FILE), &mut |line| {
                // Two windows that find no file may both write the header.
                let is_no_row = line.is_empty() || line.trim_start_matches('\u{FEFF}') == HEADER;
                match Row::parse(line) {
                    Some(row) => visit(row),
                    None if is_no_row => {}
                    None => damaged_rows += 1,
                }
            })?;
        Ok(damaged_rows)
    }

    /// The rows whose details begin with `start`, the oldest first. No other row is taken apart.
    pub(super) fn rows_with(&self, start: &str) -> io::Result<Vec<Row>> {
        self.check_history_version()?;
        let (field, mut rows) = (format!("\t{start}"), Vec::new());
        self.files
            .read_lines(&self.folder.join(FILE), &mut |line| {
                if line.contains(&field) {
                    rows.extend(Row::parse(line).filter(|row| row.details.starts_with(start)));
                }
            })?;
        // Those that were brought in from a copy come last, and may be older.
        rows.sort_by_key(|row| row.second);
        Ok(rows)
    }

    /// The last few scores of games played as `like` was, the oldest first.
    pub(super) fn latest_scores(&self, like: &Row) -> io::Result<Vec<u32>> {
        const MOST: usize = 10;
        let mut scores = VecDeque::new();
        self.read_history(|row| {
            if row.is_like(like) {
                scores.push_back(row.score);
            }
            if scores.len() > MOST {
                scores.pop_front();
            }
        })?;
        Ok(scores.into())
    }

    /// It is given the present time.
    pub(super) fn add_to_history(
        &mut self,
        mut row: Row,
        conditions: &Conditions,
    ) -> io::Result<()> {
        self.check_history_version()?;
        row.ended = (self.now)().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string();
        self.files
            .append(&self.folder.join(FILE), &format!("{HEADER}\n"), &row.line())?;
        self.add_conditions(&row, conditions)
    }

    pub(super) fn check_history_version(&self) -> io::Result<()> {
        let path = self.folder.join(FILE);
        let bytes = self
            .files
            .read(&path, 2 * HEADER.len())?
            .unwrap_or_default();
        if has_other_version(&bytes, HEADER) {
            return Err(io::Error::other(format!("{}: {NEWER}", path.display())));
        }
        Ok(())
    }
}
