//! The decks that need no file.

use super::faces::FACES;
use crate::decks::{Pair, Side};

/// Four melodies, on four instruments.
const CARD_TUNES: usize = 16;

/// The text of each is just its name.
pub(super) const BUILT_IN: &[(&str, &str)] = &[
    ("shapes", "shapes"),
    ("letters", "letters"),
    ("numbers", "numbers"),
    ("sums", "sums"),
    ("sounds", "sounds"),
];

/// One sum for each total from 2 to 20.
#[rustfmt::skip]
const SUMS: [(u32, u32); 19] = [
    (1, 1), (2, 1), (1, 3), (3, 2), (2, 4), (4, 3), (3, 5), (7, 2), (6, 4), (3, 8),
    (7, 5), (4, 9), (8, 6), (6, 9), (9, 7), (8, 9), (9, 9), (12, 7), (15, 5),
];

pub(super) fn pairs(name: &str) -> Vec<Pair> {
    match name {
        "letters" => ('A'..='Z').map(letter).collect(),
        "numbers" => (1..=9).map(number).collect(),
        "sums" => SUMS.into_iter().map(sum).collect(),
        "sounds" => (0..CARD_TUNES).map(Side::Tune).map(Pair::twins).collect(),
        _ => (0..FACES.len()).map(shape).map(Pair::twins).collect(),
    }
}

pub(super) fn shape(index: usize) -> Side {
    Side::Shape {
        index,
        name: FACES[index].name,
    }
}

fn letter(capital: char) -> Pair {
    Pair::of_words(capital, capital.to_ascii_lowercase())
}

fn number(count: usize) -> Pair {
    Pair {
        front: Side::Words(count.to_string()),
        back: Side::Dots(count),
    }
}

fn sum((first, second): (u32, u32)) -> Pair {
    Pair::of_words(format!("{first} + {second}"), (first + second).to_string())
}
