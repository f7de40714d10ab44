//! Cuts lines apart without ever taking a quoted string for a separator or a comment.

use super::literal::{APOSTROPHES, QUOTES};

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
        let ends = outside_quotes(self.text)
            .filter(|&(_, letter)| letter == separator)
            .map(|(at, _)| at);
        let mut from = 0;
        let pieces = ends
            .chain([self.text.len()])
            .map(|end| self.until(end).from(std::mem::replace(&mut from, end + 1)));
        pieces.map(Self::trimmed).collect()
    }
}

/// A line's code, and its comment without the `'` or `rem`.
pub(super) fn split_comment(line: Span) -> (Span, Span) {
    // A `#` alone may be a key in a bare list, which the scanner decides.
    if line.text.starts_with('#') && line.text != "#" {
        return (line.until(0), line.from(1).trimmed());
    }
    let is_word_part = |letter: char| letter.is_alphabetic() || "$_".contains(letter);
    let marker = outside_quotes(line.text).find_map(|(at, letter)| {
        let is_rem = line
            .text
            .get(at..at + 3)
            .is_some_and(|word| word.eq_ignore_ascii_case("rem"))
            && !line.text[..at].ends_with(is_word_part)
            && !line.text[at + 3..]
                .starts_with(|next: char| is_word_part(next) || next.is_ascii_digit());
        if is_rem {
            Some((at, 3))
        } else {
            APOSTROPHES
                .contains(&letter)
                .then_some((at, letter.len_utf8()))
        }
    });
    let (at, length) = marker.unwrap_or((line.text.len(), 0));
    (
        line.until(at).trimmed(),
        line.from(at + length)
            .skip(|letter| letter.is_whitespace() || APOSTROPHES.contains(&letter)),
    )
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
    let (open, inside, close) = (letters.next()?, letters.next(), letters.next());
    let one_key = rest.len() - letters.as_str().len();
    if APOSTROPHES.contains(&open) {
        // A key in single quotes stands where a value should, and nothing but a comma follows it.
        let (before, after) = (before.trim_end(), letters.as_str().trim_start());
        let expects_value = before.ends_with(',')
            || before
                .get(before.len().saturating_sub(4)..)
                .is_some_and(|word| word.eq_ignore_ascii_case("data"));
        let is_key = close.is_some_and(|close| APOSTROPHES.contains(&close))
            && (after.is_empty() || after.starts_with(','));
        return (expects_value && is_key).then_some(one_key);
    }
    if !QUOTES.contains(&open) {
        return None;
    }
    if inside != Some('"') && close.is_some_and(|close| QUOTES.contains(&close)) {
        return Some(one_key);
    }
    // A straight string may hold curly quotes. One that is never closed ends with its line.
    let mut letters = rest.char_indices().skip(1);
    let close =
        letters.find(|&(_, letter)| letter == '"' || (open != '"' && QUOTES.contains(&letter)));
    Some(close.map_or(rest.len(), |(at, letter)| at + letter.len_utf8()))
}
