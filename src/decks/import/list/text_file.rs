//! A word list that is text: typed, pasted, or exported by a program.

use super::sheet::{MOST_ROWS, Sheet, SheetRow};
use super::splitting::{Record, Separator};
use super::{anki, numbering, separators, splitting, tab_runs, word_forms};

pub(super) fn sheet(text: &str, is_csv: bool) -> Sheet {
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{A0}', " ");
    let header = anki::Header::of(&text);
    let mut sheet = match (&header, declared_separator(&text)) {
        (Some(header), _) => match header.separator() {
            Some(sign) => split_by(header.body, sign, header.lines + 1),
            None => guessed(header.body, header.lines + 1, is_csv),
        },
        (None, Some((sign, body))) => split_by(body, sign, 2),
        (None, None) => guessed(&text, 1, is_csv),
    };
    // An old Anki writes no header.
    if header.is_some() || sheet.separator == "\t" {
        anki::read_notes(&mut sheet, header.as_ref());
    }
    sheet
}

/// Excel takes a first line such as `sep=;` for an order. Also gives the rest of the text.
fn declared_separator(text: &str) -> Option<(char, &str)> {
    let (first_line, rest) = text.split_once('\n')?;
    let declared = first_line.trim_matches('"').strip_prefix("sep=")?;
    Some((declared.chars().next()?, rest))
}

fn split_by(text: &str, sign: char, first_line: usize) -> Sheet {
    let separator = Separator::Signs(sign.into());
    let records = splitting::records(text, &separator, first_line, MOST_ROWS + 1);
    let mut sheet = Sheet::new("declared", records.iter().map(Record::row).collect());
    sheet.separator = sign.into();
    sheet
}

fn guessed(text: &str, first_line: usize, is_csv: bool) -> Sheet {
    let is_one_line = !text.trim().contains('\n');
    let broken = is_one_line.then(|| separators::broken_into_lines(text));
    let text = &broken.flatten().unwrap_or_else(|| text.to_owned());

    let Some(guess) = separators::guess(text, first_line, is_csv) else {
        let lines = (first_line..).zip(text.lines()).take(MOST_ROWS + 1);
        let rows = lines.map(|(number, line)| SheetRow::new(number, [line]));
        return Sheet::new("lines", rows.collect());
    };
    let mut records = splitting::records(text, &guess.separator, first_line, MOST_ROWS + 1);
    let mut guessed_line = None;
    if let Separator::Signs(signs) = &guess.separator {
        guessed_line = splitting::mend_torn_sides(&mut records, signs);
    }

    let (format, signs) = match &guess.separator {
        Separator::Equals => ("equals", " = "),
        Separator::Dash => ("hyphens", " - "),
        Separator::Signs(signs) => (format_of(signs), signs.as_str()),
    };
    let mut sheet = Sheet::new(format, records.iter().map(Record::row).collect());
    sheet.separator = signs.to_owned();
    let unsure_line = match signs {
        "\t" => tab_runs::close_up(&mut sheet.rows),
        "," if !is_csv => word_forms::first_with_an_ending(&sheet.rows),
        _ => None,
    };
    sheet.doubtful_line = guess.doubtful_line.or(guessed_line).or(unsure_line);
    if !matches!(guess.separator, Separator::Signs(_)) {
        numbering::split_off_typed_numbers(&mut sheet.rows, &guess.separator);
    }
    numbering::remove_list_marks(&mut sheet.rows);
    sheet
}

fn format_of(signs: &str) -> &'static str {
    match signs {
        "\t" => "tabs",
        ";" => "semicolons",
        "," => "commas",
        _ => "signs",
    }
}
