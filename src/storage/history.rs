//! A row for each finished game. The file only ever grows, and a bad row costs that row alone.

use std::borrow::Cow;
use std::io;

use jiff::Timestamp;

use super::{Cabinet, NEWER, has_other_version};

const HEADER: &str = "simon-history 1";
const FILE: &str = "history.txt";
/// Room for about two million games.
const MOST_BYTES: usize = 256 << 20;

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
    fn line(&self) -> String {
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

    fn parse(line: &str) -> Option<Self> {
        let flag = |field: &str| match field {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        };
        if has_control_characters(line) {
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

/// Tabs apart. Nearly every row is ASCII, whose bytes are many times quicker to go through.
fn has_control_characters(line: &str) -> bool {
    match line.is_ascii() {
        true => {
            line.bytes()
                .filter(|&byte| byte.is_ascii_control() && byte != b'\t')
                .count()
                > 0
        }
        false => line.contains(|letter: char| letter.is_control() && letter != '\t'),
    }
}

#[derive(Debug, Default)]
pub(crate) struct History {
    /// The oldest first.
    pub rows: Vec<Row>,
    pub damaged_rows: usize,
}

impl History {
    /// The last few scores of the same game, options and speed as `like`, the oldest first.
    pub(super) fn latest_scores(&self, like: &Row) -> Vec<u32> {
        const MOST: usize = 10;
        let is_alike = |row: &&Row| {
            (&row.game, &row.options, &row.speed) == (&like.game, &like.options, &like.speed)
        };
        let scores: Vec<u32> = self
            .rows
            .iter()
            .filter(is_alike)
            .map(|row| row.score)
            .collect();
        scores[scores.len().saturating_sub(MOST)..].to_vec()
    }

    pub(super) fn parse(bytes: &[u8]) -> Self {
        let mut history = Self::default();
        let text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        for line in text.lines() {
            // Two windows that find no file may both write the header.
            if line.is_empty() || line.trim_start_matches('\u{FEFF}') == HEADER {
                continue;
            }
            match Row::parse(line) {
                Some(row) => history.rows.push(row),
                None => history.damaged_rows += 1,
            }
        }
        history
    }
}

impl Cabinet {
    pub(crate) fn history(&self) -> io::Result<History> {
        Ok(History::parse(&self.read_history(MOST_BYTES)?))
    }

    /// It is given the present time.
    pub(super) fn add_to_history(&mut self, mut row: Row) -> io::Result<()> {
        self.read_history(2 * HEADER.len())?;
        row.ended = jiff::ZonedDateTime::now()
            .strftime("%Y-%m-%dT%H:%M:%S%:z")
            .to_string();
        self.files
            .append(&self.folder.join(FILE), &format!("{HEADER}\n"), &row.line())
    }

    fn read_history(&self, most: usize) -> io::Result<Vec<u8>> {
        let path = self.folder.join(FILE);
        let bytes = self.files.read(&path, most)?.unwrap_or_default();
        if has_other_version(&bytes, HEADER) {
            return Err(io::Error::other(format!("{}: {NEWER}", path.display())));
        }
        Ok(bytes)
    }
}
