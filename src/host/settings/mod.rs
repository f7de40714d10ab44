//! A player's settings as text, for the file, the page and the command line.

mod meaning;
mod menu_tiles;
mod own_keys;
mod presets;
pub(crate) mod shared_keys;
mod specs;

use std::collections::BTreeMap;

use super::{Device, GameEntry};
use crate::storage::{SettingChange, StoredSettings};
use crate::toolkit::{Message, printable_text};

pub(crate) use meaning::Settings;
pub(crate) use menu_tiles::CARDS;
pub(crate) use own_keys::{TRY_INTENT, all_bindings, is_a_switch};
pub(crate) use presets::Preset;
pub(crate) use specs::*;

/// Only valid values get in.
#[derive(Clone)]
pub(crate) struct SettingValues {
    games: &'static [GameEntry],
    /// Those that differ from their defaults.
    changed: BTreeMap<String, String>,
    /// The system asks for less motion, which makes gentle flashes the default.
    wants_less_motion: bool,
}

impl SettingValues {
    pub(crate) fn defaults(games: &'static [GameEntry]) -> Self {
        Self {
            games,
            changed: BTreeMap::new(),
            wants_less_motion: false,
        }
    }

    pub(super) fn follow(&mut self, device: Device) {
        self.wants_less_motion = device.wants_less_motion;
    }

    /// The defaults on this device.
    pub(super) fn afresh(&self) -> Self {
        let changed = BTreeMap::new();
        Self { changed, ..*self }
    }

    /// Takes all that is good in a file, and gives a warning of the lines that are not.
    pub(crate) fn taking(self, stored: &StoredSettings) -> (Self, Option<Message>) {
        let mut settings = self;
        let damage = |fault: Message| Some(Message::new("settings-damaged").with("fault", fault));
        let lines = match stored {
            Ok(lines) => lines,
            Err(cause) => {
                return (
                    settings,
                    damage(Message::new("cannot-read").with("cause", cause.clone())),
                );
            }
        };
        let mut faults = BTreeMap::new();
        let mut numbers = BTreeMap::new();
        for line in lines {
            let taken = match &line.setting {
                Some((key, value)) => settings.put(key, value).map(|()| key),
                None => Err(Message::new("settings-not-toml")),
            };
            match taken.map(|key| numbers.insert(key.as_str(), line.number)) {
                Ok(None) => None,
                Ok(Some(earlier)) => faults.insert(earlier, Message::new("settings-set-again")),
                Err(fault) => faults.insert(line.number, fault),
            };
        }
        // Two keys may have changed places, so a clash counts only once all are in.
        while let Some(clash) = settings.first_clash() {
            let line_of = |key: &String| {
                numbers
                    .get(key.as_str())
                    .filter(|_| settings.changed.contains_key(key))
            };
            let later = clash
                .settings()
                .into_iter()
                .max_by_key(line_of)
                .unwrap_or_default();
            let Some(&number) = line_of(&later) else {
                break;
            };
            faults.insert(number, clash.refusing(&later));
            settings.changed.remove(&later);
        }
        (settings, about_lines(faults).and_then(damage))
    }

    pub(crate) fn check_key(&self, key: &str) -> Result<(), Message> {
        match self.listing().iter().any(|(known, _)| known == key) {
            true => Ok(()),
            false => Err(self.unknown(key)),
        }
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Message> {
        let mut changed = self.clone();
        changed.put(key, value)?;
        if let Some(clash) = changed.first_clash() {
            return Err(clash.refusing(key));
        }
        *self = changed;
        Ok(())
    }

    pub(crate) fn get(&self, spec: &SettingSpec) -> &str {
        self.changed
            .get(spec.key)
            .map_or(self.default_of(spec), String::as_str)
    }

    fn default_of(&self, spec: &SettingSpec) -> &'static str {
        match spec.key == FLASH.key && self.wants_less_motion {
            true => "gentle",
            false => spec.default,
        }
    }

    pub(crate) fn number(&self, spec: &SettingSpec) -> f64 {
        self.get(spec).parse().unwrap_or(0.0)
    }

    /// Every key with its value, as `simon settings` lists them.
    pub(crate) fn listing(&self) -> Vec<(String, String)> {
        let plain = SETTINGS
            .iter()
            .map(|spec| (spec.key.to_owned(), self.get(spec).to_owned()));
        plain.chain(self.key_listing()).collect()
    }

    /// What a file needs for this key. A default needs no line.
    pub(crate) fn line_for(&self, key: &str) -> SettingChange {
        (key.to_owned(), self.changed.get(key).cloned())
    }

    /// `KEY=VALUE` for each that can make a game easier or harder, and is not as usual.
    pub(crate) fn that_bear_on_scores(&self) -> String {
        let specs = SETTINGS.iter().filter(|spec| {
            ![
                LANGUAGE.key,
                LOCK.key,
                WEB_ADDRESS.key,
                SMALL_CHILD.key,
                GAMES.key,
            ]
            .contains(&spec.key)
        });
        let unusual = specs.filter(|spec| self.get(spec) != spec.default);
        Vec::from_iter(unusual.map(|spec| format!("{}={}", spec.key, self.get(spec)))).join(" ")
    }

    /// Goes back to the defaults, and returns the lines to take out of the file.
    pub(crate) fn reset(&mut self) -> Vec<SettingChange> {
        self.changed.clear();
        self.listing()
            .into_iter()
            .map(|(key, _)| (key, None))
            .collect()
    }

    /// The next size up or down, or this one if there is none.
    pub(crate) fn next_text_size(&self, steps: isize) -> &'static str {
        let index = TEXT_SIZES
            .iter()
            .position(|&size| size == self.get(&TEXT))
            .unwrap_or(0);
        TEXT_SIZES[index.saturating_add_signed(steps).min(TEXT_SIZES.len() - 1)]
    }

    fn put(&mut self, key: &str, value: &str) -> Result<(), Message> {
        let value = printable_text(value.trim());
        let (value, default) = match SETTINGS.iter().find(|spec| spec.key == key) {
            Some(spec) => (
                spec.check(&value, self.games)?,
                self.default_of(spec).to_owned(),
            ),
            None => self.check_keys(key, &value)?,
        };
        match value == default {
            true => self.changed.remove(key),
            false => self.changed.insert(key.to_owned(), value),
        };
        Ok(())
    }
}

/// The first few by their numbers, and what is wrong with the very first.
fn about_lines(mut faults: BTreeMap<usize, Message>) -> Option<Message> {
    const MOST_NAMED: usize = 10;
    let numbers: Vec<String> = faults
        .keys()
        .take(MOST_NAMED)
        .map(usize::to_string)
        .collect();
    let (first, fault) = faults.pop_first()?;
    let id = if faults.is_empty() {
        "settings-bad-line"
    } else {
        "settings-bad-lines"
    };
    Some(
        Message::new(id)
            .with("lines", numbers.join(", "))
            .with("line", first.to_string())
            .with("fault", fault),
    )
}
