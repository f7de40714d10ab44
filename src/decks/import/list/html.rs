//! The words that a piece of Anki's HTML shows.

use crate::toolkit::text::without_entities;

/// Tags after which the text goes on with no space.
const INLINE_TAGS: [&str; 13] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "mark", "code", "ruby", "rb",
];
const PLAIN_SIGNS: &str = "0123456789+-−=()n";
const RAISED_SIGNS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ";
const LOWERED_SIGNS: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ";
/// As in 4th and 1er. They are raised only for show.
const ORDINAL_ENDINGS: [&str; 10] = ["st", "nd", "rd", "th", "er", "re", "e", "ème", "o", "a"];

/// A list may teach `<b>` or `&amp;`, so one of those alone is not enough.
pub(super) fn is_likely(text: &str) -> bool {
    let has_markup = ["</", "<br", "<img "]
        .iter()
        .any(|mark| text.contains(mark));
    let has_entity = text.contains(';') && without_entities(text) != text;
    let has_words = || plain_text(text).contains(char::is_alphanumeric);
    (has_markup || has_entity) && has_words()
}

pub(super) fn plain_text(html: &str) -> String {
    let mut text = replace_element(html, "style", |_| " ".to_owned());
    text = replace_element(&text, "rp", |_| String::new());
    text = replace_element(&text, "rt", |reading| format!(" ({reading})"));
    text = replace_element(&text, "sup", raised);
    text = replace_element(&text, "sub", |text| shifted(text, LOWERED_SIGNS, '_'));
    without_entities(&without_tags(&text))
}

pub(super) fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    replacement: impl Fn(&str) -> String,
) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((inside, after)) = opened.split_once(close)
    {
        result += before;
        result += &replacement(inside);
        rest = after;
    }
    result + rest
}

/// `replacement` is given the element's own text.
fn replace_element(html: &str, name: &str, replacement: fn(&str) -> String) -> String {
    replace_between(html, &format!("<{name}"), &format!("</{name}>"), |inside| {
        let (_attributes, content) = inside.split_once('>').unwrap_or_default();
        replacement(&without_tags(content))
    })
}

fn without_tags(html: &str) -> String {
    replace_between(html, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split(' ').next();
        let name = name.unwrap_or_default().to_lowercase();
        if !name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!') {
            // As in `1 < 2 > 0`.
            format!("<{tag}>")
        } else if INLINE_TAGS.contains(&name.as_str()) {
            String::new()
        } else {
            " ".to_owned()
        }
    })
}

fn raised(text: &str) -> String {
    match ORDINAL_ENDINGS.contains(&text) {
        true => text.to_owned(),
        false => shifted(text, RAISED_SIGNS, '^'),
    }
}

/// In Unicode's own small signs, or where it lacks one, after `mark`: `x²`, but `e^x`.
fn shifted(html: &str, small_signs: &str, mark: char) -> String {
    let text = without_entities(html);
    let small = |sign: char| {
        let index = PLAIN_SIGNS.chars().position(|plain| plain == sign)?;
        small_signs.chars().nth(index)
    };
    match text.trim().chars().map(small).collect() {
        Some(small) => small,
        None if text.chars().count() == 1 => format!("{mark}{html}"),
        None => format!("{mark}({html})"),
    }
}
