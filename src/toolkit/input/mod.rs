//! From the mouse, fingers and keys to the actions of buttons.

mod dispatcher;
mod event;
mod focus;

pub(crate) use dispatcher::{ActionEvent, Input};
pub use event::Key;
pub(crate) use event::{Event, KeyId, Keystroke, Pointer, Shortcut};
