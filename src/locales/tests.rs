//! The files agree with each other, and with the code.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::games::GAMES;
use crate::host::{Kind, SETTINGS, Values, all_bindings};
use crate::toolkit::Font;

/// Each message's id, and the names of the arguments and other messages in it.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        let names = line
            .split("{ ")
            .skip(1)
            .filter_map(|rest| rest.split(' ').next());
        messages
            .entry(id)
            .or_default()
            .extend(names.filter(|name| !name.starts_with('"')));
    }
    messages
}

/// The ids that the host makes from what games and settings declare.
fn declared_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for game in GAMES {
        let mut parts = ["label", "summary", "rules"].map(String::from).to_vec();
        let tables = game.detail_table().map(|table| table.flag);
        let flags = game.report_flags().chain(tables);
        parts.extend(flags.map(|flag| format!("{flag}-help")));
        for spec in game.options {
            parts.push(format!("{}-help", spec.key));
            if !matches!(spec.kind, Kind::Carried { .. }) {
                parts.push(spec.key.to_owned());
            }
            if matches!(spec.kind, Kind::Choice(_) | Kind::File(_)) {
                let values = spec
                    .named_values()
                    .into_iter()
                    .filter(|&value| value != "auto");
                parts.extend(values.map(|value| format!("{}-{value}", spec.key)));
            }
        }
        ids.extend(parts.iter().map(|part| format!("{}-{part}", game.name)));
    }
    for spec in SETTINGS {
        ids.insert(format!("setting-{}", spec.key));
        if let Values::Words(words) = spec.values
            && spec.key != "language"
        {
            ids.extend(words.iter().map(|&word| match word {
                "on" | "off" => format!("switched-{word}"),
                _ => format!("setting-{}-{word}", spec.key),
            }));
        }
    }
    ids.extend(
        all_bindings(GAMES)
            .iter()
            .map(|(name, _)| format!("intent-{name}")),
    );
    ids
}

#[test]
fn all_that_games_and_settings_declare_has_its_words() {
    let mut english = messages(ENGLISH);
    english.extend(messages(TERMINAL));
    let mut missing = declared_ids();
    missing.retain(|id| !english.contains_key(id.as_str()));
    assert_eq!(missing, BTreeSet::new());
}

/// So every test that shows a message also checks that it exists, and has its arguments.
#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "no-such-message")]
fn a_missing_message_fails_the_test_that_meets_it() {
    english("no-such-message");
}

#[test]
fn every_language_has_just_the_english_messages_with_the_same_arguments() {
    let english = messages(ENGLISH);
    for locale in LOCALES {
        let own = messages(built_in(locale.tag));
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {}", locale.tag);
        }
    }
}

#[test]
fn every_message_of_every_language_can_be_said() {
    let files = LOCALES
        .iter()
        .map(|locale| (locale.tag, built_in(locale.tag)));
    for (tag, source) in files.chain([("en", TERMINAL)]) {
        let strings = Strings::new(tag, &[source]);
        let own = messages(source);
        let names = own
            .values()
            .flatten()
            .filter_map(|name| name.strip_prefix('$'));
        let names: BTreeSet<&str> = names.collect();
        for &id in own.keys() {
            let with_all = |message: Message, name: &&'static str| message.with(name, 1_u32);
            let text = strings.get(&names.iter().fold(Message::new(id), with_all));
            assert!(
                !text.is_empty() && !text.contains(['{', '}']),
                "{id} in {tag}: {text}"
            );
        }
    }
}

#[test]
fn no_language_needs_a_system_font() {
    for locale in LOCALES {
        let letters = built_in(locale.tag).chars().chain(locale.name.chars());
        let lacking: BTreeSet<char> = letters
            .filter(|&letter| letter != '\n' && !Font::Plain.has(letter))
            .collect();
        assert!(lacking.is_empty(), "{}: {lacking:?}", locale.tag);
    }
}

#[test]
fn each_language_has_its_own_plurals() {
    offer_built_in();
    for (tag, expected) in [
        ("en", ["0 games.", "1 game.", "2 games."]),
        ("fr", ["0 partie.", "1 partie.", "2 parties."]),
        ("de", ["0 Spiele.", "1 Spiel.", "2 Spiele."]),
        ("es", ["0 partidas.", "1 partida.", "2 partidas."]),
        ("pt-BR", ["0 jogo.", "1 jogo.", "2 jogos."]),
    ] {
        let strings = Language::tagged(tag).unwrap().strings();
        let say = |count: u32| strings.get(&Message::new("history-count").with("count", count));
        assert_eq!([0, 1, 2].map(say), expected);
    }
}

#[test]
fn the_first_of_the_users_languages_that_we_have_is_chosen() {
    for (wanted, tag) in [
        ("fr-CA", "fr"),
        ("pt-PT", "pt-BR"),
        ("es-419 de", "es"),
        ("ja-JP de-AT fr", "de"),
        ("en-GB de", "en"),
        ("C de-DE", "en"),
        ("fry", "en"),
        ("", "en"),
    ] {
        let chosen = Language::first_of(wanted.split_whitespace().map(String::from));
        assert_eq!(Some(chosen), Language::tagged(tag), "{wanted}");
    }
}
