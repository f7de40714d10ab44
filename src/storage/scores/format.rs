//! The text of the score file, as docs/files.md describes it.

use std::collections::BTreeMap;
use std::io;

use super::in_order;
use crate::storage::format::newer_version;
use crate::storage::{Format, Header, Rules, Scores};
use crate::toolkit::text::text_of;

#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub scores: Scores,
    /// The comment that someone wrote after a score, by the score's name.
    notes: BTreeMap<String, String>,
    /// Comments, and the entries of games that we do not know. They are written back as they were.
    foreign: Vec<String>,
    /// Something could not be read, so the file must be kept when it is replaced.
    pub damaged: bool,
}

impl Contents {
    pub(crate) fn parse(bytes: &[u8], rules: &Rules) -> io::Result<Self> {
        let text = text_of(bytes);
        let mut contents = Self {
            damaged: text.contains(is_junk),
            ..Self::default()
        };
        let mut has_header = text.trim().is_empty();
        for line in text.split(['\n', '\r', '\0']).map(str::trim) {
            if line.is_empty() || line.contains(is_junk) {
                continue;
            }
            let words: Vec<&str> = line.split_whitespace().collect();
            let header = Format::SCORES.read_header(line);
            if header == Header::Newer {
                return Err(newer_version());
            } else if header == Header::Known {
                has_header = true;
            } else if words[0] == Format::SCORES.name {
                contents.damaged = true;
            } else if rules.place_of(line).is_some() {
                contents.read_score(line, rules);
            } else if line.starts_with('#') || looks_like_an_entry(&words) {
                contents.foreign.push(line.to_owned());
            } else {
                contents.damaged = true;
            }
        }
        contents.damaged |= !has_header;
        Ok(contents)
    }

    pub(crate) fn text(&self, rules: &Rules) -> String {
        let mut text = Format::SCORES.header();
        for (name, score) in in_order(&self.scores, rules) {
            text += &match self.notes.get(name) {
                Some(note) => format!("{name} {score} #{note}\n"),
                None => format!("{name} {score}\n"),
            };
        }
        for line in &self.foreign {
            text += &format!("{line}\n");
        }
        text
    }

    fn read_score(&mut self, line: &str, rules: &Rules) {
        let (entry, note) = line.split_once('#').unwrap_or((line, ""));
        let mut words: Vec<&str> = entry.split_whitespace().collect();
        let Some(Ok(score)) = words.pop().map(str::parse) else {
            self.damaged = true;
            return;
        };
        let name = words.join(" ");
        rules.merge(&mut self.scores, &name, score);
        if !note.is_empty() {
            self.notes.insert(name, note.to_owned());
        }
    }
}

fn is_junk(letter: char) -> bool {
    let is_invisible = letter.is_control() && !letter.is_whitespace();
    is_invisible || letter == char::REPLACEMENT_CHARACTER
}

fn looks_like_an_entry(words: &[&str]) -> bool {
    let has_digit = |word: &&str| word.contains(|letter: char| letter.is_ascii_digit());
    match words {
        [name, rest @ ..] => name.starts_with(char::is_alphabetic) && rest.iter().any(has_digit),
        [] => false,
    }
}
