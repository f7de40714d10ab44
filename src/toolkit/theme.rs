//! The colours that make the games one family. The ground behind them all is black.

use super::Colour;

#[derive(Debug, PartialEq)]
pub(crate) struct Theme {
    /// Text has 7:1 contrast, outlines are thick, and nothing is shaded.
    pub is_high_contrast: bool,
    pub bar: Colour,
    pub panel: Colour,
    pub edge: Colour,
    pub button: Colour,
    pub selected: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub disabled: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub gold: Colour,
}

impl Theme {
    pub(crate) const NORMAL: Self = Self {
        is_high_contrast: false,
        bar: Colour::hex(0x0D0F14),
        panel: Colour::hex(0x14171F),
        edge: Colour::hex(0x2C3240),
        button: Colour::hex(0x2B3140),
        selected: Colour::hex(0xD5DCEA),
        text: Colour::hex(0xF2F4F8),
        muted: Colour::hex(0xA3ABBC),
        disabled: Colour::hex(0x838B9B),
        accent: Colour::hex(0x5CC8FF),
        good: Colour::hex(0x5FE39A),
        bad: Colour::hex(0xFF8578),
        gold: Colour::hex(0xFFCF4A),
    };

    pub(crate) const HIGH_CONTRAST: Self = Self {
        is_high_contrast: true,
        bar: Colour::hex(0x14161C),
        panel: Colour::hex(0x0C0D11),
        edge: Colour::hex(0xE6E9F0),
        button: Colour::hex(0x23272F),
        selected: Colour::WHITE,
        text: Colour::WHITE,
        muted: Colour::hex(0xE6E9F0),
        disabled: Colour::hex(0xB0B6C2),
        accent: Colour::hex(0x7FD6FF),
        good: Colour::hex(0x7DF5B2),
        bad: Colour::hex(0xFFB3AA),
        gold: Colour::hex(0xFFDD66),
    };
}
