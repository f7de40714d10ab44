//! Artwork, which keeps coordinates of its own.

use super::{Children, Extent, LayoutManager};
use crate::toolkit::{Point, Rect};

/// Scales a drawing to fit, without distortion. Each child has its place in the drawing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ArtLayout {
    drawing: Rect,
    has_whole_units: bool,
}

impl ArtLayout {
    pub(crate) const fn new(drawing: Rect) -> Self {
        Self {
            drawing,
            has_whole_units: false,
        }
    }

    /// One unit is a whole number of pixels, so that cells of one unit are all alike.
    pub(crate) const fn in_cells(drawing: Rect) -> Self {
        Self {
            drawing,
            has_whole_units: true,
        }
    }
}

impl LayoutManager for ArtLayout {
    /// Artwork makes do with what there is.
    fn preferred(&self, _: &Children, _: f32) -> Extent {
        Extent::default()
    }

    fn places(&self, children: &Children, area: Rect) -> Vec<Rect> {
        let drawing = self.drawing;
        let mut scale = (area.width / drawing.width).min(area.height / drawing.height);
        if self.has_whole_units {
            scale = scale.floor();
        }
        let fitted = Rect::around(area.centre(), drawing.width * scale, drawing.height * scale);
        let mut origin = Point::new(fitted.x - drawing.x * scale, fitted.y - drawing.y * scale);
        if self.has_whole_units {
            origin = Point::new(origin.x.round(), origin.y.round());
        }
        let mut places = Vec::new();
        for child in &children.list {
            let place = child.hints().place;
            let x = origin.x + place.x * scale;
            let y = origin.y + place.y * scale;
            places.push(Rect::new(x, y, place.width * scale, place.height * scale));
        }
        places
    }
}
