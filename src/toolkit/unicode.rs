//! Unicode as editors save it. `encoding_rs` would bring every code page into the web page with it.

#[derive(Clone, Copy)]
pub(crate) enum Unicode {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Unicode {
    /// What its byte-order mark says.
    pub(crate) fn marked(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Some(Self::Utf8),
            [0xFF, 0xFE, ..] => Some(Self::Utf16Little),
            [0xFE, 0xFF, ..] => Some(Self::Utf16Big),
            _ => None,
        }
    }

    /// One of our own files, which an editor may have saved again.
    pub(crate) fn text_of(bytes: &[u8]) -> String {
        Self::marked(bytes).unwrap_or(Self::Utf8).decode(bytes)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Little => "UTF-16LE",
            Self::Utf16Big => "UTF-16BE",
        }
    }

    /// Without the mark.
    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        let utf_16 = |unit_of: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().copied().map(unit_of);
            String::from_utf16_lossy(&Vec::from_iter(units))
        };
        let text = match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Little => utf_16(u16::from_le_bytes),
            Self::Utf16Big => utf_16(u16::from_be_bytes),
        };
        text.strip_prefix('\u{FEFF}').unwrap_or(&text).to_owned()
    }
}
