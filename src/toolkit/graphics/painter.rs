//! Paints scenes straight into the window's buffer, and only where that buffer is out of date.

use super::damage::Damage;
use super::ink::Brush;
use super::shape::{Outline, Shape};
use super::stencil::{LazyStencil, StencilCache};
use super::{Bitmap, Colour, PixelRect, Scene, two_threads};

/// Painting goes band by band, so that layers overwrite each other in the processor's cache.
const BAND_PIXELS: usize = 6144;
/// The bands of a strip of this many rows share one short list of the layers that reach them.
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
        let shapes = self.shown.shapes.iter();
        let shapes: Vec<&Shape> = shapes
            .filter(|shape| shape.visible.overlaps(area))
            .collect();
        let stencils = self.stencils.get_all(&shapes);
        let layers: Vec<Layer> = shapes.into_iter().zip(stencils).map(Layer::new).collect();

        let width = self.shown.size.width as usize;
        let rows = &mut pixels[area.top as usize * width..area.bottom as usize * width];
        let tops = (area.top..).step_by(STRIP_ROWS);
        let strips = rows.chunks_mut(STRIP_ROWS * width).zip(tops);
        two_threads::for_each(strips, area.width() * area.height(), |(pixels, top)| {
            Strip { pixels, width, top }.paint(area, &layers)
        });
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
        let layers: Vec<&Layer> = layers
            .iter()
            .filter(|layer| layer.visible.overlaps(part))
            .collect();
        let band_height = BAND_PIXELS.div_ceil(area.width());
        for top in (part.top..part.bottom).step_by(band_height) {
            let bottom = part.bottom.min(top + band_height as i32);
            let band = PixelRect {
                top,
                bottom,
                ..area
            };
            for y in top..bottom {
                self.span(y, band.left, band.right)
                    .fill(Colour::BLACK.pixel());
            }
            for layer in &layers {
                layer.paint(band, &mut self);
            }
        }
    }

    fn span(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let row_start = (y - self.top) as usize * self.width;
        &mut self.pixels[row_start + left as usize..row_start + right as usize]
    }
}

/// A shape made ready to paint.
struct Layer {
    bounds: PixelRect,
    visible: PixelRect,
    /// A block or a bitmap needs none.
    stencil: Option<LazyStencil>,
    bitmap: Option<Bitmap>,
    brush: Brush,
}

impl Layer {
    fn new((shape, stencil): (&Shape, Option<LazyStencil>)) -> Self {
        let bitmap = match &shape.outline {
            Outline::Bitmap(bitmap) => Some(bitmap.clone()),
            _ => None,
        };
        Self {
            bounds: shape.bounds,
            visible: shape.visible,
            stencil,
            bitmap,
            brush: Brush::new(shape.ink, shape.bounds),
        }
    }

    fn paint(&self, band: PixelRect, strip: &mut Strip) {
        let clip = self.visible.intersection(band);
        if clip.is_empty() {
            return;
        }
        let stencil = self.stencil.as_ref().and_then(|stencil| stencil.get());
        for y in clip.top..clip.bottom {
            if let Some(bitmap) = &self.bitmap {
                bitmap.paint(
                    strip.span(y, clip.left, clip.right),
                    clip.left,
                    y,
                    self.bounds,
                );
                continue;
            }
            let brush = self.brush.on_row(y);
            let Some(stencil) = stencil else {
                brush.paint(strip.span(y, clip.left, clip.right), clip.left, FULL_COVER);
                continue;
            };
            let row = strip.span(y, 0, clip.right);
            for run in stencil.row((y - self.bounds.top) as usize) {
                let left = clip.left.max(self.bounds.left + i32::from(run.start));
                let right = clip.right.min(self.bounds.left + i32::from(run.end));
                if left < right {
                    brush.paint(&mut row[left as usize..right as usize], left, run.cover);
                }
            }
        }
    }
}
