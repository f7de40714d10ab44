//! Conversions that need large tables or much code.
//!
//! The desktop has them built in. A web page must be small, so it borrows them from the browser and
//! from its second program.

#[cfg_attr(
    target_family = "wasm",
    allow(dead_code, reason = "the second program has these")
)]
mod archives;
#[cfg(not(target_family = "wasm"))]
mod built_in;
#[cfg(not(target_family = "wasm"))]
mod encodings;

use std::io;

pub(crate) use archives::{UnzipFault, ZipFiles, ZipLimits};

pub(crate) struct Codecs {
    /// From bytes, and perhaps the name of their code page, to the name of the encoding and the text.
    pub decode_text: fn(&[u8], Option<&str>) -> (String, String),
    pub compose: fn(&str) -> String,
    pub decompose: fn(&str) -> String,
    /// An accent or another mark that goes on a letter.
    pub is_mark: fn(char) -> bool,
    pub decode_entities: fn(&str) -> String,
    pub encode_jpeg: fn(&Pixels) -> Option<Vec<u8>>,
    pub zip: fn(&ZipFiles) -> io::Result<Vec<u8>>,
    pub unzip: fn(&[u8], ZipLimits) -> Result<ZipFiles, UnzipFault>,
}

pub(crate) struct Pixels {
    pub width: u16,
    pub height: u16,
    /// The red, green, blue and opacity of each. All are opaque.
    pub bytes: Vec<u8>,
}

/// Per cent.
pub(crate) const JPEG_QUALITY: u8 = 80;

/// A web page sets this as it starts.
#[cfg(target_family = "wasm")]
pub(crate) static BORROWED: std::sync::OnceLock<Codecs> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
pub(crate) fn codecs() -> &'static Codecs {
    BORROWED.get().expect("the page has set them")
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn codecs() -> &'static Codecs {
    &built_in::CODECS
}
