//! Paints scenes straight into the window's buffer, and only where that buffer is out of date.

use std::rc::Rc;

use super::damage::Damage;
use super::ink::Brush;
use super::shape::{Outline, Shape};
use super::stencil::{Run, Stencil, StencilCache};
use super::{Colour, PixelRect, Scene};

/// Painting goes strip by strip, so that layers overwrite each other in the processor's cache.
const STRIP_ROWS: usize = 32;
const FULL_COVER: u8 = u8::MAX;

#[derive(Default)]
pub(crate) struct Painter {
    shown: Scene,
    /// What the last scene changed: a buffer of age 2 has not seen it.
    last_change: Damage,
    stencils: StencilCache,
}

impl Painter {
    /// Brings `pixels` up to `scene`, and returns what it repainted.
    ///
    /// `age` is how many scenes ago this buffer was painted, or 0 if it holds anything else.
    pub(crate) fn paint(&mut self, scene: Scene, pixels: &mut [u32], age: u8) -> Damage {
        let change = Damage::between(&self.shown, &scene);
        let stale = match age {
            1 => change.clone(),
            2 if scene.size == self.shown.size => change.clone().and(&self.last_change),
            _ => Damage::all_of(&scene),
        };
        self.shown = scene;
        self.last_change = change;
        for &area in stale.rects() {
            self.paint_area(area, pixels);
        }
        self.stencils.trim(&self.shown.shapes);
        stale
    }

    pub(crate) fn has_painted(&self, scene: &Scene) -> bool {
        self.shown == *scene
    }

    fn paint_area(&mut self, area: PixelRect, pixels: &mut [u32]) {
        let mut layers = Vec::new();
        for shape in &self.shown.shapes {
            if shape.visible.overlaps(area) {
                layers.push(Layer {
                    shape,
                    stencil: self.stencils.get(shape),
                    brush: Brush::new(shape.ink, shape.bounds),
                });
            }
        }

        let width = self.shown.size.width as usize;
        let rows = &mut pixels[area.top as usize * width..area.bottom as usize * width];
        let tops = (area.top..).step_by(STRIP_ROWS);
        for (pixels, top) in rows.chunks_mut(STRIP_ROWS * width).zip(tops) {
            Strip { pixels, width, top }.paint(area, &layers);
        }
    }
}

/// Some whole rows of the window's buffer.
struct Strip<'a> {
    pixels: &'a mut [u32],
    width: usize,
    top: i32,
}

impl Strip<'_> {
    fn paint(mut self, area: PixelRect, layers: &[Layer]) {
        let part = PixelRect {
            top: self.top,
            bottom: area.bottom.min(self.top + STRIP_ROWS as i32),
            ..area
        };
        let topmost_cover = layers.iter().rposition(|layer| layer.hides(part));
        if topmost_cover.is_none() {
            for y in part.top..part.bottom {
                self.span(y, part.left, part.right)
                    .fill(Colour::BLACK.pixel());
            }
        }
        for layer in &layers[topmost_cover.unwrap_or(0)..] {
            layer.paint(part, &mut self);
        }
    }

    fn span(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let row_start = (y - self.top) as usize * self.width;
        &mut self.pixels[row_start + left as usize..row_start + right as usize]
    }
}

/// A shape made ready to paint.
struct Layer<'a> {
    shape: &'a Shape,
    /// A block or a bitmap needs none.
    stencil: Option<Rc<Stencil>>,
    brush: Brush,
}

impl Layer<'_> {
    /// Whether nothing below it shows anywhere in `part`.
    fn hides(&self, part: PixelRect) -> bool {
        if self.shape.visible.intersection(part) != part || !self.shape.ink.is_opaque() {
            return false;
        }
        let Some(stencil) = &self.stencil else {
            return self.shape.outline == Outline::Block;
        };
        let spans_part = |run: &Run| {
            let (left, right) = self.ends_of(run);
            run.cover == FULL_COVER && left <= part.left && right >= part.right
        };
        (part.top..part.bottom).all(|y| stencil.row(self.stencil_row(y)).iter().any(spans_part))
    }

    fn paint(&self, part: PixelRect, strip: &mut Strip) {
        let clip = self.shape.visible.intersection(part);
        if clip.is_empty() {
            return;
        }
        let stencil = &self.stencil;
        for y in clip.top..clip.bottom {
            if let Outline::Bitmap(bitmap) = &self.shape.outline {
                let row = strip.span(y, clip.left, clip.right);
                bitmap.paint(row, clip.left, y, self.shape.bounds);
                continue;
            }
            let brush = self.brush.on_row(y);
            let Some(stencil) = stencil else {
                brush.paint(strip.span(y, clip.left, clip.right), clip.left, FULL_COVER);
                continue;
            };
            let row = strip.span(y, 0, clip.right);
            for run in stencil.row(self.stencil_row(y)) {
                let (left, right) = self.ends_of(run);
                let left = left.max(clip.left);
                let right = right.min(clip.right);
                if left < right {
                    brush.paint(&mut row[left as usize..right as usize], left, run.cover);
                }
            }
        }
    }

    fn stencil_row(&self, y: i32) -> usize {
        match self.shape.mirror.is_upside_down {
            true => (self.shape.bounds.bottom - 1 - y) as usize,
            false => (y - self.shape.bounds.top) as usize,
        }
    }

    /// Its left and right end in the window.
    fn ends_of(&self, run: &Run) -> (i32, i32) {
        let (start, end) = (i32::from(run.start), i32::from(run.end));
        let PixelRect { left, right, .. } = self.shape.bounds;
        match self.shape.mirror.swaps_sides {
            true => (right - end, right - start),
            false => (left + start, left + end),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::{Canvas, Mirror, Path, Point, Size, Theme};

    const SIDE: usize = 200;

    fn painted(mirror: Mirror) -> Vec<u32> {
        let centre = Point::new(100.0, 100.0);
        let lopsided = Path::svg("M10.3 5 90 20.6 C80 90 40 70 20 88.2 Z").placed(centre, 1.0, 1.0);
        let mut canvas = Canvas::new(Size::new(200, 200), &Theme::NORMAL);
        canvas.fill_mirrored(&lopsided, centre, mirror, Colour::WHITE);
        let mut pixels = vec![0; SIDE * SIDE];
        Painter::default().paint(canvas.into_scene(), &mut pixels, 0);
        pixels
    }

    #[test]
    fn what_is_below_a_faint_shape_or_its_hole_still_shows() {
        let middle_pixel = |over: &Path, ink: Colour| {
            let mut canvas = Canvas::new(Size::new(200, 200), &Theme::NORMAL);
            canvas.block(canvas.area(), Colour::WHITE);
            canvas.fill(over, ink);
            let mut pixels = vec![0; SIDE * SIDE];
            Painter::default().paint(canvas.into_scene(), &mut pixels, 0);
            pixels[SIDE * SIDE / 2 + SIDE / 2]
        };
        let centre = Point::new(100.0, 100.0);
        let disc = Path::circle(centre, 300.0);
        assert_eq!(middle_pixel(&disc, Colour::BLACK), 0x000000);
        assert_eq!(middle_pixel(&disc, Colour::BLACK.faded(0.5)), 0x808080);
        let ring = disc.with_hole(&Path::circle(centre, 2.0));
        assert_eq!(middle_pixel(&ring, Colour::BLACK), 0xFFFFFF);
    }

    #[test]
    fn a_mirrored_shape_has_the_same_pixels_on_the_other_side() {
        let mut expected = painted(Mirror::default());
        assert!(expected.contains(&Colour::WHITE.pixel()));

        expected.reverse();
        let mut mirror = Mirror {
            swaps_sides: true,
            is_upside_down: true,
        };
        assert!(painted(mirror) == expected);

        expected.chunks_mut(SIDE).for_each(<[u32]>::reverse);
        mirror.swaps_sides = false;
        assert!(painted(mirror) == expected);
    }
}
