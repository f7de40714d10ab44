//! One sequence and its answer, and how the history keeps them.

use std::time::Duration;

use super::sequences::TRIALS_A_LENGTH;
use crate::games::sequence::{Pad, numbers};

pub(super) const COLUMNS: [&str; 7] = [
    "length", "trial", "sequence", "answer", "correct", "first_ms", "last_ms",
];

#[derive(Clone)]
pub(super) struct Trial {
    pub sequence: Vec<Pad>,
    pub answer: Vec<Pad>,
    pub is_correct: bool,
    /// Wall time from the end of the playback.
    pub first_press: Duration,
    pub last_press: Duration,
}

/// A word for each trial: `85:85:yes:812:1430`.
pub(super) fn details(trials: &[Trial]) -> String {
    let digits = |pads: &[Pad]| numbers(pads).replace(' ', "");
    let word = |trial: &Trial| {
        let parts = [
            digits(&trial.sequence),
            digits(&trial.answer),
            if trial.is_correct { "yes" } else { "no" }.to_owned(),
            trial.first_press.as_millis().to_string(),
            trial.last_press.as_millis().to_string(),
        ];
        parts.join(":")
    };
    trials.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The cells under [`COLUMNS`], for each trial in such details.
pub(super) fn table_rows(details: &str) -> Vec<Vec<String>> {
    // With spaces between its blocks, a spreadsheet does not take a sequence for a number.
    let spaced = |digits: &str| Vec::from_iter(digits.chars().map(String::from)).join(" ");
    let mut rows = Vec::new();
    for (index, word) in details.split(' ').enumerate() {
        let parts: Vec<&str> = word.split(':').collect();
        if let [sequence, answer, correct, first, last] = parts[..] {
            rows.push(vec![
                sequence.len().to_string(),
                (index % TRIALS_A_LENGTH + 1).to_string(),
                spaced(sequence),
                spaced(answer),
                correct.to_owned(),
                first.to_owned(),
                last.to_owned(),
            ]);
        }
    }
    rows
}

/// The span times the correct trials, from such details.
pub(super) fn total(details: &str, span: u32) -> u32 {
    span.saturating_mul(details.matches(":yes:").count() as u32)
}

/// What each trial showed, from such details.
pub(super) fn sequences_in(details: &str) -> Vec<Vec<Pad>> {
    let block = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
    let sequence = |word: &str| {
        word.bytes()
            .take_while(u8::is_ascii_digit)
            .map(block)
            .collect()
    };
    details.split_whitespace().map(sequence).collect()
}
