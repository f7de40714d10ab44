//! The settings that there are, and the values that each can have.

use self::Values::Words;
use super::menu_tiles;
use crate::host::GameEntry;
use crate::locales;
use crate::locales::Language;
use crate::toolkit::{Message, printable_text};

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
    /// 0 for off, or else from `least` to `most`. The page moves by tenths.
    Seconds {
        least: f64,
        most: f64,
    },
    /// Of a web page, or `none`. It is asked for where it is needed, and is not on the Settings page.
    Address,
    /// `auto`, or the names of some of the menu's tiles.
    Tiles,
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

const NO_ADDRESS: &str = "none";
/// A package can be built for the site that has its web page.
const BUILT_IN_ADDRESS: &str = match option_env!("SIMON_WEB_ADDRESS") {
    Some(address) if !address.is_empty() => address,
    _ => NO_ADDRESS,
};

const OFF_OR_ON: Values = Words(&["off", "on"]);
pub(crate) const TEXT_SIZES: [&str; 3] = ["100", "150", "200"];

pub(crate) const SWITCH: SettingSpec =
    spec("switch", "Switch", Words(&["off", "scan", "step"]), "off");
pub(crate) const SCAN_TIME: SettingSpec =
    spec("scan-time", "Scan time", numbers(0.5, 5.0, 0.5), "1.5");
pub(crate) const VOLUME: SettingSpec = spec("volume", "Volume", numbers(0.0, 100.0, 10.0), "100");
pub(crate) const MUTE: SettingSpec = spec("mute", "Mute", OFF_OR_ON, "off");
pub(crate) const FLASH: SettingSpec =
    spec("flash", "Flash", Words(&["normal", "gentle"]), "normal");
pub(crate) const TEXT: SettingSpec = spec("text", "Text", Words(&TEXT_SIZES), "100");
pub(crate) const CONTRAST: SettingSpec =
    spec("contrast", "Contrast", Words(&["normal", "high"]), "normal");
pub(crate) const TIME_LIMITS: SettingSpec = spec("time-limits", "Time limits", OFF_OR_ON, "on");
pub(crate) const LANGUAGE: SettingSpec =
    spec("language", "Language", Words(&locales::CHOICES), "auto");
pub(crate) const DELAY: SettingSpec = spec(
    "repeat-delay",
    "Repeat delay",
    numbers(10.0, 1000.0, 10.0),
    "170",
);
pub(crate) const RATE: SettingSpec = spec(
    "repeat-rate",
    "Repeat rate",
    numbers(0.0, 1000.0, 10.0),
    "50",
);

pub(crate) const WEB_ADDRESS: SettingSpec = spec(
    "web-address",
    "Web address",
    Values::Address,
    BUILT_IN_ADDRESS,
);

pub(crate) const VOICE: SettingSpec = spec("voice", "Voice", OFF_OR_ON, "off");
pub(crate) const VOICE_RATE: SettingSpec = spec(
    "voice-rate",
    "Voice rate",
    numbers(50.0, 200.0, 10.0),
    "100",
);
pub(crate) const SWITCH_CLICK: SettingSpec = spec("switch-click", "Switch click", OFF_OR_ON, "on");
pub(crate) const IGNORE_REPEAT: SettingSpec = spec(
    "ignore-repeat",
    "Ignore repeat",
    numbers(0.0, 2000.0, 50.0),
    "0",
);
pub(crate) const HOLD_TIME: SettingSpec =
    spec("hold-time", "Hold time", numbers(0.0, 2000.0, 50.0), "0");
pub(crate) const DWELL: SettingSpec = spec(
    "dwell",
    "Dwell",
    Values::Seconds {
        least: 0.3,
        most: 5.0,
    },
    "0",
);
pub(crate) const LOCK: SettingSpec = spec("lock", "Lock", OFF_OR_ON, "off");
pub(crate) const RESUME_COUNT: SettingSpec = spec("resume-count", "Resume count", OFF_OR_ON, "off");

pub(crate) const SMALL_CHILD: SettingSpec = spec("small-child", "Small child", OFF_OR_ON, "off");
pub(crate) const GAMES: SettingSpec = spec("games", "Games shown", Values::Tiles, "auto");

/// As `simon settings` lists them.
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
    VOICE,
    VOICE_RATE,
    SWITCH_CLICK,
    IGNORE_REPEAT,
    HOLD_TIME,
    DWELL,
    LOCK,
    RESUME_COUNT,
    SMALL_CHILD,
    GAMES,
];

impl SettingSpec {
    /// The name of one of its words.
    pub(crate) fn word_label(&self, word: &str) -> Message {
        match (word, Language::tagged(word)) {
            (_, Some(language)) => Message::new("as-written").with("text", language.name()),
            ("auto", _) => Message::new("automatic"),
            ("on" | "off", _) => Message::new(format!("switched-{word}")),
            _ => Message::new(format!("setting-{}-{word}", self.key)),
        }
    }

    /// The value in its one spelling.
    pub(super) fn check(&self, value: &str, games: &[GameEntry]) -> Result<String, Message> {
        let allowed = match self.values {
            Values::Tiles if value.eq_ignore_ascii_case(self.default) => {
                return Ok(self.default.to_owned());
            }
            Values::Tiles => match menu_tiles::checked(value, games) {
                Some(names) => return Ok(names),
                None => {
                    Message::new("allowed-tiles").with("names", menu_tiles::all(games).join(", "))
                }
            },
            Values::Seconds { least, most } => match value.replace(',', ".").parse::<f64>() {
                Ok(seconds) if seconds == 0.0 || (least..=most).contains(&seconds) => {
                    return Ok(seconds.abs().to_string());
                }
                _ if value.eq_ignore_ascii_case("off") => return Ok("0".to_owned()),
                _ => Message::new("allowed-off-or")
                    .with("least", least.to_string())
                    .with("most", most.to_string()),
            },
            Values::Address => match web_address(value) {
                Some(address) => return Ok(address),
                None if value == NO_ADDRESS => return Ok(value.to_owned()),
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

pub(super) fn not_valid(key: &str, value: &str, allowed: Message) -> Message {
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
