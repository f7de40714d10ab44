//! What the player hears: tones, our own voice, and a screen reader.

pub(crate) mod announcer;
pub(crate) mod narrator;
pub(crate) mod speaker;
