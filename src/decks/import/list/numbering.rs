//! Row numbers and bullets, which are no part of a pair.

use crate::toolkit::distinct;

use super::sheet::SheetRow;
use super::splitting;
use super::splitting::Separator;

const BULLETS: [&str; 7] = ["-", "–", "*", "•", "◦", "▪", "·"];

/// Whether the cells count up by one, though they may skip some or start again.
pub(super) fn counts_up(cells: &[&str]) -> bool {
    let readings: [fn(&str) -> Option<u32>; 3] = [in_digits, in_roman, as_letter];
    readings.into_iter().any(|read| {
        let numbers: Option<Vec<u32>> = cells.iter().map(|cell| read(cell)).collect();
        numbers.is_some_and(|numbers| mostly_count_up(&numbers))
    })
}

/// Whether they are numbers that rise, or that counted up before the rows were sorted.
pub(super) fn may_be_row_numbers(cells: &[&str]) -> bool {
    let numbers: Option<Vec<u32>> = cells.iter().map(|cell| in_digits(cell)).collect();
    let Some(numbers) = numbers else {
        return false;
    };
    let sorted = distinct(numbers.iter().copied());
    sorted == numbers || (sorted.len() == numbers.len() && mostly_count_up(&sorted))
}

/// A typed line such as `1 - cat - Katze` has been split only once.
pub(super) fn split_off_typed_numbers(rows: &mut [SheetRow], separator: &Separator) {
    let mut pairs: Vec<&mut SheetRow> = rows.iter_mut().filter(|row| row.has_sides()).collect();
    let fronts: Vec<&str> = pairs.iter().map(|row| row.cell(0)).collect();
    if !counts_up(&fronts) {
        return;
    }
    let split_again = |row: &&mut SheetRow| {
        let record = splitting::records(row.cell(1), separator, row.line, 1).pop()?;
        Some(record.row()).filter(SheetRow::has_sides)
    };
    let split: Option<Vec<SheetRow>> = pairs.iter().map(split_again).collect();
    for (row, sides) in pairs.iter_mut().zip(split.unwrap_or_default()) {
        row.cells.splice(1.., sides.cells);
    }
}

/// Takes `1.` or a bullet off the start of each line, if all have one.
pub(super) fn remove_list_marks(rows: &mut [SheetRow]) {
    let mut pairs: Vec<&mut SheetRow> = rows.iter_mut().filter(|row| row.has_sides()).collect();
    // A heading or a title has none.
    if pairs.len() > 2 && list_mark(pairs[0].cell(0)).is_none() {
        pairs.remove(0);
    }
    let marks: Option<Vec<&str>> = pairs.iter().map(|row| list_mark(row.cell(0))).collect();
    let are_bullets = |marks: &[&str]| marks.iter().all(|mark| BULLETS.contains(mark));
    if marks.is_some_and(|marks| are_bullets(&marks) || counts_up(&marks)) {
        for row in pairs {
            let (_, words) = row.cell(0).split_once(' ').unwrap_or_default();
            row.cells[0] = words.to_owned();
        }
    }
}

/// In `1.⇥sun - Sonne` the tab only indents the pair, so it becomes a space.
pub(super) fn without_tab_after_mark(line: &str) -> String {
    let Some((mark, rest)) = line.split_once('\t') else {
        return line.to_owned();
    };
    let is_a_number = mark.ends_with(['.', ')']) && in_digits(mark).is_some();
    let is_a_mark = is_a_number || BULLETS.contains(&mark);
    let has_separator = [" - ", " – ", " — ", " = "]
        .iter()
        .any(|signs| rest.contains(signs));
    match is_a_mark && has_separator && !rest.contains('\t') {
        true => format!("{mark} {rest}"),
        false => line.to_owned(),
    }
}

/// The first word, if it could be a bullet or a number with its stop.
fn list_mark(cell: &str) -> Option<&str> {
    let (mark, _) = cell.split_once(' ')?;
    (BULLETS.contains(&mark) || mark.ends_with(['.', ')'])).then_some(mark)
}

fn mostly_count_up(numbers: &[u32]) -> bool {
    let steps = || numbers.windows(2);
    let by_one = steps().filter(|two| two[0] + 1 == two[1]).count();
    let restarts = steps().filter(|two| two[1] <= 1).count();
    by_one > 0 && 2 * by_one + restarts >= steps().count()
}

/// `3`, `(3)`, `No. 3`, `Q3`, `2.3`, `3.0` or `٣`: the last number, among few letters.
fn in_digits(cell: &str) -> Option<u32> {
    const MOST_LETTERS: usize = 3;
    const MOST_DIGITS: usize = 7;
    let cell = cell.trim_end_matches(".0");
    let letters = cell.chars().filter(|letter| letter.is_alphabetic());
    let is_a_sum = cell.contains(['+', '×', '*', '÷', '=', '/']) || cell.contains(" x ");
    if letters.count() > MOST_LETTERS || is_a_sum || cell.contains(" - ") {
        return None;
    }
    let mut runs = cell.rsplit(|letter: char| !letter.is_numeric());
    let digits = runs.find(|run| !run.is_empty())?;
    let mut number = 0;
    for digit in digits.chars().take(MOST_DIGITS) {
        number = 10 * number + value_of(digit)?;
    }
    Some(number)
}

/// Unicode keeps each script's digits in order, so they are counted from its zero.
fn value_of(digit: char) -> Option<u32> {
    const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];
    match digit {
        '①'..='⑳' => Some(u32::from(digit) - u32::from('①') + 1),
        _ => ZEROS.into_iter().find_map(|zero| {
            let value = u32::from(digit).checked_sub(zero.into())?;
            (value < 10).then_some(value)
        }),
    }
}

fn in_roman(cell: &str) -> Option<u32> {
    const NUMERALS: [(char, u32); 5] = [('i', 1), ('v', 5), ('x', 10), ('l', 50), ('c', 100)];
    let mut number: u32 = 0;
    let mut largest = 0;
    for letter in bare(cell).chars().rev() {
        let (_, value) = NUMERALS.into_iter().find(|(known, _)| *known == letter)?;
        number = match value < largest {
            true => number.checked_sub(value)?,
            false => number + value,
        };
        largest = largest.max(value);
    }
    Some(number)
}

/// `c)` or `c.`. A letter alone may be a side, in a list that teaches the alphabet.
fn as_letter(cell: &str) -> Option<u32> {
    let letter: char = bare(cell).parse().ok()?;
    let is_marked = cell.ends_with(['.', ')']) && letter.is_ascii_lowercase();
    is_marked.then(|| u32::from(letter) - u32::from('a') + 1)
}

fn bare(cell: &str) -> String {
    cell.trim_matches(['(', ')', '.']).to_lowercase()
}
