//! Which pixels an outline covers, kept as runs along each row.
//!
//! A stencil is always cut whole. tiny-skia shades a curve's edge a little differently when it is clipped,
//! so drawing through a clip would make a partial repaint differ from a full one.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::shape::{Offset, Outline, SUBPIXELS, Shape, Step};
use super::sweep;

/// Past this size the cache keeps only what is on screen.
const CACHE_BYTES: usize = 2 << 20;
/// For an outline with more pixels than this, a sweep is faster than a mask.
const MOST_MASK_PIXELS: usize = 32 * 32;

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
            } => match filled_path(&steps.0, *stroke_width) {
                Some(path) if width * height > MOST_MASK_PIXELS => sweep::cut(&path, width, height),
                Some(path) => Self::of_mask(&mask(&path, width, height), width),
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

/// One byte of cover a pixel.
fn mask(path: &tiny_skia::Path, width: usize, height: usize) -> Vec<u8> {
    let Some(mut mask) = Mask::new(width as u32, height as u32) else {
        return Vec::new();
    };
    mask.fill_path(path, FillRule::Winding, true, Transform::identity());
    mask.take()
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

/// It is in the cache from the moment that it is wanted, and is filled in by either thread.
pub(super) type LazyStencil = Arc<OnceLock<Stencil>>;

#[derive(Default)]
pub(super) struct StencilCache {
    /// The size is part of the key because rounding can give one outline two sizes.
    stencils: HashMap<(Outline, usize, usize), LazyStencil>,
    /// Those whose bytes have not been counted yet.
    newcomers: Vec<LazyStencil>,
    bytes_added: usize,
}

impl StencilCache {
    /// The place for a shape's stencil. A block or a bitmap needs none.
    pub(super) fn get(&mut self, shape: &Shape) -> Option<LazyStencil> {
        if matches!(shape.outline, Outline::Block | Outline::Bitmap(_)) {
            return None;
        }
        let stencil = self.stencils.entry(Self::key(shape)).or_insert_with(|| {
            let stencil = LazyStencil::default();
            self.newcomers.push(stencil.clone());
            stencil
        });
        Some(stencil.clone())
    }

    pub(super) fn count(&self) -> usize {
        self.stencils.len()
    }

    pub(super) fn trim(&mut self, on_screen: &[Shape]) {
        for stencil in self.newcomers.drain(..) {
            self.bytes_added += stencil.get().map_or(0, Stencil::bytes);
        }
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
    use super::*;
    use crate::host::Random;
    use crate::toolkit::{Colour, Path, Rect, icons};

    fn disc(radius: f32) -> Shape {
        Shape::of_path(
            &Path::circle(Path::MIDDLE, radius),
            None,
            Colour::WHITE.into(),
        )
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
    fn a_sweep_covers_what_a_mask_does() {
        let ring = Path::circle(Path::MIDDLE, 50.0).with_hole(&Path::circle(Path::MIDDLE, 48.0));
        let outlines = [
            ring,
            Path::star(5, 50.0, 20.0),
            Path::svg(icons::HAND),
            Path::svg(icons::AGAIN),
        ];
        let mut random = Random::new(1);
        for round in 0..200 {
            let mut length = || 20.0 + random.below(3000) as f32 / 10.0;
            let place = Rect::new(length(), length(), length(), length());
            let path = outlines[round % 4].clone().fit(place);
            let stroke = (round % 3 == 0).then(|| length() / 10.0);
            let shape = Shape::of_path(&path, stroke, Colour::WHITE.into());
            let Outline::Path {
                steps,
                stroke_width,
            } = &shape.outline
            else {
                panic!("it was made from a path")
            };
            let path = filled_path(&steps.0, *stroke_width).unwrap();
            let (width, height) = (shape.bounds.width(), shape.bounds.height());
            let stencil = sweep::cut(&path, width, height);
            let mut swept = vec![0; width * height];
            for (y, row) in swept.chunks_mut(width).enumerate() {
                for run in stencil.row(y) {
                    let end = usize::from(run.end).min(width);
                    row[usize::from(run.start).min(end)..end].fill(run.cover);
                }
            }
            // The mask takes only four samples down a pixel, so their edges differ a little.
            let masked = mask(&path, width, height);
            let far_off = swept
                .iter()
                .zip(masked)
                .filter(|(a, b)| a.abs_diff(*b) > 100);
            assert!(far_off.count() <= 8, "round {round}");
        }
    }

    #[test]
    fn the_cache_stays_within_its_bound() {
        let mut cache = StencilCache::default();
        for step in 0..1500 {
            let shape = disc(100.0 + step as f32 / 16.0);
            let place = cache.get(&shape).unwrap();
            place.get_or_init(|| Stencil::cut(&shape));
            cache.trim(&[shape]);
            let held: usize = cache
                .stencils
                .values()
                .map(|stencil| stencil.get().unwrap().bytes())
                .sum();
            assert!(held < CACHE_BYTES + 100_000, "{held} bytes");
        }
    }
}
