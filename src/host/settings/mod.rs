//! A player's settings as text, for the file, the page and the command line.

mod meaning;
mod own_keys;

use std::collections::BTreeMap;

pub(crate) use meaning::Settings;
pub(crate) use own_keys::all_bindings;

use self::Values::Words;
use super::{Device, GameEntry, printable_text};
use crate::locales;
use crate::storage::{SettingChange, StoredSettings};
use crate::toolkit::Message;

/// The setting `KEY` needs the message `setting-KEY`, and `setting-KEY-VALUE` for each word.
pub(crate) struct SettingSpec {
    pub key: &'static str,
    /// The id of its control on the Settings page.
    pub id: &'static str,
    pub values: Values,
    pub default: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum Values {
    Words(&'static [&'static str]),
    /// The page moves by `step`. If that is whole, so is every value.
    Number {
        least: f64,
        most: f64,
        step: f64,
    },
    /// Of a web page, or `none`. It is asked for where it is needed, and is not on the Settings page.
    Address,
}

const fn spec(
    key: &'static str,
    id: &'static str,
    values: Values,
    default: &'static str,
) -> SettingSpec {
    SettingSpec {
        key,
        id,
        values,
        default,
    }
}

const fn numbers(least: f64, most: f64, step: f64) -> Values {
    Values::Number { least, most, step }
}

const ON_OR_OFF: Values = Words(&["on", "off"]);
const TEXT_SIZES: [&str; 3] = ["100", "150", "200"];

const SWITCH: SettingSpec = spec("switch", "Switch", Words(&["off", "scan", "step"]), "off");
const SCAN_TIME: SettingSpec = spec("scan-time", "Scan time", numbers(0.5, 5.0, 0.5), "1.5");
pub(super) const VOLUME: SettingSpec = spec("volume", "Volume", numbers(0.0, 100.0, 10.0), "100");
pub(super) const MUTE: SettingSpec = spec("mute", "Mute", ON_OR_OFF, "off");
const FLASH: SettingSpec = spec("flash", "Flash", Words(&["normal", "gentle"]), "normal");
pub(super) const TEXT: SettingSpec = spec("text", "Text", Words(&TEXT_SIZES), "100");
const CONTRAST: SettingSpec = spec("contrast", "Contrast", Words(&["normal", "high"]), "normal");
const TIME_LIMITS: SettingSpec = spec("time-limits", "Time limits", ON_OR_OFF, "on");
const LANGUAGE: SettingSpec = spec("language", "Language", Words(&locales::CHOICES), "auto");
const DELAY: SettingSpec = spec(
    "repeat-delay",
    "Repeat delay",
    numbers(10.0, 1000.0, 10.0),
    "170",
);
const RATE: SettingSpec = spec(
    "repeat-rate",
    "Repeat rate",
    numbers(0.0, 1000.0, 10.0),
    "50",
);

pub(crate) const WEB_ADDRESS: SettingSpec =
    spec("web-address", "Web address", Values::Address, "none");

/// In the order of the page. The switch is first, so that its user soon reaches it.
pub(crate) const SETTINGS: &[SettingSpec] = &[
    SWITCH,
    SCAN_TIME,
    VOLUME,
    MUTE,
    FLASH,
    TEXT,
    CONTRAST,
    TIME_LIMITS,
    LANGUAGE,
    DELAY,
    RATE,
    WEB_ADDRESS,
];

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
                    damage(Message::new("cannot-read").with("cause", cause.as_str())),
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

    /// Whoever adds a player must still be able to see and work the window afterwards.
    pub(crate) fn lines_for_new_player(&self) -> Vec<SettingChange> {
        let specs = [TEXT, CONTRAST, FLASH, SWITCH, SCAN_TIME, LANGUAGE];
        let lines = specs.iter().map(|spec| self.line_for(spec.key));
        lines.filter(|(_, value)| value.is_some()).collect()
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
            Some(spec) => (spec.check(&value)?, self.default_of(spec).to_owned()),
            None => self.check_keys(key, &value)?,
        };
        match value == default {
            true => self.changed.remove(key),
            false => self.changed.insert(key.to_owned(), value),
        };
        Ok(())
    }
}

impl SettingSpec {
    /// The value in its one spelling.
    fn check(&self, value: &str) -> Result<String, Message> {
        let allowed = match self.values {
            Values::Address => match web_address(value) {
                Some(address) => return Ok(address),
                None if value == self.default => return Ok(value.to_owned()),
                None => Message::new("allowed-address"),
            },
            Values::Words(words) => {
                match words.iter().find(|word| word.eq_ignore_ascii_case(value)) {
                    Some(word) => return Ok(word.to_string()),
                    None => Message::new("allowed-choice").with("names", words.join(", ")),
                }
            }
            Values::Number { least, most, step } => {
                let must_be_whole = step.fract() == 0.0;
                let is_allowed = |number: &f64| {
                    (least..=most).contains(number) && (!must_be_whole || number.fract() == 0.0)
                };
                if let Some(number) = value.parse().ok().filter(is_allowed) {
                    return Ok(number.abs().to_string());
                }
                let id = if must_be_whole {
                    "wanted-whole"
                } else {
                    "wanted-number"
                };
                Message::new(id)
                    .with("least", least.to_string())
                    .with("most", most.to_string())
            }
        };
        Err(not_valid(self.key, value, allowed))
    }
}

fn not_valid(key: &str, value: &str, allowed: Message) -> Message {
    Message::new("option-not-valid")
        .with("value", value)
        .with("flag", key)
        .with("allowed", allowed)
}

/// A page's address as links need it, from one that was typed or copied. `None` if it is none.
pub(crate) fn web_address(text: &str) -> Option<String> {
    let address = text.split('#').next()?.trim().replace(' ', "%20");
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", &address));
    let (scheme, host) = (scheme.to_lowercase(), rest.split('/').next()?);
    let has_host = !host.is_empty()
        && !host.contains(['%', '\\'])
        && (host.contains('.') || address.contains("://"));
    let is_valid = match scheme.as_str() {
        "http" | "https" => has_host,
        "file" => rest.starts_with('/'),
        _ => false,
    };
    is_valid.then(|| format!("{scheme}://{}", printable_text(rest)))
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
