//! A caret, and what is selected. Places are bytes of the text.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Selection {
    /// The end that stays while Shift is held.
    pub anchor: usize,
    pub caret: usize,
}

/// How far the caret goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stride {
    /// With its accents.
    Letter,
    Word,
    Line,
}

impl Selection {
    pub(crate) fn at(caret: usize) -> Self {
        Self {
            anchor: caret,
            caret,
        }
    }

    pub(super) fn all(text: &str) -> Self {
        Self {
            anchor: 0,
            caret: text.len(),
        }
    }

    pub(super) fn word_at(index: usize, text: &str) -> Self {
        let anchor = text[..index].rfind(' ').map_or(0, |space| space + 1);
        let caret = text[index..]
            .find(' ')
            .map_or(text.len(), |space| index + space);
        Self { anchor, caret }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    /// The text may have been changed by something other than typing.
    pub(crate) fn within(self, text: &str) -> Self {
        match text.get(self.range()) {
            Some(_) => self,
            None => Self::at(text.len()),
        }
    }
}

impl Stride {
    pub(super) fn before(self, index: usize, text: &str) -> usize {
        let start = &text[..index];
        match self {
            Self::Letter => start
                .grapheme_indices(true)
                .next_back()
                .map_or(0, |(at, _)| at),
            Self::Word => start.trim_end().rfind(' ').map_or(0, |space| space + 1),
            Self::Line => 0,
        }
    }

    pub(super) fn after(self, index: usize, text: &str) -> usize {
        let rest = &text[index..];
        let beyond = match self {
            Self::Letter => &rest[rest.graphemes(true).next().map_or(0, str::len)..],
            Self::Word => rest.trim_start().trim_start_matches(|letter| letter != ' '),
            Self::Line => "",
        };
        text.len() - beyond.len()
    }
}
