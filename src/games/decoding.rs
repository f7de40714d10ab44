//! From the bytes that editors and spreadsheets save to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub(super) enum NotText {
    Empty,
    Binary,
    RichText,
}

/// `legacy` is the encoding to assume if the bytes are not Unicode.
pub(super) fn text(bytes: &[u8], legacy: &'static Encoding) -> Result<String, NotText> {
    let decoded = guess_encoding(bytes, legacy).decode(bytes).0;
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
        Ok(text.to_owned())
    }
}

/// A byte-order mark, if there is one, overrules the guess.
fn guess_encoding(bytes: &[u8], legacy: &'static Encoding) -> &'static Encoding {
    // Latin text in UTF-16 has a zero in every other byte.
    let mostly_zeros = |offset: usize| {
        let every_other = bytes.iter().skip(offset).step_by(2);
        every_other.filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    match (mostly_zeros(0), mostly_zeros(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => legacy,
    }
}
