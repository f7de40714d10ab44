//! The desktop's codecs.

use jpeg_encoder::{ColorType, Encoder};
use unicode_normalization::UnicodeNormalization;

use super::{Codecs, JPEG_QUALITY, Pixels, archives, encodings};

pub(super) const CODECS: Codecs = Codecs {
    decode_text: encodings::decode,
    compose: |text| text.nfc().collect(),
    decompose: |text| text.nfd().collect(),
    is_mark: unicode_normalization::char::is_combining_mark,
    decode_entities: |html| html_escape::decode_html_entities(html).into_owned(),
    encode_jpeg,
    zip: archives::zip,
    unzip: archives::unzip,
};

fn encode_jpeg(pixels: &Pixels) -> Option<Vec<u8>> {
    let mut jpeg = Vec::new();
    let encoder = Encoder::new(&mut jpeg, JPEG_QUALITY);
    encoder
        .encode(&pixels.bytes, pixels.width, pixels.height, ColorType::Rgba)
        .ok()?;
    Some(jpeg)
}
