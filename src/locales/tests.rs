//! The files agree with each other, and with the code.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::games::GAMES;
use crate::host::{Kind, SETTINGS, Values, all_bindings};
use crate::toolkit::{Font, Shortcut};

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
        let strings = Strings::new(tag, vec![source.into()]);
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

/// The code, without its tests and its white space.
fn source(folder: &std::path::Path) -> String {
    let mut text = String::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.to_string_lossy();
        if path.is_dir() {
            text += &source(&path);
        } else if name.ends_with(".rs") && !name.ends_with("tests.rs") {
            text.extend(std::fs::read_to_string(&path).unwrap().split_whitespace());
        }
    }
    text
}

fn own_source() -> String {
    source(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref())
}

/// Those that `code` names in full, and that no file has.
fn mistyped_ids(code: &str) -> BTreeSet<&str> {
    let mut known = messages(ENGLISH);
    known.extend(messages(TERMINAL));
    let calls = [
        "Message::new(\"",
        "env.text(\"",
        "titled(\"",
        "note(\"",
        "warning(\"",
    ];
    let starts = calls.iter().flat_map(|call| code.split(call).skip(1));
    let named = starts.filter_map(|rest| rest.split('"').next());
    // These families are passed to helpers, and no other text in the code looks like them.
    let families = [
        "status-", "cards-", "players-", "history-", "result-", "copy-", "cause-",
    ];
    let of_a_family = |text: &&str| families.iter().any(|start| text.starts_with(start));
    let is_an_id = |text: &&str| {
        text.chars()
            .all(|letter| letter.is_ascii_lowercase() || letter == '-')
    };
    let passed = code.split('"').filter(of_a_family).filter(is_an_id);
    named
        .chain(passed)
        .filter(|id| !known.contains_key(id))
        .collect()
}

/// Those that `code` neither names nor puts together, and that no other message uses.
fn unused_ids(code: &str) -> BTreeSet<&'static str> {
    /// The code makes these with `format!`, from a name in one of its tables.
    const MADE_UP: [&str; 7] = [
        "face-",
        "colour-",
        "span-column-",
        "item-",
        "pad-",
        "report-",
        "tetris-",
    ];
    let mut all = messages(ENGLISH);
    all.extend(messages(TERMINAL));
    let declared = declared_ids();
    let loader = include_str!("../../packaging/web/loader.js");
    let web_build = include_str!("../../packaging/web/build");
    let is_named = |id: &str| {
        code.contains(&format!("\"{id}\""))
            || loader.contains(&format!("\"{id}\""))
            || web_build.contains(&format!("in_every_language {id} "))
    };
    let is_made_up = |id: &str| {
        let (start, end) = id.split_once('-').unwrap_or_default();
        let is_of_a_game = GAMES.iter().any(|game| game.name == start)
            && code.contains(&format!("message(\"{end}\""));
        let rest = MADE_UP.iter().find_map(|start| id.strip_prefix(start));
        let is_in_a_table =
            rest.is_some_and(|rest| is_named(rest) || is_named(&rest.replace('-', "_")));
        let is_a_key = id
            .strip_prefix("key-")
            .is_some_and(|name| Shortcut::named(&name.replace('-', "")).is_some());
        is_of_a_game || is_in_a_table || is_a_key || id.strip_suffix("-short").is_some_and(is_named)
    };
    let is_used = |id: &str| {
        declared.contains(id)
            || all.values().any(|names| names.contains(id))
            || is_named(id)
            || is_made_up(id)
    };
    all.keys().copied().filter(|id| !is_used(id)).collect()
}

#[test]
fn every_id_in_the_code_is_a_message() {
    assert_eq!(mistyped_ids(&own_source()), BTreeSet::new());
    assert_eq!(
        mistyped_ids("env.text(\"puase\");show(\"cards-nwe\")"),
        BTreeSet::from(["cards-nwe", "puase"])
    );
}

#[test]
fn every_message_is_used() {
    let code = own_source();
    assert_eq!(unused_ids(&code), BTreeSet::new());
    assert_eq!(
        unused_ids(&code.replace("\"goodbye-thanks\"", "")),
        BTreeSet::from(["goodbye-thanks"])
    );
}
