//! Which pixels an outline covers, kept as runs along each row.
//!
//! A stencil is always cut whole. tiny-skia shades a curve's edge a little differently when it is clipped,
//! so drawing through a clip would make a partial repaint differ from a full one.

use std::collections::HashMap;
use std::rc::Rc;

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::shape::{Offset, Outline, SUBPIXELS, Shape, Step};

/// Past this size the cache keeps only what is on screen.
const CACHE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: u16,
    pub end: u16,
    pub cover: u8,
}

#[derive(Default)]
pub(super) struct Stencil {
    runs: Vec<Run>,
    /// Where each row's runs begin, and where the last row's end.
    row_starts: Vec<u32>,
}

impl Stencil {
    fn cut(shape: &Shape) -> Self {
        let (width, height) = (shape.bounds.width(), shape.bounds.height());
        let coverage = match &shape.outline {
            Outline::Block | Outline::Bitmap(_) => return Self::default(),
            Outline::Glyph(glyph) => glyph.coverage(width),
            Outline::Path {
                steps,
                stroke_width,
            } => rasterise(steps, *stroke_width, width, height).unwrap_or_default(),
        };
        let mut stencil = Self {
            runs: Vec::new(),
            row_starts: vec![0],
        };
        for row in coverage.chunks_exact(width.max(1)) {
            let mut start = 0;
            while let Some(&cover) = row.get(start) {
                let end = start + run_length(&row[start..]);
                if cover > 0 {
                    stencil.runs.push(Run {
                        start: start as u16,
                        end: end as u16,
                        cover,
                    });
                }
                start = end;
            }
            stencil.row_starts.push(stencil.runs.len() as u32);
        }
        stencil.runs.shrink_to_fit();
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

/// How many leading bytes equal the first.
fn run_length(bytes: &[u8]) -> usize {
    // Long runs are the rule, so whole blocks are skipped first.
    const BLOCK: usize = 16;
    let first = bytes[0];
    let (blocks, _) = bytes.as_chunks::<BLOCK>();
    let whole_blocks = blocks.iter().take_while(|&&block| block == [first; BLOCK]);
    let skipped = whole_blocks.count() * BLOCK;
    let rest = bytes[skipped..].iter().take_while(|&&byte| byte == first);
    skipped + rest.count()
}

/// One byte of cover a pixel, or `None` for an outline with no area.
fn rasterise(steps: &[Step], stroke: Option<i32>, width: usize, height: usize) -> Option<Vec<u8>> {
    let mut path = skia_path(steps)?;
    if let Some(fixed) = stroke {
        let width = fixed as f32 / SUBPIXELS;
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        path = path.stroke(&pen, 1.0)?;
    }
    let mut mask = Mask::new(width as u32, height as u32)?;
    mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
    Some(mask.take())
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
    pub(super) fn get(&mut self, shape: &Shape) -> Rc<Stencil> {
        let stencil = self.stencils.entry(Self::key(shape)).or_insert_with(|| {
            let stencil = Stencil::cut(shape);
            self.bytes_added += stencil.bytes();
            Rc::new(stencil)
        });
        Rc::clone(stencil)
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
    use super::*;
    use crate::toolkit::{Colour, Path};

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
    fn the_cache_stays_within_its_bound() {
        let mut cache = StencilCache::default();
        for step in 0..1500 {
            let shape = disc(100.0 + step as f32 / 16.0);
            cache.get(&shape);
            cache.trim(&[shape]);
            let held: usize = cache.stencils.values().map(|stencil| stencil.bytes()).sum();
            assert!(held < CACHE_BYTES + 100_000, "{held} bytes");
        }
    }
}
