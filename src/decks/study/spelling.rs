//! Whether a typed answer is right. docs/decks.md gives the rules.

use std::collections::BTreeSet;

use crate::toolkit::text::is_combining_mark;
use crate::toolkit::text::{composed, decomposed};
use unicode_segmentation::UnicodeSegmentation;

use crate::decks::import::list::tidy;

const OPENING: [char; 3] = ['(', '[', '（'];
const CLOSING: [char; 3] = [')', ']', '）'];
/// Each pair of brackets doubles the forms of an answer.
const MOST_FORMS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Right,
    /// Only an accent is wrong. It is a miss all the same.
    Nearly,
    Wrong,
}

/// `answers` are the sides that are right, as the deck has them.
pub(crate) fn judge(typed: &str, answers: &[String]) -> Verdict {
    let forms = Vec::from_iter(answers.iter().flat_map(|answer| forms_of(answer)));
    let is_right_by = |simplify: fn(&str) -> String| {
        let is_a_form = |text: &str| forms.iter().any(|form| simplify(form) == simplify(text));
        is_a_form(typed) || alternatives(typed).into_iter().all(is_a_form)
    };
    if is_right_by(plain) {
        Verdict::Right
    } else if is_right_by(without_accents) {
        Verdict::Nearly
    } else {
        Verdict::Wrong
    }
}

/// A part of a text, and whether the text that it is compared with lacks it.
pub(crate) type Part = (String, bool);

/// What was typed and the nearest right form, each in parts.
pub(crate) fn difference(typed: &str, answer: &str) -> [Vec<Part>; 2] {
    let distance = |form: &String| strsim::levenshtein(&plain(form), &plain(typed));
    let nearest = forms_of(answer)
        .into_iter()
        .min_by_key(distance)
        .unwrap_or_default();
    let letters = [typed.trim(), &nearest].map(|text| Vec::from_iter(text.graphemes(true)));
    let [ours, theirs] = letters
        .each_ref()
        .map(|all| Vec::from_iter(all.iter().map(|letter| plain(letter))));
    let shared = shared_letters(&ours, &theirs);
    [0, 1].map(|which| {
        let mut parts: Vec<Part> = Vec::new();
        for (place, letter) in letters[which].iter().enumerate() {
            let differs = shared.iter().all(|places| places[which] != place);
            match parts.last_mut() {
                Some((text, last_differs)) if *last_differs == differs => text.push_str(letter),
                _ => parts.push((letter.to_string(), differs)),
            }
        }
        parts
    })
}

/// Their longest common subsequence, as each letter's place in both.
fn shared_letters(one: &[String], other: &[String]) -> Vec<[usize; 2]> {
    // How many they share from these two places on.
    let mut counts = vec![vec![0; other.len() + 1]; one.len() + 1];
    for i in (0..one.len()).rev() {
        for j in (0..other.len()).rev() {
            counts[i][j] = match one[i] == other[j] {
                true => counts[i + 1][j + 1] + 1,
                false => counts[i + 1][j].max(counts[i][j + 1]),
            };
        }
    }

    let (mut shared, mut i, mut j) = (Vec::new(), 0, 0);
    while counts[i][j] > 0 {
        if one[i] == other[j] {
            shared.push([i, j]);
            (i, j) = (i + 1, j + 1);
        } else if counts[i + 1][j] >= counts[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    shared
}

/// The small letters in `answers` that a plain keyboard lacks. None, if they are too many for buttons.
pub(crate) fn special_letters(answers: impl Iterator<Item = String>) -> Vec<char> {
    const MOST: usize = 48;
    let mut letters = BTreeSet::new();
    for answer in answers {
        letters.extend(
            plain(&answer)
                .chars()
                .filter(|letter| !letter.is_ascii() && *letter != '…'),
        );
    }
    if letters.len() > MOST {
        return Vec::new();
    }
    letters.into_iter().collect()
}

/// The whole of it and each alternative, with and without what is in brackets.
fn forms_of(answer: &str) -> Vec<String> {
    let parts = alternatives(answer).into_iter().chain([answer]);
    let forms = parts.flat_map(with_and_without_brackets);
    forms
        .map(|form| tidy(&form))
        .filter(|form| !form.is_empty())
        .collect()
}

/// A sentence is not divided at its commas, nor `km/h` or `1,5` at all. An ending such as `-e` is no answer.
fn alternatives(text: &str) -> Vec<&str> {
    const SHORTEST_WORD: usize = 3;
    let is_a_sentence = text.trim_end().ends_with(['.', '?', '!', '。', '؟']);
    let letters = |part: &str| part.chars().filter(|letter| letter.is_alphabetic()).count();
    let has_whole_words = text
        .split(['/', ','])
        .all(|part| letters(part) >= SHORTEST_WORD);
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in text.char_indices() {
        depth += i32::from(OPENING.contains(&sign)) - i32::from(CLOSING.contains(&sign));
        let end = at + sign.len_utf8();
        let stands_apart = has_whole_words || text[end..].starts_with(' ');
        let divides = match sign {
            '/' => stands_apart,
            ',' | ';' | '،' => stands_apart && !is_a_sentence,
            '、' | '，' => !is_a_sentence,
            _ => false,
        };
        if divides && depth == 0 {
            parts.push(text[start..at].trim());
            start = end;
        }
    }
    parts.push(text[start..].trim());
    let is_an_ending = |part: &&str| part.starts_with(['-', '–', '¨']);
    if !parts.iter().all(is_an_ending) {
        parts.retain(|part| !is_an_ending(part));
    }
    parts
}

fn with_and_without_brackets(text: &str) -> Vec<String> {
    let (mut forms, mut rest) = (vec![String::new()], text);
    while let Some((before, opened)) = rest.split_once(OPENING)
        && let Some((inside, after)) = opened.split_once(CLOSING)
    {
        let both = |form: &String| [format!("{form}{before}"), format!("{form}{before}{inside}")];
        forms = forms.iter().flat_map(both).take(MOST_FORMS).collect();
        rest = after;
    }
    forms
        .into_iter()
        .map(|form| form + rest)
        .chain([text.to_owned()])
        .collect()
}

/// Without all that does not count.
fn plain(text: &str) -> String {
    let small = tidy(text).replace('İ', "i").to_lowercase();
    let apart = decomposed(&small);
    let letters = apart.chars().filter(|&letter| !is_a_vowel_point(letter));
    let simple = letters.map(|letter| match letter {
        '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' | '′' | '׳' => '\'',
        'ς' => 'σ',
        _ => letter,
    });
    composed(&String::from_iter(simple))
}

pub(crate) fn without_accents(text: &str) -> String {
    decomposed(&plain(text))
        .chars()
        .filter(|&letter| !is_combining_mark(letter))
        .collect()
}

/// Of Hebrew or Arabic. The stroke that only stretches an Arabic word goes with them.
fn is_a_vowel_point(letter: char) -> bool {
    let is_hebrew = matches!(letter, '\u{591}'..='\u{5C7}') && is_combining_mark(letter);
    is_hebrew || matches!(letter, '\u{640}' | '\u{64B}'..='\u{652}' | '\u{670}')
}
