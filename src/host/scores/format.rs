//! The text of the score file, as docs/scores.md describes it.

use super::{Rules, Scores};

const MAGIC: &str = "simon-scores";
const VERSION: u64 = 1;

#[derive(Debug, Default)]
pub(super) struct Contents {
    pub scores: Scores,
    /// Comments, and the entries of games that we do not know. They are written back as they were.
    foreign: Vec<String>,
    /// Something could not be read, so the file must be kept when it is replaced.
    pub damaged: bool,
}

#[derive(Debug)]
pub(super) struct NewerVersion;

impl Contents {
    pub(super) fn parse(bytes: &[u8], rules: &Rules) -> Result<Self, NewerVersion> {
        // This honours a byte-order mark, which an editor may have added.
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let is_junk = |letter: char| {
            letter == char::REPLACEMENT_CHARACTER
                || (letter.is_control() && !letter.is_whitespace())
        };
        let mut contents = Self {
            damaged: text.contains(is_junk),
            ..Self::default()
        };
        let mut has_header = text.trim().is_empty();
        for line in text
            .split(['\n', '\r', '\0'])
            .map(str::trim)
            .filter(|line| !line.contains(is_junk))
        {
            let words: Vec<&str> = line.split_whitespace().collect();
            match words[..] {
                [] => {}
                [MAGIC, version, ..] => match version.split('.').next().map(str::parse) {
                    Some(Ok(VERSION)) if version == VERSION.to_string() => has_header = true,
                    Some(Ok(VERSION..)) => return Err(NewerVersion),
                    _ => contents.damaged = true,
                },
                [_, .., last] if rules.find(line).is_some() => match last.parse() {
                    Ok(score) => {
                        _ = rules.merge(
                            &mut contents.scores,
                            &words[..words.len() - 1].join(" "),
                            score,
                        )
                    }
                    Err(_) => contents.damaged = true,
                },
                _ if line.starts_with('#') || looks_like_an_entry(&words) => {
                    contents.foreign.push(line.to_owned())
                }
                _ => contents.damaged = true,
            }
        }
        contents.damaged |= !has_header;
        Ok(contents)
    }

    /// A line for each score, in the order of the games.
    pub(super) fn listing(&self, rules: &Rules) -> String {
        let mut scores: Vec<_> = self.scores.iter().collect();
        scores.sort_by_key(|(name, _)| rules.find(name).map(|(place, _)| place));
        scores
            .into_iter()
            .map(|(name, score)| format!("{name} {score}\n"))
            .collect()
    }

    pub(super) fn text(&self, rules: &Rules) -> String {
        let foreign: String = self.foreign.iter().flat_map(|line| [line, "\n"]).collect();
        format!("{MAGIC} {VERSION}\n{}{foreign}", self.listing(rules))
    }
}

fn looks_like_an_entry(words: &[&str]) -> bool {
    let has_digit = |word: &&str| word.contains(|letter: char| letter.is_ascii_digit());
    matches!(words, [name, rest @ ..] if name.starts_with(char::is_alphabetic) && rest.iter().any(has_digit))
}
