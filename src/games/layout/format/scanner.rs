//! Finds the items in a BASIC program's `data` statements, or in a bare list of values.

use super::literal::{QUOTES, number, unquoted};
use super::span::{Span, split_comment};

/// An error finishes a sentence that begins with the file's name.
pub(super) fn items(text: &str) -> Result<Vec<Span<'_>>, &'static str> {
    let mut start = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        start += line.len();
        Span {
            text: line,
            start: start - line.len(),
        }
        .trimmed()
    });
    let (code, comments): (Vec<Span>, Vec<Span>) = lines.map(split_comment).unzip();
    let data = data_items(&code);
    if !data.is_empty() {
        return Ok(data);
    }
    // The line numbers before commented-out data would pass for a short bare list.
    let bare = bare_items(&code);
    if data_items(&comments)
        .iter()
        .filter(|item| is_number(item.text))
        .count()
        > bare.len()
    {
        Err(
            "has every `data` line commented out. Remove the ' or `rem` at the start of those lines to enable them.",
        )
    } else if bare.is_empty() {
        Err(
            "has no `data` lines, and no list of values. `simon layout --print` shows what a layout looks like.",
        )
    } else {
        Ok(bare)
    }
}

fn data_items<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let mut items = Vec::new();
    for line in lines {
        let statements = line.skip(|letter| letter.is_ascii_digit()).split(':');
        if !items.is_empty() && is_wrapped(*line) {
            items.extend(fields(line.split(':')[0]));
        }
        for values in statements
            .into_iter()
            .filter_map(data_statement)
            .map(fields)
        {
            // A title may begin with the word: "Data for my board".
            if !(items.is_empty() && is_title(&values) && is_prose(values[0].text)) {
                items.extend(values);
            }
        }
    }
    items
}

/// No statement begins with a value and a comma, so such a line is the rest of a `data` line.
fn is_wrapped(line: Span) -> bool {
    line.text.contains(',')
        && fields(line)
            .first()
            .is_some_and(|first| is_value(first.text))
}

fn bare_items<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let is_note = |line: &&Span| line.text.starts_with("//");
    let rows = lines
        .iter()
        .filter(|line| !is_note(line))
        .map(|&line| fields(line));
    let items = rows
        .skip_while(|row| row.is_empty() || is_title(row))
        .flatten();
    // A spreadsheet may have put its numbers in quotes.
    let bare = |item: Span<'a>| match unquoted(item.text) {
        Some(inside) if number(inside).is_some() => {
            let quote = item.text.find(inside).unwrap_or(0);
            item.from(quote).until(inside.len())
        }
        _ => item,
    };
    let mut list = Vec::new();
    for item in items.map(bare) {
        let is_empty_comment = item.text == "#" && !is_place_of_a_key(list.len() + 1);
        if !is_empty_comment {
            list.push(item);
        }
    }
    list
}

/// Items count from 1.
fn is_place_of_a_key(number: usize) -> bool {
    const BEFORE_PANELS: usize = 18;
    const PER_PANEL: usize = 12;
    number > BEFORE_PANELS && (number - BEFORE_PANELS).is_multiple_of(PER_PANEL)
}

/// What follows the keyword, if the statement is `data`.
fn data_statement(statement: Span) -> Option<Span> {
    let keyword = statement.text.get(..4)?;
    let rest = statement.from(4);
    let is_variable = rest
        .text
        .starts_with(|letter: char| letter.is_alphabetic() || "$%_(".contains(letter))
        || rest
            .text
            .trim_start_matches(char::is_alphanumeric)
            .trim_start()
            .strip_prefix('=')
            .is_some_and(|value| !value.is_empty() && !value.trim_start().starts_with(','));
    (keyword.eq_ignore_ascii_case("data") && !is_variable).then(|| rest.trimmed())
}

/// Splits a row of values. A spreadsheet may have used semicolons or tabs, and then decimal commas.
fn fields(row: Span) -> Vec<Span> {
    let filled = |fields: &Vec<Span>| fields.iter().filter(|field| !field.text.is_empty()).count();
    let by_commas = row.split(',');
    let by_others = [';', '\t']
        .into_iter()
        .map(|separator| row.split(separator));
    let is_whole = |field: &Span| !field.text.starts_with(',') && !field.text.ends_with(',');
    let mut others =
        by_others.filter(|other| other.len() > 1 && row.text != ";" && other.iter().all(is_whole));
    let mut fields = others
        .find(|other| filled(other) >= filled(&by_commas) || by_commas.len() == 1)
        .unwrap_or(by_commas);
    while fields.pop_if(|last| last.text.is_empty()).is_some() {}
    // An indented or wrapped row may begin with a separator.
    fields
        .into_iter()
        .skip_while(|field| field.text.is_empty())
        .collect()
}

/// Two words or more, which an expression such as `width / 2` has not.
fn is_prose(text: &str) -> bool {
    text.split(' ')
        .filter(|word| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1)
        .count()
        > 1
}

fn is_number(text: &str) -> bool {
    number(unquoted(text).unwrap_or(text)).is_some()
}

fn is_value(text: &str) -> bool {
    is_number(text) || unquoted(text).is_some_and(|inside| inside.chars().count() == 1)
}

/// Words, where a row of values with a slip in the first would be mostly numbers.
fn is_title(row: &[Span]) -> bool {
    let numbers = row.iter().filter(|field| is_number(field.text)).count();
    row.first().is_some_and(|first| {
        let mut words = first.text.split(' ');
        let has_word = words.any(|word| {
            word.trim_start_matches(QUOTES)
                .starts_with(|letter: char| !letter.is_ascii_digit())
        });
        !is_number(first.text)
            && has_word
            && !first.text.contains(['*', '+'])
            && numbers * 2 <= row.len()
    })
}
