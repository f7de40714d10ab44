//! Points at the place in a file where something is wrong.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::host::Problem;

/// How many characters of a long line are shown, on each side of the fault's start.
const REACH: usize = 44;

#[derive(Debug)]
pub(super) struct Fault {
    /// In bytes of the decoded text.
    pub place: Range<usize>,
    pub message: String,
    /// Goes beside the caret.
    pub label: String,
}

#[derive(Clone, Copy)]
pub(super) enum Severity {
    Error,
    Warning,
}

impl Fault {
    pub(super) fn explain(&self, severity: Severity, file: &str, text: &str) -> Problem {
        let (before, after) = text.split_at(self.place.start);
        let line_number = before.matches('\n').count() + 1;
        let (before, after) = (
            before.rsplit('\n').next().unwrap_or_default(),
            after.split('\n').next().unwrap_or_default(),
        );
        let column = before.chars().count() + 1;

        let skipped = column.saturating_sub(REACH * 2);
        let left: String = (skipped > 0)
            .then_some('…')
            .into_iter()
            .chain(before.chars().skip(skipped))
            .collect();
        let right = shortened(after, REACH);
        let marked = right
            .char_indices()
            .map(|(at, _)| at)
            .find(|&at| at >= self.place.len())
            .unwrap_or(right.len());
        let line = format!("{left}{right}");

        let title = format!("{file}:{line_number}:{column}: {}", self.message);
        let caret = AnnotationKind::Primary
            .span(left.len()..left.len() + marked)
            .label(&self.label);
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let report = [level.primary_title(&title).element(
            Snippet::source(&line)
                .line_start(line_number)
                .annotation(caret),
        )];
        Problem {
            summary: format!(
                "{file}, line {line_number}, column {column}: {}",
                self.message
            ),
            // The line is short already, so the renderer is given room never to cut it again.
            report: Renderer::plain().term_width(2000).render(&report),
        }
    }
}

pub(super) fn shortened(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or(text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}
