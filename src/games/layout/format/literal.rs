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
        Some("") => None,
        Some(hex) => hex.chars().try_fold(0.0, |sum, digit| {
            Some(sum * 16.0 + f64::from(digit.to_digit(16)?))
        }),
        // Rust would read `nan` and `inf` too.
        None => digits
            .parse()
            .ok()
            .filter(|_| digits.starts_with(|first: char| first.is_ascii_digit() || first == '.')),
    };
    // Adding zero turns -0 into 0.
    size.map(|size: f64| sign * size + 0.0)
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

/// Advice on an item that is not the literal it should be.
pub(super) fn advice(text: &str) -> &'static str {
    let has_operator = text
        .char_indices()
        .any(|(at, letter)| "*/^()$".contains(letter) || (at > 0 && "+-".contains(letter)));
    if unquoted(text).is_some() && text.matches(QUOTES).count() <= 2 {
        ""
    } else if has_operator && text.chars().count() > 1 {
        " Only literals are supported, not expressions: write the value itself."
    } else if text.contains([' ', '\t', ';']) {
        " Is a comma missing?"
    } else if text.starts_with(QUOTES) {
        " Is the closing quote missing?"
    } else if text.starts_with(char::is_alphabetic) {
        " Only literals are supported, not names: write the value itself."
    } else {
        ""
    }
}
