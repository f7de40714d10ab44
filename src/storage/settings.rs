//! A player's settings file. People may edit it, so a change keeps their comments and their order.

use std::io;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Cabinet, NEWER};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const NEW_FILE: &str = "version = 1 # `simon settings` lists the keys and their values\n";
const MOST_BYTES: usize = 1 << 20;

/// Each key, such as `key.pad-1`, with its value as it would be typed.
pub(crate) type SettingPairs = Vec<(String, String)>;

impl Cabinet {
    pub(crate) fn settings(&self) -> io::Result<SettingPairs> {
        let mut pairs = Vec::new();
        if let Some(document) = self.settings_document()? {
            collect(document.as_table(), "", &mut pairs);
        }
        pairs.retain(|(key, _)| key != "version");
        Ok(pairs)
    }

    /// With no value, a key is taken out. A file that cannot be read is left alone.
    pub(crate) fn save_settings(&mut self, changes: &[(String, Option<String>)]) -> io::Result<()> {
        let mut document = match self.settings_document()? {
            Some(document) => document,
            None => NEW_FILE.parse().map_err(io::Error::other)?,
        };
        for (key, value) in changes {
            change(document.as_table_mut(), key, value.as_deref());
        }
        self.files
            .replace(&self.folder.join(FILE), &document.to_string())
    }

    fn settings_document(&self) -> io::Result<Option<DocumentMut>> {
        let path = self.folder.join(FILE);
        let fault = |cause: &str| io::Error::other(format!("{}: {cause}", path.display()));
        let Some(bytes) = self.files.read(&path, MOST_BYTES + 1)? else {
            return Ok(None);
        };
        if bytes.len() > MOST_BYTES {
            return Err(fault("it is larger than 1 MiB"));
        }
        // This honours a byte-order mark, which an editor may have added.
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
            let start = error.span().map_or(0, |span| span.start);
            let line = text
                .bytes()
                .take(start)
                .filter(|&byte| byte == b'\n')
                .count()
                + 1;
            fault(&format!("line {line} is not valid TOML"))
        })?;
        let version = document.get("version").and_then(Item::as_integer);
        match version.is_some_and(|version| version > VERSION) {
            true => Err(fault(NEWER)),
            false => Ok(Some(document)),
        }
    }
}

fn collect(table: &dyn TableLike, prefix: &str, pairs: &mut SettingPairs) {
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
