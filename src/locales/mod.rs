//! Every word in the window, in one Fluent file a language.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::toolkit::{Message, Strings};

struct Locale {
    tag: &'static str,
    /// In the language itself, so that its speakers can find it from any other.
    name: &'static str,
}

const fn locale(tag: &'static str, name: &'static str) -> Locale {
    Locale { tag, name }
}

/// English is first. A new language is a copy of `en.ftl`, an entry here, and one in `built_in`.
const LOCALES: &[Locale] = &[
    locale("en", "English"),
    locale("fr", "Français"),
    locale("de", "Deutsch"),
    locale("es", "Español"),
    locale("pt-BR", "Português"),
];
const ENGLISH: &str = include_str!("en.ftl");
const TERMINAL: &str = include_str!("terminal.ftl");
/// The words of a game that only the tests have.
#[cfg(test)]
use crate::platform::headless::tutorial_tests::WORDS as EXTRA;
#[cfg(not(test))]
const EXTRA: &str = "";

/// Gives a language's messages by its tag, if they are at hand.
pub(crate) type Translations = fn(&'static str) -> Option<Cow<'static, str>>;

/// The platform says here where they are, before it opens a window. A web page fetches only the one that it needs.
pub(crate) static TRANSLATIONS: OnceLock<Translations> = OnceLock::new();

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

    pub(crate) fn tag(self) -> &'static str {
        LOCALES[self.0].tag
    }

    /// English, for as long as its own are not at hand.
    pub(crate) fn strings(self) -> &'static Strings {
        if let Some(strings) = STRINGS[self.0].get() {
            return strings;
        }
        let messages = match self {
            Self::ENGLISH => Some(ENGLISH.into()),
            _ => TRANSLATIONS.get().and_then(|find| find(self.tag())),
        };
        match messages {
            Some(messages) => STRINGS[self.0]
                .get_or_init(|| Strings::new(self.tag(), vec![messages, EXTRA.into()])),
            None => Self::ENGLISH.strings(),
        }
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

/// For a platform that has every language in the program itself.
pub(crate) fn offer_built_in() {
    TRANSLATIONS.get_or_init(|| |tag| Some(built_in(tag).into()));
}

fn built_in(tag: &str) -> &'static str {
    match tag {
        "fr" => include_str!("fr.ftl"),
        "de" => include_str!("de.ftl"),
        "es" => include_str!("es.ftl"),
        "pt-BR" => include_str!("pt-BR.ftl"),
        _ => ENGLISH,
    }
}

fn without_country(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// For the terminal and the log, which are always in English.
pub(crate) fn english(message: impl Into<Message>) -> String {
    static WITH_TERMINAL: OnceLock<Strings> = OnceLock::new();
    let files = || vec![TERMINAL.into(), ENGLISH.into(), EXTRA.into()];
    let strings = WITH_TERMINAL.get_or_init(|| Strings::new("en", files()));
    strings.get(&message.into())
}
