//! Outlines made of lines and curves. kurbo does the mathematics, in `f64`.

use std::cell::RefCell;
use std::collections::HashMap;

use kurbo::{Affine, BezPath, PathEl, Shape};

use super::{Point, Rect};

/// Artwork is drawn in a square of this side, and then placed with [`Path::fit`].
const ARTWORK_SIDE: f64 = 100.0;
/// How far along its tangent a cubic curve's handle lies, to draw a quarter circle.
const CIRCLE_HANDLE: f64 = 0.552_284_8;
/// How far a curve may stray from a true arc, as a share of its radius.
const ARC_TOLERANCE: f64 = 0.000_1;

thread_local! {
    /// Every picture draws the same artwork again, so each piece is read only once.
    static ARTWORK: RefCell<HashMap<&'static str, Path>> = RefCell::default();
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(BezPath);

impl Path {
    /// The middle of the artwork's square.
    pub(crate) const MIDDLE: Point = Point::new(50.0, 50.0);

    /// Reads SVG path data that is part of the program.
    ///
    /// # Panics
    /// If the data has a mistake. The tests draw all artwork, so they meet it first.
    pub(crate) fn svg(data: &'static str) -> Self {
        let read = || match BezPath::from_svg(data) {
            Ok(path) => Self(path),
            Err(error) => panic!("bad artwork {data:?}: {error}"),
        };
        ARTWORK.with_borrow_mut(|known| known.entry(data).or_insert_with(read).clone())
    }

    pub(crate) fn through(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::default(), Self::line_to)
    }

    pub(crate) fn rounded(rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.short_side() / 2.0);
        let top_left = rect.top_left();
        let top_right = Point::new(rect.right(), rect.y);
        let bottom_right = Point::new(rect.right(), rect.bottom());
        let bottom_left = Point::new(rect.x, rect.bottom());
        Self(BezPath::with_capacity(9))
            .line_to(top_right.moved(-radius, 0.0))
            .turn(top_right, top_right.moved(0.0, radius))
            .line_to(bottom_right.moved(0.0, -radius))
            .turn(bottom_right, bottom_right.moved(-radius, 0.0))
            .line_to(bottom_left.moved(radius, 0.0))
            .turn(bottom_left, bottom_left.moved(0.0, -radius))
            .line_to(top_left.moved(0.0, radius))
            .turn(top_left, top_left.moved(radius, 0.0))
            .closed()
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Self {
        Self::default().arc(centre, radius, 0.0, 360.0).closed()
    }

    /// A star in the middle of the artwork's square, with a tip at the top.
    pub(crate) fn star(tips: u16, outer: f32, inner: f32) -> Self {
        let degrees_a_tip = 360.0 / f32::from(tips);
        let mut path = Self::default();
        for tip in 0..tips {
            let degrees = f32::from(tip) * degrees_a_tip - 90.0;
            path = path.line_to(Self::MIDDLE.towards(degrees, outer));
            path = path.line_to(Self::MIDDLE.towards(degrees + degrees_a_tip / 2.0, inner));
        }
        path.closed()
    }

    pub(crate) fn line_to(mut self, to: Point) -> Self {
        if self.0.elements().is_empty() {
            self.0.move_to(exact(to));
        } else {
            self.0.line_to(exact(to));
        }
        self
    }

    /// Goes on to `to`, rounding off `corner` on the way.
    pub(crate) fn turn(mut self, corner: Point, to: Point) -> Self {
        if let Some(from) = self.0.current_position() {
            let first_handle = from.lerp(exact(corner), CIRCLE_HANDLE);
            let second_handle = exact(to).lerp(exact(corner), CIRCLE_HANDLE);
            self.0.curve_to(first_handle, second_handle, exact(to));
        }
        self
    }

    /// Goes on along a circle. Angles are degrees clockwise from three o'clock.
    pub(crate) fn arc(self, centre: Point, radius: f32, from: f32, to: f32) -> Self {
        let mut path = self.line_to(centre.towards(from, radius));
        let radius = f64::from(radius);
        let start = f64::from(from).to_radians();
        let sweep = f64::from(to - from).to_radians();
        let arc = kurbo::Arc::new(exact(centre), (radius, radius), start, sweep, 0.0);
        let tolerance = radius.max(f64::EPSILON) * ARC_TOLERANCE;
        path.0.extend(arc.append_iter(tolerance));
        path
    }

    pub(crate) fn closed(mut self) -> Self {
        self.0.close_path();
        self
    }

    pub(crate) fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// A loop that runs the other way round makes a hole.
    pub(crate) fn with_hole(self, hole: &Self) -> Self {
        self.and(Self(hole.0.reverse_subpaths()))
    }

    /// Scales it about its origin, and moves that to `origin`. A negative scale mirrors it.
    pub(crate) fn placed(mut self, origin: Point, scale_x: f32, scale_y: f32) -> Self {
        let scale = Affine::scale_non_uniform(scale_x.into(), scale_y.into());
        self.0
            .apply_affine(scale.then_translate(exact(origin).to_vec2()));
        self
    }

    /// Stretches the artwork's square over `rect`.
    pub(crate) fn fit(self, rect: Rect) -> Self {
        let side = ARTWORK_SIDE as f32;
        self.placed(rect.top_left(), rect.width / side, rect.height / side)
    }

    /// `count` copies, turned evenly about the middle of the artwork's square.
    pub(crate) fn rosette(self, count: u16) -> Self {
        let mut all = Self::default();
        for index in 0..count {
            let angle = f64::from(index) * std::f64::consts::TAU / f64::from(count);
            let turn = Affine::rotate_about(angle, exact(Self::MIDDLE));
            all = all.and(Self(turn * &self.0));
        }
        all
    }

    pub(super) fn elements(&self) -> &[PathEl] {
        self.0.elements()
    }

    /// Holds the curves' handles too, so it may be a little loose.
    pub(crate) fn bounds(&self) -> Rect {
        let edges = self.0.control_box();
        Rect::from_edges(
            edges.x0 as f32,
            edges.y0 as f32,
            edges.x1 as f32,
            edges.y1 as f32,
        )
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.0.contains(exact(point))
    }
}

fn exact(point: Point) -> kurbo::Point {
    kurbo::Point::new(point.x.into(), point.y.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_circle_contains_just_the_points_within_its_radius() {
        let circle = Path::circle(Path::MIDDLE, 40.0);
        for degrees in (0..360).step_by(7) {
            assert!(circle.contains(Path::MIDDLE.towards(degrees as f32, 39.5)));
            assert!(!circle.contains(Path::MIDDLE.towards(degrees as f32, 40.5)));
        }
    }

    #[test]
    fn svg_data_is_read_and_fitted() {
        let place = Rect::new(10.0, 20.0, 200.0, 50.0);
        let path = Path::svg("M0 0 100 0 L100 50 C80 100 20 100 0 50 Z").fit(place);
        assert_eq!(path.elements().len(), 5);
        assert_eq!(path.bounds(), place);
    }

    #[test]
    #[should_panic(expected = "bad artwork")]
    fn a_mistake_in_svg_data_is_not_passed_over() {
        Path::svg("M0 0 L100 5O");
    }
}
