//! Anki's sentences with gaps: `The Nile is in {{c1::Africa::a continent}}.`

use crate::toolkit::distinct;

/// A longer text could not be on a card, however its gaps were filled.
const MOST_BYTES: usize = 4000;
const GAP: &str = "…";

/// For each gap's number, the sentence with that gap, and what belongs in it.
pub(super) fn cards(text: &str) -> Vec<(String, String)> {
    if text.len() > MOST_BYTES {
        return Vec::new();
    }
    let openings = text.match_indices("{{c").map(|(at, _)| gap_at(text, at));
    let numbers = distinct(openings.flatten().map(|gap| gap.number));
    let cards = numbers.into_iter().map(|number| card(text, number));
    cards.collect()
}

struct Gap<'a> {
    number: u32,
    answer: &'a str,
    /// The text that follows it.
    rest: &'a str,
}

/// It works from the end, so a gap within another is filled first.
fn card(text: &str, number: u32) -> (String, String) {
    let mut front = text.to_owned();
    let mut answers = Vec::new();
    for (at, _) in text.rmatch_indices("{{c") {
        let Some(gap) = gap_at(&front, at) else {
            continue;
        };
        let mut shown = gap.answer;
        if gap.number == number {
            answers.insert(0, gap.answer.to_owned());
            shown = GAP;
        }
        front = format!("{}{shown}{}", &front[..at], gap.rest);
    }
    (front, answers.join(", "))
}

fn gap_at(text: &str, at: usize) -> Option<Gap<'_>> {
    let (inside, rest) = text[at..].strip_prefix("{{c")?.split_once("}}")?;
    let (number, answer_and_hint) = inside.split_once("::")?;
    Some(Gap {
        number: number.parse().ok()?,
        answer: answer_and_hint.split("::").next()?,
        rest,
    })
}
