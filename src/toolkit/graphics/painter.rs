//! Paints pictures straight into the window's buffer, and only where that buffer is out of date.

use super::damage::Damage;
use super::geometry::PixelRect;
use super::ink::Brush;
use super::shape::Outline;
use super::stencil::StencilCache;
use crate::toolkit::{Scene, theme};

/// Painting goes band by band, so that layers overwrite each other in the processor's cache.
const BAND_PIXELS: usize = 6144;

#[derive(Default)]
pub(crate) struct Painter {
    shown: Scene,
    /// What the last picture changed: a buffer of age 2 has not seen it.
    last_change: Damage,
    stencils: StencilCache,
}

impl Painter {
    /// Brings `pixels` up to `picture`, and returns what it repainted.
    ///
    /// `age` is how many pictures ago this buffer was painted, or 0 if it holds anything else.
    pub(crate) fn paint(&mut self, picture: Scene, pixels: &mut [u32], age: u8) -> Damage {
        let change = Damage::between(&self.shown, &picture);
        let stale = match age {
            1 => change.clone(),
            2 if picture.size == self.shown.size => change.clone().and(&self.last_change),
            _ => Damage::all_of(&picture),
        };
        (self.shown, self.last_change) = (picture, change);
        for &area in stale.rects() {
            self.paint_area(area, pixels);
        }
        self.stencils.trim(&self.shown.shapes);
        stale
    }

    pub(crate) fn has_painted(&self, picture: &Scene) -> bool {
        self.shown == *picture
    }

    fn paint_area(&mut self, area: PixelRect, pixels: &mut [u32]) {
        let stride = self.shown.size.width as usize;
        let span = |y: i32, left: i32, right: i32| {
            y as usize * stride + left as usize..y as usize * stride + right as usize
        };
        let layers: Vec<_> = (self.shown.shapes.iter())
            .filter(|shape| shape.bounds.overlaps(area))
            .map(|shape| {
                let stencil = (shape.outline != Outline::Block).then(|| self.stencils.get(shape));
                (shape.bounds, stencil, Brush::new(shape.ink, shape.bounds))
            })
            .collect();

        let band_height = BAND_PIXELS.div_ceil(area.width());
        for top in (area.top..area.bottom).step_by(band_height) {
            let band = PixelRect {
                top,
                bottom: area.bottom.min(top + band_height as i32),
                ..area
            };
            for y in band.top..band.bottom {
                pixels[span(y, band.left, band.right)].fill(theme::GROUND.pixel());
            }
            for (bounds, stencil, brush) in
                layers.iter().filter(|(bounds, ..)| bounds.overlaps(band))
            {
                let clip = bounds.intersection(band);
                for y in clip.top..clip.bottom {
                    let brush = brush.on_row(y);
                    let Some(stencil) = stencil else {
                        brush.paint(
                            &mut pixels[span(y, clip.left, clip.right)],
                            clip.left,
                            u8::MAX,
                        );
                        continue;
                    };
                    for run in stencil.row((y - bounds.top) as usize) {
                        let left = clip.left.max(bounds.left + i32::from(run.start));
                        let right = clip.right.min(bounds.left + i32::from(run.end));
                        if left < right {
                            brush.paint(&mut pixels[span(y, left, right)], left, run.cover);
                        }
                    }
                }
            }
        }
    }
}
