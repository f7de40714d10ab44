//! What frames draw on. It only lists shapes; the painter makes the pixels.

use super::geometry::PixelRect;
use super::shape::{Outline, Shape};
use super::text::LINE_HEIGHT;
use crate::toolkit::{Colour, Ink, Path, Point, Rect, Scene, Size, Text, theme};

#[derive(Clone, Default)]
pub(crate) struct Canvas {
    shapes: Vec<Shape>,
    /// The text that was drawn, for the `Robot` to read.
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub string: String,
    #[cfg(test)]
    pub size: f32,
    /// Where its glyphs are in the list of shapes.
    #[cfg(test)]
    pub glyphs: std::ops::Range<usize>,
}

impl Canvas {
    pub(crate) fn fill(&mut self, path: &Path, ink: impl Into<Ink>) {
        self.shapes.push(Shape::of_path(path, None, ink.into()));
    }

    /// With round ends and joins, and at least a pixel wide.
    pub(crate) fn stroke(&mut self, path: &Path, width: f32, ink: impl Into<Ink>) {
        self.shapes
            .push(Shape::of_path(path, Some(width.max(1.0)), ink.into()));
    }

    pub(crate) fn block(&mut self, rect: Rect, ink: impl Into<Ink>) {
        self.shapes.push(Shape {
            bounds: rect.pixels(),
            ink: ink.into(),
            outline: Outline::Block,
        });
    }

    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32, ink: impl Into<Ink>) {
        self.fill(&Path::rounded(rect.snapped(), radius), ink);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, ink: impl Into<Ink>) {
        self.fill(&Path::circle(centre, radius), ink);
    }

    /// A face that stands `depth` above its own darker side.
    pub(crate) fn raised(
        &mut self,
        rect: Rect,
        radius: f32,
        depth: f32,
        face: impl Into<Ink>,
        side: Colour,
    ) {
        let (rect, depth) = (rect.snapped(), depth.round().max(1.0));
        let top = Rect::new(rect.x, rect.y, rect.width, rect.height - depth);
        // Only the side's lower end shows, so only that much is drawn.
        let skirt = (2.0 * radius + depth).ceil().min(top.height);
        self.rounded(
            Rect::new(rect.x, rect.bottom() - skirt, rect.width, skirt),
            radius,
            side,
        );
        self.rounded(top, radius, face);
    }

    /// A dark plate with a coloured edge, to put text on.
    pub(crate) fn panel(&mut self, rect: Rect, radius: f32, edge: Colour) {
        let (rect, border) = (rect.snapped(), (radius / 9.0).round().max(1.0));
        self.rounded(rect, radius, edge);
        self.rounded(rect.inset(border), (radius - border).max(0.0), theme::PANEL);
    }

    /// Strokes artwork from a 100 × 100 box, in the largest square of `place`.
    pub(crate) fn icon(&mut self, artwork: &'static str, place: Rect, colour: Colour) {
        let square = place.fit(1.0);
        self.stroke(&Path::svg(artwork).fit(square), square.width * 0.11, colour);
    }

    pub(crate) fn text(&mut self, text: Text, place: Rect) {
        let text = text.fitted(place);
        if text.size >= 1.0 && !text.string.is_empty() {
            let glyphs: Vec<Shape> = text.glyphs(place).collect();
            self.lines.push(Line {
                string: text.string.to_owned(),
                #[cfg(test)]
                size: text.size,
                #[cfg(test)]
                glyphs: self.shapes.len()..self.shapes.len() + glyphs.len(),
            });
            self.shapes.extend(glyphs);
        }
    }

    /// Wrapped text, centred on the height of `place`, and smaller if it must be.
    pub(crate) fn paragraph(&mut self, text: Text, place: Rect) {
        let height = |text: Text| text.wrap(place.width).len() as f32 * text.size * LINE_HEIGHT;
        let text = text.sized(largest_size(text.size, |size| {
            height(text.sized(size)) <= place.height
        }));
        let mut rest = Rect::around(place.centre(), place.width, height(text));
        for line in text.wrap_evenly(place.width) {
            self.text(text.with(line), rest.cut_top(text.size * LINE_HEIGHT));
        }
    }

    /// Copies a drawing that was made at the origin to `at`, which is cheaper than drawing it again.
    pub(crate) fn stamp(&mut self, drawing: &Self, at: Point) {
        let PixelRect { left, top, .. } = Rect::around(at, 0.0, 0.0).pixels();
        self.shapes
            .extend(drawing.shapes.iter().map(|shape| shape.moved(left, top)));
    }

    pub(crate) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn picture(&self, size: Size) -> Scene {
        Scene {
            size,
            shapes: self.shapes.clone(),
        }
    }
}

/// The largest whole text size, up to `most`, that `fits`; or 1.
pub(crate) fn largest_size(most: f32, fits: impl Fn(f32) -> bool) -> f32 {
    let sizes: Vec<f32> = (1..=most as u16).map(f32::from).collect();
    sizes.partition_point(|&size| fits(size)).max(1) as f32
}
