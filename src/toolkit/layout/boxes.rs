//! One column, or one row.

use super::{Children, Extent, LayoutManager};
use crate::toolkit::Rect;

/// Children keep their preferred length along the line, and are stretched across it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BoxLayout {
    Vertical,
    Horizontal,
}

impl LayoutManager for BoxLayout {
    fn preferred(&self, children: &Children, width: f32) -> Extent {
        let gaps = children.gaps(children.list.len());
        match self {
            Self::Vertical => {
                let extents = children.extents(width);
                let height: f32 = extents.iter().map(|extent| extent.height).sum();
                Extent::new(Extent::largest(&extents).width, height + gaps)
            }
            Self::Horizontal => {
                let mut row = Extent::new(gaps, 0.0);
                for (child, width) in children.list.iter().zip(widths(children, width)) {
                    row.width += width;
                    row.height = row
                        .height
                        .max(child.preferred(width, children.ruler).height);
                }
                row
            }
        }
    }

    fn places(&self, children: &Children, mut area: Rect) -> Vec<Rect> {
        let (mut lengths, room) = match self {
            Self::Vertical => (heights(children, area.width), area.height),
            Self::Horizontal => (widths(children, area.width), area.width),
        };
        let used = lengths.iter().sum::<f32>() + children.gaps(lengths.len());
        let spare = share_out(children, &mut lengths, room - used);

        let mut cut = |length: f32| match self {
            Self::Vertical => area.cut_top(length),
            Self::Horizontal => area.cut_left(length),
        };
        cut(children.align.offset(spare));
        let mut places = Vec::new();
        for length in lengths {
            places.push(cut(length));
            cut(children.gap);
        }
        places
    }
}

fn heights(children: &Children, width: f32) -> Vec<f32> {
    let extents = children.extents(width);
    extents.iter().map(|extent| extent.height).collect()
}

/// The preferred widths, narrowed until they fit. Children that grow are the first to give way.
fn widths(children: &Children, width: f32) -> Vec<f32> {
    let room = (width - children.gaps(children.list.len())).max(0.0);
    let extents = children.extents(room);
    let mut widths: Vec<f32> = extents.iter().map(|extent| extent.width).collect();
    let wanted: f32 = widths.iter().sum();
    if wanted <= room {
        return widths;
    }

    let grows = |index: &usize| children.list[*index].hints().grows;
    let growing: Vec<usize> = (0..widths.len()).filter(grows).collect();
    let wanted_by_growing: f32 = growing.iter().map(|&index| widths[index]).sum();
    let left_for_growing = room - (wanted - wanted_by_growing);
    if left_for_growing > 0.0 {
        for index in growing {
            widths[index] = (widths[index] * left_for_growing / wanted_by_growing).floor();
        }
    } else {
        for width in &mut widths {
            *width = (*width * room / wanted).floor();
        }
    }
    widths
}

/// Gives the spare room to the children that grow, and returns what is still spare.
fn share_out(children: &Children, lengths: &mut [f32], spare: f32) -> f32 {
    let growing = children
        .list
        .iter()
        .filter(|child| child.hints().grows)
        .count();
    if growing == 0 {
        return spare;
    }
    let share = (spare / growing as f32).floor();
    for (child, length) in children.list.iter().zip(lengths) {
        if child.hints().grows {
            *length += share;
        }
    }
    0.0
}
