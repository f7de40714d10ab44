//! One pupil's result as one line, and finding such lines in a mail. docs/files.md gives the format.

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::games::memory::lesson::{Lesson, escaped, unescaped};
use crate::host::printable_text;
use crate::storage::stable_hash;
use crate::toolkit::Message;

const WORD: &str = "simon";
const VERSION: u8 = b'1';
const CHECK_DIGITS: usize = 6;
const NONE_MISSED: &str = "none";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HandIn {
    /// Empty for the unnamed player.
    pub pupil: String,
    pub deck_name: String,
    pub deck_id: String,
    pub date: Date,
    pub seconds: u64,
    pub pairs: usize,
    /// Their numbers in the deck.
    pub missed: Vec<u32>,
}

impl HandIn {
    pub(crate) fn of(lesson: &Lesson, pupil: Option<&str>, date: Date) -> Self {
        let missed = lesson.answers.iter().filter(|answer| answer.misses > 0);
        let mut missed = Vec::from_iter(missed.map(|answer| answer.number));
        missed.sort();
        Self {
            pupil: pupil.unwrap_or_default().to_owned(),
            deck_name: lesson.deck.name.clone(),
            deck_id: lesson.deck.id.clone().unwrap_or_default(),
            date,
            seconds: lesson.time.as_secs(),
            pairs: lesson.answers.len(),
            missed,
        }
    }

    /// It has no space, so no mail program breaks it.
    pub(crate) fn line(&self) -> String {
        let numbers = Vec::from_iter(self.missed.iter().map(u32::to_string));
        let missed = if numbers.is_empty() {
            NONE_MISSED.to_owned()
        } else {
            numbers.join("-")
        };
        let Self {
            date,
            seconds,
            pairs,
            deck_id,
            ..
        } = self;
        let (pupil, deck) = (escaped(&self.pupil), escaped(&self.deck_name));
        let body = format!("{pupil}/{deck}/{date}/{seconds}s/{pairs}/{missed}/{deck_id}");
        format!("{WORD}{}/{body}/{}", char::from(VERSION), check(&body))
    }

    /// Each line in a text, or why it is left out.
    pub(crate) fn all_in(text: &str) -> Vec<Result<Self, Message>> {
        let mut starts = Vec::from_iter(starts_in(text));
        starts.push(text.len());
        let read = |ends: &[usize]| {
            let line = text[ends[0]..ends[1]]
                .split(char::is_whitespace)
                .next()
                .unwrap_or_default();
            let (version, rest) = (line.as_bytes()[WORD.len()], &line[WORD.len() + 2..]);
            let fault = if version == VERSION {
                "cards-line-damaged"
            } else {
                "cards-line-newer"
            };
            let fault = Message::new(fault).with("line", abridged(line));
            Self::parse(rest)
                .filter(|_| version == VERSION)
                .ok_or(fault)
        };
        starts.windows(2).map(read).collect()
    }

    /// A full stop or a quote may follow it.
    fn parse(line: &str) -> Option<Self> {
        let fields = Vec::from_iter(line.splitn(8, '/'));
        let [pupil, deck, date, seconds, pairs, missed, deck_id, end] = fields[..] else {
            return None;
        };
        if end.get(..CHECK_DIGITS)? != check(&fields[..7].join("/")) {
            return None;
        }
        let numbers = missed.split('-').filter(|&word| word != NONE_MISSED);
        Some(Self {
            pupil: unescaped(pupil),
            deck_name: unescaped(deck),
            deck_id: deck_id.to_owned(),
            date: date.parse().ok()?,
            seconds: seconds.strip_suffix('s')?.parse().ok()?,
            pairs: pairs.parse().ok()?,
            missed: numbers
                .map(|number| number.parse().ok())
                .collect::<Option<_>>()?,
        })
    }
}

/// A phone gives the first word a capital. A pupil may be called Simon1, but that comes after a slash.
fn starts_in(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(move |&at| {
        let is_inside = at > 0 && b"/+-".contains(&bytes[at - 1]);
        match bytes[at..].split_at_checked(WORD.len()) {
            Some((word, [b'1'..=b'9', b'/', ..])) => {
                word.eq_ignore_ascii_case(WORD.as_bytes()) && !is_inside
            }
            _ => false,
        }
    })
}

/// It shows an accident, not a forgery.
fn check(body: &str) -> String {
    let hash = stable_hash(String::from_iter(body.nfc()).bytes());
    format!("{hash:016x}")[16 - CHECK_DIGITS..].to_owned()
}

fn abridged(line: &str) -> String {
    const MOST_LETTERS: usize = 40;
    printable_text(&String::from_iter(line.chars().take(MOST_LETTERS)))
}
