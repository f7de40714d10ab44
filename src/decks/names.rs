//! The names of decks. No two decks have the same.

use std::collections::HashSet;

use super::import::list::tidy;

pub(crate) const LONGEST_NAME: usize = 60;

pub(crate) fn tidy_name(name: &str) -> String {
    let short = String::from_iter(tidy(name).chars().take(LONGEST_NAME));
    short.trim_end().to_owned()
}

/// `--deck` gives Memory's own decks these names, so no saved deck may have one.
const BUILT_IN_NAMES: [&str; 5] = ["shapes", "letters", "numbers", "sums", "sounds"];

#[derive(Default)]
pub(super) struct TakenNames(HashSet<String>);

impl TakenNames {
    /// Returns the name as it has been added. One that was taken gets a number.
    pub(super) fn add(&mut self, wanted: &str) -> String {
        const ROOM_FOR_A_NUMBER: usize = 8;
        let mut name = tidy_name(wanted);
        let stem = String::from_iter(name.chars().take(LONGEST_NAME - ROOM_FOR_A_NUMBER));
        let mut number = 1;
        while name.is_empty()
            || BUILT_IN_NAMES.contains(&folded(&name).as_str())
            || !self.0.insert(folded(&name))
        {
            number += 1;
            name = tidy_name(&format!("{stem} ({number})"));
        }
        name
    }
}

/// Names that differ only in case are the same.
pub(super) fn folded(name: &str) -> String {
    tidy_name(name).to_lowercase()
}

/// Week 9 comes before Week 10.
pub(crate) fn natural_order(name: &str) -> String {
    let padded = |word: &str| match word.parse::<u32>() {
        Ok(number) => format!("{number:010} "),
        Err(_) => format!("{} ", word.to_lowercase()),
    };
    name.split(' ').map(padded).collect()
}
