//! The settings `key.INTENT`, with which a player chooses their own keys.

use super::{SETTINGS, SettingValues, not_valid};
use crate::host::{GameEntry, keys, printable_text};
use crate::toolkit::{Binding, Intent, Keymap, Message, Shortcut};

const PREFIX: &str = "key.";

/// A key that has two intents at once.
pub(super) struct Clash {
    key: String,
    intents: [&'static str; 2],
}

impl Clash {
    pub(super) fn settings(&self) -> [String; 2] {
        self.intents.map(|intent| format!("{PREFIX}{intent}"))
    }

    /// Tells why one of the two settings cannot have the key.
    pub(super) fn refusing(self, setting: &str) -> Message {
        let [first, second] = self.intents;
        let owner = if self.settings()[0] == setting {
            second
        } else {
            first
        };
        clash(self.key, owner)
    }
}

/// Every intent once, with its usual keys.
pub(crate) fn all_bindings(games: &[GameEntry]) -> Vec<Binding> {
    let mut all: Vec<Binding> = Vec::new();
    let lists = games
        .iter()
        .map(|game| game.keys)
        .chain([keys::SHARED, keys::REPLAY]);
    for binding in lists.flatten() {
        if all.iter().all(|(name, _)| *name != binding.0) {
            all.push(*binding);
        }
    }
    all
}

impl SettingValues {
    /// Binds the player's own keys where there are any, and otherwise the usual ones.
    pub(crate) fn bind(&self, bindings: &[Binding], keymap: &mut Keymap) {
        for &binding in bindings {
            for shortcut in self.keys_for(binding) {
                keymap.bind(shortcut, Intent::Named(binding.0));
            }
        }
    }

    pub(crate) fn keys_for(&self, (name, usual): Binding) -> Vec<Shortcut> {
        match self.changed.get(&format!("{PREFIX}{name}")) {
            Some(names) => names.split(' ').filter_map(Shortcut::named).collect(),
            None => usual.to_vec(),
        }
    }

    pub(super) fn key_listing(&self) -> Vec<(String, String)> {
        let line = |binding: Binding| {
            (
                format!("{PREFIX}{}", binding.0),
                names(&self.keys_for(binding)),
            )
        };
        all_bindings(self.games).into_iter().map(line).collect()
    }

    /// The value in its one spelling, and the default.
    pub(super) fn check_keys(&self, key: &str, value: &str) -> Result<(String, String), Message> {
        let mut bindings = all_bindings(self.games).into_iter();
        let Some((_, usual)) = bindings.find(|(name, _)| key.strip_prefix(PREFIX) == Some(name))
        else {
            return Err(self.unknown(key));
        };
        let shortcuts: Option<Vec<Shortcut>> =
            value.split_whitespace().map(Shortcut::named).collect();
        match shortcuts.filter(|shortcuts| !shortcuts.is_empty()) {
            Some(shortcuts) => Ok((names(&shortcuts), names(usual))),
            None => Err(not_valid(key, value, Message::new("allowed-keys"))),
        }
    }

    pub(super) fn first_clash(&self) -> Option<Clash> {
        if !self.changed.keys().any(|key| key.starts_with(PREFIX)) {
            return None;
        }
        for own in self
            .games
            .iter()
            .map(|game| game.keys)
            .chain([keys::REPLAY])
        {
            let mut seen: Vec<(String, &str)> = Vec::new();
            for &binding in own.iter().chain(keys::SHARED) {
                let (intent, _) = binding;
                for key in self.keys_for(binding).into_iter().map(Shortcut::name) {
                    if let Some(&(_, earlier)) = seen
                        .iter()
                        .find(|(other, earlier)| *other == key && *earlier != intent)
                    {
                        let intents = [earlier, intent];
                        return Some(Clash { key, intents });
                    }
                    seen.push((key, intent));
                }
            }
        }
        None
    }

    /// A board brings keys of its own, which no setting can know of beforehand.
    pub(crate) fn clash_with_board(&self, board_keys: &[(Shortcut, Intent)]) -> Option<Message> {
        let is_on_board = |key: &String| board_keys.iter().any(|(other, _)| other.name() == *key);
        for &binding in keys::SHARED {
            if let Some(key) = self
                .keys_for(binding)
                .into_iter()
                .map(Shortcut::name)
                .find(is_on_board)
            {
                return Some(
                    Message::new("key-clash-with-board").with("clash", clash(key, binding.0)),
                );
            }
        }
        None
    }

    pub(super) fn unknown(&self, key: &str) -> Message {
        let plain = SETTINGS.iter().map(|spec| spec.key.to_owned());
        let valid: Vec<String> = plain
            .chain(self.key_listing().into_iter().map(|(key, _)| key))
            .collect();
        let key = printable_text(key);
        Message::new("setting-unknown")
            .with("key", key)
            .with("names", valid.join(", "))
    }
}

fn clash(key: String, owner: &str) -> Message {
    let does = Message::new(format!("intent-{owner}"));
    Message::new("key-clash")
        .with("key", key)
        .with("does", does)
        .with("setting", format!("{PREFIX}{owner}"))
}

fn names(shortcuts: &[Shortcut]) -> String {
    let names: Vec<String> = shortcuts.iter().copied().map(Shortcut::name).collect();
    names.join(" ")
}
