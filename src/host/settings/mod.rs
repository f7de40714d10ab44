//! A player's settings: which there are, what values they take, and what those mean.

mod own_keys;

use std::collections::BTreeMap;
use std::time::Duration;

pub(crate) use own_keys::all_bindings;

use super::{GameEntry, KeyRepeat, printable_text};
use crate::locales::{self, Language};
use crate::storage::SettingLine;
use crate::toolkit::{Message, SwitchMode, Theme};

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
}

const ON_OR_OFF: Values = Values::Words(&["on", "off"]);
const TEXT_SIZES: [&str; 3] = ["100", "150", "200"];

/// In the order of the page. The switch is first, so that its user soon reaches it.
pub(crate) const SETTINGS: &[SettingSpec] = &[
    SettingSpec {
        key: "switch",
        id: "Switch",
        values: Values::Words(&["off", "scan", "step"]),
        default: "off",
    },
    SettingSpec {
        key: "scan-time",
        id: "Scan time",
        values: Values::Number {
            least: 0.5,
            most: 5.0,
            step: 0.5,
        },
        default: "1.5",
    },
    SettingSpec {
        key: "volume",
        id: "Volume",
        values: Values::Number {
            least: 0.0,
            most: 100.0,
            step: 10.0,
        },
        default: "100",
    },
    SettingSpec {
        key: "mute",
        id: "Mute",
        values: ON_OR_OFF,
        default: "off",
    },
    SettingSpec {
        key: "flash",
        id: "Flash",
        values: Values::Words(&["normal", "gentle"]),
        default: "normal",
    },
    SettingSpec {
        key: "text",
        id: "Text",
        values: Values::Words(&TEXT_SIZES),
        default: "100",
    },
    SettingSpec {
        key: "contrast",
        id: "Contrast",
        values: Values::Words(&["normal", "high"]),
        default: "normal",
    },
    SettingSpec {
        key: "time-limits",
        id: "Time limits",
        values: ON_OR_OFF,
        default: "on",
    },
    SettingSpec {
        key: "language",
        id: "Language",
        values: Values::Words(&locales::CHOICES),
        default: "auto",
    },
    SettingSpec {
        key: "repeat-delay",
        id: "Repeat delay",
        values: Values::Number {
            least: 10.0,
            most: 1000.0,
            step: 10.0,
        },
        default: "170",
    },
    SettingSpec {
        key: "repeat-rate",
        id: "Repeat rate",
        values: Values::Number {
            least: 0.0,
            most: 1000.0,
            step: 10.0,
        },
        default: "50",
    },
];

/// Only valid values get in.
#[derive(Clone)]
pub(crate) struct Settings {
    games: &'static [GameEntry],
    /// Those that differ from their defaults.
    changed: BTreeMap<String, String>,
}

/// Reading and changing.
impl Settings {
    pub(crate) fn defaults(games: &'static [GameEntry]) -> Self {
        let changed = BTreeMap::new();
        Self { games, changed }
    }

    /// Takes all that is good in a file, and gives a warning of the lines that are not.
    /// `stored` is the file's contents, or why it cannot be read.
    pub(crate) fn read(
        stored: &Result<Vec<SettingLine>, String>,
        games: &'static [GameEntry],
    ) -> (Self, Option<Message>) {
        let mut settings = Self::defaults(games);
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

    pub(crate) fn get(&self, key: &str) -> &str {
        let default = || {
            SETTINGS
                .iter()
                .find(|spec| spec.key == key)
                .map_or("", |spec| spec.default)
        };
        self.changed.get(key).map_or_else(default, String::as_str)
    }

    pub(crate) fn number(&self, key: &str) -> f64 {
        self.get(key).parse().unwrap_or(0.0)
    }

    /// Every key with its value, as `simon settings` lists them.
    pub(crate) fn listing(&self) -> Vec<(String, String)> {
        let plain = SETTINGS
            .iter()
            .map(|spec| (spec.key.to_owned(), self.get(spec.key).to_owned()));
        plain.chain(self.key_listing()).collect()
    }

    /// What a file needs for this key. A default needs no line.
    pub(crate) fn line_for(&self, key: &str) -> (String, Option<String>) {
        (key.to_owned(), self.changed.get(key).cloned())
    }

    /// Whoever adds a player must still be able to see and work the window afterwards.
    pub(crate) fn lines_for_new_player(&self) -> Vec<(String, Option<String>)> {
        const KEYS: [&str; 6] = [
            "text",
            "contrast",
            "flash",
            "switch",
            "scan-time",
            "language",
        ];
        let lines = KEYS.into_iter().map(|key| self.line_for(key));
        lines.filter(|(_, value)| value.is_some()).collect()
    }

    /// Goes back to the defaults, and returns the lines to take out of the file.
    pub(crate) fn reset(&mut self) -> Vec<(String, Option<String>)> {
        self.changed.clear();
        self.listing()
            .into_iter()
            .map(|(key, _)| (key, None))
            .collect()
    }

    fn put(&mut self, key: &str, value: &str) -> Result<(), Message> {
        let value = printable_text(value.trim());
        let (value, default) = match SETTINGS.iter().find(|spec| spec.key == key) {
            Some(spec) => (spec.check(&value)?, spec.default.to_owned()),
            None => self.check_keys(key, &value)?,
        };
        match value == default {
            true => self.changed.remove(key),
            false => self.changed.insert(key.to_owned(), value),
        };
        Ok(())
    }
}

/// What they mean.
impl Settings {
    /// Each step of the setting is the same number of decibels, which the ear hears as even.
    pub(crate) fn gain(&self) -> f32 {
        const DECIBELS_A_POINT: f32 = 0.4;
        match self.number("volume") as f32 {
            0.0 => 0.0,
            volume => 10f32.powf((volume - 100.0) * DECIBELS_A_POINT / 20.0),
        }
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.get("mute") == "on"
    }

    pub(crate) fn is_gentle(&self) -> bool {
        self.get("flash") == "gentle"
    }

    pub(crate) fn text_size(&self) -> f32 {
        self.number("text") as f32 / 100.0
    }

    /// The next size up or down, or this one if there is none.
    pub(crate) fn next_text_size(&self, steps: isize) -> &'static str {
        let index = TEXT_SIZES
            .iter()
            .position(|&size| size == self.get("text"))
            .unwrap_or(0);
        TEXT_SIZES[index.saturating_add_signed(steps).min(TEXT_SIZES.len() - 1)]
    }

    pub(crate) fn theme(&self) -> &'static Theme {
        match self.get("contrast") {
            "high" => &Theme::HIGH_CONTRAST,
            _ => &Theme::NORMAL,
        }
    }

    pub(crate) fn switch_mode(&self) -> SwitchMode {
        match self.get("switch") {
            "scan" => SwitchMode::Scan(Duration::from_secs_f64(self.number("scan-time"))),
            "step" => SwitchMode::Step,
            _ => SwitchMode::Off,
        }
    }

    /// `None` where it is left to the system.
    pub(crate) fn language(&self) -> Option<Language> {
        Language::tagged(self.get("language"))
    }

    pub(crate) fn key_repeat(&self) -> KeyRepeat {
        let milliseconds = |key: &str| Duration::from_millis(self.number(key) as u64);
        KeyRepeat {
            delay: milliseconds("repeat-delay"),
            rate: milliseconds("repeat-rate"),
        }
    }

    pub(crate) fn has_time_limits(&self) -> bool {
        self.get("time-limits") == "on" && self.switch_mode() == SwitchMode::Off
    }
}

impl SettingSpec {
    /// The value in its one spelling.
    fn check(&self, value: &str) -> Result<String, Message> {
        let allowed = match self.values {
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
