//! Something wrong with an argument or a file.

use crate::locales::english;
use crate::toolkit::Message;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    /// Running text, for a window.
    pub summary: Message,
    /// For a terminal, where it can point into a file.
    pub report: String,
}

impl Problem {
    pub(crate) fn error(summary: Message) -> Self {
        let report = format!("error: {}", english(summary.clone()));
        Self { summary, report }
    }

    pub(crate) fn warning(summary: Message) -> Self {
        let report = format!("warning: {}", english(summary.clone()));
        Self { summary, report }
    }
}

/// Control characters, and those that reverse text, could take over a terminal.
pub(crate) fn printable(letter: char) -> char {
    let reverses = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    match letter.is_control() || reverses {
        true => char::REPLACEMENT_CHARACTER,
        false => letter,
    }
}

pub(crate) fn printable_text(text: &str) -> String {
    text.chars().map(printable).collect()
}

/// The name that `word` most likely misspells.
pub(crate) fn closest<'a>(word: &str, names: &[&'a str]) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.75;
    let likeness = |name: &str| strsim::jaro(&word.to_lowercase(), name);
    let likeliest = names
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(likeliest) > LEAST_LIKENESS).then_some(likeliest)
}
