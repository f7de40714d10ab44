//! The codecs that the page borrows: from the browser where that has them, or else from the second program.

use base64::prelude::*;
use js_sys::{JsString, RegExp};
use wasm_bindgen::Clamped;
use web_sys::{HtmlElement, ImageData};

use super::{js, readers};
use crate::toolkit::codecs::{BORROWED, Codecs, JPEG_QUALITY, Pixels};

thread_local! {
    static MARK: RegExp = RegExp::new(r"\p{M}", "u");
}

pub(super) fn offer() {
    BORROWED.get_or_init(|| Codecs {
        decode_text: readers::decode,
        compose: |text| JsString::from(text).normalize("NFC").into(),
        decompose: |text| JsString::from(text).normalize("NFD").into(),
        is_mark: |sign| MARK.with(|mark| mark.test(&sign.to_string())),
        decode_entities,
        encode_jpeg,
        zip: readers::zip,
        unzip: readers::unzip,
    });
}

/// One at a time, since a browser would also take `&copy` with no semicolon for an entity.
fn decode_entities(html: &str) -> String {
    let mut parts = html.split('&');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_once(';')
            .and_then(|(name, rest)| Some((entity(name)?, rest)))
        {
            Some((sign, rest)) => text.extend([&sign, rest]),
            None => text.extend(["&", part]),
        }
    }
    text
}

fn entity(name: &str) -> Option<String> {
    if !name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '#')
    {
        return None;
    }
    let reader: HtmlElement = js::create("p");
    reader.set_inner_html(&format!("&{name};"));
    // If the semicolon is still there, the browser knew only the start of the name.
    reader
        .text_content()
        .filter(|sign| sign == ";" || !sign.ends_with(';'))
}

fn encode_jpeg(pixels: &Pixels) -> Option<Vec<u8>> {
    let context = js::scratch_canvas(pixels.width.into(), pixels.height.into()).ok()?;
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(&pixels.bytes), pixels.width.into()).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()?;
    let quality = f64::from(JPEG_QUALITY) / 100.0;
    let url = context
        .canvas()?
        .to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into())
        .ok()?;
    BASE64_STANDARD
        .decode(url.strip_prefix("data:image/jpeg;base64,")?)
        .ok()
}
