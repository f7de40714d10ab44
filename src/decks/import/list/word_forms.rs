//! Commas that stand between the forms of one word, as in `der Hund, -e`, and not between two sides.

use super::headings;
use super::sheet::SheetRow;

/// How a dictionary begins an ending.
const ENDING_MARKS: [&str; 6] = ["-", "–", "¨", "~", "\"-", "=e"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NoComma,
    Forms,
    /// With a space after the comma, so it may be either.
    Typed,
    /// With none, as programs write pairs.
    Exported,
}

/// Whether the lines are single entries, and any comma in them is part of the entry.
pub(super) fn is_one_column(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let first_with_a_comma = lines().find(|line| line.contains(','));
    let is_heading = |line: &str| headings::is_heading(&SheetRow::new(0, line.split(',')));
    if first_with_a_comma.is_none_or(is_heading) {
        return false;
    }
    let kinds: Vec<Kind> = lines().map(kind_of).collect();
    let count = |wanted: Kind| kinds.iter().filter(|&&kind| kind == wanted).count();
    if count(Kind::NoComma) == 0 {
        let is_typed = lines().all(|line| line.contains(", "));
        return is_typed && 2 * count(Kind::Forms) > kinds.len();
    }
    // A list of pairs may have titles above it, so those prove nothing.
    let titles = kinds.iter().take_while(|&&kind| kind == Kind::NoComma);
    let single_words = count(Kind::NoComma) - titles.count();
    let entries = single_words + count(Kind::Forms);
    let pairs = count(Kind::Typed) + count(Kind::Exported);
    let has_a_sign = count(Kind::Forms) > 0 || count(Kind::Exported) == 0;
    has_a_sign && entries >= pairs
}

/// In a list that is read as pairs: the first whose back may be only an ending.
pub(super) fn first_with_an_ending(rows: &[SheetRow]) -> Option<usize> {
    let row = rows.iter().find(|row| is_an_ending(row.cell(1)))?;
    Some(row.line)
}

fn kind_of(line: &str) -> Kind {
    let Some((word, rest)) = line.split_once(',') else {
        return Kind::NoComma;
    };
    let is_typed = rest.starts_with(' ');
    let rest = rest.trim_start();
    // As in `gehen, ging, gegangen`.
    let begin_alike = word.trim_start().chars().next() == rest.chars().next();
    let is_a_verb = is_typed && begin_alike && rest.contains(", ");
    if is_an_ending(rest) || is_a_verb {
        Kind::Forms
    } else if is_typed {
        Kind::Typed
    } else {
        Kind::Exported
    }
}

/// `-3` is a number.
fn is_an_ending(text: &str) -> bool {
    let is_marked = ENDING_MARKS.iter().any(|mark| text.starts_with(mark));
    is_marked && !text.contains(char::is_numeric)
}
