//! From what editors save to clean text, with `\n` line ends and no control characters.

use crate::toolkit::text::NotText;
use crate::toolkit::{printable, text};

/// An error is the id of a message about the file.
pub(super) fn clean(decoded: &str) -> Result<String, &'static str> {
    let text = text::checked(decoded).map_err(|fault| match fault {
        NotText::Empty => "file-empty",
        NotText::Binary => "file-binary",
        NotText::RichText => "file-rich-text",
    })?;
    Ok(text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect())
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
