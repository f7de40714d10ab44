//! The embedded typefaces, and single glyphs of them.

use std::sync::OnceLock;

use fontdue::FontSettings;

use super::geometry::PixelRect;

static ATKINSON: Typeface = Typeface::new(include_bytes!(
    "../../../fonts/AtkinsonHyperlegible_400Regular.ttf"
));
static ORBITRON_BOLD: Typeface =
    Typeface::new(include_bytes!("../../../fonts/Orbitron_700Bold.ttf"));
static ORBITRON_MEDIUM: Typeface =
    Typeface::new(include_bytes!("../../../fonts/Orbitron_500Medium.ttf"));

/// Above this size the corners of a coarse cut would show.
const LARGEST_COARSE: u16 = 90;

/// fontdue cuts every curve into lines as it loads. A fine cut is slow, so it waits until large text needs it.
struct Typeface {
    bytes: &'static [u8],
    coarse: OnceLock<fontdue::Font>,
    fine: OnceLock<fontdue::Font>,
}

impl Typeface {
    const fn new(bytes: &'static [u8]) -> Self {
        Self {
            bytes,
            coarse: OnceLock::new(),
            fine: OnceLock::new(),
        }
    }

    fn for_size(&self, size: u16) -> &fontdue::Font {
        let (cut, scale) = if size <= LARGEST_COARSE {
            (&self.coarse, 48.0)
        } else {
            (&self.fine, 1000.0)
        };
        let settings = FontSettings {
            scale,
            load_substitutions: false,
            ..FontSettings::default()
        };
        cut.get_or_init(|| {
            fontdue::Font::from_bytes(self.bytes, settings).expect("the embedded fonts are valid")
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    /// Atkinson Hyperlegible, for running text.
    #[default]
    Plain,
    /// Orbitron Bold, for headings and numbers.
    Heading,
    /// Orbitron Medium, for running text in the arcade.
    Console,
}

impl Font {
    /// Parses the largest font on another thread, while this one opens the window.
    pub(crate) fn preload() {
        std::thread::spawn(|| Self::Plain.face());
    }

    pub(crate) fn has(self, letter: char) -> bool {
        self.face().has_glyph(letter)
    }

    /// The height of capitals, as a share of the size.
    pub(crate) fn cap_height(self) -> f32 {
        if self == Self::Plain { 0.668 } else { 0.72 }
    }

    pub(crate) fn advance(self, letter: char, size: f32) -> f32 {
        let (font, letter) = self.or_fallback(letter);
        font.face().metrics(letter, size).advance_width
    }

    fn or_fallback(self, letter: char) -> (Self, char) {
        [self, Self::Plain]
            .into_iter()
            .find(|font| font.has(letter))
            .map_or((self, '?'), |font| (font, letter))
    }

    /// Either cut gives the same advances.
    fn face(self) -> &'static fontdue::Font {
        self.typeface().for_size(0)
    }

    fn typeface(self) -> &'static Typeface {
        match self {
            Self::Plain => &ATKINSON,
            Self::Heading => &ORBITRON_BOLD,
            Self::Console => &ORBITRON_MEDIUM,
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
    /// The glyph with its origin at (`x`, `baseline`), and the pixels that it may touch.
    pub(crate) fn place(
        font: Font,
        letter: char,
        size: u16,
        x: f32,
        baseline: i32,
    ) -> (Self, PixelRect) {
        let (font, letter) = font.or_fallback(letter);
        let metrics = font
            .typeface()
            .for_size(size)
            .metrics(letter, f32::from(size));
        let thirds = (x * 3.0).round() as i32;
        let (left, bottom) = (thirds.div_euclid(3) + metrics.xmin, baseline - metrics.ymin);
        let bounds = PixelRect {
            left,
            top: bottom - metrics.height as i32,
            right: left + metrics.width as i32 + 1,
            bottom,
        };
        (
            Self {
                font,
                letter,
                size,
                thirds_right: thirds.rem_euclid(3) as u8,
            },
            bounds,
        )
    }

    /// One byte of cover a pixel, in rows of `width`.
    pub(crate) fn coverage(self, width: usize) -> Vec<u8> {
        let (metrics, thirds) = self
            .font
            .typeface()
            .for_size(self.size)
            .rasterize_subpixel(self.letter, f32::from(self.size));
        let mut coverage = vec![0; width * metrics.height];
        for (row, thirds) in coverage
            .chunks_exact_mut(width)
            .zip(thirds.chunks_exact((metrics.width * 3).max(1)))
        {
            for (&cover, third) in thirds.iter().zip(usize::from(self.thirds_right)..) {
                row[third / 3] += cover / 3;
            }
        }
        coverage
    }
}
