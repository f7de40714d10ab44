//! The values of a layout, as its file gives them.

use crate::toolkit::sort_by_key;
use std::cmp::Reverse;
use std::time::Duration;

use crate::storage::stable_hash;
use crate::toolkit::{Colour, Rect, Size};

pub(super) const MOST_PANELS: u32 = 256;
pub(super) const LONGEST_SIDE: u32 = 16_384;
pub(super) const LONGEST_SECONDS: f64 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub size: Size,
    pub background: PerCentColour,
    pub computer_lit: Duration,
    pub between_flashes: Duration,
    pub between_turns: Duration,
    pub player_lit: Duration,
    pub voice: u8,
    pub highlight_thickness: f64,
    pub wrong_highlight: PerCentColour,
    pub right_highlight: PerCentColour,
    /// From back to front.
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Panel {
    /// Left, top, right and bottom.
    pub edges: [f64; 4],
    pub resting: PerCentColour,
    pub lit: PerCentColour,
    pub note: u8,
    /// In lower case.
    pub key: char,
}

/// Red, green and blue. They stay in per cent, so that they print as they were written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PerCentColour(pub [f64; 3]);

impl PerCentColour {
    pub(super) fn colour(self) -> Colour {
        let [red, green, blue] = self
            .0
            .map(|per_cent| (per_cent * 255.0 / 100.0).round() as u8);
        Colour {
            red,
            green,
            blue,
            alpha: u8::MAX,
        }
    }
}

impl Panel {
    /// The part of it that is inside a board of `size`.
    pub(super) fn rect_within(&self, size: Size) -> Rect {
        let [left, top, right, bottom] = self.edges.map(|edge| edge as f32);
        Rect::from_edges(left, top, right, bottom).intersection(size.rect())
    }
}

impl Layout {
    /// From the start of one of the computer's flashes to the next, if they show at all.
    pub(super) fn flash_period(&self) -> Option<Duration> {
        let shows = !self.computer_lit.is_zero();
        shows.then(|| self.computer_lit + self.between_flashes)
    }

    /// The roomiest part of a panel that no later panel covers. It is empty if there is none.
    pub(super) fn uncovered_part(&self, index: usize) -> Rect {
        // Enough to find a good part, and few enough that 256 panels open at once.
        const CANDIDATES: usize = 16;
        let mut parts = vec![self.panels[index].rect_within(self.size)];
        for later in &self.panels[index + 1..] {
            let cover = later.rect_within(self.size);
            let remains = parts.into_iter().flat_map(|part| parts_around(part, cover));
            parts = remains.filter(|part| !part.is_empty()).collect();
            sort_by_key(&mut parts, |part| Reverse(part.short_side() as u32));
            parts.truncate(CANDIDATES);
        }
        parts.first().copied().unwrap_or_default()
    }

    /// A hash of every value, in the file's order. It names saved scores, so it must never change.
    pub(super) fn fingerprint(&self) -> u64 {
        let times = [
            self.computer_lit,
            self.between_flashes,
            self.between_turns,
            self.player_lit,
        ];
        let mut values = vec![f64::from(self.size.width), f64::from(self.size.height)];
        values.extend(self.background.0);
        values.extend(times.map(|time| time.as_nanos() as f64));
        values.extend([f64::from(self.voice), self.highlight_thickness]);
        values.extend(self.wrong_highlight.0);
        values.extend(self.right_highlight.0);
        for panel in &self.panels {
            values.extend(panel.edges);
            values.extend(panel.resting.0);
            values.extend(panel.lit.0);
            values.extend([f64::from(panel.note), f64::from(u32::from(panel.key))]);
        }
        stable_hash(values.into_iter().flat_map(f64::to_le_bytes))
    }
}

/// What is left of `part` to the left of `cover`, to its right, above it and below it.
fn parts_around(part: Rect, cover: Rect) -> Vec<Rect> {
    if part.intersection(cover).is_empty() {
        return vec![part];
    }
    vec![
        Rect::from_edges(part.x, part.y, cover.x, part.bottom()),
        Rect::from_edges(cover.right(), part.y, part.right(), part.bottom()),
        Rect::from_edges(part.x, part.y, part.right(), cover.y),
        Rect::from_edges(part.x, cover.bottom(), part.right(), part.bottom()),
    ]
}
