//! From the mouse, fingers and keys to the actions of buttons.

mod dispatcher;
mod dwell;
mod event;
mod fields;
mod focus;
mod input_settings;
mod key_caps;
mod keyboard;
mod keymap;
mod misclick_guard;
mod pointer;
mod press_filter;
mod result_guard;
mod scanner;
mod scroll;
mod selection;
mod shortcut_names;
mod speedometer;
mod spelling;
mod stops;
mod swipes;
#[cfg(test)]
mod tests;
mod typing;

pub(crate) use dispatcher::{ActionEvent, Input};
pub use event::Key;
pub(crate) use event::{Certainty, Event, KeyId, Keystroke, MouseButton, Pointer, ReaderEvent};
pub(crate) use keymap::{Binding, Intent, Keymap, Shortcut, capital_of};
pub(crate) use scanner::{SWITCH_KEYS, SwitchMode};

pub(crate) use selection::Selection;
pub(crate) use typing::Typing;

pub(crate) use input_settings::{InputDevice, InputSettings};
pub(crate) use press_filter::PressFilter;

pub(crate) use swipes::Swipes;
