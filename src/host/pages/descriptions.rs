//! A game and its options, in the words of the window.

use crate::host::{GameEntry, Kind, file_option};
use crate::storage::{EveryonesBests, HistoryRow};
use crate::toolkit::{Environment, Message, Strings};

/// The game and the options that a row was played with.
pub(in crate::host) fn describe_series(
    game: &'static GameEntry,
    row: &HistoryRow,
    strings: &Strings,
) -> String {
    let mut pairs = option_pairs(&row.options);
    if row.speed != "1" {
        pairs.push(("speed", &row.speed));
    }
    describe(game, &pairs, strings)
}

/// A best goes by a hash of its file, which means nothing to a player. Its journal has the name.
pub(super) fn describe_best(
    game: &'static GameEntry,
    options: &str,
    score_name: &str,
    bests: &EveryonesBests,
    env: &Environment,
) -> String {
    let own_file = env.text("own-file");
    let mut pairs = option_pairs(options);
    if let Some((spec, _)) = file_option(game) {
        let played_with = bests.options.get(score_name);
        let path = played_with.and_then(|pairs| pairs.iter().rfind(|(key, _)| key == spec.key));
        let files = pairs
            .iter_mut()
            .filter(|(key, _)| ["", spec.key].contains(key));
        for (key, value) in files {
            *key = spec.key;
            if !spec.named_values().contains(value) {
                *value = path.map_or(&own_file, |(_, path)| path);
            }
        }
    }
    describe(game, &pairs, env.strings)
}

/// `Memory, Players: Computer`.
fn describe(game: &'static GameEntry, options: &[(&str, &str)], strings: &Strings) -> String {
    let text = |message: Message| strings.get(&message);
    let mut parts = vec![text(game.message("label"))];
    for &(key, value) in options {
        let spec = game.options.iter().find(|spec| spec.key == key);
        let value = match spec {
            Some(spec) if spec.named_values().contains(&value) => {
                text(spec.value_label(value, game))
            }
            Some(spec) if matches!(spec.kind, Kind::File(_)) => {
                let name = value.rsplit(['/', '\\']).find(|name| !name.is_empty());
                name.unwrap_or(value).to_owned()
            }
            _ => value.to_owned(),
        };
        let with_value = Message::new("history-option").with("value", value.as_str());
        let pair = |name: Message| text(with_value.with("name", name));
        parts.push(match spec {
            Some(_) => pair(game.message(key)),
            None if key == "speed" => pair(Message::new("speed")),
            None if key == "time-limits" => text("history-untimed".into()),
            None => value.clone(),
        });
    }
    parts.join(", ")
}

/// From `players=2 file="my words.txt"`. A word with no `=` has an empty key.
fn option_pairs(options: &str) -> Vec<(&str, &str)> {
    let mut pairs = Vec::new();
    let mut rest = options;
    while !rest.is_empty() {
        let word = rest.split(' ').next().unwrap_or_default();
        let (key, _) = word.split_once('=').unwrap_or_default();
        let from_value = rest[key.len()..].trim_start_matches('=');
        let (value, after) = match from_value.strip_prefix('"') {
            Some(quoted) => quoted
                .split_once("\" ")
                .unwrap_or((quoted.trim_end_matches('"'), "")),
            None => from_value.split_once(' ').unwrap_or((from_value, "")),
        };
        pairs.push((key, value));
        rest = after;
    }
    pairs
}
