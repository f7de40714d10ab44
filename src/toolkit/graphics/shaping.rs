//! Text that our own fonts lack. The platform shapes it with the system's, which load on first use.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::OnceLock;

use super::{Bitmap, Colour, PixelRect};

/// Each cache starts afresh past this many entries.
const MOST_CACHED: usize = 512;

/// Letters that must stay together. Lengths are shares of the size.
#[derive(Clone, Copy)]
pub(crate) struct Cluster {
    /// In the string.
    pub start: usize,
    /// From the left of the line.
    pub left: f32,
    pub width: f32,
    /// It is written from right to left.
    pub is_backwards: bool,
}

impl Cluster {
    /// Lays out starts and widths from left to right.
    pub(crate) fn in_a_row(widths: impl Iterator<Item = (usize, f32)>) -> Vec<Self> {
        let mut clusters = Vec::new();
        let mut left = 0.0;
        for (start, width) in widths {
            clusters.push(Self {
                start,
                left,
                width,
                is_backwards: false,
            });
            left += width;
        }
        clusters
    }
}
/// A line's pixels, and where they lie from the start of its baseline.
pub(crate) type Drawn = Option<(Bitmap, PixelRect)>;

pub(crate) trait Shaper {
    /// In the order of the string, whichever way it is written.
    fn clusters(&mut self, string: &str) -> Vec<Cluster>;

    fn draw(&mut self, string: &str, size: u16, colour: Colour, language: Option<&str>) -> Drawn;

    fn has(&mut self, letter: char) -> bool;
}

/// The platform says here how to load its fonts, before it opens a window.
pub(crate) static SYSTEM_FONTS: OnceLock<fn() -> Box<dyn Shaper>> = OnceLock::new();

/// A line's text, size, colour and language.
type LineKey = (String, u16, u32, Option<&'static str>);

struct Cache {
    shaper: Box<dyn Shaper>,
    clusters: HashMap<String, Rc<[Cluster]>>,
    lines: HashMap<LineKey, Drawn>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::new(Cache {
        shaper: SYSTEM_FONTS.get().expect("the platform has offered its fonts")(),
        clusters: HashMap::new(),
        lines: HashMap::new(),
    });
}

pub(super) fn clusters(string: &str) -> Rc<[Cluster]> {
    CACHE.with_borrow_mut(|cache| {
        if cache.clusters.len() > MOST_CACHED {
            cache.clusters.clear();
        }
        let entry = cache.clusters.entry(string.to_owned());
        entry
            .or_insert_with(|| cache.shaper.clusters(string).into())
            .clone()
    })
}

pub(super) fn draw(
    string: &str,
    size: u16,
    colour: Colour,
    language: Option<&'static str>,
) -> Drawn {
    CACHE.with_borrow_mut(|cache| {
        if cache.lines.len() > MOST_CACHED {
            cache.lines.clear();
        }
        let entry = cache
            .lines
            .entry((string.to_owned(), size, colour.pixel(), language));
        entry
            .or_insert_with(|| cache.shaper.draw(string, size, colour, language))
            .clone()
    })
}

pub(super) fn has(letter: char) -> bool {
    CACHE.with_borrow_mut(|cache| cache.shaper.has(letter))
}

/// Some Han letters are written differently in each of these languages. The fonts are those of Linux, macOS and Windows.
pub(crate) fn han_fonts(language: Option<&str>) -> &'static [&'static str] {
    match language {
        Some("ja") => &["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"],
        Some("zh") => &["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"],
        Some("ko") => &["Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"],
        _ => &[],
    }
}
