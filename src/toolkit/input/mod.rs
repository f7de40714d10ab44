//! From the mouse, fingers and keys to the actions of buttons.

mod dispatcher;
mod event;
mod focus;
mod guard;
mod key_caps;

pub(crate) use dispatcher::{ActionEvent, Input};
pub use event::Key;
pub(crate) use event::{Certainty, Event, KeyId, Keystroke, Pointer, Shortcut};
pub(crate) use key_caps::KeyCaps;
