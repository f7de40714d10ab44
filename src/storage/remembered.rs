//! `options.txt`: the options that the menu starts games with, recent files, and games' memos.

use std::collections::BTreeMap;
use std::io;

use super::{Cabinet, NEWER, has_other_version};

const FILE: &str = "options.txt";
const HEADER: &str = "simon-options 1";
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

    pub(crate) fn forget(&mut self, key: &str) {
        for pairs in self.0.values_mut() {
            pairs.retain(|(own_key, _)| own_key != key);
        }
    }

    pub(crate) fn replace(&mut self, section: &str, pairs: Vec<(String, String)>) {
        self.0.insert(section.to_owned(), pairs);
    }
}

impl Cabinet {
    /// Replaces one section, and leaves the others as they are.
    pub(super) fn save_options(
        &mut self,
        section: &str,
        pairs: Vec<(String, String)>,
    ) -> io::Result<()> {
        let mut remembered = self.remembered()?;
        remembered.replace(section, pairs);
        let mut text = format!("{HEADER}\n");
        for (section, pairs) in remembered.0 {
            for (key, value) in pairs {
                text += &format!("{section} {key} {value}\n");
            }
        }
        self.files.replace(&self.folder.join(FILE), text.as_bytes())
    }

    pub(super) fn remembered(&self) -> io::Result<Remembered> {
        let path = self.folder.join(FILE);
        let bytes = self.files.read(&path, MOST_BYTES)?.unwrap_or_default();
        if has_other_version(&bytes, HEADER) {
            return Err(io::Error::other(format!("{}: {NEWER}", path.display())));
        }
        let mut remembered = Remembered::default();
        for line in String::from_utf8_lossy(&bytes).lines() {
            if let Some((section, rest)) = line.split_once(' ')
                && let Some((key, value)) = rest.split_once(' ')
            {
                let pairs = remembered.0.entry(section.to_owned()).or_default();
                pairs.push((key.to_owned(), value.to_owned()));
            }
        }
        Ok(remembered)
    }
}
