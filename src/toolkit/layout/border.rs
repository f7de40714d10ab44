//! Strips along the edges, and a centre that takes the rest.

use super::{Children, Extent, LayoutManager};
use crate::toolkit::Rect;
use crate::toolkit::sort_by_key;

/// North and south go right across. East and west fill the height between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BorderLayout;

/// In the order in which they take their room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Region {
    North,
    South,
    East,
    West,
    #[default]
    Centre,
}

impl LayoutManager for BorderLayout {
    fn preferred(&self, children: &Children, width: f32) -> Extent {
        let mut ends = Extent::default();
        let mut middle = Extent::default();
        for index in order(children) {
            let child = &children.list[index];
            let extent = child.preferred(width - middle.width, children.ruler);
            let gap = match child.hints().region {
                Region::Centre => 0.0,
                _ => children.gap,
            };
            if matches!(child.hints().region, Region::North | Region::South) {
                ends.width = ends.width.max(extent.width);
                ends.height += extent.height + gap;
            } else {
                middle.width += extent.width + gap;
                middle.height = middle.height.max(extent.height);
            }
        }
        Extent::new(ends.width.max(middle.width), ends.height + middle.height)
    }

    fn places(&self, children: &Children, mut area: Rect) -> Vec<Rect> {
        let mut places = vec![Rect::default(); children.list.len()];
        for index in order(children) {
            let child = &children.list[index];
            let region = child.hints().region;
            if region == Region::Centre {
                places[index] = area;
                continue;
            }
            let extent = child.preferred(area.width, children.ruler);
            places[index] = cut(&mut area, region, extent);
            cut(&mut area, region, Extent::new(children.gap, children.gap));
        }
        places
    }
}

fn order(children: &Children) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..children.list.len()).collect();
    sort_by_key(&mut indices, |&index| children.list[index].hints().region);
    indices
}

fn cut(area: &mut Rect, region: Region, extent: Extent) -> Rect {
    match region {
        Region::North => area.cut_top(extent.height),
        Region::South => area.cut_bottom(extent.height),
        Region::East => area.cut_right(extent.width),
        Region::West => area.cut_left(extent.width),
        Region::Centre => *area,
    }
}
