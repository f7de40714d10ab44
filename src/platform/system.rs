//! What the operating system knows.

use std::hash::{BuildHasher, RandomState};

use jiff::ZonedDateTime;

use crate::locales::Language;
use crate::toolkit::SYSTEM_FONTS;

pub(super) const HAS_COMMAND_KEY: bool = cfg!(target_os = "macos");

pub(super) fn now() -> ZonedDateTime {
    ZonedDateTime::now()
}

pub(super) fn language() -> Language {
    Language::first_of(sys_locale::get_locales())
}

/// The system gives each `RandomState` its keys. Our seeds have 32 bits, to be short enough to type.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// They load only when some text needs them.
pub(crate) fn offer_fonts() {
    SYSTEM_FONTS.get_or_init(|| cosmic_text::FontSystem::new);
}
