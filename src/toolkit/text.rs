//! From the bytes that editors and spreadsheets save to text.

use super::codecs::codecs;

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
        Err(_) => (codecs().decode_text)(bytes, code_page),
    };
    Decoded { encoding, text }
}

/// One of our own files, which an editor may have saved again.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    decode(bytes, Some("utf-8")).text
}

/// Unicode's NFC: each letter is joined with its accents.
pub(crate) fn composed(text: &str) -> String {
    match text.is_ascii() {
        true => text.to_owned(),
        false => (codecs().compose)(text),
    }
}

/// Unicode's NFD: each accent follows its letter.
pub(crate) fn decomposed(text: &str) -> String {
    match text.is_ascii() {
        true => text.to_owned(),
        false => (codecs().decompose)(text),
    }
}

/// An accent, or another mark that goes on the letter before it.
pub(crate) fn is_combining_mark(sign: char) -> bool {
    !sign.is_ascii() && (codecs().is_mark)(sign)
}

/// With HTML's entities, such as `&eacute;`, as what they stand for.
pub(crate) fn without_entities(html: &str) -> String {
    (codecs().decode_entities)(html)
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
