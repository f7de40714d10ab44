//! Finds the items in a BASIC program's `data` statements, or in a bare list of values.

use super::literal::{QUOTES, number, unquoted};
use super::span::{Span, split_comment};

/// An error is the id of a message about the file.
pub(super) fn items(text: &str) -> Result<Vec<Span<'_>>, &'static str> {
    let mut code = Vec::new();
    let mut comments = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let (its_code, its_comment) = split_comment(Span { text: line, start }.trimmed());
        code.push(its_code);
        comments.push(its_comment);
        start += line.len();
    }
    let data = data_items(&code);
    if !data.is_empty() {
        return Ok(data);
    }
    // The line numbers before commented-out data would pass for a short bare list.
    let bare = bare_items(&code);
    let commented_out = data_items(&comments);
    let numbers_commented_out = commented_out.iter().filter(|item| is_number(item.text));
    if numbers_commented_out.count() > bare.len() {
        Err("file-commented-out")
    } else if bare.is_empty() {
        Err("file-no-data")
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
    let is_data = keyword.eq_ignore_ascii_case("data") && !continues_a_variable(rest.text);
    is_data.then(|| rest.trimmed())
}

/// Whether the word before `rest` is only the start of a variable: `database = 3`, `data1 = 4`.
fn continues_a_variable(rest: &str) -> bool {
    if rest.starts_with(|letter: char| letter.is_alphabetic() || "$%_(".contains(letter)) {
        return true;
    }
    let after_name = rest.trim_start_matches(char::is_alphanumeric).trim_start();
    // A `=` with nothing to assign is a key.
    match after_name.strip_prefix('=') {
        Some(value) => !value.is_empty() && !value.trim_start().starts_with(','),
        None => false,
    }
}

/// Splits a row of values, and drops the empty ones at its ends.
fn fields(row: Span) -> Vec<Span> {
    let mut fields = split_row(row);
    while fields.last().is_some_and(|last| last.text.is_empty()) {
        fields.pop();
    }
    // An indented or wrapped row may begin with a separator.
    fields
        .into_iter()
        .skip_while(|field| field.text.is_empty())
        .collect()
}

/// A spreadsheet may have used semicolons or tabs, and then decimal commas.
fn split_row(row: Span) -> Vec<Span> {
    let filled = |fields: &[Span]| fields.iter().filter(|field| !field.text.is_empty()).count();
    let is_whole = |field: &Span| !field.text.starts_with(',') && !field.text.ends_with(',');
    let by_commas = row.split(',');
    for separator in [';', '\t'] {
        let by_other = row.split(separator);
        let separates = by_other.len() > 1 && row.text != ";" && by_other.iter().all(is_whole);
        let does_as_well = by_commas.len() == 1 || filled(&by_other) >= filled(&by_commas);
        if separates && does_as_well {
            return by_other;
        }
    }
    by_commas
}

/// Two words or more, which an expression such as `width / 2` has not.
fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    text.split(' ').filter(is_word).count() > 1
}

fn is_number(text: &str) -> bool {
    number(unquoted(text).unwrap_or(text)).is_some()
}

fn is_value(text: &str) -> bool {
    is_number(text) || unquoted(text).is_some_and(|inside| inside.chars().count() == 1)
}

/// Words, where a row of values with a slip in the first would be mostly numbers.
fn is_title(row: &[Span]) -> bool {
    let Some(first) = row.first().map(|field| field.text) else {
        return false;
    };
    let is_word = |word: &str| {
        word.trim_start_matches(QUOTES)
            .starts_with(|letter: char| !letter.is_ascii_digit())
    };
    let is_text = !is_number(first) && first.split(' ').any(is_word);
    let is_sum = first.contains(['*', '+']);
    let numbers = row.iter().filter(|field| is_number(field.text)).count();
    is_text && !is_sum && numbers * 2 <= row.len()
}
