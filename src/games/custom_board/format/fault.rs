//! Points at the place in a file where something is wrong.

use std::ops::Range;

use crate::toolkit::{Excerpt, Level, Message, Problem};

/// How many characters of a long line are shown, before the fault's start and after it.
const REACH_BEFORE: usize = 88;
const REACH_AFTER: usize = 44;

#[derive(Debug)]
pub(super) struct Fault {
    /// In bytes of the decoded text.
    pub place: Range<usize>,
    pub message: Message,
    /// Goes beside the caret.
    pub label: Message,
}

impl Fault {
    pub(super) fn explain(&self, level: Level, file: &str, text: &str) -> Problem {
        let (before, after) = text.split_at(self.place.start);
        let line_number = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let (line, marked) = self.excerpt(before, after);
        let excerpt = Excerpt {
            place: format!("{file}:{line_number}:{column}"),
            fault: self.message.clone(),
            line_number,
            line,
            marked,
            label: self.label.clone(),
        };
        let summary = Message::new("fault-place")
            .with("file", file)
            .with("line", line_number)
            .with("column", column)
            .with("fault", self.message.clone());
        Problem {
            summary,
            level,
            excerpt: Some(Box::new(excerpt)),
        }
    }

    /// The part of the line to show, and the bytes of that to mark.
    fn excerpt(&self, before: &str, after: &str) -> (String, Range<usize>) {
        let skipped = before.chars().count().saturating_sub(REACH_BEFORE);
        let mut line = if skipped > 0 {
            "…".to_owned()
        } else {
            String::new()
        };
        line.extend(before.chars().skip(skipped));
        let start = line.len();
        line += &shortened(after, REACH_AFTER);
        let mut end = line.len().min(start + self.place.len());
        while !line.is_char_boundary(end) {
            end += 1;
        }
        (line, start..end)
    }
}

pub(super) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}
