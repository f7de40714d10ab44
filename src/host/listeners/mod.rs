//! What buttons, keys, the window and the store do to the session. Each borrows it for one call.

pub(crate) mod closing;
pub(crate) mod command;
pub(crate) mod copies;
pub(crate) mod deck_reads;
mod file_types;
pub(crate) mod files;
pub(crate) mod homework;
pub(crate) mod lock;
pub(crate) mod players;
pub(crate) mod replies;
pub(crate) mod settings;
pub(crate) mod starting;
pub(crate) mod window_listener;
