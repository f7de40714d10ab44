//! A player's settings file. People may edit it, so a change keeps their comments and their order.

use std::io;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Cabinet, NEWER};
use crate::toolkit::Unicode;

pub(super) const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const NEW_FILE: &str = "version = 1 # `simon settings` lists the keys and their values\n";
const MOST_BYTES: usize = 1 << 20;

/// A list of keys may run over this many lines.
const LONGEST_ENTRY: usize = 16;

/// A key and its new value. With no value, the key is taken out.
pub(crate) type SettingChange = (String, Option<String>);
/// What the file holds, or why it cannot be read.
pub(crate) type StoredSettings = Result<Vec<SettingLine>, String>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SettingLine {
    pub number: usize,
    /// A key, such as `key.help`, and its value as it would be typed. `None` if it is not TOML.
    pub setting: Option<(String, String)>,
}

impl Cabinet {
    pub(crate) fn settings(&self) -> io::Result<Vec<SettingLine>> {
        let text = self.settings_text()?.unwrap_or_default();
        let mut lines = parse(&text);
        let version_in = |line: &SettingLine| match &line.setting {
            Some((key, value)) if key == "version" => Some(value.parse().unwrap_or(VERSION)),
            _ => None,
        };
        if lines
            .iter()
            .filter_map(version_in)
            .any(|version| version > VERSION)
        {
            return Err(self.settings_fault(NEWER));
        }
        lines.retain(|line| version_in(line).is_none());
        Ok(lines)
    }

    /// With no value, a key is taken out. A file that cannot be read is left alone.
    pub(crate) fn save_settings(&mut self, changes: &[SettingChange]) -> io::Result<()> {
        // This refuses a newer version's file.
        self.settings()?;
        let text = self.settings_text()?.unwrap_or(NEW_FILE.to_owned());
        let mut document: DocumentMut = text
            .parse()
            .map_err(|_| self.settings_fault("it is not valid TOML"))?;
        for (key, value) in changes {
            change(document.as_table_mut(), key, value.as_deref());
        }
        self.files
            .replace(&self.folder.join(FILE), document.to_string().as_bytes())
    }

    fn settings_text(&self) -> io::Result<Option<String>> {
        match self.files.read(&self.folder.join(FILE), MOST_BYTES + 1)? {
            Some(bytes) if bytes.len() > MOST_BYTES => {
                Err(self.settings_fault("it is larger than 1 MiB"))
            }
            bytes => Ok(bytes.as_deref().map(Unicode::text_of)),
        }
    }

    fn settings_fault(&self, cause: &str) -> io::Error {
        io::Error::other(format!("{}: {cause}", self.folder.join(FILE).display()))
    }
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
