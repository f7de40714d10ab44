//! A player's settings file. People may edit it, so a change keeps their comments and their order.

use std::io;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::Folder;
use super::format::newer_version;
use crate::toolkit::text::text_of;
use crate::toolkit::{Message, about, explain};

pub(super) const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const NEW_FILE: &str = "version = 1 # `simon settings` lists the keys and their values\n";
const MOST_BYTES: usize = 1 << 20;

/// A list of keys may run over this many lines.
const LONGEST_ENTRY: usize = 16;

/// A key and its new value. With no value, the key is taken out.
pub(crate) type SettingChange = (String, Option<String>);
/// What the file holds, or why it cannot be read.
pub(crate) type StoredSettings = Result<Vec<SettingLine>, Message>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SettingLine {
    pub number: usize,
    /// A key, such as `key.help`, and its value as it would be typed. `None` if it is not TOML.
    pub setting: Option<(String, String)>,
}

pub(crate) fn read(folder: &Folder) -> io::Result<Vec<SettingLine>> {
    let bytes = folder.read(FILE, MOST_BYTES + 1)?.unwrap_or_default();
    checked_lines(&bytes).map_err(about(&folder.path.join(FILE)))
}

pub(crate) fn stored(folder: &Folder) -> StoredSettings {
    read(folder).map_err(|error| explain(&error))
}

/// A file that cannot be read is left alone.
pub(crate) fn save(folder: &Folder, changes: Vec<SettingChange>) {
    if changes.is_empty() {
        return;
    }
    folder.rewrite(FILE, move |old| {
        checked_lines(old)?;
        let text = match old {
            [] => NEW_FILE.to_owned(),
            _ => text_of(old),
        };
        let not_toml = |_| io::Error::other("it is not valid TOML");
        let mut document: DocumentMut = text.parse().map_err(not_toml)?;
        for (key, value) in &changes {
            change(document.as_table_mut(), key, value.as_deref());
        }
        Ok(document.to_string().into())
    });
}

/// Adds each of their settings that ours lack. If ours are damaged, they stay as they are.
pub(super) fn merge(ours: &Folder, theirs: &Folder) -> io::Result<()> {
    let Ok(own_lines) = read(ours) else {
        return Ok(());
    };
    let Some(own) = own_lines
        .into_iter()
        .map(|line| line.setting)
        .collect::<Option<Vec<_>>>()
    else {
        return Ok(());
    };
    let mut changes = Vec::new();
    for (key, value) in read(theirs)?.into_iter().filter_map(|line| line.setting) {
        if own.iter().all(|(own_key, _)| *own_key != key) {
            changes.push((key, Some(value)));
        }
    }
    save(ours, changes);
    Ok(())
}

/// All but the line with the version.
fn checked_lines(bytes: &[u8]) -> io::Result<Vec<SettingLine>> {
    if bytes.len() > MOST_BYTES {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    let mut lines = parse(&text_of(bytes));
    let version_in = |line: &SettingLine| match &line.setting {
        Some((key, value)) if key == "version" => Some(value.parse().unwrap_or(VERSION)),
        _ => None,
    };
    if lines
        .iter()
        .filter_map(version_in)
        .any(|version| version > VERSION)
    {
        return Err(newer_version());
    }
    lines.retain(|line| version_in(line).is_none());
    Ok(lines)
}

/// Each entry is parsed by itself, so that a bad line costs that line alone.
pub(super) fn parse(text: &str) -> Vec<SettingLine> {
    let lines: Vec<&str> = text.lines().collect();
    let mut parsed = Vec::new();
    let mut prefix = String::new();
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        let number = index + 1;
        if let Some(header) = line.trim_start().strip_prefix('[') {
            let table = header.split([']', '#']).next().unwrap_or_default();
            prefix = format!("{}.", table.trim().trim_matches(['"', '\'']));
        }
        let Some((entry, length)) = first_entry(&lines[index..]) else {
            parsed.push(SettingLine {
                number,
                setting: None,
            });
            index += 1;
            continue;
        };
        let mut pairs = Vec::new();
        collect(entry.as_table(), &prefix, &mut pairs);
        for pair in pairs {
            parsed.push(SettingLine {
                number,
                setting: Some(pair),
            });
        }
        index += length;
    }
    parsed
}

/// Also gives how many lines it has.
fn first_entry(lines: &[&str]) -> Option<(DocumentMut, usize)> {
    let may_run_on = lines[0].contains(['[', '{']) || lines[0].contains(r#"""""#);
    let longest = if may_run_on { LONGEST_ENTRY } else { 1 };
    let entry_of = |length: usize| Some((lines[..length].join("\n").parse().ok()?, length));
    (1..=longest.min(lines.len())).find_map(entry_of)
}

fn collect(table: &dyn TableLike, prefix: &str, pairs: &mut Vec<(String, String)>) {
    for (key, item) in table.iter() {
        match item.as_table_like() {
            Some(inner) => collect(inner, &format!("{prefix}{key}."), pairs),
            None => pairs.push((
                format!("{prefix}{key}"),
                item.as_value().map_or(String::new(), as_typed),
            )),
        }
    }
}

fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => if *flag.value() { "on" } else { "off" }.to_owned(),
        Value::Array(values) => values.iter().map(as_typed).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn change(table: &mut dyn TableLike, key: &str, value: Option<&str>) {
    if let Some((outer, inner)) = key.split_once('.').filter(|_| !table.contains_key(key)) {
        if value.is_some() && !table.contains_key(outer) {
            table.insert(outer, toml_edit::table());
        }
        if let Some(inner_table) = table.get_mut(outer).and_then(Item::as_table_like_mut) {
            change(inner_table, inner, value);
        }
        return;
    }
    let Some(text) = value else {
        table.remove(key);
        return;
    };
    let mut new = match (text.parse::<i64>(), text.parse::<f64>()) {
        (Ok(whole), _) => Value::from(whole),
        (_, Ok(number)) => Value::from(number),
        _ => Value::from(text),
    };
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => {
            table.insert(key, Item::Value(new));
        }
    }
}
