//! The colours that make the games one family.

use super::Colour;

pub(crate) const GROUND: Colour = Colour::BLACK;
pub(crate) const BAR: Colour = Colour::hex(0x0D0F14);
pub(crate) const PANEL: Colour = Colour::hex(0x14171F);
pub(crate) const EDGE: Colour = Colour::hex(0x2C3240);
pub(crate) const BUTTON: Colour = Colour::hex(0x2B3140);

pub(crate) const TEXT: Colour = Colour::hex(0xF2F4F8);
pub(crate) const MUTED: Colour = Colour::hex(0xA3ABBC);
pub(crate) const DISABLED: Colour = Colour::hex(0x7C8494);

pub(crate) const ACCENT: Colour = Colour::hex(0x5CC8FF);
pub(crate) const GOOD: Colour = Colour::hex(0x5FE39A);
pub(crate) const BAD: Colour = Colour::hex(0xFF8578);
pub(crate) const GOLD: Colour = Colour::hex(0xFFCF4A);
