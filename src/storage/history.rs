//! A row for each finished game, in the order in which they were played. A clock can be wrong,
//! so that order is the file's, and never the dates'. A bad row costs that row alone.

use crate::toolkit::sort_by_key;
use std::collections::VecDeque;
use std::io;

use super::{Folder, Format, Header};

pub(super) const FILE: &str = "history.txt";

/// No field holds a tab or a line end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HistoryRow {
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

impl HistoryRow {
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
            second: second_of(ended)?,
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

/// Visits each row, the oldest first. Returns how many were damaged.
pub(crate) fn read(folder: &Folder, mut visit: impl FnMut(HistoryRow)) -> io::Result<usize> {
    folder.refuse_newer(FILE, Format::HISTORY)?;
    let mut damaged_rows = 0;
    folder.read_lines(FILE, |line| match HistoryRow::parse(line) {
        Some(row) => visit(row),
        None if line.is_empty() || Format::HISTORY.read_header(line) == Header::Known => {}
        None => damaged_rows += 1,
    })?;
    Ok(damaged_rows)
}

/// The rows whose details begin with `start`, the oldest first. No other row is parsed.
pub(super) fn rows_with(folder: &Folder, start: &str) -> io::Result<Vec<HistoryRow>> {
    folder.refuse_newer(FILE, Format::HISTORY)?;
    let (field, mut rows) = (format!("\t{start}"), Vec::new());
    folder.read_lines(FILE, |line| {
        if line.contains(&field) {
            rows.extend(HistoryRow::parse(line).filter(|row| row.details.starts_with(start)));
        }
    })?;
    Ok(rows)
}

/// The last few scores of games played as `like` was, the oldest first.
pub(super) fn latest_scores(folder: &Folder, like: &HistoryRow) -> io::Result<Vec<u32>> {
    const MOST: usize = 10;
    let mut scores = VecDeque::new();
    read(folder, |row| {
        if row.is_like(like) {
            scores.push_back(row.score);
        }
        if scores.len() > MOST {
            scores.pop_front();
        }
    })?;
    Ok(scores.into())
}

pub(super) fn add(folder: &Folder, row: &HistoryRow) {
    folder.append(FILE, Some(Format::HISTORY), &row.line());
}

/// Puts rows from elsewhere among these, by their dates. Both keep their own order.
pub(super) fn insert(folder: &Folder, rows: Vec<HistoryRow>) {
    if rows.is_empty() {
        return;
    }
    let new_lines = String::from_iter(rows.iter().map(HistoryRow::line));
    folder.rewrite(FILE, move |old| {
        Format::HISTORY.refuse_newer(old)?;
        let old = String::from_utf8_lossy(old);
        let is_a_row = |line: &&str| Format::HISTORY.read_header(line) == Header::Missing;
        let mut lines = with_times(old.lines().filter(is_a_row));
        lines.extend(with_times(new_lines.lines()));
        sort_by_key(&mut lines, |&(second, _)| second);
        let mut text = Format::HISTORY.header();
        text.extend(lines.into_iter().flat_map(|(_, line)| [line, "\n"]));
        Ok(text.into())
    });
}

pub(super) fn remove(folder: &Folder, row: HistoryRow) {
    folder.rewrite(FILE, move |old| {
        let old = String::from_utf8_lossy(old);
        let mut lines = Vec::from_iter(old.split_inclusive('\n'));
        let is_it = |line: &&str| {
            HistoryRow::parse(line.trim_end_matches(['\r', '\n'])).as_ref() == Some(&row)
        };
        if let Some(index) = lines.iter().rposition(is_it) {
            lines.remove(index);
        }
        Ok(lines.concat().into())
    });
}

/// No game ended after one that was played later, whatever its clock said.
fn with_times<'a>(lines: impl DoubleEndedIterator<Item = &'a str>) -> Vec<(i64, &'a str)> {
    let mut earliest = i64::MAX;
    let mut timed = Vec::new();
    for line in lines.rev() {
        if let Some(row) = HistoryRow::parse(line) {
            earliest = earliest.min(row.second);
        }
        timed.push((earliest, line));
    }
    timed.reverse();
    timed
}

fn second_of(ended: &str) -> Option<i64> {
    let (local, offset) = super::times::read_time(ended)?;
    Some(offset.to_timestamp(local).ok()?.as_second())
}
