//! BASIC's literals: numbers and strings.

pub(super) const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
pub(super) const APOSTROPHES: [char; 3] = ['\'', '‘', '’'];

/// A decimal, or hex after `0x` or `&h`. A decimal comma can be here only if commas did not separate the row.
pub(super) fn number(text: &str) -> Option<f64> {
    let text = text
        .to_ascii_lowercase()
        .replace(',', ".")
        .replace(['−', '–'], "-");
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(&text)),
    };
    let size = match digits.strip_prefix("0x").or(digits.strip_prefix("&h")) {
        Some(hex) => hexadecimal(hex)?,
        None => decimal(digits)?,
    };
    // Adding zero turns -0 into 0.
    Some(sign * size + 0.0)
}

fn hexadecimal(digits: &str) -> Option<f64> {
    let mut value = 0.0;
    for digit in digits.chars() {
        value = value * 16.0 + f64::from(digit.to_digit(16)?);
    }
    (!digits.is_empty()).then_some(value)
}

/// Rust would read `nan` and `inf` too, so the first character is checked.
fn decimal(digits: &str) -> Option<f64> {
    let starts_well = digits.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    digits.parse().ok().filter(|_| starts_well)
}

/// What is between the quotes, if there are quotes.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    let between = |marks: &[char]| text.strip_prefix(marks)?.strip_suffix(marks);
    between(&QUOTES).or_else(|| between(&APOSTROPHES))
}

/// One character, in quotes or not. `""""` is the quote itself.
pub(super) fn key(text: &str) -> Option<char> {
    let inside = match unquoted(text) {
        Some("\"\"") => "\"",
        // A spreadsheet quotes the quotes.
        Some(inside) => inside
            .strip_prefix("\"\"")
            .and_then(|rest| rest.strip_suffix("\"\""))
            .unwrap_or(inside),
        None if text.starts_with(QUOTES) => return None,
        // A spreadsheet may write the digit 7 as 7.0.
        None => text.strip_suffix(".0").unwrap_or(text),
    };
    inside
        .parse()
        .ok()
        .filter(|&key: &char| key != char::REPLACEMENT_CHARACTER && !key.is_control())
}

/// The id of a message with advice on an item that is not the literal it should be.
pub(super) fn advice(text: &str) -> Option<&'static str> {
    let is_operator = |(at, letter): (usize, char)| {
        "*/^()$".contains(letter) || (at > 0 && "+-".contains(letter))
    };
    if unquoted(text).is_some() && text.matches(QUOTES).count() <= 2 {
        None
    } else if text.char_indices().any(is_operator) && text.chars().count() > 1 {
        Some("advice-expression")
    } else if text.contains([' ', '\t', ';']) {
        Some("advice-comma")
    } else if text.starts_with(QUOTES) {
        Some("advice-quote")
    } else if text.starts_with(char::is_alphabetic) {
        Some("advice-name")
    } else {
        None
    }
}
