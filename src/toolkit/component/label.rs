//! Text.

use super::{Component, Content, Role};
use crate::toolkit::{Align, Canvas, Colour, Extent, Font, Rect, Ruler, Text};

/// From one baseline to the next, as a share of the size.
const LINE_HEIGHT: f32 = 1.3;
/// The height that a line needs when no other is below it.
const LONE_LINE_HEIGHT: f32 = 1.15;

/// Text shrinks to this share of its size, rather than break a word.
const MOST_SHRINKING: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TextSize {
    Small,
    Normal,
    Large,
    Huge,
    /// For the one figure of a result.
    Giant,
    /// In artwork: this share of the height of its place.
    Share(f32),
}

/// It wraps. Given less room than it asked for, it shrinks until it fits.
pub(crate) struct Label {
    text: String,
    font: Font,
    size: TextSize,
    /// With none, it takes the colour that suits what it stands on.
    colour: Option<Colour>,
    align: Align,
    /// It asks for just this many lines, so that a change of words moves nothing else.
    reserved_lines: Option<usize>,
    grows: bool,
    language: Option<&'static str>,
}

impl Label {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            font: Font::Plain,
            size: TextSize::Normal,
            colour: None,
            align: Align::Centre,
            reserved_lines: None,
            grows: false,
            language: None,
        }
    }

    pub(crate) fn heading(text: impl Into<String>) -> Self {
        Self::new(text).font(Font::Heading).size(TextSize::Large)
    }

    pub(crate) fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    pub(crate) fn size(self, size: TextSize) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn language(self, language: Option<&'static str>) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn small(self) -> Self {
        self.size(TextSize::Small)
    }

    pub(crate) fn colour(mut self, colour: Colour) -> Self {
        self.colour = Some(colour);
        self
    }

    pub(crate) fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn left(self) -> Self {
        self.align(Align::Start)
    }

    pub(crate) fn lines(mut self, count: usize) -> Self {
        self.reserved_lines = Some(count);
        self
    }

    pub(crate) fn grow(mut self) -> Self {
        self.grows = true;
        self
    }

    pub(super) fn preferred(&self, width: f32, ruler: Ruler) -> Extent {
        // In artwork its place comes first, so it asks for nothing.
        let text = self.sized(self.wished_size(0.0, ruler));
        if let Some(count) = self.reserved_lines {
            return Extent::new(text.width().min(width), height_of(count, text.size));
        }
        let text = self.sized(self.size_for_whole_words(text.size, width));
        let lines = text.wrap(width);
        let widths = lines.iter().map(|line| text.with(line).width());
        Extent::new(
            widths.fold(0.0, f32::max),
            height_of(lines.len(), text.size),
        )
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, place: Rect, ink: Colour, ruler: Ruler) {
        let Some(text) = self.fitted(place, ruler) else {
            return;
        };
        let lines = text.wrap(place.width);
        let pitch = line_pitch(text.size);
        let mut y = place.centre().y - pitch * lines.len() as f32 / 2.0;
        for line in lines {
            let line = text.with(line);
            let x = place.x + self.align.offset(place.width - line.width());
            canvas.text(
                line,
                Rect::new(x, y, place.width, pitch),
                self.colour.unwrap_or(ink),
            );
            y += pitch;
        }
    }

    /// At the largest size, up to its own, at which all of it fits.
    fn fitted(&self, place: Rect, ruler: Ruler) -> Option<Text<'_>> {
        let fits = |size: f32| {
            let text = self.sized(size);
            let lines = text.wrap(place.width).len();
            let breaks_a_word = lines > 1 && text.widest_word() > place.width;
            let may_break_words = self.font == Font::Plain
                && self.reserved_lines.is_none()
                && !matches!(self.size, TextSize::Share(_));
            height_of(lines, size) <= place.height.ceil() && (may_break_words || !breaks_a_word)
        };
        let wished = self.size_for_whole_words(self.wished_size(place.height, ruler), place.width);
        if wished >= 1.0 && fits(wished) {
            return Some(self.sized(wished));
        }
        let smaller: Vec<f32> = (1..wished as u16).map(f32::from).collect();
        let fitting = &smaller[..smaller.partition_point(|&size| fits(size))];
        fitting.last().map(|&size| self.sized(size))
    }

    /// A word that is too long even for smaller text is broken, and the size stays.
    fn size_for_whole_words(&self, size: f32, width: f32) -> f32 {
        let widest = self.sized(size).widest_word();
        let fitting = (size * width / widest).floor();
        match widest > width && fitting >= size * MOST_SHRINKING {
            true => fitting,
            false => size,
        }
    }

    #[cfg(test)]
    pub(super) fn drawn_lines(&self, place: Rect, ruler: Ruler) -> (Vec<&str>, f32) {
        let Some(text) = self.fitted(place, ruler) else {
            return (Vec::new(), 0.0);
        };
        let share = match self.size {
            TextSize::Share(_) => 1.0,
            _ => text.size / self.wished_size(place.height, ruler),
        };
        (text.wrap(place.width), share)
    }

    fn wished_size(&self, place_height: f32, ruler: Ruler) -> f32 {
        match self.size {
            TextSize::Small => ruler.pixels(0.88),
            TextSize::Normal => ruler.pixels(1.0),
            TextSize::Large => ruler.pixels(1.4),

            TextSize::Huge => ruler.pixels(2.0),
            TextSize::Giant => ruler.pixels(3.8),
            TextSize::Share(share) => (place_height * share).round(),
        }
    }

    fn sized(&self, size: f32) -> Text<'_> {
        Text {
            string: &self.text,
            font: self.font,
            size,
            language: self.language,
        }
    }
}

fn line_pitch(size: f32) -> f32 {
    (size * LINE_HEIGHT).round()
}

fn height_of(lines: usize, size: f32) -> f32 {
    match lines {
        0 => 0.0,
        _ => (size * LONE_LINE_HEIGHT).ceil() + line_pitch(size) * (lines - 1) as f32,
    }
}

impl<Action> From<Label> for Component<Action> {
    fn from(label: Label) -> Self {
        let mut component = Self::new(Role::Label);
        component.label = label.text.clone();
        component.hints.grows = label.grows;
        component.content = Content::Text(label);
        component
    }
}
