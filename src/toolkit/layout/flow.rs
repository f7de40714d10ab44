//! Rows that wrap, as words do.

use super::{Align, Children, Extent, LayoutManager};
use crate::toolkit::Rect;

/// Each child has its preferred size. The container's alignment places each row across.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FlowLayout;

struct FlowRow {
    members: Vec<Extent>,
    extent: Extent,
}

impl LayoutManager for FlowLayout {
    fn preferred(&self, children: &Children, width: f32) -> Extent {
        extent_of(&rows(children, width), children)
    }

    fn places(&self, children: &Children, area: Rect) -> Vec<Rect> {
        let rows = rows(children, area.width);
        let mut places = Vec::new();
        let mut y = area.y + Align::Centre.offset(area.height - extent_of(&rows, children).height);
        for row in rows {
            let mut x = area.x + children.align.offset(area.width - row.extent.width);
            for member in row.members {
                let top = y + Align::Centre.offset(row.extent.height - member.height);
                places.push(Rect::new(x, top, member.width, member.height));
                x += member.width + children.gap;
            }
            y += row.extent.height + children.gap;
        }
        places
    }
}

fn rows(children: &Children, width: f32) -> Vec<FlowRow> {
    let mut rows: Vec<FlowRow> = Vec::new();
    for extent in children.extents(width) {
        match rows.last_mut() {
            Some(row) if row.extent.width + children.gap + extent.width <= width => {
                row.members.push(extent);
                row.extent.width += children.gap + extent.width;
                row.extent.height = row.extent.height.max(extent.height);
            }
            _ => rows.push(FlowRow {
                members: vec![extent],
                extent,
            }),
        }
    }
    rows
}

fn extent_of(rows: &[FlowRow], children: &Children) -> Extent {
    let mut all = Extent::new(0.0, children.gaps(rows.len()));
    for row in rows {
        all.width = all.width.max(row.extent.width);
        all.height += row.extent.height;
    }
    all
}
