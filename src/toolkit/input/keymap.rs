//! Frames name intents, such as `Left`. This one table binds keys to them.

use super::MouseButton;
use super::key_caps::KeyCaps;
use crate::toolkit::{Font, Key, Keystroke, Message, Strings};

/// What a player means by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Named(&'static str),
    /// For a button that brings its own key, which no setting can change.
    Numbered(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    /// Whichever key means this on the user's keyboard.
    Key(Key),
    /// Wherever a US keyboard has this sign, whatever the key types.
    Place(char),
    /// With Ctrl, or Cmd on macOS.
    Control(char),
    /// As `Place`, but a player who has chosen that key for something else keeps it.
    Spare(char),
    /// Only a switch can be one.
    Mouse(MouseButton),
}

impl Shortcut {
    pub(crate) fn is_the_browsers(self) -> bool {
        matches!(self, Self::Control(_) | Self::Key(Key::F(5 | 6 | 11 | 12)))
    }
}

/// An intent's name, and its usual keys.
pub(crate) type Binding = (&'static str, &'static [Shortcut]);

#[derive(Clone, Debug, Default)]
pub(crate) struct Keymap {
    /// Where a keystroke fits two rows, the earlier wins.
    table: Vec<(Shortcut, Intent)>,
    caps: KeyCaps,
    /// A Mac has it, and uses it where others use Control.
    pub has_command_key: bool,
    /// A browser keeps some keys for itself.
    pub is_in_browser: bool,
}

impl Keymap {
    /// Empties the table. What it has learnt of the keyboard stays.
    pub(crate) fn clear(&mut self) {
        self.table.clear();
    }

    pub(crate) fn bind(&mut self, shortcut: Shortcut, intent: Intent) {
        if self.can_have(shortcut) {
            self.table.push((shortcut, intent));
        }
    }

    /// Whether the key would reach us.
    pub(crate) fn can_have(&self, shortcut: Shortcut) -> bool {
        !(self.is_in_browser && shortcut.is_the_browsers())
    }

    /// Says whether any key's cap has changed.
    pub(crate) fn learn(&mut self, stroke: &Keystroke) -> bool {
        self.caps.learn(stroke)
    }

    /// What a keystroke could mean, the likeliest first.
    pub(crate) fn intents(&self, stroke: &Keystroke) -> Vec<Intent> {
        let mut intents = Vec::new();
        for stroke in [Some(*stroke), as_latin(stroke)].into_iter().flatten() {
            let rows = self
                .table
                .iter()
                .filter(|(shortcut, _)| fits(*shortcut, &stroke));
            intents.extend(rows.map(|(_, intent)| *intent));
        }
        intents
    }

    pub(crate) fn intents_of(&self, shortcut: Shortcut) -> Vec<Intent> {
        let rows = self.table.iter().filter(|(bound, _)| *bound == shortcut);
        rows.map(|(_, intent)| *intent).collect()
    }

    /// What is written on each of an intent's keys.
    pub(crate) fn caps(&self, intent: Intent, strings: &Strings) -> Vec<String> {
        let rows = self.table.iter().filter(|(_, bound)| *bound == intent);
        rows.map(|(shortcut, _)| self.cap(*shortcut, strings))
            .collect()
    }

    pub(crate) fn cap(&self, shortcut: Shortcut, strings: &Strings) -> String {
        match shortcut {
            Shortcut::Key(key) => key_cap(key, strings),
            Shortcut::Place(place) | Shortcut::Spare(place) => sign_cap(self.caps.cap(place)),
            Shortcut::Mouse(button) => strings.get(&Message::new(
                format!("key-mouse-{button:?}").to_lowercase(),
            )),
            Shortcut::Control(letter) => {
                let id = if self.has_command_key {
                    "key-with-command"
                } else {
                    "key-with-control"
                };
                strings.get(&Message::new(id).with("key", sign_cap(letter)))
            }
        }
    }
}

fn fits(shortcut: Shortcut, stroke: &Keystroke) -> bool {
    match shortcut {
        Shortcut::Control(letter) => stroke.control && stroke.key == Some(Key::Char(letter)),
        Shortcut::Key(Key::Control) => stroke.key == Some(Key::Control),
        Shortcut::Key(key) => !stroke.control && stroke.key == Some(key),
        Shortcut::Place(place) | Shortcut::Spare(place) => {
            !stroke.control && stroke.place == Some(place)
        }
        Shortcut::Mouse(_) => false,
    }
}

/// A keyboard with no Latin letters finds them by their place.
fn as_latin(stroke: &Keystroke) -> Option<Keystroke> {
    match (stroke.key, stroke.place) {
        (Some(Key::Char(typed)), Some(place)) if !typed.is_ascii() => Some(Keystroke {
            key: Some(Key::Char(place)),
            ..*stroke
        }),
        _ => None,
    }
}

fn key_cap(key: Key, strings: &Strings) -> String {
    let id = match key {
        Key::Char(sign) => return sign_cap(sign),
        Key::Numpad(digit) => return digit.to_string(),
        Key::F(number) => return format!("F{number}"),
        Key::Enter => "key-enter",
        Key::Space => "key-space",
        Key::Tab => "key-tab",
        Key::Escape => "key-escape",
        Key::Pause => "key-pause",
        Key::Left => "key-left",
        Key::Right => "key-right",
        Key::Up => "key-up",
        Key::Down => "key-down",
        Key::PageUp => "key-page-up",
        Key::PageDown => "key-page-down",
        Key::Backspace => "key-backspace",
        Key::Delete => "key-delete",
        Key::Home => "key-home",
        Key::End => "key-end",
        Key::Shift => "key-shift",
        Key::Control => "key-control",
    };
    strings.get(&Message::new(id))
}

/// `None` where that is two letters, as for ß.
pub(crate) fn capital_of(letter: char) -> Option<char> {
    let capitals: Vec<char> = letter.to_uppercase().collect();
    match capitals[..] {
        [capital] => Some(capital),
        _ => None,
    }
}

/// A sign that the font lacks is shown by its code.
fn sign_cap(sign: char) -> String {
    match capital_of(sign) {
        Some(capital) if Font::Plain.has(capital) => capital.to_string(),
        _ if Font::Plain.has(sign) => sign.to_string(),
        _ => format!("U+{:04X}", u32::from(sign)),
    }
}
