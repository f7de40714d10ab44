//! Shapes text with the browser's fonts, on a canvas of its own.

use unicode_segmentation::UnicodeSegmentation;
use web_sys::{CanvasRenderingContext2d, FontFace};

use super::js;
use super::js::Outcome;
use crate::toolkit::{
    Bitmap, Cluster, Colour, Drawn, PLAIN_BYTES, PixelRect, SYSTEM_FONTS, Shaper, han_fonts,
};

/// The page's text fields use it too.
const FAMILY: &str = "Atkinson Hyperlegible";
/// Lengths are measured at this size, and given as shares of it.
const MEASURING_SIZE: u16 = 100;

struct BrowserFonts {
    ruler: CanvasRenderingContext2d,
}

pub(super) fn offer() {
    // Latin letters among the others then look as they do elsewhere.
    if let Ok(face) = FontFace::new_with_u8_array(FAMILY, PLAIN_BYTES) {
        js::document().fonts().add(&face).ok();
    }
    SYSTEM_FONTS.get_or_init(|| {
        || {
            let ruler = js::scratch_canvas(1, 1).expect("the page has a canvas already");
            Box::new(BrowserFonts { ruler })
        }
    });
}

impl BrowserFonts {
    fn width(&self, string: &str) -> f32 {
        self.ruler.set_font(&font(MEASURING_SIZE, None));
        let width = self
            .ruler
            .measure_text(string)
            .map_or(0.0, |measures| measures.width());
        width as f32 / f32::from(MEASURING_SIZE)
    }

    fn try_to_draw(
        &self,
        string: &str,
        size: u16,
        colour: Colour,
        language: Option<&str>,
    ) -> Outcome<Drawn> {
        // Between these two marks, a line's own first letter says which way it runs.
        let string = &format!("\u{2068}{string}\u{2069}");
        self.ruler.set_font(&font(size, language));
        let measures = self.ruler.measure_text(string)?;
        let bounds = PixelRect {
            left: -measures.actual_bounding_box_left().ceil() as i32,
            top: -measures.actual_bounding_box_ascent().ceil() as i32,
            right: measures.actual_bounding_box_right().ceil() as i32,
            bottom: measures.actual_bounding_box_descent().ceil() as i32,
        };
        if bounds.is_empty() {
            return Ok(None);
        }
        let (width, height) = (bounds.width(), bounds.height());
        let canvas = js::scratch_canvas(width as u32, height as u32)?;
        // A phone's fonts have no names that a page can ask for.
        if let Some((element, language)) = canvas.canvas().zip(language) {
            element.set_lang(language);
        }
        canvas.set_font(&font(size, language));
        canvas.set_fill_style_str(&format!("#{:06x}", colour.pixel()));
        canvas.fill_text(string, (-bounds.left).into(), (-bounds.top).into())?;
        let pixels = canvas.get_image_data(0.0, 0.0, width as f64, height as f64)?;
        Ok(Some((Bitmap::new(width, height, pixels.data().0), bounds)))
    }
}

impl Shaper for BrowserFonts {
    /// A canvas measures only whole strings, so each cluster gets its share of the line's width.
    fn clusters(&mut self, string: &str) -> Vec<Cluster> {
        let alone = |(at, cluster)| (at, self.width(cluster));
        let clusters = Vec::from_iter(string.grapheme_indices(true).map(alone));
        let sum: f32 = clusters.iter().map(|(_, width)| width).sum();
        let share = self.width(string) / sum.max(f32::EPSILON);
        // Only a caret needs their true order, and a page's fields have the browser's.
        Cluster::in_a_row(clusters.into_iter().map(|(at, width)| (at, width * share)))
    }

    fn draw(&mut self, string: &str, size: u16, colour: Colour, language: Option<&str>) -> Drawn {
        self.try_to_draw(string, size, colour, language)
            .ok()
            .flatten()
    }

    /// A browser does not tell.
    fn has(&mut self, _: char) -> bool {
        true
    }
}

fn font(size: u16, language: Option<&str>) -> String {
    let han = String::from_iter(han_fonts(language).iter().map(|name| format!("'{name}', ")));
    format!("{size}px '{FAMILY}', {han}sans-serif")
}
