//! What is said of a deck: `--check` and the warnings.

use std::collections::BTreeSet;

use super::photos;
use crate::decks::{Deck, Pair, Side};
use crate::locales::english;
use crate::toolkit::{Font, Message, UserFiles};

/// `--check` gives them all.
const MOST_WARNINGS: usize = 20;
const MOST_LETTERS_NAMED: usize = 8;

pub(crate) fn check(deck: &Deck, dealt: usize, files: &dyn UserFiles) -> String {
    let mut faults = Vec::new();
    for pair in &deck.pairs {
        if let Side::Photo(path) = &pair.front {
            faults.extend(photos::examine(files, path).err());
        }
    }
    let total = Message::new("deck-total")
        .with("pairs", deck.pairs.len() - faults.len())
        .with("dealt", dealt);
    let mut lines = deck.guesses.clone();
    lines.extend(deck.doubts.iter().cloned());
    lines.extend(deck.skipped.iter().cloned());
    lines.extend(faults);
    lines.extend(missing_letters(&deck.pairs));
    lines.push(total);
    lines.into_iter().map(|line| english(line) + "\n").collect()
}

pub(crate) fn skipped(deck: &Deck) -> Vec<Message> {
    let mut warnings: Vec<Message> = deck.skipped.iter().take(MOST_WARNINGS).cloned().collect();
    if deck.skipped.len() > MOST_WARNINGS {
        warnings.push(
            Message::new("deck-more-skipped").with("count", deck.skipped.len() - MOST_WARNINGS),
        );
    }
    warnings
}

/// A warning, if the cards have characters that no font on this machine can draw.
pub(crate) fn missing_letters(pairs: &[Pair]) -> Option<Message> {
    let mut letters = BTreeSet::new();
    for side in pairs.iter().flat_map(|pair| [&pair.front, &pair.back]) {
        if let Side::Words(words) | Side::Picture { words, .. } = side {
            letters.extend(words.chars());
        }
    }
    let missing: Vec<String> = letters
        .into_iter()
        .filter(|&letter| !Font::any_has(letter))
        .take(MOST_LETTERS_NAMED)
        .map(|letter| format!("U+{:04X}", u32::from(letter)))
        .collect();
    (!missing.is_empty()).then(|| Message::new("deck-no-font").with("letters", missing.join(" ")))
}
