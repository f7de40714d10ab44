//! Lines of text: measuring, wrapping, and shrinking to fit.

use super::font::Glyph;
use super::shape::{Outline, Shape};
use crate::toolkit::{Colour, Font, Rect, theme};

/// From one baseline to the next, as a share of the size.
pub(crate) const LINE_HEIGHT: f32 = 1.3;

/// Orbitron's digits differ in width. In cells of this share of the size, a counter does not jitter.
const DIGIT_CELL: f32 = 0.84;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<'a> {
    pub string: &'a str,
    pub font: Font,
    /// The size wished for; a line that would not fit its place is drawn smaller.
    pub size: f32,
    pub colour: Colour,
    /// The share of the spare width that goes to its left.
    alignment: f32,
    digits_in_cells: bool,
}

impl<'a> Text<'a> {
    pub(crate) fn new(string: &'a str, font: Font, size: f32) -> Self {
        Self {
            string,
            font,
            size,
            colour: theme::TEXT,
            alignment: 0.5,
            digits_in_cells: false,
        }
    }

    pub(crate) fn plain(string: &'a str, size: f32) -> Self {
        Self::new(string, Font::Plain, size)
    }

    pub(crate) fn heading(string: &'a str, size: f32) -> Self {
        Self::new(string, Font::Heading, size)
    }

    pub(crate) fn counter(string: &'a str, size: f32) -> Self {
        Self {
            digits_in_cells: true,
            ..Self::heading(string, size)
        }
    }

    pub(crate) fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn left(self) -> Self {
        Self {
            alignment: 0.0,
            ..self
        }
    }

    pub(crate) fn right(self) -> Self {
        Self {
            alignment: 1.0,
            ..self
        }
    }

    pub(crate) fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn with(self, string: &'a str) -> Self {
        Self { string, ..self }
    }

    pub(crate) fn width(self) -> f32 {
        self.string.chars().map(|letter| self.cell(letter)).sum()
    }

    /// Breaks it into lines of at most `width`: between words, or inside one that is too long alone.
    pub(crate) fn wrap(self, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in self.string.lines() {
            let overflow = |line: &str| {
                let mut used = 0.0;
                line.char_indices().find(|&(at, letter)| {
                    used += self.cell(letter);
                    used > width && at > 0 && letter != ' '
                })
            };
            while let Some((at, _)) = overflow(rest) {
                let (line, next) = rest.split_at(
                    rest[..at]
                        .rfind(' ')
                        .filter(|&space| space > 0)
                        .unwrap_or(at),
                );
                lines.push(line.trim_end());
                rest = next.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// As [`Text::wrap`], but with no word left alone under a long line.
    pub(super) fn wrap_evenly(self, width: f32) -> Vec<&'a str> {
        let lines = self.wrap(width);
        let mut narrower = [0.6, 0.7, 0.8]
            .into_iter()
            .map(|share| self.wrap(width * share));
        narrower
            .find(|even| lines.len() == 2 && even.len() == 2 && even.join(" ") == self.string)
            .unwrap_or(lines)
    }

    /// At the largest whole size, up to its own, at which it fits `place`.
    pub(super) fn fitted(self, place: Rect) -> Self {
        let widest = place.width / self.sized(1.0).width().max(0.01);
        // Adding a hair keeps a line that was measured to fit from being rounded down a size.
        self.sized((self.size.min(place.height).min(widest) + 0.01).floor())
    }

    /// Its glyphs, with the capitals centred on the height of `place`.
    pub(super) fn glyphs(self, place: Rect) -> impl Iterator<Item = Shape> {
        let baseline = (place.centre().y + self.size * self.font.cap_height() / 2.0).round() as i32;
        let mut x = place.x + (place.width - self.width()) * self.alignment;
        self.string.chars().filter_map(move |letter| {
            let cell = self.cell(letter);
            let indent = if self.digits_in_cells {
                (cell - self.font.advance(letter, self.size)) / 2.0
            } else {
                0.0
            };
            let (glyph, bounds) =
                Glyph::place(self.font, letter, self.size as u16, x + indent, baseline);
            x += cell;
            (!bounds.is_empty()).then(|| Shape {
                bounds,
                ink: self.colour.into(),
                outline: Outline::Glyph(glyph),
            })
        })
    }

    fn cell(self, letter: char) -> f32 {
        if self.digits_in_cells && letter.is_ascii_digit() {
            self.size * DIGIT_CELL
        } else {
            self.font.advance(letter, self.size)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_every_line_within_the_width() {
        let text = Text::plain(
            "a few words, then aVeryLongNameThatFitsNoLine.bas\nand more",
            12.0,
        );
        for width in 15..300 {
            let lines = text.wrap(width as f32);
            assert!(
                lines
                    .iter()
                    .all(|line| text.with(line).width() <= width as f32),
                "{lines:?}"
            );
            assert_eq!(
                lines.concat().replace(' ', ""),
                text.string.replace([' ', '\n'], "")
            );
        }
    }

    #[test]
    fn a_counter_keeps_its_width() {
        assert_eq!(
            Text::counter("111", 20.0).width(),
            Text::counter("808", 20.0).width()
        );
    }
}
