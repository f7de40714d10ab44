//! What a picture is made of. Shapes are plain values, so two pictures can be compared.

use std::rc::Rc;

use super::font::Glyph;
use super::geometry::PixelRect;
use super::path::Step;
use super::{Ink, Path, Size};

/// Outlines are kept in whole sixteenths of a pixel, so that they can be hashed.
pub(super) const SUBPIXELS: f32 = 16.0;

/// A form, measured from its shape's top left: equal forms in different places share one stencil.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outline {
    /// Every pixel of the bounds.
    Block,
    Path {
        steps: Rc<[Step<[i32; 2]>]>,
        stroke_width: Option<i32>,
    },
    Glyph(Glyph),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    /// No pixel outside is touched.
    pub bounds: PixelRect,
    pub ink: Ink,
    pub outline: Outline,
}

impl Shape {
    pub(crate) fn of_path(path: &Path, stroke_width: Option<f32>, ink: Ink) -> Self {
        let reach = path.bounds().inset(-stroke_width.unwrap_or(0.0) / 2.0);
        let (left, top) = (reach.x.floor(), reach.y.floor());
        let bounds =
            super::Rect::from_edges(left, top, reach.right().ceil(), reach.bottom().ceil())
                .pixels();
        let fixed = |length: f32| (length * SUBPIXELS + 0.5) as i32;
        let steps = path
            .steps()
            .iter()
            .map(|step| step.map(|at| [fixed(at.x - left), fixed(at.y - top)]));
        let outline = Outline::Path {
            steps: steps.collect(),
            stroke_width: stroke_width.map(fixed),
        };
        Self {
            bounds,
            ink,
            outline,
        }
    }

    pub(crate) fn moved(&self, right: i32, down: i32) -> Self {
        let mut shape = Self {
            bounds: self.bounds.moved(right, down),
            ..self.clone()
        };
        if let Ink::Spot { centre, .. } = &mut shape.ink {
            *centre = centre.moved(right as f32, down as f32);
        }
        shape
    }
}

/// All that the window shows: shapes from back to front, on black.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub size: Size,
    pub shapes: Vec<Shape>,
}
