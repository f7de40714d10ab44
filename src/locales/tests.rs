//! The files agree with each other, and with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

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

/// All the program's source, without its tests.
fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.to_string_lossy();
        if path.is_dir() {
            code += &code_in(&path);
        } else if name.ends_with(".rs") && !name.ends_with("tests.rs") {
            code += &std::fs::read_to_string(&path).unwrap();
        }
    }
    code
}

/// The ids that the host makes from what games and settings declare.
fn declared_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for game in GAMES {
        let mut parts = ["label", "summary", "rules"].map(String::from).to_vec();
        let tables = game.detail_table.iter().map(|table| table.flag);
        let flags = game.reports.iter().map(|report| report.flag).chain(tables);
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
            ids.extend(
                words
                    .iter()
                    .map(|word| format!("setting-{}-{word}", spec.key)),
            );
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
fn no_english_message_is_missing_or_unused() {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut english = messages(LOCALES[0].messages);
    english.extend(messages(TERMINAL));
    let declared = declared_ids();

    let mut wanted: Vec<&str> = declared.iter().map(String::as_str).collect();
    for call in ["Message::new(\"", "env.text(\"", "titled(\""] {
        wanted.extend(
            code.split(call)
                .skip(1)
                .filter_map(|rest| rest.split('"').next()),
        );
    }
    wanted.retain(|id| !english.contains_key(id));
    assert_eq!(wanted, [""; 0], "missing");

    let is_quoted = |text: &str| code.contains(&format!("\"{text}\""));
    // As in `format!("face-{name}")`, where the name is quoted somewhere else.
    let is_put_together = |id: &str| {
        id.split_once('-').is_some_and(|(family, name)| {
            code.contains(&format!("format!(\"{family}-{{")) && is_quoted(name)
        })
    };
    let is_used = |id: &str| {
        let is_in_another = english.values().any(|names| names.contains(id));
        declared.contains(id) || is_quoted(id) || is_put_together(id) || is_in_another
    };
    let unused: Vec<&str> = english.keys().copied().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0], "unused");
}

#[test]
fn every_language_has_just_the_english_messages_with_the_same_arguments() {
    let english = messages(LOCALES[0].messages);
    for locale in LOCALES {
        let own = messages(locale.messages);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {}", locale.tag);
        }
    }
}

#[test]
fn every_message_of_every_language_can_be_said() {
    let files = LOCALES.iter().map(|locale| (locale.tag, locale.messages));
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
        let letters = locale.messages.chars().chain(locale.name.chars());
        let lacking: BTreeSet<char> = letters
            .filter(|&letter| letter != '\n' && !Font::Plain.has(letter))
            .collect();
        assert!(lacking.is_empty(), "{}: {lacking:?}", locale.tag);
    }
}

#[test]
fn each_language_has_its_own_plurals() {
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
