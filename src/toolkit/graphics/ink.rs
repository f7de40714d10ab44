//! What fills a shape, and how it lands on a row of pixels.

use super::geometry::PixelRect;
use super::{Colour, Point};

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

    pub(super) fn on_row(&self, y: i32) -> RowBrush<'_> {
        let plain = |colour: Colour| RowBrush::Plain {
            pixel: colour.pixel(),
            alpha: colour.alpha,
        };
        match self {
            Self::Solid(colour) => plain(*colour),
            Self::Vertical {
                top,
                bottom,
                bounds,
            } => plain(top.mix(*bottom, (y - bounds.top) as f32 / bounds.height() as f32)),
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
    pub(super) fn paint(&self, pixels: &mut [u32], x: i32, cover: u8) {
        match *self {
            Self::Spot(spot, y) => spot.paint(pixels, x, y, cover),
            Self::Plain { pixel: over, alpha } => match weight(alpha, cover) {
                256 => pixels.fill(over),
                weight => pixels
                    .iter_mut()
                    .for_each(|pixel| *pixel = blend(*pixel, over, weight)),
            },
        }
    }
}

/// Shades go by the square of the distance. That is a column's part plus a row's, so a pixel costs one addition.
pub(super) struct Spot {
    bounds: PixelRect,
    /// In 256ths of a shade.
    columns: Vec<u16>,
    rows: Vec<u16>,
    pixels: [u32; 256],
    alphas: [u8; 256],
    is_opaque: bool,
}

impl Spot {
    fn new(centre: Point, radius: f32, inner: Colour, outer: Colour, bounds: PixelRect) -> Self {
        let squares = |from: i32, to: i32, middle: f32| {
            (from..to)
                .map(|at| (((at as f32 - middle) / radius).powi(2) * 65_535.0) as u16)
                .collect()
        };
        let shades: [Colour; 256] =
            std::array::from_fn(|index| outer.mix(inner, (1.0 - index as f32 / 255.0).powi(2)));
        Self {
            bounds,
            columns: squares(bounds.left, bounds.right, centre.x),
            rows: squares(bounds.top, bounds.bottom, centre.y),
            pixels: shades.map(Colour::pixel),
            alphas: shades.map(|shade| shade.alpha),
            is_opaque: inner.alpha & outer.alpha == u8::MAX,
        }
    }

    fn paint(&self, pixels: &mut [u32], x: i32, y: i32, cover: u8) {
        let row = self.rows[(y - self.bounds.top) as usize];
        let shades = self.columns[(x - self.bounds.left) as usize..]
            .iter()
            .map(|column| usize::from(column.saturating_add(row) >> 8));
        if self.is_opaque && cover == u8::MAX {
            pixels
                .iter_mut()
                .zip(shades)
                .for_each(|(pixel, shade)| *pixel = self.pixels[shade]);
        } else {
            for (pixel, shade) in pixels.iter_mut().zip(shades) {
                *pixel = blend(
                    *pixel,
                    self.pixels[shade],
                    weight(self.alphas[shade], cover),
                );
            }
        }
    }
}

/// From 0 to 256, so that blending divides by a shift.
fn weight(alpha: u8, cover: u8) -> u32 {
    let opacity = u32::from(alpha) * u32::from(cover) / 255;
    opacity + (opacity >> 7)
}

/// Red and blue are far enough apart to share one multiplication.
fn blend(under: u32, over: u32, weight: u32) -> u32 {
    let mix = |mask: u32| (((under & mask) * (256 - weight) + (over & mask) * weight) >> 8) & mask;
    mix(0xFF00FF) | mix(0x00FF00)
}
