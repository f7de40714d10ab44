//! From a sheet to its pairs: what is a title, what is a heading, and which columns are the sides.

use std::collections::HashSet;

use super::sheet::{Row, Sheet, tidy, yes_or_no};
use super::{Deck, Pair, headings};
use crate::toolkit::Message;

/// In characters. More would not fit the smallest window.
const LONGEST_SIDE: usize = 400;

/// Whether it is a value for `--columns`.
pub(in super::super) fn are_columns(text: &str) -> bool {
    let names: Vec<&str> = text.split(',').map(str::trim).collect();
    matches!(names[..], [front, back] if !front.is_empty() && !back.is_empty() && front != back)
}

/// `columns` and `header` are the options' values.
pub(super) fn deck(sheet: &Sheet, columns: &str, header: &str) -> Result<Deck, Message> {
    let mut deck = Deck::default();
    deck.guesses
        .push(Message::new("deck-read").with("format", sheet.format.as_str()));
    let (titles, rows) = sheet.rows.split_at(count_titles(&sheet.rows));
    for title in titles {
        deck.guesses
            .push(Message::new("deck-title").with("line", title.line));
    }
    let Some((first, below_first)) = rows.split_first() else {
        return Ok(deck);
    };

    let chosen = columns
        .split_once(',')
        .map(|(front, back)| [front.trim(), back.trim()]);
    let uses_headings = chosen
        .iter()
        .flatten()
        .any(|name| name.parse::<usize>().is_err());
    let has_heading = yes_or_no(header)
        .or(sheet.has_heading)
        .unwrap_or_else(|| uses_headings || headings::is_heading(first));
    let (heading, rows) = match has_heading {
        true => (Some(first), below_first),
        false => (None, rows),
    };
    let said = if has_heading {
        "deck-heading"
    } else {
        "deck-no-heading"
    };
    deck.guesses
        .push(Message::new(said).with("line", first.line));

    let sides = match chosen {
        Some([front, back]) => [find(front, heading, rows)?, find(back, heading, rows)?],
        None => guess(heading, rows),
    };
    if sides[0] == sides[1] {
        return Err(Message::new("deck-same-column"));
    }
    deck.guesses.push(
        Message::new("deck-columns")
            .with("front", sides[0] + 1)
            .with("back", sides[1] + 1),
    );
    add_pairs(&mut deck, rows, sides);
    Ok(deck)
}

fn count_titles(rows: &[Row]) -> usize {
    let lone_cells = rows.iter().take_while(|row| row.filled_cells() < 2).count();
    match &rows[lone_cells..] {
        // A title with a comma in it has two cells, but the heading below gives it away.
        [first, second, ..]
            if first.filled_cells() < second.filled_cells() && headings::is_heading(second) =>
        {
            lone_cells + 1
        }
        _ => lone_cells,
    }
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// A column by its number or its heading.
fn find(name: &str, heading: Option<&Row>, rows: &[Row]) -> Result<usize, Message> {
    let headings = heading.map_or(&[][..], |row| &row.cells);
    let wanted = tidy(name).to_lowercase();
    let found = match name.parse::<usize>() {
        Ok(number) if (1..=width(rows)).contains(&number) => Some(number - 1),
        _ => headings
            .iter()
            .position(|cell| cell.to_lowercase() == wanted),
    };
    found.ok_or_else(|| {
        let id = if headings.is_empty() {
            "deck-no-column"
        } else {
            "deck-no-such-heading"
        };
        Message::new(id)
            .with("name", name)
            .with("count", width(rows))
            .with("headings", headings.join(", "))
    })
}

fn guess(heading: Option<&Row>, rows: &[Row]) -> [usize; 2] {
    let filled = |column: usize| {
        rows.iter()
            .filter(|row| !row.cell(column).is_empty())
            .count()
    };
    let fullest = (0..width(rows)).map(filled).max().unwrap_or(0);
    let mut columns: Vec<usize> = (0..width(rows))
        .filter(|&column| filled(column) > 0)
        .collect();
    // Each kind of column is passed over only while two others are left.
    let is_sparse = |column: usize| filled(column) * 2 < fullest;
    let is_numbering = |column: usize| holds_row_numbers(column, rows);
    for is_poor in [&is_numbering as &dyn Fn(usize) -> bool, &is_sparse] {
        while columns.len() > 2
            && let Some(index) = columns.iter().position(|&column| is_poor(column))
        {
            columns.remove(index);
        }
    }

    let headed = |is_it: fn(&str) -> bool| {
        columns
            .iter()
            .copied()
            .find(|&column| heading.is_some_and(|row| is_it(row.cell(column))))
    };
    let first_but = |other: Option<usize>| {
        columns
            .iter()
            .copied()
            .find(|&column| Some(column) != other)
    };
    let back = headed(headings::names_the_back);
    let front = match back {
        Some(_) => headed(headings::names_the_front).or(first_but(back)),
        None => first_but(None),
    };
    let front = front.unwrap_or(0);
    [front, back.or(first_but(Some(front))).unwrap_or(front + 1)]
}

/// Whole numbers that rise, as `3` or `3.` or `3)`.
fn holds_row_numbers(column: usize, rows: &[Row]) -> bool {
    let cells = rows
        .iter()
        .map(|row| row.cell(column))
        .filter(|cell| !cell.is_empty());
    let numbers: Vec<Option<u32>> = cells
        .map(|cell| cell.trim_end_matches(['.', ')']).parse().ok())
        .collect();
    // The first may be a heading that was not known for one.
    let below_first = numbers.get(1..).unwrap_or_default();
    below_first.iter().all(Option::is_some)
        && below_first.is_sorted_by(|above, below| above < below)
}

fn add_pairs(deck: &mut Deck, rows: &[Row], [front, back]: [usize; 2]) {
    let mut seen = HashSet::with_capacity(rows.len());
    for row in rows {
        let sides = [row.cell(front), row.cell(back)];
        let fault = if sides.contains(&"") {
            "deck-one-side"
        } else if sides.iter().any(|side| side.chars().count() > LONGEST_SIDE) {
            "deck-too-long"
        } else if !seen.insert(sides) {
            "deck-repeat"
        } else {
            deck.pairs.push(Pair::of_words(sides[0], sides[1]));
            continue;
        };
        deck.skipped.push(
            Message::new(fault)
                .with("line", row.line)
                .with("most", LONGEST_SIDE),
        );
    }
}
