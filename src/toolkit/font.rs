//! The embedded typefaces, and single glyphs of them.

use std::sync::LazyLock;

use fontdue::FontSettings;

use super::geometry::PixelRect;

type Face = LazyLock<fontdue::Font>;

static ATKINSON: Face = Face::new(|| load(include_bytes!("../../fonts/AtkinsonHyperlegible_400Regular.ttf")));
static ORBITRON_BOLD: Face = Face::new(|| load(include_bytes!("../../fonts/Orbitron_700Bold.ttf")));
static ORBITRON_MEDIUM: Face = Face::new(|| load(include_bytes!("../../fonts/Orbitron_500Medium.ttf")));

fn load(bytes: &[u8]) -> fontdue::Font {
    // `scale` is the size up to which curves stay smooth.
    let settings = FontSettings { scale: 100.0, load_substitutions: false, ..FontSettings::default() };
    fontdue::Font::from_bytes(bytes, settings).expect("the embedded fonts are valid")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Font {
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
    pub fn preload() {
        std::thread::spawn(|| Self::Plain.face());
    }

    pub fn has(self, letter: char) -> bool {
        self.face().has_glyph(letter)
    }

    /// The height of capitals, as a share of the size.
    pub fn cap_height(self) -> f32 {
        if self == Self::Plain { 0.668 } else { 0.72 }
    }

    pub fn advance(self, letter: char, size: f32) -> f32 {
        let (font, letter) = self.or_fallback(letter);
        font.face().metrics(letter, size).advance_width
    }

    fn or_fallback(self, letter: char) -> (Self, char) {
        [self, Self::Plain]
            .into_iter()
            .find(|font| font.has(letter))
            .map_or((self, '?'), |font| (font, letter))
    }

    fn face(self) -> &'static fontdue::Font {
        match self {
            Self::Plain => &ATKINSON,
            Self::Heading => &ORBITRON_BOLD,
            Self::Console => &ORBITRON_MEDIUM,
        }
    }
}

/// Glyphs are placed to a third of a pixel, or small text would be unevenly spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: Font,
    letter: char,
    size: u16,
    thirds_right: u8,
}

impl Glyph {
    /// The glyph with its origin at (`x`, `baseline`), and the pixels that it may touch.
    pub fn place(font: Font, letter: char, size: u16, x: f32, baseline: i32) -> (Self, PixelRect) {
        let (font, letter) = font.or_fallback(letter);
        let metrics = font.face().metrics(letter, f32::from(size));
        let thirds = (x * 3.0).round() as i32;
        let (left, bottom) = (thirds.div_euclid(3) + metrics.xmin, baseline - metrics.ymin);
        let bounds = PixelRect {
            left,
            top: bottom - metrics.height as i32,
            right: left + metrics.width as i32 + 1,
            bottom,
        };
        (Self { font, letter, size, thirds_right: thirds.rem_euclid(3) as u8 }, bounds)
    }

    /// One byte of cover a pixel, in rows of `width`.
    pub fn coverage(self, width: usize) -> Vec<u8> {
        let (metrics, thirds) = self.font.face().rasterize_subpixel(self.letter, f32::from(self.size));
        let shift = usize::from(self.thirds_right);
        let pixel = |row: &[u8], x: usize| {
            let covered = (x * 3..x * 3 + 3).filter_map(|third| row.get(third.checked_sub(shift)?));
            (covered.map(|&cover| u16::from(cover)).sum::<u16>() / 3) as u8
        };
        let rows = thirds.chunks_exact((metrics.width * 3).max(1));
        rows.flat_map(|row| (0..width).map(move |x| pixel(row, x))).collect()
    }
}
