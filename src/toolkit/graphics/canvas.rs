//! What components are drawn on. It only lists shapes; the painter makes the pixels.

use super::shape::{Mirror, Outline, Shape};
use super::{Bitmap, Colour, Ink, Path, PixelRect, Point, Rect, Scene, Size, Text};
use crate::toolkit::Theme;

/// Line artwork in a square of 100, as SVG path data.
pub(crate) type Icon = &'static str;

/// The width of an icon's lines, as a share of its size.
const ICON_LINE: f32 = 0.11;

#[derive(Clone)]
pub(crate) struct Canvas {
    pub theme: &'static Theme,
    size: Size,
    shapes: Vec<Shape>,
    /// Nothing is drawn outside this.
    clip: PixelRect,
    /// Where each line of text is, so that decoration can keep clear of it.
    pub text_places: Vec<Rect>,
    /// The text that was drawn, for the tests to check.
    #[cfg(test)]
    pub lines: Vec<Line>,
}

#[cfg(test)]
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub string: String,
    pub font: super::Font,
    pub size: f32,
    /// Where its glyphs are in the list of shapes.
    pub glyphs: std::ops::Range<usize>,
    /// Whether some of it is outside the clip.
    pub is_cut: bool,
}

impl Canvas {
    pub(crate) fn new(size: Size, theme: &'static Theme) -> Self {
        Self {
            theme,
            size,
            shapes: Vec::new(),
            clip: size.rect().pixels(),
            text_places: Vec::new(),
            #[cfg(test)]
            lines: Vec::new(),
        }
    }

    pub(crate) fn area(&self) -> Rect {
        self.size.rect()
    }

    pub(crate) fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.area()).pixels();
    }

    /// What `draw` draws is cut off at the edges of `area` too.
    pub(crate) fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area.pixels());
        draw(self);
        self.clip = outer;
    }

    pub(crate) fn fill(&mut self, path: &Path, ink: impl Into<Ink>) {
        self.add(Shape::of_path(path, None, ink.into()));
    }

    /// Fills a path's mirror image about `centre`. That is faster than filling a path that was mirrored.
    pub(crate) fn fill_mirrored(
        &mut self,
        path: &Path,
        centre: Point,
        mirror: Mirror,
        ink: impl Into<Ink>,
    ) {
        self.add(Shape::of_path(path, None, ink.into()).mirrored(centre, mirror));
    }

    /// With round ends and joins, and at least a pixel wide.
    pub(crate) fn stroke(&mut self, path: &Path, width: f32, ink: impl Into<Ink>) {
        self.add(Shape::of_path(path, Some(width.max(1.0)), ink.into()));
    }

    pub(crate) fn block(&mut self, rect: Rect, ink: impl Into<Ink>) {
        self.add(Shape::new(rect.pixels(), ink.into(), Outline::Block));
    }

    /// It fills `rect`, cropped and never stretched.
    pub(crate) fn bitmap(&mut self, bitmap: Bitmap, rect: Rect) {
        let outline = Outline::Bitmap(bitmap);
        self.add(Shape::new(rect.pixels(), Colour::BLACK.into(), outline));
    }

    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32, ink: impl Into<Ink>) {
        self.fill(&Path::rounded(rect.snapped(), radius.max(0.0)), ink);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, ink: impl Into<Ink>) {
        self.fill(&Path::circle(centre, radius), ink);
    }

    /// A face that stands `depth` above its own darker side.
    pub(crate) fn raised(&mut self, rect: Rect, radius: f32, depth: f32, face: Ink, side: Colour) {
        let depth = depth.round().max(1.0);
        let mut top = rect.snapped();
        top.cut_bottom(depth);
        // Only the side's lower end shows, so only that much is drawn.
        let skirt_height = (2.0 * radius + depth).ceil().min(top.height);
        let skirt = rect.snapped().cut_bottom(skirt_height);
        self.rounded(skirt, radius, side);
        self.rounded(top, radius, face);
    }

    /// Draws an icon in the largest square of `place`.
    pub(crate) fn icon(&mut self, icon: Icon, place: Rect, colour: Colour) {
        let square = place.fit(1.0);
        let path = Path::svg(icon).fit(square);
        self.stroke(&path, square.width * ICON_LINE, colour);
    }

    /// Draws one line, with its capitals centred on the height of `place`.
    pub(crate) fn text(&mut self, text: Text, place: Rect, colour: Colour) {
        let glyphs = text.glyphs(place, colour);
        self.text_places
            .push(Rect::new(place.x, place.y, text.width(), place.height));
        #[cfg(test)]
        let (first, is_cut) = (
            self.shapes.len(),
            glyphs
                .iter()
                .any(|glyph| glyph.bounds.intersection(self.clip) != glyph.bounds),
        );
        for glyph in glyphs {
            self.add(glyph);
        }
        #[cfg(test)]
        self.lines.push(Line {
            string: text.string.to_owned(),
            font: text.font,
            size: text.size,
            glyphs: first..self.shapes.len(),
            is_cut,
        });
    }

    pub(crate) fn into_scene(self) -> Scene {
        Scene {
            size: self.size,
            shapes: self.shapes,
        }
    }

    fn add(&mut self, mut shape: Shape) {
        if self.theme.is_high_contrast {
            shape.ink = shape.ink.flat();
        }
        shape.visible = shape.bounds.intersection(self.clip);
        if !shape.visible.is_empty() {
            self.shapes.push(shape);
        }
    }
}
