//! Which pixels an outline covers, kept as runs along each row.
//!
//! A stencil is always cut whole. A curve's edge is shaded a little differently when it is clipped,
//! so drawing through a clip would make a partial repaint differ from a full one.

use std::collections::HashMap;
use std::rc::Rc;

use tiny_skia::{LineCap, LineJoin, PathBuilder, Stroke};

use super::shape::{Offset, Outline, SUBPIXELS, Shape, Step};
use super::sweep;

/// Past this size the cache keeps only what is on screen.
const CACHE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: u16,
    pub end: u16,
    pub cover: u8,
}

pub(super) struct Stencil {
    runs: Vec<Run>,
    /// Where each row's runs begin, and where the last row's end.
    row_starts: Vec<u32>,
}

impl Stencil {
    pub(super) fn new() -> Self {
        Self {
            runs: Vec::new(),
            row_starts: vec![0],
        }
    }

    /// Equal neighbours become one run, so the painter can see at once that a row is covered.
    pub(super) fn add_run(&mut self, start: usize, end: usize, cover: u8) {
        if cover == 0 {
            return;
        }
        let (start, end) = (start as u16, end as u16);
        let row_start = self.row_starts[self.row_starts.len() - 1] as usize;
        match self.runs[row_start..].last_mut() {
            Some(last) if last.end == start && last.cover == cover => last.end = end,
            _ => self.runs.push(Run { start, end, cover }),
        }
    }

    pub(super) fn end_row(&mut self) {
        self.row_starts.push(self.runs.len() as u32);
    }

    pub(super) fn cut(shape: &Shape) -> Self {
        let (width, height) = (shape.bounds.width(), shape.bounds.height());
        let mut stencil = match &shape.outline {
            Outline::Block | Outline::Bitmap(_) => Self::new(),
            Outline::Glyph(glyph) => Self::of_mask(&glyph.coverage(width), width),
            Outline::Path {
                steps,
                stroke_width,
            } => match filled_path(steps, *stroke_width) {
                Some(path) => sweep::cut(&path, width, height),
                None => Self::new(),
            },
        };
        stencil.runs.shrink_to_fit();
        stencil
    }

    fn of_mask(mask: &[u8], width: usize) -> Self {
        let mut stencil = Self::new();
        for row in mask.chunks_exact(width.max(1)) {
            let mut start = 0;
            for run in row.chunk_by(|a, b| a == b) {
                stencil.add_run(start, start + run.len(), run[0]);
                start += run.len();
            }
            stencil.end_row();
        }
        stencil
    }

    pub(super) fn row(&self, index: usize) -> &[Run] {
        match self.row_starts.get(index..index + 2) {
            Some(&[start, end]) => &self.runs[start as usize..end as usize],
            _ => &[],
        }
    }

    fn bytes(&self) -> usize {
        const BOOKKEEPING: usize = 256;
        BOOKKEEPING + size_of_val(&self.runs[..]) + size_of_val(&self.row_starts[..])
    }
}

/// The path, or the outline of its stroke. `None` if it has no area.
fn filled_path(steps: &[Step], stroke: Option<i32>) -> Option<tiny_skia::Path> {
    let path = skia_path(steps)?;
    let Some(fixed) = stroke else {
        return Some(path);
    };
    let pen = Stroke {
        width: fixed as f32 / SUBPIXELS,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    path.stroke(&pen, 1.0)
}

fn skia_path(steps: &[Step]) -> Option<tiny_skia::Path> {
    let x = |offset: Offset| offset[0] as f32 / SUBPIXELS;
    let y = |offset: Offset| offset[1] as f32 / SUBPIXELS;
    let mut builder = PathBuilder::new();
    for &step in steps {
        match step {
            Step::Move(to) => builder.move_to(x(to), y(to)),
            Step::Line(to) => builder.line_to(x(to), y(to)),
            Step::Bend(a, to) => builder.quad_to(x(a), y(a), x(to), y(to)),
            Step::Curve(a, b, to) => builder.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            Step::Close => builder.close(),
        }
    }
    builder.finish()
}

#[derive(Default)]
pub(super) struct StencilCache {
    /// The size is part of the key because rounding can give one outline two sizes.
    stencils: HashMap<(Outline, usize, usize), Rc<Stencil>>,
    bytes_added: usize,
}

impl StencilCache {
    /// A shape's stencil. A block or a bitmap needs none.
    pub(super) fn get(&mut self, shape: &Shape) -> Option<Rc<Stencil>> {
        if matches!(shape.outline, Outline::Block | Outline::Bitmap(_)) {
            return None;
        }
        let stencil = self.stencils.entry(Self::key(shape)).or_insert_with(|| {
            let stencil = Stencil::cut(shape);
            self.bytes_added += stencil.bytes();
            Rc::new(stencil)
        });
        Some(stencil.clone())
    }

    pub(super) fn trim(&mut self, on_screen: &[Shape]) {
        if self.bytes_added <= CACHE_BYTES {
            return;
        }
        let mut old = std::mem::take(self);
        for shape in on_screen {
            self.stencils
                .extend(old.stencils.remove_entry(&Self::key(shape)));
        }
    }

    fn key(shape: &Shape) -> (Outline, usize, usize) {
        (
            shape.outline.clone(),
            shape.bounds.width(),
            shape.bounds.height(),
        )
    }
}

#[cfg(test)]
mod tests {
    use tiny_skia::{FillRule, Mask, Transform};

    use super::*;
    use crate::toolkit::Random;
    use crate::toolkit::{Colour, Path, Rect, icons};

    fn disc(radius: f32) -> Shape {
        Shape::of_path(
            &Path::circle(Path::MIDDLE, radius),
            None,
            Colour::WHITE.into(),
        )
    }

    /// One byte of cover a pixel.
    fn mask(path: &tiny_skia::Path, width: usize, height: usize) -> Vec<u8> {
        let Some(mut mask) = Mask::new(width as u32, height as u32) else {
            return Vec::new();
        };
        mask.fill_path(path, FillRule::Winding, true, Transform::identity());
        mask.take()
    }

    /// From a mask eight times as fine each way.
    fn fine_mask(path: &tiny_skia::Path, width: usize, height: usize) -> Vec<u8> {
        const TIMES: usize = 8;
        let scale = tiny_skia::Transform::from_scale(TIMES as f32, TIMES as f32);
        let fine = mask(
            &path.clone().transform(scale).unwrap(),
            width * TIMES,
            height * TIMES,
        );
        let mut sums = vec![0; width * height];
        for (y, row) in fine.chunks(width * TIMES).enumerate() {
            for (x, covers) in row.chunks(TIMES).enumerate() {
                sums[y / TIMES * width + x] += covers
                    .iter()
                    .map(|&cover| usize::from(cover))
                    .sum::<usize>();
            }
        }
        sums.into_iter()
            .map(|sum| (sum / TIMES / TIMES) as u8)
            .collect()
    }

    #[test]
    fn a_disc_covers_its_area() {
        let stencil = Stencil::cut(&disc(200.0));
        let area: f32 = stencil
            .runs
            .iter()
            .map(|run| f32::from(run.end - run.start) * f32::from(run.cover))
            .sum();
        assert!((area / 255.0 / (200.0 * 200.0) - std::f32::consts::PI).abs() < 0.01);
    }

    #[test]
    fn a_row_between_straight_edges_is_one_run() {
        let tile = Path::rounded(Rect::new(6.0, 6.0, 288.0, 247.0), 23.0);
        let stencil = Stencil::cut(&Shape::of_path(&tile, None, Colour::WHITE.into()));
        for y in 23..224 {
            let runs = stencil.row(y).iter();
            let runs: Vec<_> = runs.map(|run| (run.start, run.end, run.cover)).collect();
            assert_eq!(runs, [(0, 288, u8::MAX)], "row {y}");
        }
    }

    #[test]
    fn a_sweep_covers_what_a_fine_mask_does() {
        let ring = Path::circle(Path::MIDDLE, 50.0).with_hole(&Path::circle(Path::MIDDLE, 48.0));
        let outlines = [ring, Path::star(5, 50.0, 20.0), Path::svg(icons::HAND)];
        let mut random = Random::new(1);
        for round in 0..200 {
            let mut length = || 20.0 + random.below(1000) as f32 / 10.0;
            let place = Rect::new(length(), length(), length(), length());
            let path = outlines[round % 3].clone().fit(place);
            // A stroke round the thin ring would lie on itself all the way.
            let stroke = (round % 4 == 0 && round % 3 != 0).then(|| length() / 10.0);
            let shape = Shape::of_path(&path, stroke, Colour::WHITE.into());
            let Outline::Path {
                steps,
                stroke_width,
            } = &shape.outline
            else {
                panic!("it was made from a path")
            };
            let path = filled_path(steps, *stroke_width).unwrap();
            let (width, height) = (shape.bounds.width(), shape.bounds.height());
            let stencil = sweep::cut(&path, width, height);
            let mut swept = vec![0; width * height];
            for (y, row) in swept.chunks_mut(width).enumerate() {
                for run in stencil.row(y) {
                    let end = usize::from(run.end).min(width);
                    row[usize::from(run.start).min(end)..end].fill(run.cover);
                }
            }
            let exact = fine_mask(&path, width, height);
            let both = swept.into_iter().zip(exact);
            let on_edges = both.filter(|&both| both != (0, 0) && both != (255, 255));
            let mut errors: Vec<u8> = on_edges.map(|(own, exact)| own.abs_diff(exact)).collect();
            errors.sort();
            // Where a stroke crosses itself within one pixel, a sweep counts both of its edges.
            let (spared, allowed) = match stroke {
                Some(_) => (errors.len() / 20, 32),
                None => (0, 16),
            };
            let worst = errors[errors.len() - 1 - spared];
            assert!(worst <= allowed, "round {round} is off by {worst} in 255");
        }
    }

    #[test]
    fn the_cache_stays_within_its_bound() {
        let mut cache = StencilCache::default();
        for step in 0..1500 {
            let shape = disc(100.0 + step as f32 / 16.0);
            cache.get(&shape).unwrap();
            cache.trim(&[shape]);
            let held: usize = cache.stencils.values().map(|stencil| stencil.bytes()).sum();
            assert!(held < CACHE_BYTES + 100_000, "{held} bytes");
        }
    }
}
