//! Children on top of one another.

use super::{Children, Extent, LayoutManager};
use crate::toolkit::Rect;

/// Every child is given the whole area, and the last is on top.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OverlayLayout;

impl<Action> LayoutManager<Action> for OverlayLayout {
    fn preferred(&self, children: &Children<Action>, width: f32) -> Extent {
        Extent::largest(&children.extents(width))
    }

    fn places(&self, children: &Children<Action>, area: Rect) -> Vec<Rect> {
        vec![area; children.list.len()]
    }
}
