//! From the bytes that editors save to clean text, with `\n` line ends and no control characters.

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::host::printable;

/// An error is the id of a message about the file.
pub(super) fn text(bytes: &[u8]) -> Result<String, &'static str> {
    let decoded = guess_encoding(bytes).decode(bytes).0;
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
        Err("file-empty")
    } else if text.contains('\0') || controls > 8 + text.len() / 20 {
        Err("file-binary")
    } else if text.starts_with("{\\rtf") {
        Err("file-rich-text")
    } else {
        Ok(text
            .replace("\r\n", "\n")
            .chars()
            .filter_map(plain)
            .collect())
    }
}

/// A byte-order mark, if there is one, overrules the guess.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Latin text in UTF-16 has a zero in every other byte.
    let mostly_zeros = |offset: usize| {
        let every_other = bytes.iter().skip(offset).step_by(2);
        every_other.filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    match (mostly_zeros(0), mostly_zeros(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // Chipmunk Basic grew up on the Mac, and these are Mac Roman's curly quotes around a key.
        _ if bytes
            .windows(3)
            .any(|three| three[0] == 0xD2 && three[2] == 0xD3) =>
        {
            MACINTOSH
        }
        _ => WINDOWS_1252,
    }
}

/// Undoes what word processors and web pages do to text.
fn plain(letter: char) -> Option<char> {
    match letter {
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => None,
        // The full-width forms that East Asian keyboards type.
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(letter) - 0xFEE0),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(printable(letter)),
    }
}
