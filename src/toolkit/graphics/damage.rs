//! Which parts of the window differ between two scenes.

use super::{PixelRect, Scene};

/// Each rectangle costs a request to the display; past this many, a larger one is cheaper.
const MOST_RECTS: usize = 48;
/// Neighbours, such as a word's letters, become one rectangle if that adds no more pixels than this.
const SMALL_GAP: usize = 1000;

/// Rectangles inside the window, none overlapping another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Damage {
    rects: Vec<PixelRect>,
}

impl Damage {
    pub(super) fn all_of(scene: &Scene) -> Self {
        let mut damage = Self::default();
        damage.add(scene.size.rect().pixels());
        damage
    }

    /// Shapes that both scenes hold, in the same order, need no repaint. Every other shape does.
    pub(super) fn between(old: &Scene, new: &Scene) -> Self {
        if old.size != new.size {
            return Self::all_of(new);
        }
        let mut damage = Self::default();
        let mut unmatched = &old.shapes[..];
        for shape in &new.shapes {
            let Some(index) = unmatched.iter().position(|other| other == shape) else {
                damage.add(shape.visible);
                continue;
            };
            for gone in &unmatched[..index] {
                damage.add(gone.visible);
            }
            unmatched = &unmatched[index + 1..];
        }
        for gone in unmatched {
            damage.add(gone.visible);
        }
        damage
    }

    pub(super) fn and(mut self, other: &Self) -> Self {
        for &rect in &other.rects {
            self.add(rect);
        }
        self
    }

    pub(crate) fn rects(&self) -> &[PixelRect] {
        &self.rects
    }

    fn add(&mut self, mut rect: PixelRect) {
        if rect.is_empty() {
            return;
        }
        while let Some(index) = self.rects.iter().position(|&other| are_near(other, rect)) {
            rect = rect.union(self.rects.swap_remove(index));
        }
        if self.rects.len() < MOST_RECTS {
            self.rects.push(rect);
            return;
        }
        let growth = |other: &&PixelRect| other.union(rect).area() - other.area();
        if let Some(nearest) = self.rects.iter().min_by_key(growth) {
            self.add(nearest.union(rect));
        }
    }
}

fn are_near(one: PixelRect, other: PixelRect) -> bool {
    let apart = one.area() + other.area();
    one.overlaps(other) || one.union(other).area() <= apart + SMALL_GAP
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::{Canvas, Colour, Rect, Size, Theme};

    fn blocks(lefts: &[f32]) -> Scene {
        let mut canvas = Canvas::new(Size::new(100, 100), &Theme::NORMAL);
        for &left in lefts {
            canvas.block(Rect::new(left, 0.0, 10.0, 10.0), Colour::WHITE);
        }
        canvas.into_scene()
    }

    fn spans(old: &[f32], new: &[f32]) -> Vec<(i32, i32)> {
        let damage = Damage::between(&blocks(old), &blocks(new));
        damage
            .rects()
            .iter()
            .map(|rect| (rect.left, rect.right))
            .collect()
    }

    #[test]
    fn only_what_changed_is_damaged() {
        assert_eq!(spans(&[0.0, 20.0, 40.0], &[0.0, 20.0, 40.0]), []);
        assert_eq!(spans(&[0.0, 20.0, 40.0], &[0.0, 40.0]), [(20, 30)]);
        assert_eq!(spans(&[0.0, 20.0, 40.0], &[0.0, 25.0, 40.0]), [(20, 35)]);
    }

    #[test]
    fn neighbours_become_one_and_far_changes_stay_apart() {
        assert_eq!(spans(&[], &[0.0, 12.0, 24.0]), [(0, 34)]);
        let mut damage = Damage::default();
        for (x, y) in [(0.0, 0.0), (90.0, 90.0)] {
            damage.add(Rect::new(x, y, 10.0, 10.0).pixels());
        }
        assert_eq!(damage.rects().len(), 2);
    }

    #[test]
    fn a_change_of_order_is_damage() {
        assert_eq!(spans(&[0.0, 5.0], &[5.0, 0.0]), [(0, 10)]);
    }

    #[test]
    fn damage_stays_inside_the_window() {
        assert_eq!(spans(&[], &[95.0, 200.0]), [(95, 100)]);
    }
}
