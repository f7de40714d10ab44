//! What the operating system knows.

use std::hash::{BuildHasher, RandomState};

use jiff::ZonedDateTime;

use crate::host::Device;
use crate::locales::Language;

/// A computer with a mouse and a keyboard.
pub(super) fn device(language: Language) -> Device {
    Device {
        language,
        has_command_key: cfg!(target_os = "macos"),
        is_browser: false,
        may_lose_store: false,
        has_share_sheet: false,
        is_touch: false,
        wants_less_motion: false,
    }
}

pub(super) fn now() -> ZonedDateTime {
    ZonedDateTime::now()
}

pub(super) fn language() -> Language {
    Language::first_of(sys_locale::get_locales())
}

/// The system gives each `RandomState` its keys. Our seeds have 32 bits, to be short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}
