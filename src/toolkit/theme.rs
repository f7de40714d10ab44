//! The colours that make the games one family.

use super::Colour;

pub const GROUND: Colour = Colour::BLACK;
pub const BAR: Colour = Colour::hex(0x0D0F14);
pub const PANEL: Colour = Colour::hex(0x14171F);
pub const EDGE: Colour = Colour::hex(0x2C3240);
pub const BUTTON: Colour = Colour::hex(0x2B3140);

pub const TEXT: Colour = Colour::hex(0xF2F4F8);
pub const MUTED: Colour = Colour::hex(0xA3ABBC);
pub const DISABLED: Colour = Colour::hex(0x7C8494);

pub const ACCENT: Colour = Colour::hex(0x5CC8FF);
pub const GOOD: Colour = Colour::hex(0x5FE39A);
pub const BAD: Colour = Colour::hex(0xFF8578);
pub const GOLD: Colour = Colour::hex(0xFFCF4A);
