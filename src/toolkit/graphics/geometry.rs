//! Points and rectangles, in physical pixels from the window's top left.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point `distance` away, at `degrees` clockwise from three o'clock.
    pub(crate) fn towards(self, degrees: f32, distance: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.moved(cos * distance, sin * distance)
    }

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub(crate) const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub(crate) fn pixel_count(self) -> usize {
        self.width as usize * self.height as usize
    }
}

/// Its sides are never negative, so layout code needs no checks for tiny windows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width: width.max(0.0),
            height: height.max(0.0),
        }
    }

    pub(crate) fn from_edges(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub(crate) fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn short_side(self) -> f32 {
        self.width.min(self.height)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.short_side() <= 0.0
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
            ..self
        }
    }

    pub(crate) fn inset(self, margin: f32) -> Self {
        self.padded(margin, margin)
    }

    pub(crate) fn padded(self, sides: f32, ends: f32) -> Self {
        Self::new(
            self.x + sides,
            self.y + ends,
            self.width - 2.0 * sides,
            self.height - 2.0 * ends,
        )
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self::around(self.centre(), self.width * factor, self.height * factor)
    }

    /// The largest centred rectangle inside that is `aspect` times as wide as it is high.
    pub(crate) fn fit(self, aspect: f32) -> Self {
        let width = self.width.min(self.height * aspect);
        Self::around(self.centre(), width, width / aspect)
    }

    /// The band between two shares of the height.
    pub(crate) fn rows(self, from: f32, to: f32) -> Self {
        Self::new(
            self.x,
            self.y + self.height * from,
            self.width,
            self.height * (to - from),
        )
    }

    /// The band between two shares of the width.
    pub(crate) fn columns(self, from: f32, to: f32) -> Self {
        Self::new(
            self.x + self.width * from,
            self.y,
            self.width * (to - from),
            self.height,
        )
    }

    /// Removes a strip from the top, and returns it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        *self = Self::from_edges(self.x, strip.bottom(), self.right(), self.bottom());
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let rest = self.cut_top(self.height - height);
        std::mem::replace(self, rest)
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        *self = Self::from_edges(strip.right(), self.y, self.right(), self.bottom());
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left(self.width - width);
        std::mem::replace(self, rest)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        Self::from_edges(self.x.max(other.x), self.y.max(other.y), right, bottom)
    }

    /// With every edge on a pixel's edge, where it is sharp.
    pub(crate) fn snapped(self) -> Self {
        Self::from_edges(
            self.x.round(),
            self.y.round(),
            self.right().round(),
            self.bottom().round(),
        )
    }

    pub(crate) fn pixels(self) -> PixelRect {
        let edges = [self.x, self.y, self.right(), self.bottom()];
        let [left, top, right, bottom] = edges.map(|edge| edge.round() as i32);
        PixelRect {
            left,
            top,
            right,
            bottom,
        }
    }
}

/// Whole pixels; `right` and `bottom` lie just outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    pub(crate) fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub(crate) fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}
