//! What a scene is made of. Shapes are plain values, so two scenes can be compared.

use std::rc::Rc;

use kurbo::PathEl;

use super::font::Glyph;
use super::{Bitmap, Ink, Path, PixelRect, Point, Rect, Size};

/// Outlines are kept in whole sixteenths of a pixel, so that they can be hashed.
pub(super) const SUBPIXELS: f32 = 16.0;

/// Sixteenths of a pixel right of and below a shape's top left.
pub(super) type Offset = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Move(Offset),
    Line(Offset),
    Bend(Offset, Offset),
    Curve(Offset, Offset, Offset),
    Close,
}

/// A form with no place, so that equal forms in different places share one stencil.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outline {
    /// Every pixel of the bounds.
    Block,
    Path {
        steps: Rc<[Step]>,
        stroke_width: Option<i32>,
    },
    Glyph(Glyph),
    /// Every pixel of the bounds, in the bitmap's own colours.
    Bitmap(Bitmap),
}

/// How an outline is turned over within its bounds. All four ways share one stencil.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mirror {
    pub swaps_sides: bool,
    pub is_upside_down: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub bounds: PixelRect,
    /// The part of the bounds that is painted. It is less than all where a page has scrolled.
    pub visible: PixelRect,
    pub ink: Ink,
    pub outline: Outline,
    pub mirror: Mirror,
}

impl Shape {
    pub(super) fn new(bounds: PixelRect, ink: Ink, outline: Outline) -> Self {
        Self {
            bounds,
            visible: bounds,
            ink,
            outline,
            mirror: Mirror::default(),
        }
    }

    pub(super) fn of_path(path: &Path, stroke_width: Option<f32>, ink: Ink) -> Self {
        let reach = path.bounds().inset(-stroke_width.unwrap_or(0.0) / 2.0);
        let left = reach.x.floor();
        let top = reach.y.floor();
        let bounds = Rect::from_edges(left, top, reach.right().ceil(), reach.bottom().ceil());

        let offset = |at: kurbo::Point| [fixed(at.x as f32 - left), fixed(at.y as f32 - top)];
        let step = |element: &PathEl| match *element {
            PathEl::MoveTo(to) => Step::Move(offset(to)),
            PathEl::LineTo(to) => Step::Line(offset(to)),
            PathEl::QuadTo(handle, to) => Step::Bend(offset(handle), offset(to)),
            PathEl::CurveTo(a, b, to) => Step::Curve(offset(a), offset(b), offset(to)),
            PathEl::ClosePath => Step::Close,
        };
        let outline = Outline::Path {
            steps: path.elements().iter().map(step).collect(),
            stroke_width: stroke_width.map(fixed),
        };
        Self::new(bounds.pixels(), ink, outline)
    }

    /// Its image on the other side of `centre`, which is a corner of a pixel. The ink stays as it is.
    pub(super) fn mirrored(self, centre: Point, mirror: Mirror) -> Self {
        let mut bounds = self.bounds;
        if mirror.swaps_sides {
            bounds.left = 2 * centre.x as i32 - self.bounds.right;
            bounds.right = 2 * centre.x as i32 - self.bounds.left;
        }
        if mirror.is_upside_down {
            bounds.top = 2 * centre.y as i32 - self.bounds.bottom;
            bounds.bottom = 2 * centre.y as i32 - self.bounds.top;
        }
        Self {
            mirror,
            ..Self::new(bounds, self.ink, self.outline)
        }
    }
}

fn fixed(length: f32) -> i32 {
    (length * SUBPIXELS + 0.5) as i32
}

/// All that the window shows: shapes from back to front, on black.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub size: Size,
    pub shapes: Vec<Shape>,
}
