//! From the bytes that editors and spreadsheets save to text.

#[cfg(not(target_family = "wasm"))]
mod encodings;

#[cfg(not(target_family = "wasm"))]
use self::encodings::decode as decode_with_tables;

/// Gives the name of the encoding, and the text. The second argument is as for [`decode`].
#[cfg(target_family = "wasm")]
type Decoder = fn(&[u8], Option<&str>) -> (String, String);

/// A web page sets this. The tables of the code pages are large, so it loads them only when they are needed.
#[cfg(target_family = "wasm")]
pub(crate) static DECODER: std::sync::OnceLock<Decoder> = std::sync::OnceLock::new();

pub(crate) struct Decoded {
    /// The name of its encoding.
    pub encoding: String,
    pub text: String,
}

/// `code_page` is for bytes that are not Unicode. With none, it is guessed.
pub(crate) fn decode(bytes: &[u8], code_page: Option<&str>) -> Decoded {
    let (encoding, text) = match str::from_utf8(bytes) {
        Ok(text) => (
            "UTF-8".to_owned(),
            text.trim_start_matches('\u{FEFF}').to_owned(),
        ),
        Err(_) => decode_with_tables(bytes, code_page),
    };
    Decoded { encoding, text }
}

/// One of our own files, which an editor may have saved again.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    decode(bytes, Some("utf-8")).text
}

#[cfg(target_family = "wasm")]
fn decode_with_tables(bytes: &[u8], code_page: Option<&str>) -> (String, String) {
    DECODER.get().expect("the page has set it")(bytes, code_page)
}

pub(crate) enum NotText {
    Empty,
    Binary,
    RichText,
}

pub(crate) fn checked(decoded: &str) -> Result<&str, NotText> {
    // DOS ends a file with Ctrl+Z, and some programs pad one with zeros.
    let decoded =
        decoded.trim_end_matches(|letter: char| letter == '\u{1A}' || letter.is_whitespace());
    let text = match decoded.trim_end_matches('\0') {
        "" => decoded,
        unpadded => unpadded,
    };
    let controls = text
        .chars()
        .filter(|letter| letter.is_control() && !letter.is_whitespace())
        .count();
    if text.is_empty() {
        Err(NotText::Empty)
    } else if text.contains('\0') || controls > 8 + text.len() / 20 {
        Err(NotText::Binary)
    } else if text.starts_with("{\\rtf") {
        Err(NotText::RichText)
    } else {
        Ok(text)
    }
}
