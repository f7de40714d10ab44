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

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

/// The size of a window, in whole pixels.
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
    pub(crate) const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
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

    pub(crate) const fn around(centre: Point, width: f32, height: f32) -> Self {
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

    pub(crate) fn top_left(self) -> Point {
        Point::new(self.x, self.y)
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

    pub(crate) fn contains(self, point: Point) -> bool {
        let is_across = self.x <= point.x && point.x < self.right();
        let is_down = self.y <= point.y && point.y < self.bottom();
        is_across && is_down
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    pub(crate) fn inset(self, margin: f32) -> Self {
        self.padded(margin, margin)
    }

    pub(crate) fn padded(self, sides: f32, ends: f32) -> Self {
        let width = self.width - 2.0 * sides;
        let height = self.height - 2.0 * ends;
        Self::new(self.x + sides, self.y + ends, width, height)
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self::around(self.centre(), self.width * factor, self.height * factor)
    }

    /// The largest centred rectangle inside that is `aspect` times as wide as it is high.
    pub(crate) fn fit(self, aspect: f32) -> Self {
        let width = self.width.min(self.height * aspect);
        Self::around(self.centre(), width, width / aspect)
    }

    /// Removes a strip from the top, and returns it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.clamp(0.0, self.height);
        self.height -= height;
        Self::new(self.x, self.bottom(), self.width, height)
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let width = width.clamp(0.0, self.width);
        self.width -= width;
        Self::new(self.right(), self.y, width, self.height)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let left = self.x.max(other.x);
        let top = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::from_edges(left, top, right, bottom)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::from_edges(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }

    /// With every edge on a pixel's edge, where it is sharp.
    pub(crate) fn snapped(self) -> Self {
        let right = self.right().round();
        let bottom = self.bottom().round();
        Self::from_edges(self.x.round(), self.y.round(), right, bottom)
    }

    pub(crate) fn pixels(self) -> PixelRect {
        PixelRect {
            left: self.x.round() as i32,
            top: self.y.round() as i32,
            right: self.right().round() as i32,
            bottom: self.bottom().round() as i32,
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

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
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
