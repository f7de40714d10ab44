//! Something wrong with an argument or a file.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Renderer, Snippet};

use super::Message;
use crate::locales::english;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    /// Running text, for a window.
    pub summary: Message,
    pub level: Level,
    pub excerpt: Option<Box<Excerpt>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Level {
    Error,
    Warning,
}

/// The place in a file where something is wrong.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    /// `FILE:LINE:COLUMN`.
    pub place: String,
    pub fault: Message,
    pub line_number: usize,
    pub line: String,
    /// In bytes of the line.
    pub marked: Range<usize>,
    /// Goes beside the caret.
    pub label: Message,
}

impl Problem {
    pub(crate) fn error(summary: Message) -> Self {
        Self {
            summary,
            level: Level::Error,
            excerpt: None,
        }
    }

    pub(crate) fn warning(summary: Message) -> Self {
        Self {
            level: Level::Warning,
            ..Self::error(summary)
        }
    }

    /// For a terminal, where it can point into a file.
    pub(crate) fn report(&self) -> String {
        /// The line is short already, so the renderer is given room never to cut it again.
        const TERMINAL_WIDTH: usize = 2000;
        let (word, level) = match self.level {
            Level::Error => ("error", annotate_snippets::Level::ERROR),
            Level::Warning => ("warning", annotate_snippets::Level::WARNING),
        };
        let Some(excerpt) = &self.excerpt else {
            return format!("{word}: {}", english(self.summary.clone()));
        };
        let title = format!("{}: {}", excerpt.place, english(excerpt.fault.clone()));
        let label = english(excerpt.label.clone());
        let caret = AnnotationKind::Primary.span(excerpt.marked.clone());
        let snippet = Snippet::source(&excerpt.line)
            .line_start(excerpt.line_number)
            .annotation(caret.label(&label));
        let report = [level.primary_title(&title).element(snippet)];
        Renderer::plain().term_width(TERMINAL_WIDTH).render(&report)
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
