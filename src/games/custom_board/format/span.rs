//! Cuts lines apart without ever taking a quoted string for a separator or a comment.

use super::literal::{APOSTROPHES, QUOTES};

const REM: &str = "rem";

/// A stretch of the text, and the byte at which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Span<'a> {
    pub(super) fn from(self, offset: usize) -> Self {
        Self {
            text: &self.text[offset..],
            start: self.start + offset,
        }
    }

    pub(super) fn until(self, offset: usize) -> Self {
        Self {
            text: &self.text[..offset],
            ..self
        }
    }

    pub(super) fn skip(self, skipped: impl Fn(char) -> bool) -> Self {
        self.from(self.text.len() - self.text.trim_start_matches(skipped).len())
    }

    pub(super) fn trimmed(self) -> Self {
        self.until(self.text.trim_end().len())
            .skip(char::is_whitespace)
    }

    /// Splits at each `separator` that is outside quotes.
    pub(super) fn split(self, separator: char) -> Vec<Self> {
        let mut pieces = Vec::new();
        let mut from = 0;
        for (at, letter) in outside_quotes(self.text) {
            if letter == separator {
                pieces.push(self.until(at).from(from).trimmed());
                from = at + letter.len_utf8();
            }
        }
        pieces.push(self.from(from).trimmed());
        pieces
    }
}

/// A line's code, and its comment without the `'` or `rem`.
pub(super) fn split_comment(line: Span) -> (Span, Span) {
    // A `#` alone may be a key in a bare list, which the scanner decides.
    if line.text.starts_with('#') && line.text != "#" {
        return (line.until(0), line.from(1).trimmed());
    }
    let marker = outside_quotes(line.text).find_map(|(at, letter)| {
        if APOSTROPHES.contains(&letter) {
            return Some(at..at + letter.len_utf8());
        }
        is_rem_at(line.text, at).then(|| at..at + REM.len())
    });
    let marker = marker.unwrap_or(line.text.len()..line.text.len());
    let is_lead = |letter: char| letter.is_whitespace() || APOSTROPHES.contains(&letter);
    (
        line.until(marker.start).trimmed(),
        line.from(marker.end).skip(is_lead),
    )
}

/// As a word of its own, and not the start of `remainder`.
fn is_rem_at(text: &str, at: usize) -> bool {
    let end = at + REM.len();
    if !text
        .get(at..end)
        .is_some_and(|word| word.eq_ignore_ascii_case(REM))
    {
        return false;
    }
    let is_word_part = |letter: char| letter.is_alphabetic() || "$_".contains(letter);
    let goes_on = text[end..].starts_with(|next: char| is_word_part(next) || next.is_ascii_digit());
    !text[..at].ends_with(is_word_part) && !goes_on
}

/// The characters that are not part of a quoted string, with their offsets.
fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let letter = text[at..].chars().next()?;
            match quoted_length(&text[..at], &text[at..]) {
                Some(length) => at += length,
                None => {
                    at += letter.len_utf8();
                    return Some((at - letter.len_utf8(), letter));
                }
            }
        }
    })
}

/// The length of the string that `rest` begins with, if it begins with one.
fn quoted_length(before: &str, rest: &str) -> Option<usize> {
    let mut letters = rest.chars();
    let open = letters.next()?;
    let inside = letters.next();
    let close = letters.next();
    let after = letters.as_str();
    let one_key = rest.len() - after.len();
    if APOSTROPHES.contains(&open) {
        let is_closed = close.is_some_and(|close| APOSTROPHES.contains(&close));
        return (is_closed && is_place_of_a_value(before, after)).then_some(one_key);
    }
    if !QUOTES.contains(&open) {
        return None;
    }
    if inside != Some('"') && close.is_some_and(|close| QUOTES.contains(&close)) {
        return Some(one_key);
    }
    // A straight string may hold curly quotes. One that is never closed ends with its line.
    let closes = |letter: char| letter == '"' || (open != '"' && QUOTES.contains(&letter));
    match rest
        .char_indices()
        .skip(1)
        .find(|&(_, letter)| closes(letter))
    {
        Some((at, letter)) => Some(at + letter.len_utf8()),
        None => Some(rest.len()),
    }
}

/// A value follows a comma or `data`, and nothing but a comma follows it.
fn is_place_of_a_value(before: &str, after: &str) -> bool {
    let before = before.trim_end();
    let after = after.trim_start();
    let last_word = before.get(before.len().saturating_sub("data".len())..);
    let follows_data = last_word.is_some_and(|word| word.eq_ignore_ascii_case("data"));
    (before.ends_with(',') || follows_data) && (after.is_empty() || after.starts_with(','))
}
