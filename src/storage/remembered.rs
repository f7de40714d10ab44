//! `options.txt`: the options that the menu starts games with, recent files, and games' memos.

use std::collections::BTreeMap;
use std::io;

use super::{Folder, Format};
use crate::toolkit::about;

const FILE: &str = "options.txt";

const MOST_BYTES: usize = 1 << 20;

/// Keys and their values, in sections. A key may come more than once.
#[derive(Debug, Default)]
pub(crate) struct Remembered(BTreeMap<String, Vec<(String, String)>>);

impl Remembered {
    pub(crate) fn section(&self, section: &str) -> &[(String, String)] {
        self.0.get(section).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn values(&self, section: &str, key: &str) -> Vec<&str> {
        let pairs = self.section(section).iter();
        let wanted = pairs.filter(|(own_key, _)| own_key == key);
        wanted.map(|(_, value)| value.as_str()).collect()
    }

    /// The value of `key` in each section that has one, by the section's name.
    pub(crate) fn across_sections(&self, key: &str) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        for section in self.0.keys() {
            if let Some(value) = self.values(section, key).first() {
                found.insert(section.clone(), value.to_string());
            }
        }
        found
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(crate) fn replace(&mut self, section: &str, pairs: Vec<(String, String)>) {
        self.0.insert(section.to_owned(), pairs);
    }
}

pub(super) fn read(folder: &Folder) -> io::Result<Remembered> {
    let bytes = folder.read(FILE, MOST_BYTES)?.unwrap_or_default();
    parse(&bytes).map_err(about(&folder.path.join(FILE)))
}

/// Replaces one section, and leaves the others as they are.
pub(super) fn save(folder: &Folder, section: &str, pairs: Vec<(String, String)>) {
    let section = section.to_owned();
    folder.rewrite(FILE, move |old| {
        let mut remembered = parse(old)?;
        remembered.replace(&section, pairs.clone());
        let mut text = Format::OPTIONS.header();
        for (section, pairs) in remembered.0 {
            for (key, value) in pairs {
                text += &format!("{section} {key} {value}\n");
            }
        }
        Ok(text.into())
    });
}

fn parse(bytes: &[u8]) -> io::Result<Remembered> {
    Format::OPTIONS.refuse_newer(bytes)?;
    let mut remembered = Remembered::default();
    for line in String::from_utf8_lossy(bytes).lines() {
        if let Some((section, rest)) = line.split_once(' ')
            && let Some((key, value)) = rest.split_once(' ')
        {
            let pairs = remembered.0.entry(section.to_owned()).or_default();
            pairs.push((key.to_owned(), value.to_owned()));
        }
    }
    Ok(remembered)
}
