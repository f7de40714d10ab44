//! Equal cells in rows and columns.

use crate::toolkit::Rect;

/// As in AWT, all cells have the same whole number of pixels, and what is left over goes to the margins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridLayout {
    rows: usize,
    columns: usize,
}

impl GridLayout {
    pub(crate) const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// The cells in reading order, `gap` apart.
    pub(crate) fn cells(self, area: Rect, gap: f32) -> impl Iterator<Item = Rect> {
        let (area, gap) = (area.snapped(), gap.round());
        let divide = |start: f32, length: f32, count: usize| {
            let gaps = gap * (count as f32 - 1.0);
            let cell = ((length - gaps) / count as f32).floor().max(0.0);
            (
                start + ((length - gaps - cell * count as f32) / 2.0).floor(),
                cell,
            )
        };
        let (left, width) = divide(area.x, area.width, self.columns);
        let (top, height) = divide(area.y, area.height, self.rows);
        (0..self.rows * self.columns).map(move |index| {
            let (row, column) = ((index / self.columns) as f32, (index % self.columns) as f32);
            Rect::new(
                left + column * (width + gap),
                top + row * (height + gap),
                width,
                height,
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_equal_and_leftover_pixels_are_shared_by_the_margins() {
        let cells: Vec<Rect> = GridLayout::new(1, 3)
            .cells(Rect::new(0.0, 0.0, 102.0, 10.0), 2.0)
            .collect();
        assert_eq!(
            cells,
            [1.0, 35.0, 69.0].map(|x| Rect::new(x, 0.0, 32.0, 10.0))
        );
    }
}
