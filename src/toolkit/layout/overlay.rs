//! Children on top of one another.

use super::{Children, Extent, LayoutManager};
use crate::toolkit::Rect;

/// Every child is given the whole area, and the last is on top.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OverlayLayout;

impl LayoutManager for OverlayLayout {
    fn preferred(&self, children: &Children, width: f32) -> Extent {
        Extent::largest(&children.extents(width))
    }

    fn places(&self, children: &Children, area: Rect) -> Vec<Rect> {
        vec![area; children.list.len()]
    }
}
