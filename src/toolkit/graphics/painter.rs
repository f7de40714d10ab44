//! Paints scenes straight into the window's buffer, and only where that buffer is out of date.

use std::rc::Rc;

use super::damage::Damage;
use super::ink::Brush;
use super::shape::{Outline, Shape};
use super::stencil::{Stencil, StencilCache};
use super::{Bitmap, Colour, PixelRect, Scene};

/// Painting goes band by band, so that layers overwrite each other in the processor's cache.
const BAND_PIXELS: usize = 6144;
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
                layers.push(Layer::new(shape, &mut self.stencils));
            }
        }
        let mut buffer = Buffer {
            pixels,
            width: self.shown.size.width as usize,
        };
        let band_height = BAND_PIXELS.div_ceil(area.width());
        for top in (area.top..area.bottom).step_by(band_height) {
            let bottom = area.bottom.min(top + band_height as i32);
            let band = PixelRect {
                top,
                bottom,
                ..area
            };
            for y in top..bottom {
                buffer
                    .span(y, band.left, band.right)
                    .fill(Colour::BLACK.pixel());
            }
            for layer in &layers {
                layer.paint(band, &mut buffer);
            }
        }
    }
}

struct Buffer<'a> {
    pixels: &'a mut [u32],
    width: usize,
}

impl Buffer<'_> {
    fn span(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let row_start = y as usize * self.width;
        &mut self.pixels[row_start + left as usize..row_start + right as usize]
    }
}

/// A shape made ready to paint.
struct Layer {
    bounds: PixelRect,
    visible: PixelRect,
    /// A block or a bitmap needs none.
    stencil: Option<Rc<Stencil>>,
    bitmap: Option<Bitmap>,
    brush: Brush,
}

impl Layer {
    fn new(shape: &Shape, stencils: &mut StencilCache) -> Self {
        let (stencil, bitmap) = match &shape.outline {
            Outline::Block => (None, None),
            Outline::Bitmap(bitmap) => (None, Some(bitmap.clone())),
            Outline::Path { .. } | Outline::Glyph(_) => (Some(stencils.get(shape)), None),
        };
        Self {
            bounds: shape.bounds,
            visible: shape.visible,
            stencil,
            bitmap,
            brush: Brush::new(shape.ink, shape.bounds),
        }
    }

    fn paint(&self, band: PixelRect, buffer: &mut Buffer) {
        let clip = self.visible.intersection(band);
        if clip.is_empty() {
            return;
        }
        for y in clip.top..clip.bottom {
            if let Some(bitmap) = &self.bitmap {
                bitmap.paint(
                    buffer.span(y, clip.left, clip.right),
                    clip.left,
                    y,
                    self.bounds,
                );
                continue;
            }
            let brush = self.brush.on_row(y);
            let Some(stencil) = &self.stencil else {
                brush.paint(buffer.span(y, clip.left, clip.right), clip.left, FULL_COVER);
                continue;
            };
            for run in stencil.row((y - self.bounds.top) as usize) {
                let left = clip.left.max(self.bounds.left + i32::from(run.start));
                let right = clip.right.min(self.bounds.left + i32::from(run.end));
                if left < right {
                    brush.paint(buffer.span(y, left, right), left, run.cover);
                }
            }
        }
    }
}
