//! The settings `key.INTENT`, with which a player chooses their own keys.

use super::{SETTINGS, SettingValues, not_valid, shared_keys};
use crate::host::GameEntry;
use crate::toolkit::{
    Binding, Intent, Key, Keymap, Message, SWITCH_KEYS, Shortcut, printable_text,
};

const PREFIX: &str = "key.";
pub(crate) const TRY_INTENT: Intent = Intent::Named("try");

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
    let lists = games.iter().map(|game| game.keys).chain([
        shared_keys::SHARED,
        shared_keys::REPLAY,
        &SWITCH_KEYS,
    ]);
    for binding in lists.flatten() {
        if all.iter().all(|(name, _)| *name != binding.0) {
            all.push(*binding);
        }
    }
    all
}

pub(crate) fn is_a_switch(intent: &str) -> bool {
    SWITCH_KEYS.iter().any(|(name, _)| *name == intent)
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
            None => usual
                .iter()
                .copied()
                .filter(|&key| !self.has_taken(key))
                .collect(),
        }
    }

    /// Stepping needs a key that only presses. If there is none, Enter or Space moves the ring.
    pub(crate) fn bind_switches(&self, keymap: &mut Keymap) {
        let [pressing, mut moving] = SWITCH_KEYS.map(|binding| self.keys_for(binding));
        if pressing.iter().all(|key| moving.contains(key)) {
            moving = [Key::Enter, Key::Space].map(Shortcut::Key).to_vec();
            moving.retain(|key| !pressing.contains(key));
        }
        for ((name, _), keys) in SWITCH_KEYS.into_iter().zip([pressing, moving]) {
            keys.into_iter()
                .for_each(|key| keymap.bind(key, Intent::Named(name)));
        }
    }

    /// A switch can be tried on the Settings page's pad, unless the page needs its key.
    pub(crate) fn bind_trial_pad(&self, keymap: &mut Keymap) {
        let for_the_page = [Key::Enter, Key::Space, Key::Tab].map(Shortcut::Key);
        for key in self
            .switch_keys()
            .into_iter()
            .filter(|key| !for_the_page.contains(key))
        {
            keymap.bind(key, TRY_INTENT);
        }
    }

    pub(crate) fn switch_keys(&self) -> Vec<Shortcut> {
        SWITCH_KEYS.map(|binding| self.keys_for(binding)).concat()
    }

    /// Gives `intent` a key that is in use, and its old keys to what had that. Returns the settings that changed.
    pub(crate) fn swap(&mut self, intent: &str, key: Shortcut) -> Result<Vec<String>, Message> {
        let keys_of = |intent: &str| {
            all_bindings(self.games)
                .into_iter()
                .filter(|(name, _)| *name == intent)
                .flat_map(|binding| self.keys_for(binding))
                .collect::<Vec<_>>()
        };
        let (mut swapped, setting) = (self.clone(), format!("{PREFIX}{intent}"));
        swapped.put(&setting, &key.name())?;
        let mut settings = vec![setting];
        if let Some(clash) = swapped.first_clash() {
            let other = clash
                .intents
                .into_iter()
                .find(|other| *other != intent)
                .unwrap_or(intent);
            let mut keys = keys_of(other);
            keys.retain(|own| own.name() != key.name());
            keys.extend(keys_of(intent));
            settings.push(format!("{PREFIX}{other}"));
            swapped.set(&settings[1], &names(&keys))?;
        }
        *self = swapped;
        Ok(settings)
    }

    /// Whether it is a spare key that the player has chosen for something else.
    fn has_taken(&self, key: Shortcut) -> bool {
        let mut chosen = self
            .changed
            .iter()
            .filter(|(setting, _)| setting.starts_with(PREFIX));
        matches!(key, Shortcut::Spare(_))
            && chosen.any(|(_, names)| names.split(' ').any(|name| name == key.name()))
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
        let Some((intent, usual)) =
            bindings.find(|(name, _)| key.strip_prefix(PREFIX) == Some(name))
        else {
            return Err(self.unknown(key));
        };
        let shortcuts: Option<Vec<Shortcut>> =
            value.split_whitespace().map(Shortcut::named).collect();
        match shortcuts.filter(|shortcuts| !shortcuts.is_empty()) {
            Some(shortcuts)
                if is_a_switch(intent)
                    || !shortcuts.iter().any(|key| key.is_only_for_switches()) =>
            {
                Ok((names(&shortcuts), names(usual)))
            }
            _ => Err(not_valid(key, value, Message::new("allowed-keys"))),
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
            .chain([shared_keys::REPLAY])
        {
            let mut seen: Vec<(String, &str)> = Vec::new();
            for &binding in own.iter().chain(shared_keys::SHARED) {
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
        for &binding in shared_keys::SHARED {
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
