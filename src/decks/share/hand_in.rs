//! One pupil's result as one line, and finding such lines in a mail. docs/files.md gives the format.

use crate::storage::times::read_date;
use crate::toolkit::sort_by_key;
use crate::toolkit::text::composed;
use jiff::civil::{Date, DateTime, Time};

use crate::decks::study::lesson::{escaped, unescaped};
use crate::decks::{DeckId, Lesson, PairId, Purpose, Way};
use crate::storage::stable_hash;
use crate::toolkit::{Message, printable_text};

const WORD: &str = "simon";
const CHECK_DIGITS: usize = 6;
const NONE_MISSED: &str = "none";
/// The rest of the lines that are left out are only counted.
const MOST_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HandIn {
    /// Empty for the unnamed player.
    pub pupil: String,
    pub deck_name: String,
    pub deck_id: DeckId,
    pub date: Date,
    pub seconds: u64,
    pub pairs: usize,
    /// At the first try.
    pub missed: Vec<PairId>,
    /// A line of version 1 has none. It is for one game, which may have had only a part of the deck.
    pub homework: Option<Homework>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Homework {
    pub way: Way,
    /// The number of the deck's revision.
    pub revision: u32,
    /// Among the pupil's tries at this deck, from 1.
    pub try_number: usize,
    /// When it ended. It orders the tries of a pupil with two devices.
    pub time: Time,
    /// It tells pupils of one name apart.
    pub mark: u32,
}

/// What a text holds.
#[derive(Default)]
pub(crate) struct FoundLines {
    pub lines: Vec<HandIn>,
    /// Why the first few others are left out.
    pub faults: Vec<Message>,
    pub left_out: usize,
}

impl HandIn {
    /// It has no pupil yet.
    pub(crate) fn of(lesson: &Lesson, ended: DateTime, try_number: usize) -> Self {
        let missed = lesson.answers.iter().filter(|answer| answer.misses > 0);
        let mut missed = Vec::from_iter(missed.filter_map(|answer| answer.id));
        sort_by_key(&mut missed, Clone::clone);
        let homework = match lesson.purpose {
            Purpose::Homework(revision) => Some(Homework {
                way: lesson.way,
                revision,
                try_number,
                time: ended.time(),
                mark: 0,
            }),
            Purpose::FreePlay | Purpose::Unknown => None,
        };
        Self {
            pupil: String::new(),
            deck_name: lesson.deck.name.clone(),
            deck_id: lesson.deck.id.clone().unwrap_or_default(),
            date: ended.date(),
            seconds: lesson.time.as_secs(),
            pairs: lesson.answers.len(),
            missed,
            homework,
        }
    }

    pub(crate) fn known(&self) -> usize {
        self.pairs.saturating_sub(self.missed.len())
    }

    pub(crate) fn score(&self) -> Message {
        Message::count_of(self.known(), self.pairs)
    }

    /// It has no space, so most mail programs leave it whole.
    pub(crate) fn line(&self) -> String {
        let numbers = Vec::from_iter(self.missed.iter().map(PairId::to_string));
        let missed = if numbers.is_empty() {
            NONE_MISSED.to_owned()
        } else {
            numbers.join("-")
        };
        let (pupil, deck) = (escaped(&self.pupil), escaped(&self.deck_name));
        let mut body = format!(
            "{pupil}/{deck}/{}/{}s/{}/{missed}/{}",
            self.date, self.seconds, self.pairs, self.deck_id
        );
        if let Some(Homework {
            way,
            revision,
            try_number,
            time,
            mark,
        }) = self.homework
        {
            let time = format!("{:02}{:02}{:02}", time.hour(), time.minute(), time.second());
            body += &format!("/{}/r{revision}/t{try_number}/{time}/{mark:x}", way.name());
        }
        let version = if self.homework.is_some() { 2 } else { 1 };
        format!("{WORD}{version}/{body}/{}", check(&body))
    }

    pub(crate) fn all_in(text: &str) -> FoundLines {
        let mut found = FoundLines::default();
        let mut read_until = 0;
        for start in starts_in(text) {
            if start < read_until {
                continue;
            }
            let line = &text[start..];
            match Self::read(line) {
                Some((result, length)) => {
                    found.lines.push(result);
                    read_until = start + length;
                }
                // It is a pupil or a deck called Simon1, in a line that has been counted.
                None if text[..start].ends_with(['/', '+']) => {}
                None => found.leave_out(line),
            }
        }
        found
    }

    /// The line with which `text` begins, and its length there.
    fn read(text: &str) -> Option<(Self, usize)> {
        let count = field_count(text)?;
        let mut parts = text.splitn(count + 2, '/').skip(1);
        let fields = Vec::from_iter(parts.by_ref().take(count).map(without_mail_signs));
        let end = parts.next()?;
        let digits = end
            .chars()
            .filter(|&sign| !is_a_mail_sign(sign))
            .take(CHECK_DIGITS);
        if String::from_iter(digits) != check(&fields.join("/")) {
            return None;
        }
        let fields = Vec::from_iter(fields.iter().map(String::as_str));
        Some((Self::parse(&fields)?, text.len() - end.len()))
    }

    fn parse(fields: &[&str]) -> Option<Self> {
        let &[
            pupil,
            deck,
            date,
            seconds,
            pairs,
            missed,
            deck_id,
            ref more @ ..,
        ] = fields
        else {
            return None;
        };
        let homework = match more {
            [way, revision, try_number, time, mark] => Some(Homework {
                way: Way::named(way)?,
                revision: revision.strip_prefix('r')?.parse().ok()?,
                try_number: try_number.strip_prefix('t')?.parse().ok()?,
                time: time_of_day(time)?,
                mark: u32::from_str_radix(mark, 16).ok()?,
            }),
            _ => None,
        };
        let numbers = missed.split('-').filter(|&word| word != NONE_MISSED);
        Some(Self {
            pupil: unescaped(pupil),
            deck_name: unescaped(deck),
            deck_id: DeckId::parse(deck_id)?,
            date: read_date(date)?,
            seconds: seconds.strip_suffix('s')?.parse().ok()?,
            pairs: pairs.parse().ok()?,
            missed: numbers
                .map(|number| number.parse().ok())
                .collect::<Option<_>>()?,
            homework,
        })
    }
}

impl FoundLines {
    fn leave_out(&mut self, line: &str) {
        const MOST_LETTERS: usize = 40;
        self.left_out += 1;
        if self.faults.len() < MOST_NAMED {
            let start = line
                .chars()
                .take(MOST_LETTERS)
                .take_while(|letter| !letter.is_whitespace());
            let id = if field_count(line).is_some() {
                "cards-line-damaged"
            } else {
                "cards-line-newer"
            };
            self.faults
                .push(Message::new(id).with("line", printable_text(&String::from_iter(start))));
        }
    }
}

/// Whether something in it is a line, whole or damaged. A link to `/simon2/` is none.
pub(crate) fn has_lines(text: &str) -> bool {
    starts_in(text).any(|start| !text[..start].ends_with(['/', '+']))
}

/// A phone gives the first word a capital.
fn starts_in(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(move |&at| match bytes[at..].split_at_checked(WORD.len()) {
        Some((word, [b'1'..=b'9', b'/', ..])) => word.eq_ignore_ascii_case(WORD.as_bytes()),
        _ => false,
    })
}

/// Between the version and the check. `None` for a newer version.
fn field_count(line: &str) -> Option<usize> {
    match line.as_bytes()[WORD.len()] {
        b'1' => Some(7),
        b'2' => Some(12),
        _ => None,
    }
}

/// A mail program puts these in when it wraps or quotes a line. No line has them.
fn is_a_mail_sign(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '>' | '|' | '=' | '\u{AD}' | '\u{200B}')
}

fn without_mail_signs(field: &str) -> String {
    field.replace(is_a_mail_sign, "")
}

/// It shows an accident, not a forgery.
fn check(body: &str) -> String {
    let hash = stable_hash(composed(body).bytes());
    format!("{hash:016x}")[16 - CHECK_DIGITS..].to_owned()
}

/// From `HHMMSS`.
fn time_of_day(digits: &str) -> Option<Time> {
    let part = |start: usize| digits.get(start..start + 2)?.parse().ok();
    Time::new(part(0)?, part(2)?, part(4)?, 0)
        .ok()
        .filter(|_| digits.len() == 6)
}
