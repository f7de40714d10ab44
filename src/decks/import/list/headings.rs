//! Whether a row is a heading, and what each of its cells says of its column.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::toolkit::text::decomposed;
use crate::toolkit::text::is_combining_mark;

use super::heading_words::{ASIDES, BACKS, EVERYDAY, FILLERS, FRONTS, LANGUAGES};
use super::sheet::SheetRow;
use crate::decks::languages;

static TOPICS: LazyLock<HashMap<String, Topic>> = LazyLock::new(|| {
    let mut topics = HashMap::new();
    for (_, name, others) in languages::LANGUAGES {
        let names = others.split_whitespace().chain([name]);
        topics.extend(names.map(|word| (folded(word), Topic::Language)));
    }
    for (topic, list) in [
        (Topic::Aside, ASIDES),
        (Topic::Language, LANGUAGES),
        (Topic::Back, BACKS),
        (Topic::Front, FRONTS),
    ] {
        topics.extend(list.split(' ').map(|word| (folded(word), topic)));
    }
    topics
});

/// Where a cell has two, the earlier counts: `English meaning` is the back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Front,
    Back,
    Language,
    Aside,
}

/// Two of its cells are known words, which seldom leaves a doubt.
pub(super) fn is_heading(row: &SheetRow) -> bool {
    row.cells.iter().filter(|cell| names_a_side(cell)).count() >= 2
}

/// Its two cells say the same, as `単語` and `word` do, so they may be there to be learnt.
pub(super) fn may_be_a_pair(heading: &SheetRow) -> bool {
    let filled: Vec<&String> = heading
        .cells
        .iter()
        .filter(|cell| !cell.is_empty())
        .collect();
    let [first, second] = filled[..] else {
        return false;
    };
    topic(first) == topic(second) && language(first) == language(second)
}

/// For a row with just one known word: whether that is a heading, or one of the words to learn.
/// `None` if it has none.
pub(super) fn is_likely_heading(row: &SheetRow, below: &[SheetRow]) -> Option<bool> {
    // Such as `src_text` and `tgt_text`, above rows of plain words.
    let has_only_labels = |row: &SheetRow| row.cells.iter().all(|cell| is_a_label(cell));
    if has_only_labels(row) && !below.iter().any(has_only_labels) {
        return Some(true);
    }
    let column = row.cells.iter().position(|cell| names_a_side(cell))?;
    let cell = row.cell(column);
    let is_everyday = cell.starts_with(char::is_lowercase)
        && words(cell).iter().any(|word| is_among(word, EVERYDAY));
    // As in a list of languages.
    let is_alike = |other: &&SheetRow| topic(other.cell(column)) == topic(cell);
    let next_rows = &below[..below.len().min(10)];
    let is_one_of_many = next_rows.iter().filter(is_alike).count() * 2 > next_rows.len();
    Some(!is_everyday && !is_one_of_many)
}

pub(super) fn names_a_side(cell: &str) -> bool {
    topic(cell).is_some_and(|topic| topic != Topic::Aside)
}

/// The tag of the language that a heading names.
pub(super) fn language(heading: &str) -> Option<&'static str> {
    let words = words(heading);
    let is_named = |name: &str, others: &str| {
        words
            .iter()
            .any(|word| is_among(word, name) || is_among(word, others))
    };
    let mut known = languages::LANGUAGES.iter();
    if let Some((tag, ..)) = known.find(|(_, name, others)| is_named(name, others)) {
        return Some(tag);
    }
    // As in `word_es`. But `id` is far more often a number than Indonesian.
    let is_given = |tag: &&str| *tag != "id" && words.iter().any(|word| word == tag);
    let mut tags = languages::LANGUAGES.iter().map(|(tag, ..)| *tag);
    tags.find(is_given).filter(|_| is_a_label(heading))
}

/// `Term / Phrase` and `English word:` have one, but `the word` does not.
pub(super) fn topic(cell: &str) -> Option<Topic> {
    const LONGEST_HEADING: usize = 60;
    if cell.len() > LONGEST_HEADING {
        return None;
    }
    if cell == "#" {
        return Some(Topic::Aside);
    }
    let parts = cell.split(['/', '(', '|', '&', '／', '（', '・']);
    parts.filter_map(topic_of_part).min()
}

fn topic_of_part(part: &str) -> Option<Topic> {
    let mut topics = Vec::new();
    for word in words(part).iter().filter(|word| !is_among(word, FILLERS)) {
        let singular = word.strip_suffix('s').unwrap_or(word);
        match TOPICS.get(word).or(TOPICS.get(singular)) {
            Some(&topic) => topics.push(topic),
            // A label is no phrase to learn, whatever else it has in it.
            None if is_a_label(part) => {}
            None => return None,
        }
    }
    // `word_id` and `French example` are about a side, but are none.
    match topics.last() {
        Some(Topic::Aside) => Some(Topic::Aside),
        _ => topics.into_iter().min(),
    }
}

/// A name as programmers write them, with underscores between its words.
fn is_a_label(cell: &str) -> bool {
    let is_a_word = |piece: &str| !piece.is_empty() && piece.chars().all(char::is_alphanumeric);
    cell.contains('_') && cell.split('_').all(is_a_word)
}

fn words(text: &str) -> Vec<String> {
    let words = text.split([' ', '_', '-', ':', '.', '(', ')', '°', 'º', '）', '：']);
    words.filter(|word| !word.is_empty()).map(folded).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| folded(known) == word)
}

/// People leave out accents.
fn folded(text: &str) -> String {
    let apart = decomposed(text);
    let letters = apart.chars().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}
