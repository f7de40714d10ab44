//! Outlines made of lines and curves.

use super::{Point, Rect};

/// How far along its tangent a cubic curve's handle lies, to draw a quarter circle.
const CIRCLE_HANDLE: f32 = 0.552_284_8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step<P> {
    Move(P),
    Line(P),
    Curve(P, P, P),
    Close,
}

impl<P: Copy> Step<P> {
    pub(crate) fn map<Q>(self, mut change: impl FnMut(P) -> Q) -> Step<Q> {
        match self {
            Self::Move(to) => Step::Move(change(to)),
            Self::Line(to) => Step::Line(change(to)),
            Self::Curve(a, b, to) => Step::Curve(change(a), change(b), change(to)),
            Self::Close => Step::Close,
        }
    }
}

/// Artwork is drawn in a box of 100 × 100, and then placed with [`Path::fit`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Path {
    steps: Vec<Step<Point>>,
}

impl Path {
    pub(crate) const MIDDLE: Point = Point::new(50.0, 50.0);

    /// Reads SVG's absolute `M`, `L`, `C` and `Z`, with a space between all numbers.
    pub(crate) fn svg(data: &'static str) -> Self {
        let mut path = Self::default();
        for (at, command) in data.match_indices(char::is_alphabetic) {
            let arguments = data[at + 1..]
                .split(char::is_alphabetic)
                .next()
                .unwrap_or_default();
            let numbers: Vec<f32> = arguments.split_whitespace().flat_map(str::parse).collect();
            let points: Vec<Point> = numbers
                .chunks_exact(2)
                .map(|xy| Point::new(xy[0], xy[1]))
                .collect();
            match command {
                "M" => path = path.and(Self::through(points)),
                "L" => path.steps.extend(points.into_iter().map(Step::Line)),
                "C" => path.steps.extend(
                    points
                        .chunks_exact(3)
                        .map(|p| Step::Curve(p[0], p[1], p[2])),
                ),
                _ => path.steps.push(Step::Close),
            }
        }
        path
    }

    pub(crate) fn through(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::default(), Self::line_to)
    }

    pub(crate) fn rounded(rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.short_side() / 2.0);
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        let mut path = Self {
            steps: Vec::with_capacity(9),
        };
        // Each corner, and the direction from which the outline reaches it.
        let corners = [
            (right, top, 1., 0.),
            (right, bottom, 0., 1.),
            (left, bottom, -1., 0.),
            (left, top, 0., -1.),
        ];
        for (x, y, dx, dy) in corners {
            let corner = Point::new(x, y);
            path = path.line_to(corner.moved(-dx * radius, -dy * radius));
            path = path.turn(corner, corner.moved(-dy * radius, dx * radius));
        }
        path.closed()
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Self {
        Self::default().arc(centre, radius, 0.0, 360.0).closed()
    }

    pub(crate) fn star(tips: u16, outer: f32, inner: f32) -> Self {
        let corner = |index: u16| {
            let radius = if index.is_multiple_of(2) {
                outer
            } else {
                inner
            };
            Self::MIDDLE.towards(f32::from(index) * 180.0 / f32::from(tips) - 90.0, radius)
        };
        Self::through((0..tips * 2).map(corner)).closed()
    }

    pub(crate) fn line_to(mut self, to: Point) -> Self {
        self.steps.push(if self.steps.is_empty() {
            Step::Move(to)
        } else {
            Step::Line(to)
        });
        self
    }

    /// Goes on to `to`, rounding off `corner` on the way.
    pub(crate) fn turn(mut self, corner: Point, to: Point) -> Self {
        if let Some(&(Step::Move(from) | Step::Line(from) | Step::Curve(_, _, from))) =
            self.steps.last()
        {
            self.steps.push(Step::Curve(
                from.mix(corner, CIRCLE_HANDLE),
                to.mix(corner, CIRCLE_HANDLE),
                to,
            ));
        }
        self
    }

    /// Goes on along a circle. Angles are degrees clockwise from three o'clock.
    pub(crate) fn arc(self, centre: Point, radius: f32, from: f32, to: f32) -> Self {
        let pieces = ((to - from).abs() / 45.0).ceil().max(1.0);
        let sweep = (to - from) / pieces;
        let handle = radius * 4.0 / 3.0 * (sweep / 4.0).to_radians().tan();
        let mut path = self.line_to(centre.towards(from, radius));
        for piece in 0..pieces as u32 {
            let angle = from + sweep * piece as f32;
            let (start, end) = (
                centre.towards(angle, radius),
                centre.towards(angle + sweep, radius),
            );
            let handles = (
                start.towards(angle + 90.0, handle),
                end.towards(angle + sweep - 90.0, handle),
            );
            path.steps.push(Step::Curve(handles.0, handles.1, end));
        }
        path
    }

    pub(crate) fn closed(mut self) -> Self {
        self.steps.push(Step::Close);
        self
    }

    pub(crate) fn and(mut self, other: Self) -> Self {
        self.steps.extend(other.steps);
        self
    }

    pub(crate) fn map(mut self, change: impl Fn(Point) -> Point) -> Self {
        self.steps
            .iter_mut()
            .for_each(|step| *step = step.map(&change));
        self
    }

    /// Stretches the artwork's box over `rect`.
    pub(crate) fn fit(self, rect: Rect) -> Self {
        self.map(|at| {
            Point::new(
                rect.x + at.x * rect.width / 100.0,
                rect.y + at.y * rect.height / 100.0,
            )
        })
    }

    /// `count` copies, turned evenly about the middle of the artwork's box.
    pub(crate) fn rosette(self, count: u16) -> Self {
        (0..count).fold(Self::default(), |all, index| {
            let (sin, cos) =
                (f32::from(index) * std::f32::consts::TAU / f32::from(count)).sin_cos();
            all.and(self.clone().map(|at| {
                let (x, y) = (at.x - Self::MIDDLE.x, at.y - Self::MIDDLE.y);
                Self::MIDDLE.moved(x * cos - y * sin, x * sin + y * cos)
            }))
        })
    }

    pub(crate) fn steps(&self) -> &[Step<Point>] {
        &self.steps
    }

    /// Holds the curves' handles too, so it may be a little loose.
    pub(crate) fn bounds(&self) -> Rect {
        let (mut low, mut high) = (
            Point::new(f32::MAX, f32::MAX),
            Point::new(f32::MIN, f32::MIN),
        );
        for step in &self.steps {
            step.map(|at| {
                low = Point::new(low.x.min(at.x), low.y.min(at.y));
                high = Point::new(high.x.max(at.x), high.y.max(at.y));
            });
        }
        if low.x > high.x {
            Rect::default()
        } else {
            Rect::from_edges(low.x, low.y, high.x, high.y)
        }
    }

    /// Whether `point` is inside a path of one closed loop: a ray from it crosses an odd number of edges.
    pub(crate) fn contains(&self, point: Point) -> bool {
        let corners = self.flattened();
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        });
        crossed.count() % 2 == 1
    }

    fn flattened(&self) -> Vec<Point> {
        const PIECES: u8 = 8;
        let mut corners: Vec<Point> = Vec::new();
        for &step in &self.steps {
            match (step, corners.last().copied()) {
                (Step::Move(to) | Step::Line(to), _) => corners.push(to),
                (Step::Curve(a, b, to), Some(from)) => corners.extend((1..=PIECES).map(|piece| {
                    let t = f32::from(piece) / f32::from(PIECES);
                    let middle = a.mix(b, t);
                    from.mix(a, t)
                        .mix(middle, t)
                        .mix(middle.mix(b.mix(to, t), t), t)
                })),
                _ => {}
            }
        }
        corners
    }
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
        let path = Path::svg("M0 0 100 0 L100 50 C80 100 20 100 0 50 Z")
            .fit(Rect::new(10.0, 20.0, 200.0, 50.0));
        assert_eq!(path.steps().len(), 5);
        assert_eq!(path.bounds(), Rect::new(10.0, 20.0, 200.0, 50.0));
    }
}
