//! Shapes text with cosmic-text and the fonts on the machine's disk. The `Robot` does so too.

use cosmic_text::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, SwashCache, SwashContent, SwashImage, Wrap,
};
use unicode_segmentation::UnicodeSegmentation;

use crate::toolkit::{
    Bitmap, Cluster, Colour, Drawn, PLAIN_BYTES, PixelRect, SYSTEM_FONTS, Shaper, han_fonts,
};

/// Lengths are measured at this size, and given as shares of it.
const MEASURING_SIZE: f32 = 100.0;

struct SystemFonts {
    fonts: FontSystem,
    glyphs: SwashCache,
}

/// They load only when some text needs them.
pub(crate) fn offer() {
    SYSTEM_FONTS.get_or_init(|| || Box::new(SystemFonts::new(FontSystem::new())));
}

impl SystemFonts {
    fn new(mut fonts: FontSystem) -> Self {
        // Latin letters among the others then look as they do elsewhere, and there is always a font.
        fonts.db_mut().load_font_data(PLAIN_BYTES.to_vec());
        Self {
            fonts,
            glyphs: SwashCache::new(),
        }
    }

    /// The one for a language's Han letters, if the machine has it.
    fn han_font(&self, language: Option<&str>) -> Option<&'static str> {
        let names = || self.fonts.db().faces().flat_map(|face| &face.families);
        han_fonts(language)
            .iter()
            .copied()
            .find(|wanted| names().any(|(name, _)| name == wanted))
    }

    fn shape(&mut self, string: &str, size: f32, han_font: Option<&str>) -> Buffer {
        let mut buffer = Buffer::new(&mut self.fonts, Metrics::new(size, size));
        let mut line = buffer.borrow_with(&mut self.fonts);
        let attributes = Attrs::new().family(Family::Name("Atkinson Hyperlegible"));
        line.set_wrap(Wrap::None);
        let string = string.replace(['\n', '\r'], " ");
        let span = |cluster| {
            (
                cluster,
                match han_font {
                    Some(name) if is_wide(cluster) => Attrs::new().family(Family::Name(name)),
                    _ => attributes.clone(),
                },
            )
        };
        line.set_rich_text(
            string.graphemes(true).map(span),
            &attributes,
            Shaping::Advanced,
            None,
        );
        line.shape_until_scroll(false);
        buffer
    }
}

impl Shaper for SystemFonts {
    /// A font may have a letter only in a form that we cannot draw, as COLRv1 emoji are.
    fn has(&mut self, letter: char) -> bool {
        /// Every font has its sign for "missing" first.
        const MISSING: u16 = 0;
        const SIZE: u16 = 32;
        let string = letter.to_string();
        let buffer = self.shape(&string, SIZE.into(), None);
        let glyphs = Vec::from_iter(buffer.layout_runs().flat_map(|run| run.glyphs));
        let is_missing = glyphs.iter().any(|glyph| glyph.glyph_id == MISSING);
        let takes_room = glyphs.iter().any(|glyph| glyph.w > 0.0) && !letter.is_whitespace();
        !is_missing && (!takes_room || self.draw(&string, SIZE, Colour::BLACK, None).is_some())
    }

    fn clusters(&mut self, string: &str) -> Vec<Cluster> {
        let buffer = self.shape(string, MEASURING_SIZE, None);
        let mut clusters = std::collections::BTreeMap::new();
        for glyph in buffer.layout_runs().flat_map(|run| run.glyphs) {
            let left = glyph.x / MEASURING_SIZE;
            let cluster = clusters.entry(glyph.start).or_insert(Cluster {
                start: glyph.start,
                left,
                width: 0.0,
                is_backwards: glyph.level.is_rtl(),
            });
            cluster.left = cluster.left.min(left);
            cluster.width += glyph.w / MEASURING_SIZE;
        }
        clusters.into_values().collect()
    }

    fn draw(&mut self, string: &str, size: u16, colour: Colour, language: Option<&str>) -> Drawn {
        let buffer = self.shape(string, f32::from(size.max(1)), self.han_font(language));
        let mut images = Vec::new();
        for glyph in buffer.layout_runs().flat_map(|run| run.glyphs) {
            let placed = glyph.physical((0.0, 0.0), 1.0);
            if let Some(image) = self
                .glyphs
                .get_image_uncached(&mut self.fonts, placed.cache_key)
            {
                let left = placed.x + image.placement.left;
                let top = placed.y - image.placement.top;
                let right = left + image.placement.width as i32;
                let bottom = top + image.placement.height as i32;
                images.push((
                    image,
                    PixelRect {
                        left,
                        top,
                        right,
                        bottom,
                    },
                ));
            }
        }
        images.retain(|(_, place)| !place.is_empty());
        combine(&images, colour)
    }
}

/// Han letters and kana, which are equally wide in every font.
fn is_wide(cluster: &str) -> bool {
    cluster.starts_with(|first| matches!(first, '\u{2E80}'..='\u{9FFF}'))
}

/// Emoji keep their own colours.
fn combine(images: &[(SwashImage, PixelRect)], colour: Colour) -> Drawn {
    let places = images.iter().map(|(_, place)| *place);
    let bounds = places.reduce(PixelRect::union)?;
    let [_, red, green, blue] = colour.pixel().to_be_bytes();
    let mut pixels = vec![[red, green, blue, 0]; bounds.width() * bounds.height()];
    for (image, place) in images {
        let own_pixels: Vec<[u8; 4]> = match image.content {
            SwashContent::Mask => image
                .data
                .iter()
                .map(|&cover| [red, green, blue, cover])
                .collect(),
            _ => image.data.as_chunks().0.to_vec(),
        };
        let corner = (place.top - bounds.top) as usize * bounds.width()
            + (place.left - bounds.left) as usize;
        for (y, row) in own_pixels.chunks(place.width()).enumerate() {
            for (pixel, own) in pixels[corner + y * bounds.width()..].iter_mut().zip(row) {
                // Joined letters overlap, and their covers add up.
                if own[3] > 0 {
                    *pixel = [own[0], own[1], own[2], own[3].saturating_add(pixel[3])];
                }
            }
        }
    }
    Some((
        Bitmap::new(bounds.width(), bounds.height(), pixels.into_flattened()),
        bounds,
    ))
}

#[cfg(test)]
mod tests {
    use cosmic_text::fontdb::Database;

    use super::*;

    #[test]
    fn an_emoji_that_would_come_out_blank_counts_as_missing() {
        let mut fonts = Database::new();
        fonts.load_font_data(include_bytes!("../../tests/fonts/colr-v1.ttf").to_vec());
        let mut shaper = SystemFonts::new(FontSystem::new_with_locale_and_db("en".into(), fonts));
        // The font has the pear as a plain outline, and the apple only as COLRv1.
        assert!(shaper.has('🍐') && shaper.has(' ') && shaper.has('\u{200D}'));
        assert!(!shaper.has('🍎'));
    }
}
