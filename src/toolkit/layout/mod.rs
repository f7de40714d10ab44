//! Layout managers, named after AWT's. Each gives the children of one container their places.
//!
//! Layout takes two passes. A container first asks each child how much room it would like at a
//! given width, and then hands out the room that there is.

mod art;
mod border;
mod boxes;
mod flow;
mod grid;
mod overlay;
mod ruler;

pub(crate) use art::ArtLayout;
pub(crate) use border::{BorderLayout, Region};
pub(crate) use boxes::BoxLayout;
pub(crate) use flow::FlowLayout;
pub(crate) use grid::GridLayout;
pub(crate) use overlay::OverlayLayout;
pub(crate) use ruler::{Align, Ems, Extent, Ruler, Spacing};

use super::Rect;

pub(crate) trait LayoutManager {
    /// The room that the children would like, if they may be `width` wide at most.
    fn preferred(&self, children: &Children, width: f32) -> Extent;

    /// A place within `area` for each child, in order.
    fn places(&self, children: &Children, area: Rect) -> Vec<Rect>;
}

/// A component, as a layout manager sees it.
pub(crate) trait Child {
    fn preferred(&self, width: f32, ruler: Ruler) -> Extent;
    fn hints(&self) -> &Hints;
}

/// What a layout manager is told of its container.
pub(crate) struct Children<'a> {
    pub list: Vec<&'a dyn Child>,
    pub ruler: Ruler,
    /// Between one child and the next, in pixels.
    pub gap: f32,
    /// Where the children go if they leave room over.
    pub align: Align,
}

impl Children<'_> {
    /// What each would like, if it may be `width` wide at most.
    fn extents(&self, width: f32) -> Vec<Extent> {
        let measure = |child: &&dyn Child| child.preferred(width, self.ruler);
        self.list.iter().map(measure).collect()
    }

    /// The gaps between `count` things in a row.
    fn gaps(&self, count: usize) -> f32 {
        self.gap * count.saturating_sub(1) as f32
    }
}

/// How a component wishes to be placed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    /// In a [`BoxLayout`], it takes the room that the others leave.
    pub grows: bool,
    pub region: Region,
    /// In an [`ArtLayout`], its place in the artwork's own coordinates.
    pub place: Rect,
    /// It asks for just this much, whatever is in it.
    pub exact: Option<Extent>,
    pub least_width: Ems,
    pub least_height: Ems,
    /// Given more room than these allow, it keeps to the middle.
    pub most_width: Option<Ems>,
    pub aspects: Option<Aspects>,
    /// It keeps to its preferred size, at this place across and down its room.
    pub anchor: Option<(Align, Align)>,
}

/// The range of width over height that suits a component.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aspects {
    pub narrowest: f32,
    pub widest: f32,
}

#[cfg(test)]
mod tests;
