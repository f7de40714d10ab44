//! Which parts of the window differ between two pictures.

use super::Scene;
use super::geometry::PixelRect;

/// Rectangles inside the window, none overlapping another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Damage {
    rects: Vec<PixelRect>,
}

impl Damage {
    /// Each rectangle costs a request to the display; past this many, one large one is cheaper.
    const MOST_RECTS: usize = 24;

    pub(crate) fn all_of(picture: &Scene) -> Self {
        let mut damage = Self::default();
        damage.add(picture.size.rect().pixels());
        damage
    }

    /// Shapes that both pictures hold, in the same order, need no repaint. Every other shape does.
    pub(crate) fn between(old: &Scene, new: &Scene) -> Self {
        if old.size != new.size {
            return Self::all_of(new);
        }
        let window = new.size.rect().pixels();
        let mut damage = Self::default();
        let mut changed = |bounds: PixelRect| damage.add(bounds.intersection(window));
        let mut unmatched = &old.shapes[..];
        for shape in &new.shapes {
            match unmatched.iter().position(|other| other == shape) {
                Some(index) => {
                    unmatched[..index]
                        .iter()
                        .for_each(|gone| changed(gone.bounds));
                    unmatched = &unmatched[index + 1..];
                }
                None => changed(shape.bounds),
            }
        }
        unmatched.iter().for_each(|gone| changed(gone.bounds));
        damage
    }

    pub(crate) fn and(mut self, other: &Self) -> Self {
        other.rects.iter().for_each(|&rect| self.add(rect));
        self
    }

    pub(crate) fn rects(&self) -> &[PixelRect] {
        &self.rects
    }

    fn add(&mut self, mut rect: PixelRect) {
        if rect.is_empty() {
            return;
        }
        while let Some(index) = self.rects.iter().position(|other| other.overlaps(rect)) {
            rect = rect.union(self.rects.swap_remove(index));
        }
        if self.rects.len() < Self::MOST_RECTS {
            return self.rects.push(rect);
        }
        let area = |rect: PixelRect| rect.width() * rect.height();
        let nearest = self
            .rects
            .iter()
            .min_by_key(|&&other| area(other.union(rect)) - area(other));
        self.add(nearest.map_or(rect, |other| other.union(rect)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::{Canvas, Colour, Rect, Size};

    fn blocks(lefts: &[f32]) -> Scene {
        let mut canvas = Canvas::default();
        lefts
            .iter()
            .for_each(|&left| canvas.block(Rect::new(left, 0.0, 10.0, 10.0), Colour::WHITE));
        canvas.picture(Size::new(100, 100))
    }

    fn spans(old: &[f32], new: &[f32]) -> Vec<(i32, i32)> {
        Damage::between(&blocks(old), &blocks(new))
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
    fn a_change_of_order_is_damage() {
        assert_eq!(spans(&[0.0, 5.0], &[5.0, 0.0]), [(0, 10)]);
    }

    #[test]
    fn damage_stays_inside_the_window() {
        assert_eq!(spans(&[], &[95.0, 200.0]), [(95, 100)]);
    }
}
