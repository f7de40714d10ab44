//! The embedded typefaces, and single glyphs of them.

use std::sync::OnceLock;

use fontdue::FontSettings;

use super::{PixelRect, shaping};

pub(crate) static PLAIN_BYTES: &[u8] =
    include_bytes!("../../../fonts/AtkinsonHyperlegible_400Regular.ttf");
static ATKINSON: Typeface = Typeface::new(PLAIN_BYTES);
static ORBITRON: Typeface = Typeface::new(include_bytes!("../../../fonts/Orbitron_700Bold.ttf"));

/// For each cut, the size that it is made for, and the size above which its corners would show.
const CUTS: [(f32, u16); 3] = [(16.0, 30), (48.0, 90), (1000.0, u16::MAX)];
/// Orbitron's digits differ in width. In cells of this share of the size, a counter does not jitter.
const DIGIT_CELL: f32 = 0.84;
const ASCII_LETTERS: usize = 128;

/// fontdue cuts curves into lines as it loads. A finer cut is slower and larger, so it waits for large text.
struct Typeface {
    bytes: &'static [u8],
    cuts: [OnceLock<fontdue::Font>; CUTS.len()],
    /// Layout measures the same letters over and over, so the common ones are looked up once.
    ascii_advances: OnceLock<[f32; ASCII_LETTERS]>,
}

impl Typeface {
    const fn new(bytes: &'static [u8]) -> Self {
        Self {
            bytes,
            cuts: [const { OnceLock::new() }; CUTS.len()],
            ascii_advances: OnceLock::new(),
        }
    }

    fn for_size(&self, size: u16) -> &fontdue::Font {
        let index = CUTS.partition_point(|&(_, largest)| largest < size);
        self.cuts[index].get_or_init(|| self.cut(CUTS[index].0))
    }

    fn coarse(&self) -> &fontdue::Font {
        self.for_size(0)
    }

    fn cut(&self, scale: f32) -> fontdue::Font {
        let settings = FontSettings {
            scale,
            load_substitutions: false,
            ..FontSettings::default()
        };
        fontdue::Font::from_bytes(self.bytes, settings).expect("the embedded fonts are valid")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    /// Atkinson Hyperlegible, for all that must be read.
    Plain,
    /// Orbitron, for headings.
    Heading,
    /// Orbitron with digits of one width, for numbers that change.
    Counter,
}

impl Font {
    pub(crate) fn has(self, letter: char) -> bool {
        self.typeface().coarse().has_glyph(letter)
    }

    /// Whether it can be drawn at all, in our fonts or the system's.
    pub(crate) fn any_has(letter: char) -> bool {
        Self::Plain.has(letter) || shaping::has(letter)
    }

    /// The height of capitals, as a share of the size.
    pub(super) fn cap_height(self) -> f32 {
        match self {
            Self::Plain => 0.668,
            Self::Heading | Self::Counter => 0.72,
        }
    }

    /// How far a letter moves the pen, as a share of the size.
    pub(super) fn advance(self, letter: char) -> f32 {
        if self == Self::Counter && letter.is_ascii_digit() {
            return DIGIT_CELL;
        }
        if !letter.is_ascii() {
            return self.own_advance(letter);
        }
        let look_up = || std::array::from_fn(|code| self.own_advance(char::from(code as u8)));
        self.typeface().ascii_advances.get_or_init(look_up)[letter as usize]
    }

    fn own_advance(self, letter: char) -> f32 {
        let (font, letter) = self.or_fallback(letter);
        font.typeface().coarse().metrics(letter, 1.0).advance_width
    }

    fn or_fallback(self, letter: char) -> (Self, char) {
        if self.has(letter) {
            (self, letter)
        } else if Self::Plain.has(letter) {
            (Self::Plain, letter)
        } else {
            (self, '?')
        }
    }

    fn typeface(self) -> &'static Typeface {
        match self {
            Self::Plain => &ATKINSON,
            Self::Heading | Self::Counter => &ORBITRON,
        }
    }
}

/// Glyphs are placed to a third of a pixel, or small text would be unevenly spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    font: Font,
    letter: char,
    size: u16,
    thirds_right: u8,
}

impl Glyph {
    /// The glyph with the pen at (`x`, `baseline`), and the pixels that it may touch.
    pub(super) fn place(
        font: Font,
        letter: char,
        size: u16,
        x: f32,
        baseline: i32,
    ) -> (Self, PixelRect) {
        let cell = font.advance(letter) * f32::from(size);
        let (font, letter) = font.or_fallback(letter);
        let metrics = font
            .typeface()
            .for_size(size)
            .metrics(letter, f32::from(size));
        let indent = (cell - metrics.advance_width) / 2.0;
        let thirds = ((x + indent) * 3.0).round() as i32;
        let left = thirds.div_euclid(3) + metrics.xmin;
        let bottom = baseline - metrics.ymin;
        let glyph = Self {
            font,
            letter,
            size,
            thirds_right: thirds.rem_euclid(3) as u8,
        };
        let bounds = PixelRect {
            left,
            top: bottom - metrics.height as i32,
            right: left + metrics.width as i32 + 1,
            bottom,
        };
        (glyph, bounds)
    }

    /// One byte of cover a pixel, in rows of `width`.
    pub(super) fn coverage(self, width: usize) -> Vec<u8> {
        let face = self.font.typeface().for_size(self.size);
        let (metrics, thirds) = face.rasterize_subpixel(self.letter, f32::from(self.size));
        let thirds_a_row = metrics.width * 3;
        let mut coverage = vec![0; width * metrics.height];
        for y in 0..metrics.height {
            for third in 0..thirds_a_row {
                let x = (third + usize::from(self.thirds_right)) / 3;
                coverage[y * width + x] += thirds[y * thirds_a_row + third] / 3;
            }
        }
        coverage
    }
}
