//! Anki's text export, which begins with lines such as `#separator:tab`.

use super::separated::{self, Separator};
use super::sheet::{Row, Sheet, tidy};

const SETTINGS: [&str; 7] = [
    "separator",
    "html",
    "columns",
    "tags",
    "deck",
    "notetype",
    "if matches",
];
/// Tags after which the text goes on with no space.
const INLINE_TAGS: [&str; 11] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup",
];

/// `None` if the text is not such an export.
pub(super) fn sheet(text: &str) -> Option<Sheet> {
    let settings: Vec<(String, &str)> = text.lines().map_while(setting).collect();
    let body = text
        .splitn(settings.len() + 1, '\n')
        .last()
        .filter(|_| !settings.is_empty())?;
    let value = |wanted: &str| {
        settings
            .iter()
            .find(|(name, _)| name == wanted)
            .map(|(_, value)| *value)
    };

    let first_line = settings.len() + 1;
    let separator = value("separator").and_then(separator_byte);
    let mut rows = match separator {
        Some(byte) => separated::rows(body, Separator::Quoted(byte), first_line),
        None => separated::best_fit(body, first_line).rows,
    };
    if let Some(names) = value("columns") {
        let is_separator = |letter: char| match separator {
            Some(byte) => letter == char::from(byte),
            None => "\t;,".contains(letter),
        };
        rows.insert(0, Row::new(settings.len(), names.split(is_separator)));
    }

    let is_html = value("html").is_some_and(|value| value.trim() == "true");
    let own_columns: Vec<usize> = settings
        .iter()
        .filter(|(name, _)| name.ends_with(" column"))
        .filter_map(|(_, number)| number.trim().parse().ok())
        .collect();
    for row in &mut rows {
        for (number, cell) in (1..).zip(&mut row.cells) {
            *cell = match own_columns.contains(&number) {
                true => String::new(),
                false => plain_text(cell, is_html),
            };
        }
    }
    Some(Sheet {
        has_heading: Some(value("columns").is_some()),
        ..Sheet::new("anki", rows)
    })
}

fn setting(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.strip_prefix('#')?.split_once(':')?;
    let name = name.trim().to_lowercase();
    (SETTINGS.contains(&name.as_str()) || name.ends_with(" column")).then_some((name, value))
}

fn separator_byte(value: &str) -> Option<u8> {
    match value.trim().to_lowercase().as_str() {
        "tab" => Some(b'\t'),
        "comma" => Some(b','),
        "semicolon" => Some(b';'),
        "space" => Some(b' '),
        "pipe" => Some(b'|'),
        "colon" => Some(b':'),
        _ => value.bytes().next().filter(u8::is_ascii),
    }
}

fn plain_text(cell: &str, is_html: bool) -> String {
    let mut text = replace_between(cell, "[sound:", "]", |_| " ");
    if is_html {
        text = replace_between(&text, "<style", "</style>", |_| " ");
        text = replace_between(&text, "<", ">", in_place_of_tag);
        text = html_escape::decode_html_entities(&text).into_owned();
    }
    tidy(&text)
}

fn in_place_of_tag(tag: &str) -> &'static str {
    let name = tag
        .trim_start_matches('/')
        .split(' ')
        .next()
        .unwrap_or_default();
    match INLINE_TAGS.contains(&name.to_lowercase().as_str()) {
        true => "",
        false => " ",
    }
}

fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    replacement: fn(&str) -> &'static str,
) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((inside, after)) = opened.split_once(close)
    {
        result += before;
        result += replacement(inside);
        rest = after;
    }
    result + rest
}
