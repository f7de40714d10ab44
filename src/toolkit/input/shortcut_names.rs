//! The names of keys in a settings file. They are the same in every language.

use super::MouseButton;
use crate::toolkit::{Key, Keystroke, Message, Shortcut};

const NAMED: [(&str, Key); 15] = [
    ("Enter", Key::Enter),
    ("Space", Key::Space),
    ("Esc", Key::Escape),
    ("Pause", Key::Pause),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Backspace", Key::Backspace),
    ("Shift", Key::Shift),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
];

/// Only a switch can have these.
const FOR_SWITCHES: [(&str, Shortcut); 7] = [
    ("Tab", Shortcut::Key(Key::Tab)),
    ("Ctrl", Shortcut::Key(Key::Control)),
    ("MouseLeft", Shortcut::Mouse(MouseButton::Left)),
    ("MouseRight", Shortcut::Mouse(MouseButton::Right)),
    ("MouseMiddle", Shortcut::Mouse(MouseButton::Middle)),
    ("MouseBack", Shortcut::Mouse(MouseButton::Back)),
    ("MouseForward", Shortcut::Mouse(MouseButton::Forward)),
];

impl Shortcut {
    pub(crate) fn is_only_for_switches(self) -> bool {
        FOR_SWITCHES.iter().any(|(_, shortcut)| *shortcut == self)
    }

    /// Reads `J`, `Space`, `F5` or `Ctrl+M`, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        if let Some((_, shortcut)) = FOR_SWITCHES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            return Some(*shortcut);
        }
        let name = name.to_lowercase();
        if let Some(sign) = name.strip_prefix("ctrl+").or(name.strip_prefix("cmd+")) {
            return sign.parse().ok().map(Self::Control);
        }
        if let Ok(sign) = name.parse::<char>() {
            return Some(Self::of_sign(sign));
        }
        if let Some(Ok(number @ 1..=24)) = name.strip_prefix('f').map(str::parse) {
            return Some(Self::Key(Key::F(number)));
        }
        let name = if name == "escape" { "esc" } else { &name };
        let (_, key) = NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self::Key(*key))
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Control(sign) => format!("Ctrl+{}", sign.to_ascii_uppercase()),
            Self::Place(sign) | Self::Spare(sign) | Self::Key(Key::Char(sign)) => {
                sign.to_ascii_uppercase().to_string()
            }
            Self::Key(Key::F(number)) => format!("F{number}"),
            Self::Key(_) | Self::Mouse(_) => {
                let keys = NAMED.map(|(name, key)| (name, Self::Key(key)));
                let found = keys
                    .into_iter()
                    .chain(FOR_SWITCHES)
                    .find(|(_, known)| *known == self);
                found.map_or(String::new(), |(name, _)| name.to_owned())
            }
        }
    }

    /// The shortcut that a player means by pressing a key to choose it, or why it cannot be one.
    pub(super) fn chosen_by(stroke: &Keystroke) -> Result<Self, Message> {
        match (stroke.key, stroke.place) {
            (Some(Key::Char(sign)), _) if stroke.control => Ok(Self::Control(sign)),
            (_, Some(digit @ '0'..='9')) => Ok(Self::Place(digit)),
            (None, _) => Err(Message::new("key-cannot-alone")),
            (Some(key), _) => Ok(Self::Key(key)),
        }
    }

    /// Digits go by place, which brings in the numeric pad and the French top row.
    fn of_sign(sign: char) -> Self {
        match sign.is_ascii_digit() {
            true => Self::Place(sign),
            false => Self::Key(Key::Char(sign)),
        }
    }
}
