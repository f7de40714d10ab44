//! What fills a shape, and how it lands on a row of pixels.

use super::geometry::PixelRect;
use super::{Colour, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Solid(Colour),
    /// From the shape's top to its bottom. Each row is one colour, so it is as fast as `Solid`.
    Vertical(Colour, Colour),
    /// A soft spot of `inner` that has become `outer` at `radius`. Worked out pixel by pixel.
    Spot {
        centre: Point,
        radius: f32,
        inner: Colour,
        outer: Colour,
    },
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}

const SHADES: usize = 256;

/// An ink made ready for one shape.
pub enum Brush {
    Solid(Colour),
    Vertical {
        top: Colour,
        bottom: Colour,
        bounds: PixelRect,
    },
    /// `shades` is indexed by the square of the distance, times `scale`, which saves a root per pixel.
    Spot {
        centre: Point,
        scale: f32,
        shades: Box<[Colour; SHADES]>,
    },
}

impl Brush {
    pub fn new(ink: Ink, bounds: PixelRect) -> Self {
        match ink {
            Ink::Solid(colour) => Self::Solid(colour),
            Ink::Vertical(top, bottom) => Self::Vertical { top, bottom, bounds },
            Ink::Spot { centre, radius, inner, outer } => {
                let last = (SHADES - 1) as f32;
                let shade = |index: usize| outer.mix(inner, (1.0 - index as f32 / last).powi(2));
                Self::Spot {
                    centre,
                    scale: last / (radius * radius),
                    shades: Box::new(std::array::from_fn(shade)),
                }
            }
        }
    }

    /// Paints a run of pixels that begins at (`x`, `y`) and that the shape covers by `cover` / 255.
    pub fn paint(&self, pixels: &mut [u32], x: i32, y: i32, cover: u8) {
        match self {
            Self::Solid(colour) => paint_plain(pixels, *colour, cover),
            Self::Vertical { top, bottom, bounds } => {
                paint_plain(
                    pixels,
                    top.mix(*bottom, (y - bounds.top) as f32 / bounds.height() as f32),
                    cover,
                );
            }
            Self::Spot { centre, scale, shades } => {
                let down = (y as f32 - centre.y).powi(2);
                for (pixel, x) in pixels.iter_mut().zip(x..) {
                    let index = (((x as f32 - centre.x).powi(2) + down) * scale) as u8;
                    let shade = shades[usize::from(index)];
                    *pixel = match shade.alpha & cover {
                        u8::MAX => shade.pixel(),
                        _ => blend(*pixel, shade.pixel(), weight(shade, cover)),
                    };
                }
            }
        }
    }
}

fn paint_plain(pixels: &mut [u32], colour: Colour, cover: u8) {
    match (colour.pixel(), weight(colour, cover)) {
        (over, 256) => pixels.fill(over),
        (over, weight) => pixels.iter_mut().for_each(|pixel| *pixel = blend(*pixel, over, weight)),
    }
}

/// From 0 to 256, so that blending divides by a shift.
fn weight(colour: Colour, cover: u8) -> u32 {
    let opacity = u32::from(colour.alpha) * u32::from(cover) / 255;
    opacity + (opacity >> 7)
}

/// Red and blue are far enough apart to share one multiplication.
fn blend(under: u32, over: u32, weight: u32) -> u32 {
    let mix = |mask: u32| (((under & mask) * (256 - weight) + (over & mask) * weight) >> 8) & mask;
    mix(0xFF00FF) | mix(0x00FF00)
}
