//! What can happen to a window, free of any one system's terms.

use std::path::PathBuf;

use crate::toolkit::Chosen;
use crate::toolkit::{Point, Size};

#[derive(Clone, Debug)]
#[allow(dead_code, reason = "each platform sends its own part")]
pub(crate) enum Event {
    Resized(Size),
    /// Physical pixels to a logical one.
    Rescaled(f32),
    PointerMoved(Pointer, Point),
    MouseLeft,
    /// The wheel asks to scroll down by this many pixels.
    Wheel(f32),
    PointerDown(Pointer, Point, Certainty),
    /// With no point if the system cancelled the touch.
    PointerUp(Pointer, Option<Point>),
    /// Any but the left one, which is the pointer's. They count only as switches.
    ButtonDown(MouseButton),
    ButtonUp(MouseButton),
    KeyDown(Keystroke),
    /// The key was down before the focus came, or is part of one of the desktop's shortcuts.
    KeyNotForUs(KeyId),
    KeyUp(KeyId),
    /// What an input method has so far. It is shown, but is not yet part of the text.
    Composing(String),
    /// An input method has put some text together.
    Text(String),
    /// With no text if the clipboard has none, or cannot be reached.
    Pasted(Option<String>),
    /// Whether the clipboard took the text.
    Copied(bool),
    Reader(ReaderEvent),
    FocusGained,
    FocusLost,
    FileDropped(PathBuf),
    FileChosen(Chosen),
    FileSaved(Chosen),
    /// A browser's Back button.
    Back,
    CloseRequested,
    /// Time has passed, and nothing more.
    Wake,
}

/// What a screen reader does. Components are named by their ids.
#[derive(Clone, Debug)]
pub(crate) enum ReaderEvent {
    Listening(bool),
    Click(String),
    Focus(String),
    /// The field, and its new text.
    SetText(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

/// Whether a press could be a slip of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    MaySlip,
    /// A program asked for this very component.
    Deliberate,
}

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A key that types a letter, digit or sign.
    Char(char),
    /// A digit on the numeric pad, whatever the state of Num Lock.
    Numpad(u8),
    /// A function key: `F(1)` is F1.
    F(u8),
    /// Enter or Return.
    Enter,
    /// The space bar.
    Space,
    /// Tab.
    Tab,
    /// Esc.
    Escape,
    /// Pause or Break.
    Pause,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Backspace.
    Backspace,
    /// Shift.
    Shift,
    /// Ctrl, or Cmd on macOS.
    Control,
    /// Delete.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
}

impl Key {
    /// The key that types `letter`, in either case.
    pub(crate) fn typing(letter: char) -> Self {
        match letter {
            ' ' => Self::Space,
            _ => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
        }
    }
}

/// Tells one physical key from another, since what a key types can change while it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyId(u64);

impl KeyId {
    pub(crate) fn of(key: impl std::hash::Hash) -> Self {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(key))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Keystroke {
    pub id: KeyId,
    /// What it means in the user's layout, if that has a name here.
    pub key: Option<Key>,
    /// The sign that a US keyboard has in its place.
    pub place: Option<char>,
    /// What it types, with its case and accent.
    pub text: Option<char>,
    pub control: bool,
    pub shift: bool,
}
