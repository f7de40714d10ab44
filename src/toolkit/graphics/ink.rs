//! What fills a shape, and how it lands on a row of pixels.

use super::{Colour, PixelRect, Point};

/// Weights run from 0 to this, so that blending divides by a shift.
pub(super) const FULL_WEIGHT: u32 = 256;
const SHADES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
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

impl Ink {
    pub(super) fn is_opaque(self) -> bool {
        let colours = match self {
            Self::Solid(colour) => [colour, colour],
            Self::Vertical(top, bottom) => [top, bottom],
            Self::Spot { inner, outer, .. } => [inner, outer],
        };
        colours.iter().all(|colour| colour.alpha == u8::MAX)
    }

    /// One colour that stands for all of it.
    pub(super) fn flat(self) -> Self {
        match self {
            Self::Solid(_) => self,
            Self::Vertical(first, second)
            | Self::Spot {
                inner: first,
                outer: second,
                ..
            } => Self::Solid(first.mix(second, 0.5)),
        }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}

/// An ink made ready for one shape.
pub(super) enum Brush {
    Solid(Colour),
    Vertical {
        top: Colour,
        bottom: Colour,
        bounds: PixelRect,
    },
    Spot(Box<Spot>),
}

impl Brush {
    pub(super) fn new(ink: Ink, bounds: PixelRect) -> Self {
        match ink {
            Ink::Solid(colour) => Self::Solid(colour),
            Ink::Vertical(top, bottom) => Self::Vertical {
                top,
                bottom,
                bounds,
            },
            Ink::Spot {
                centre,
                radius,
                inner,
                outer,
            } => Self::Spot(Box::new(Spot::new(centre, radius, inner, outer, bounds))),
        }
    }

    #[inline]
    pub(super) fn on_row(&self, y: i32) -> RowBrush<'_> {
        match self {
            Self::Solid(colour) => RowBrush::Plain {
                pixel: colour.pixel(),
                alpha: colour.alpha,
            },
            Self::Vertical {
                top,
                bottom,
                bounds,
            } => {
                let weight = (y - bounds.top) as u32 * FULL_WEIGHT / bounds.height() as u32;
                RowBrush::Plain {
                    pixel: blend(top.pixel(), bottom.pixel(), weight),
                    alpha: blend(top.alpha.into(), bottom.alpha.into(), weight) as u8,
                }
            }
            Self::Spot(spot) => RowBrush::Spot(spot, y),
        }
    }
}

/// A row of a curved shape has many short runs, so what they share is worked out once.
pub(super) enum RowBrush<'a> {
    Plain { pixel: u32, alpha: u8 },
    Spot(&'a Spot, i32),
}

impl RowBrush<'_> {
    /// Paints a run of pixels that begins at `x` and that the shape covers by `cover` / 255.
    #[inline(always)]
    pub(super) fn paint(&self, pixels: &mut [u32], x: i32, cover: u8) {
        match *self {
            // Most runs are one pixel of an edge, which is not worth setting up a loop for.
            Self::Plain { pixel: over, alpha } if pixels.len() == 1 => {
                pixels[0] = blend(pixels[0], over, weight(alpha, cover))
            }
            Self::Spot(spot, y) => spot.paint(pixels, x, y, cover),
            Self::Plain { pixel: over, alpha } => paint_plain(pixels, over, weight(alpha, cover)),
        }
    }
}

fn paint_plain(pixels: &mut [u32], over: u32, weight: u32) {
    if weight == FULL_WEIGHT {
        return pixels.fill(over);
    }
    for pixel in pixels {
        *pixel = blend(*pixel, over, weight);
    }
}

/// A pixel's shade goes by the square of its distance from the centre. That square is its column's
/// part plus its row's, and both are worked out beforehand.
pub(super) struct Spot {
    bounds: PixelRect,
    /// Squared distances, where `u16::MAX` is the spot's edge.
    columns: Vec<u16>,
    rows: Vec<u16>,
    pixels: [u32; SHADES],
    alphas: [u8; SHADES],
    is_opaque: bool,
}

impl Spot {
    fn new(centre: Point, radius: f32, inner: Colour, outer: Colour, bounds: PixelRect) -> Self {
        let squared_distance = |at: i32, middle: f32| {
            let share = (at as f32 - middle) / radius;
            (share * share * f32::from(u16::MAX)) as u16
        };
        let shades: [Colour; SHADES] = std::array::from_fn(|index| {
            let nearness = 1.0 - index as f32 / (SHADES - 1) as f32;
            outer.mix(inner, nearness * nearness)
        });
        let columns = (bounds.left..bounds.right).map(|x| squared_distance(x, centre.x));
        let rows = (bounds.top..bounds.bottom).map(|y| squared_distance(y, centre.y));
        Self {
            bounds,
            columns: columns.collect(),
            rows: rows.collect(),
            pixels: shades.map(Colour::pixel),
            alphas: shades.map(|shade| shade.alpha),
            is_opaque: inner.alpha == u8::MAX && outer.alpha == u8::MAX,
        }
    }

    fn paint(&self, pixels: &mut [u32], x: i32, y: i32, cover: u8) {
        let row = self.rows[(y - self.bounds.top) as usize];
        let columns = &self.columns[(x - self.bounds.left) as usize..];
        let shades = columns.iter().map(|&column| shade(column, row));
        let shaded = pixels.iter_mut().zip(shades);
        if self.is_opaque && cover == u8::MAX {
            for (pixel, shade) in shaded {
                *pixel = self.pixels[shade];
            }
        } else {
            for (pixel, shade) in shaded {
                let weight = weight(self.alphas[shade], cover);
                *pixel = blend(*pixel, self.pixels[shade], weight);
            }
        }
    }
}

fn shade(column: u16, row: u16) -> usize {
    usize::from(column.saturating_add(row)) / SHADES
}

pub(super) fn weight(alpha: u8, cover: u8) -> u32 {
    let opacity = u32::from(alpha) * u32::from(cover) / 255;
    // This stretches 0 to 255 over 0 to 256.
    opacity + opacity / 128
}

pub(super) fn blend(under: u32, over: u32, weight: u32) -> u32 {
    // Red and blue lie far enough apart in a pixel to share one multiplication.
    const RED_AND_BLUE: u32 = 0xFF00FF;
    const GREEN: u32 = 0x00FF00;
    let mix = |channels: u32| {
        let sum = (under & channels) * (FULL_WEIGHT - weight) + (over & channels) * weight;
        (sum / FULL_WEIGHT) & channels
    };
    mix(RED_AND_BLUE) | mix(GREEN)
}
