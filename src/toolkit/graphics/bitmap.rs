//! Ready-made pixels, for photos and for text in the system's fonts.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::PixelRect;

/// A copy is cheap, and equals only its original, so scenes are compared without looking at pixels.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    width: usize,
    height: usize,
    /// Red, green, blue and opacity, in rows.
    pixels: Arc<[u8]>,
}

impl Bitmap {
    pub(crate) fn new(width: usize, height: usize, pixels: Vec<u8>) -> Self {
        debug_assert!(width > 0 && height > 0 && pixels.len() == width * height * 4);
        let pixels = pixels.into();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Paints part of a row of `bounds`. The bitmap covers those, cropped and never stretched.
    pub(super) fn paint(&self, pixels: &mut [u32], left: i32, y: i32, bounds: PixelRect) {
        let width = bounds.width() as f32;
        let height = bounds.height() as f32;
        let step = (self.width as f32 / width).min(self.height as f32 / height);
        let own_place = |at: i32, length: f32, own_length: usize| {
            let from_middle = at as f32 + 0.5 - length / 2.0;
            from_middle * step + own_length as f32 / 2.0 - 0.5
        };
        let own_y = own_place(y - bounds.top, height, self.height);
        for (x, pixel) in (left - bounds.left..).zip(pixels) {
            let [red, green, blue, opacity] = self.between(own_place(x, width, self.width), own_y);
            let [_, old_red, old_green, old_blue] = pixel.to_be_bytes();
            let over = |old: u8, new: f32| mix(f32::from(old), new, opacity / 255.0).round() as u8;
            *pixel = u32::from_be_bytes([
                0,
                over(old_red, red),
                over(old_green, green),
                over(old_blue, blue),
            ]);
        }
    }

    /// A mix of the four pixels around a point.
    fn between(&self, x: f32, y: f32) -> [f32; 4] {
        let (x, y) = (x.max(0.0), y.max(0.0));
        let start = |right: usize, down: usize| {
            let column = (x as usize + right).min(self.width - 1);
            let row = (y as usize + down).min(self.height - 1);
            (row * self.width + column) * 4
        };
        let corners = [start(0, 0), start(1, 0), start(0, 1), start(1, 1)];
        std::array::from_fn(|channel| {
            let [top_left, top_right, bottom_left, bottom_right] =
                corners.map(|corner| f32::from(self.pixels[corner + channel]));
            let top = mix(top_left, top_right, x.fract());
            let bottom = mix(bottom_left, bottom_right, x.fract());
            mix(top, bottom, y.fract())
        })
    }
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }
}

impl Eq for Bitmap {}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.pixels.as_ptr().hash(hasher);
    }
}
