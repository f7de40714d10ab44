//! From the bytes that editors and spreadsheets save to text.

use crate::toolkit::Unicode;
use crate::toolkit::readers::{Decoded, Readers};

const MAC_ROMAN: &str = "macintosh";

pub(super) enum NotText {
    Empty,
    Binary,
    RichText,
}

pub(super) fn checked(decoded: &str) -> Result<&str, NotText> {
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

pub(super) fn list(bytes: &[u8], readers: &dyn Readers) -> Decoded {
    // Only old Macintosh programs end lines with a return alone. No detector knows Mac Roman.
    let is_from_a_mac = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
    decode(bytes, is_from_a_mac.then_some(MAC_ROMAN), readers)
}

/// A layout has too few letters to tell a code page by.
pub(super) fn layout(bytes: &[u8], readers: &dyn Readers) -> Decoded {
    // Chipmunk Basic grew up on the Mac, and these are Mac Roman's curly quotes around a key.
    let is_a_quoted_key = |three: &[u8]| three[0] == 0xD2 && three[2] == 0xD3;
    let code_page = match bytes.windows(3).any(is_a_quoted_key) {
        true => MAC_ROMAN,
        false => "windows-1252",
    };
    decode(bytes, Some(code_page), readers)
}

/// The code page is for bytes that are not Unicode.
fn decode(bytes: &[u8], code_page: Option<&str>, readers: &dyn Readers) -> Decoded {
    match Unicode::marked(bytes).or_else(|| unmarked_unicode(bytes)) {
        Some(unicode) => Decoded {
            encoding: unicode.name().to_owned(),
            text: unicode.decode(bytes),
        },
        None => readers.old_text(bytes, code_page),
    }
}

fn unmarked_unicode(bytes: &[u8]) -> Option<Unicode> {
    // Latin text in UTF-16 has a zero in every other byte.
    let mostly_zeros = |offset: usize| {
        let every_other = bytes.iter().skip(offset).step_by(2);
        every_other.filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    match (mostly_zeros(0), mostly_zeros(1)) {
        (false, true) => Some(Unicode::Utf16Little),
        (true, false) => Some(Unicode::Utf16Big),
        _ => str::from_utf8(bytes).is_ok().then_some(Unicode::Utf8),
    }
}
