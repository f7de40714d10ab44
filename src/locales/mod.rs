//! Every word in the window, in one Fluent file a language.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use crate::toolkit::{Message, Strings};

struct Locale {
    tag: &'static str,
    /// In the language itself, so that its speakers can find it from any other.
    name: &'static str,
    messages: &'static str,
}

const fn locale(tag: &'static str, name: &'static str, messages: &'static str) -> Locale {
    Locale {
        tag,
        name,
        messages,
    }
}

/// English is first. A new language is a copy of `en.ftl`, and an entry here.
const LOCALES: &[Locale] = &[
    locale("en", "English", include_str!("en.ftl")),
    locale("fr", "Français", include_str!("fr.ftl")),
    locale("de", "Deutsch", include_str!("de.ftl")),
    locale("es", "Español", include_str!("es.ftl")),
    locale("pt-BR", "Português", include_str!("pt-BR.ftl")),
];
const TERMINAL: &str = include_str!("terminal.ftl");
/// The words of a game that only the tests have.
#[cfg(test)]
use crate::platform::headless::seventh_game_tests::WORDS as EXTRA;
#[cfg(not(test))]
const EXTRA: &str = "";

static STRINGS: [OnceLock<Strings>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];

/// The values of the setting `language`: `auto`, and then each tag.
pub(crate) const CHOICES: [&str; LOCALES.len() + 1] = {
    let mut choices = ["auto"; LOCALES.len() + 1];
    let mut index = 0;
    while index < LOCALES.len() {
        choices[index + 1] = LOCALES[index].tag;
        index += 1;
    }
    choices
};

/// One of the languages that we have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn tagged(tag: &str) -> Option<Self> {
        LOCALES
            .iter()
            .position(|locale| locale.tag == tag)
            .map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        LOCALES[self.0].name
    }

    pub(crate) fn strings(self) -> &'static Strings {
        let locale = &LOCALES[self.0];
        STRINGS[self.0].get_or_init(|| Strings::new(locale.tag, &[locale.messages, EXTRA]))
    }

    /// The first of the user's languages that we have, for that country or for another.
    pub(crate) fn first_of(wanted: impl Iterator<Item = String>) -> Self {
        for tag in wanted {
            // These two ask for no translation at all.
            if ["C", "POSIX"].contains(&tag.as_str()) {
                break;
            }
            let is_alike = |locale: &Locale| without_country(locale.tag) == without_country(&tag);
            let alike = LOCALES.iter().position(is_alike).map(Self);
            if let Some(language) = Self::tagged(&tag).or(alike) {
                return language;
            }
        }
        Self::ENGLISH
    }
}

fn without_country(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// For the terminal and the log, which are always in English.
pub(crate) fn english(message: impl Into<Message>) -> String {
    static ENGLISH: OnceLock<Strings> = OnceLock::new();
    let strings = ENGLISH.get_or_init(|| Language::ENGLISH.strings().and(TERMINAL));
    strings.get(&message.into())
}
