//! Ready-made pixels, for photos and for text in the system's fonts.

use crate::toolkit::codecs::{Pixels, codecs};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::PixelRect;
use super::ink::{FULL_WEIGHT, blend, weight};

/// A copy is cheap, and equals only its original, so scenes are compared without looking at pixels.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    width: usize,
    height: usize,
    /// `0xAARRGGBB`, in rows.
    pixels: Arc<[u32]>,
}

impl Bitmap {
    /// `pixels` has the red, green, blue and opacity of each.
    pub(crate) fn new(width: usize, height: usize, pixels: Vec<u8>) -> Self {
        debug_assert!(width > 0 && height > 0 && pixels.len() == width * height * 4);
        let packed = |&[red, green, blue, opacity]: &[u8; 4]| {
            u32::from_be_bytes([opacity, red, green, blue])
        };
        let pixels = pixels.as_chunks().0.iter().map(packed).collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Its width over its height.
    pub(crate) fn aspect(&self) -> f32 {
        self.width as f32 / self.height as f32
    }

    /// What is transparent becomes white. `None` if a side is too long for the format.
    pub(crate) fn to_jpeg(&self) -> Option<Vec<u8>> {
        const WHITE: u32 = 0xFF_FFFF;

        let on_white = |&pixel: &u32| {
            let opacity = weight((pixel >> 24) as u8, u8::MAX);
            let [_, red, green, blue] = blend(WHITE, pixel, opacity).to_be_bytes();
            [red, green, blue, u8::MAX]
        };
        (codecs().encode_jpeg)(&Pixels {
            width: self.width.try_into().ok()?,
            height: self.height.try_into().ok()?,
            bytes: self.pixels.iter().flat_map(on_white).collect(),
        })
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
        let last_row = self.height - 1;
        let own_y = fixed(own_place(y - bounds.top, height, self.height));
        let row = |index: usize| &self.pixels[index.min(last_row) * self.width..][..self.width];
        let rows = row(whole(own_y)).iter().zip(row(whole(own_y) + 1));
        let line: Vec<u32> = rows
            .map(|(&upper, &lower)| mix(upper, lower, fraction(own_y)))
            .collect();

        let last_column = self.width - 1;
        let first_x = fixed(own_place(0, width, self.width));
        let step = fixed(step);
        let mut own_x = first_x + step * i64::from(left - bounds.left);
        for pixel in pixels {
            let first = line[whole(own_x).min(last_column)];
            let second = line[(whole(own_x) + 1).min(last_column)];
            let own = mix(first, second, fraction(own_x));
            *pixel = match (own >> 24) as u8 {
                u8::MAX => own & 0xFF_FFFF,
                opacity => blend(*pixel, own, weight(opacity, u8::MAX)),
            };
            own_x += step;
        }
    }
}

/// Places in a bitmap are counted in 65,536ths of a pixel, since floats are slow to take apart.
fn fixed(place: f32) -> i64 {
    (place * 65_536.0).round() as i64
}

fn whole(place: i64) -> usize {
    (place.max(0) >> 16) as usize
}

/// The weight of the next pixel.
fn fraction(place: i64) -> u32 {
    (place.max(0) >> 8) as u32 % FULL_WEIGHT
}

/// As `blend`, but it keeps the opacity too.
fn mix(from: u32, to: u32, weight: u32) -> u32 {
    const EVERY_OTHER: u32 = 0x00FF_00FF;
    let sum = |shift: u32| {
        (from >> shift & EVERY_OTHER) * (FULL_WEIGHT - weight)
            + (to >> shift & EVERY_OTHER) * weight
    };
    (sum(0) >> 8 & EVERY_OTHER) | (sum(8) & !EVERY_OTHER)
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
