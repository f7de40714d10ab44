//! Cuts the stencil of an outline by following its edges down the rows.
//!
//! tiny-skia makes the outline. Its own masks are as large as the shape, though only the pixels at the
//! edge need any work, and their code would be a twentieth of the web page.

use kurbo::{PathEl, Point};
use tiny_skia::PathSegment;

use super::stencil::Stencil;

/// How far, in pixels, the straight edges may stray from a curve.
const TOLERANCE: f64 = 0.05;
/// A stencil counts its columns in 16 bits.
const WIDEST: usize = u16::MAX as usize - 2;

/// A straight piece of the outline.
struct Edge {
    top: f32,
    bottom: f32,
    x_at_top: f32,
    /// Pixels to the right for each pixel down.
    slope: f32,
    /// 1 if the outline runs down here, and -1 if up.
    direction: f32,
}

/// The row that is being worked out.
struct ScanLine {
    /// How much more of each pixel is covered than of the one to its left.
    changes: Vec<f32>,
    /// The first and last column of each stretch where that is not zero.
    touched: Vec<(u16, u16)>,
}

pub(super) fn cut(path: &tiny_skia::Path, width: usize, height: usize) -> Stencil {
    let mut edges = edges(path);
    edges.sort_unstable_by(|a, b| a.top.total_cmp(&b.top));
    let mut waiting = edges.iter().peekable();
    let mut crossing: Vec<&Edge> = Vec::new();
    let mut row = ScanLine {
        changes: vec![0.0; width + 2],
        touched: Vec::new(),
    };
    let right_end = width.min(WIDEST) as f32;
    let mut stencil = Stencil::new();
    for y in 0..height {
        let top = y as f32;
        crossing.retain(|edge| edge.bottom > top);
        while let Some(edge) = waiting.next_if(|edge| edge.top < top + 1.0) {
            crossing.push(edge);
        }
        for edge in &crossing {
            row.add(edge, top, right_end);
        }
        row.empty_into(&mut stencil);
    }
    stencil
}

impl ScanLine {
    /// All that is right of an edge gains cover, or loses it.
    fn add(&mut self, edge: &Edge, row_top: f32, width: f32) {
        let top = edge.top.max(row_top);
        let bottom = edge.bottom.min(row_top + 1.0);
        let x_at = |y: f32| (edge.x_at_top + (y - edge.top) * edge.slope).clamp(0.0, width);
        let (left, right) = match edge.slope > 0.0 {
            true => (x_at(top), x_at(bottom)),
            false => (x_at(bottom), x_at(top)),
        };
        let cover = (bottom - top) * edge.direction;
        let (first, last) = (left as u16, right as u16);
        if first == last {
            self.add_in_pixel(first, (left + right) / 2.0, cover);
        } else {
            let cover_a_pixel = cover / (right - left);
            for column in first..last + 1 {
                let from = left.max(f32::from(column));
                let to = right.min(f32::from(column + 1));
                self.add_in_pixel(column, (from + to) / 2.0, cover_a_pixel * (to - from));
            }
        }
        self.touched.push((first, last + 1));
    }

    /// The pixel gains the share that is right of `x`, and the next one the rest.
    fn add_in_pixel(&mut self, column: u16, x: f32, cover: f32) {
        let for_next = cover * (x - f32::from(column));
        self.changes[usize::from(column)] += cover - for_next;
        self.changes[usize::from(column) + 1] += for_next;
    }

    fn empty_into(&mut self, stencil: &mut Stencil) {
        let as_byte = |cover: f32| (cover.abs() * 255.0 + 0.5) as u8;
        self.touched.sort_unstable_by_key(|&(first, _)| first);
        let mut cover = 0.0;
        let mut next = 0;
        for (first, last) in self.touched.drain(..) {
            let (first, last) = (usize::from(first), usize::from(last));
            if first > next {
                stencil.add_run(next, first, as_byte(cover));
                next = first;
            }
            while next < last {
                cover += std::mem::take(&mut self.changes[next]);
                stencil.add_run(next, next + 1, as_byte(cover));
                next += 1;
            }
            // Nothing changes after the last pixel, so it begins the next long run.
            cover += std::mem::take(&mut self.changes[last]);
        }
        stencil.end_row();
    }
}

fn edges(path: &tiny_skia::Path) -> Vec<Edge> {
    let mut edges = Vec::new();
    let mut start = Point::ZERO;
    let mut pen = Point::ZERO;
    kurbo::flatten(path.segments().map(element), TOLERANCE, |element| {
        // A loop that was left open is filled as if it were closed.
        let to = match element {
            PathEl::LineTo(to) => to,
            _ => start,
        };
        edges.extend(edge(pen, to));
        pen = to;
        if let PathEl::MoveTo(new_start) = element {
            start = new_start;
            pen = new_start;
        }
    });
    edges.extend(edge(pen, start));
    edges
}

/// A level line covers nothing.
fn edge(from: Point, to: Point) -> Option<Edge> {
    let (upper, lower, direction) = match from.y < to.y {
        true => (from, to, 1.0),
        false => (to, from, -1.0),
    };
    ((upper.y as f32) < lower.y as f32).then(|| Edge {
        top: upper.y as f32,
        bottom: lower.y as f32,
        x_at_top: upper.x as f32,
        slope: ((lower.x - upper.x) / (lower.y - upper.y)) as f32,
        direction,
    })
}

fn element(segment: PathSegment) -> PathEl {
    let point = |at: tiny_skia::Point| Point::new(at.x.into(), at.y.into());
    match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(a, to) => PathEl::QuadTo(point(a), point(to)),
        PathSegment::CubicTo(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    }
}
