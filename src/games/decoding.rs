//! From the bytes that editors and spreadsheets save to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(super) enum NotText {
    Empty,
    Binary,
    RichText,
}

pub(super) fn text(bytes: &[u8], encoding: &'static Encoding) -> Result<String, NotText> {
    let decoded = encoding.decode(bytes).0;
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

pub(super) fn encoding_of_list(bytes: &[u8]) -> &'static Encoding {
    if let Some(unicode) = unicode_encoding(bytes) {
        return unicode;
    }
    // Only old Macintosh programs end lines with a return alone. chardetng knows no Mac Roman.
    if bytes.contains(&b'\r') && !bytes.contains(&b'\n') {
        return MACINTOSH;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// A layout has too few letters to tell a code page by.
pub(super) fn encoding_of_layout(bytes: &[u8]) -> &'static Encoding {
    // Chipmunk Basic grew up on the Mac, and these are Mac Roman's curly quotes around a key.
    let is_a_quoted_key = |three: &[u8]| three[0] == 0xD2 && three[2] == 0xD3;
    match unicode_encoding(bytes) {
        Some(unicode) => unicode,
        None if bytes.windows(3).any(is_a_quoted_key) => MACINTOSH,
        None => WINDOWS_1252,
    }
}

fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return Some(marked);
    }
    // Latin text in UTF-16 has a zero in every other byte.
    let mostly_zeros = |offset: usize| {
        let every_other = bytes.iter().skip(offset).step_by(2);
        every_other.filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    match (mostly_zeros(0), mostly_zeros(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => str::from_utf8(bytes).is_ok().then_some(UTF_8),
    }
}
