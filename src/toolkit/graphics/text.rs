//! Lines of text: measuring and wrapping.

use super::font::Glyph;
use super::shape::{Outline, Shape};
use super::shaping::{self, Cluster};
use super::{Colour, Font, Rect};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<'a> {
    pub string: &'a str,
    pub font: Font,
    /// In whole pixels.
    pub size: f32,
    /// Han letters take their forms from it.
    pub language: Option<&'static str>,
}

impl<'a> Text<'a> {
    pub(crate) fn with(self, string: &'a str) -> Self {
        Self { string, ..self }
    }

    pub(crate) fn width(self) -> f32 {
        if self.needs_shaping() {
            let clusters = shaping::clusters(self.string);
            return clusters.iter().map(|cluster| cluster.width).sum::<f32>() * self.size;
        }
        let advances = self.string.chars().map(|letter| self.font.advance(letter));
        advances.sum::<f32>() * self.size
    }

    /// In the order of the string.
    pub(crate) fn clusters(self) -> Vec<Cluster> {
        if self.needs_shaping() {
            return shaping::clusters(self.string).to_vec();
        }
        let letters = self.string.char_indices();
        Cluster::in_a_row(letters.map(|(at, letter)| (at, self.font.advance(letter))))
    }

    /// Breaks it into lines of at most `width`: between words, or inside one that is too long alone.
    pub(crate) fn wrap(self, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in self.string.lines() {
            let mut rest = paragraph;
            while let Some(overflow) = self.with(rest).first_overflow(width) {
                let last_space = rest[..overflow].rfind(' ').filter(|&space| space > 0);
                let (line, next) = rest.split_at(last_space.unwrap_or(overflow));
                lines.push(line.trim_end());
                rest = next.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// The width of the word that needs the most, below which wrapping would break a word.
    pub(crate) fn widest_word(self) -> f32 {
        let words = self
            .string
            .split(|letter: char| letter.is_whitespace() || breaks_anywhere(letter));
        words
            .map(|word| self.with(word).width())
            .fold(0.0, f32::max)
    }

    /// Its glyphs from the left of `place`, with the capitals centred on its height.
    pub(super) fn glyphs(self, place: Rect, colour: Colour) -> Vec<Shape> {
        let cap_height = self.size * self.font.cap_height();
        let baseline = (place.centre().y + cap_height / 2.0).round() as i32;
        if self.needs_shaping() {
            let drawn = shaping::draw(self.string, self.size as u16, colour, self.language);
            return Vec::from_iter(drawn.map(|(bitmap, bounds)| {
                let bounds = bounds.moved(place.x.round() as i32, baseline);
                Shape::new(bounds, colour.into(), Outline::Bitmap(bitmap))
            }));
        }
        let mut x = place.x;
        let mut shapes = Vec::new();
        for letter in self.string.chars() {
            let (glyph, bounds) = Glyph::place(self.font, letter, self.size as u16, x, baseline);
            if !bounds.is_empty() {
                shapes.push(Shape::new(bounds, colour.into(), Outline::Glyph(glyph)));
            }
            x += self.font.advance(letter) * self.size;
        }
        shapes
    }

    /// Where the first letter that does not fit begins. The very first always counts as fitting.
    fn first_overflow(self, width: f32) -> Option<usize> {
        if self.needs_shaping() {
            let clusters = shaping::clusters(self.string);
            return self.first_past(
                width,
                clusters
                    .iter()
                    .map(|cluster| (cluster.start, cluster.width)),
            );
        }
        let letters = self.string.char_indices();
        let advances = letters.map(|(at, letter)| (at, self.font.advance(letter)));
        self.first_past(width, advances)
    }

    fn first_past(self, width: f32, clusters: impl Iterator<Item = (usize, f32)>) -> Option<usize> {
        // Sums of the same numbers can differ by a hair, and a line measured to fit must fit.
        const HAIR: f32 = 0.01;
        let mut used = 0.0;
        for (at, advance) in clusters {
            used += advance * self.size;
            let is_space = self
                .string
                .get(at..)
                .is_none_or(|rest| rest.starts_with(' '));
            if used > width + HAIR && at > 0 && !is_space {
                return Some(at);
            }
        }
        None
    }

    /// It has a letter that our own fonts lack.
    fn needs_shaping(self) -> bool {
        let is_foreign = |letter: char| !letter.is_ascii() && !Font::Plain.has(letter);
        !self.string.is_ascii() && self.string.chars().any(is_foreign)
    }
}

/// Thai, Chinese and Japanese put no spaces between words.
fn breaks_anywhere(letter: char) -> bool {
    matches!(letter, '\u{E00}'..='\u{E7F}' | '\u{2E80}'..='\u{9FFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(string: &str, font: Font) -> Text<'_> {
        let size = 12.0;
        Text {
            string,
            font,
            size,
            language: None,
        }
    }

    #[test]
    fn wrapping_keeps_every_letter_and_every_line_within_the_width() {
        let text = text(
            "a few words, then aVeryLongNameThatFitsNoLine.bas\nand more",
            Font::Plain,
        );
        for width in 15..300 {
            let lines = text.wrap(width as f32);
            let fits = |line: &&str| text.with(line).width() <= width as f32 + 0.02;
            assert!(lines.iter().all(fits), "{lines:?}");
            assert_eq!(
                lines.concat().replace(' ', ""),
                text.string.replace([' ', '\n'], "")
            );
        }
    }

    #[test]
    fn a_counter_keeps_its_width() {
        assert_eq!(
            text("111", Font::Counter).width(),
            text("808", Font::Counter).width()
        );
    }
}
