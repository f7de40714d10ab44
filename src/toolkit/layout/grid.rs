//! Equal cells in rows and columns.

use super::{Align, Children, Extent, LayoutManager};
use crate::toolkit::Rect;

/// As in AWT, all cells have the same whole number of pixels, and the rest goes to the margins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridLayout {
    rows: usize,
    columns: usize,
}

impl GridLayout {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self {
            rows: rows.max(1),
            columns: columns.max(1),
        }
    }

    /// With as many rows as `count` cells need.
    pub(crate) fn holding(count: usize, columns: usize) -> Self {
        Self::new(count.div_ceil(columns.max(1)), columns)
    }

    /// The cells in reading order, `gap` apart.
    pub(crate) fn cells(self, area: Rect, gap: f32) -> Vec<Rect> {
        let area = area.snapped();
        let gap = gap.round();
        let width = cell_length(area.width, self.columns, gap);
        let height = cell_length(area.height, self.rows, gap);
        let left = area.x + Align::Centre.offset(area.width - span(width, self.columns, gap));
        let top = area.y + Align::Centre.offset(area.height - span(height, self.rows, gap));

        let mut cells = Vec::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                let x = left + column as f32 * (width + gap);
                let y = top + row as f32 * (height + gap);
                cells.push(Rect::new(x, y, width, height));
            }
        }
        cells
    }
}

impl LayoutManager for GridLayout {
    fn preferred(&self, children: &Children, width: f32) -> Extent {
        let gap = children.gap;
        let cell = Extent::largest(&children.extents(cell_length(width, self.columns, gap)));
        Extent::new(
            span(cell.width, self.columns, gap),
            span(cell.height, self.rows, gap),
        )
    }

    /// A last row that is not full is aligned as the container says.
    fn places(&self, children: &Children, area: Rect) -> Vec<Rect> {
        let mut cells = self.cells(area, children.gap);
        let count = children.list.len();
        let in_last_row = count % self.columns;
        let missing = (self.columns - in_last_row) as f32;
        let shift = children
            .align
            .offset(missing * (cells[0].width + children.gap));
        cells.truncate(count);
        for cell in cells.iter_mut().skip(count - in_last_row) {
            cell.x += shift;
        }
        cells
    }
}

fn cell_length(room: f32, count: usize, gap: f32) -> f32 {
    let gaps = gap * (count - 1) as f32;
    ((room - gaps) / count as f32).floor().max(0.0)
}

fn span(cell: f32, count: usize, gap: f32) -> f32 {
    cell * count as f32 + gap * (count - 1) as f32
}
