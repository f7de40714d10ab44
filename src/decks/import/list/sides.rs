//! Which two columns are the front and the back, when nobody has said.

use std::collections::HashSet;
use std::ops::Range;

use super::headings::Topic;
use super::sheet::SheetRow;
use super::{headings, numbering};

const ARTICLES: [&str; 22] = [
    "a", "an", "the", "der", "die", "das", "le", "la", "l'", "les", "un", "une", "el", "los",
    "las", "o", "os", "as", "il", "lo", "de", "het",
];

pub(super) struct Sides {
    pub columns: [usize; 2],
    /// Another column has words too, and no heading says that only these are the ones.
    pub is_doubtful: bool,
}

struct Column<'a> {
    index: usize,
    /// Empty if it has none.
    heading: &'a str,
    topic: Option<Topic>,
    /// Those that are filled.
    cells: Vec<&'a str>,
    different_cells: usize,
    counts_up: bool,
}

/// Only the columns in `range` are looked at.
pub(super) fn guess(heading: Option<&SheetRow>, rows: &[SheetRow], range: Range<usize>) -> Sides {
    let all = columns(heading, rows, range);
    let fullest = all.iter().map(|column| column.cells.len()).max();
    let is_sparse = |column: &Column| Some(column.cells.len() * 2) < fullest;
    // The surest sign first. Each kind is passed over only while two other columns are left.
    let signs_of_no_side: [&dyn Fn(&Column) -> bool; 6] = [
        &|column| column.is_constant(),
        &|column| column.counts_up,
        &|column| column.topic == Some(Topic::Aside),
        &|column| column.has_few_values(),
        &|column| numbering::may_be_row_numbers(below_first(&column.cells)),
        &is_sparse,
    ];
    let mut left: Vec<&Column> = all.iter().collect();
    for is_no_side in signs_of_no_side {
        let must_go = |column: &&Column| is_no_side(column) && !column.is_headed_as_a_side();
        while left.len() > 2
            && let Some(index) = left.iter().position(must_go)
        {
            left.remove(index);
        }
    }
    let named = left.iter().filter(|column| column.is_headed_as_a_side());
    if named.count() >= 2 {
        left.retain(|column| column.is_headed_as_a_side());
    }
    // Beside two languages, a column headed as the explanation holds notes.
    let languages = left.iter().filter(|column| column.names_a_language());
    let is_other_front =
        |column: &&Column| column.topic == Some(Topic::Front) && !column.names_a_language();
    if languages.count() >= 2 && !left.iter().any(is_other_front) {
        left.retain(|column| column.names_a_language());
    }

    let columns = front_and_back(&left);
    let is_chosen = |column: &&Column| columns.contains(&column.index);
    let (chosen, others): (Vec<&Column>, Vec<&Column>) = all.iter().partition(is_chosen);
    let are_named = chosen.iter().all(|column| column.is_headed_as_a_side());
    let is_a_rival = |column: &&Column| !column.counts_up && !column.is_constant();
    let rivals: Vec<&Column> = others.into_iter().filter(is_a_rival).collect();
    let named_rivals = rivals.iter().filter(|column| column.is_headed_as_a_side());
    let may_be_a_side = named_rivals.clone().any(|column| !is_sparse(column));
    let are_unheaded_neighbours = |two: &[&Column]| {
        let are_unheaded = two.iter().all(|column| column.heading.is_empty());
        are_unheaded && two[0].index + 1 == two[1].index
    };
    let may_be_a_list = named_rivals.count() >= 2 || rivals.windows(2).any(are_unheaded_neighbours);
    let is_doubtful = match are_named {
        true => may_be_a_side || may_be_a_list,
        false => !rivals.is_empty(),
    };
    Sides {
        columns,
        is_doubtful,
    }
}

/// Whether a column of row numbers has a word on top, which shows that row to be a heading.
pub(super) fn heads_row_numbers(first: &SheetRow, below: &[SheetRow]) -> bool {
    let cells: Vec<&str> = below.iter().map(|row| row.cell(0)).collect();
    let from_first: Vec<&str> = [first.cell(0)].into_iter().chain(cells.clone()).collect();
    first.cells.len() > 2 && numbering::counts_up(&cells) && !numbering::counts_up(&from_first)
}

fn columns<'a>(
    heading: Option<&'a SheetRow>,
    rows: &'a [SheetRow],
    range: Range<usize>,
) -> Vec<Column<'a>> {
    let mut columns = Vec::new();
    for index in range {
        let heading = heading.map_or("", |row| row.cell(index));
        let mut cells: Vec<&str> = rows.iter().map(|row| row.cell(index)).collect();
        cells.retain(|cell| !cell.is_empty());
        columns.push(Column {
            index,
            heading,
            topic: headings::topic(heading),
            different_cells: HashSet::<&&str>::from_iter(&cells).len(),
            counts_up: numbering::counts_up(&cells) || numbering::counts_up(below_first(&cells)),
            cells,
        });
    }
    columns.retain(|column| !column.cells.is_empty());
    columns
}

/// The first may be a heading that was not known for one.
fn below_first<'a>(cells: &'a [&'a str]) -> &'a [&'a str] {
    cells.get(1..).unwrap_or_default()
}

fn front_and_back(columns: &[&Column]) -> [usize; 2] {
    let headed = |topic: Topic| {
        let column = columns.iter().find(|column| column.topic == Some(topic));
        column.map(|column| column.index)
    };
    let first_but = |other: Option<usize>| {
        let mut indexes = columns.iter().map(|column| column.index);
        indexes.find(|&index| Some(index) != other)
    };
    let back = headed(Topic::Back);
    let front = match back {
        Some(_) => headed(Topic::Front).or(first_but(back)),
        None => first_but(None),
    };
    let front = front.unwrap_or(0);
    [front, back.or(first_but(Some(front))).unwrap_or(front + 1)]
}

impl Column<'_> {
    fn is_headed_as_a_side(&self) -> bool {
        self.topic.is_some_and(|topic| topic != Topic::Aside)
    }

    fn names_a_language(&self) -> bool {
        let has_a_name =
            self.topic == Some(Topic::Language) || headings::language(self.heading).is_some();
        self.is_headed_as_a_side() && has_a_name
    }

    fn is_constant(&self) -> bool {
        self.different_cells == 1 && self.cells.len() > 1
    }

    /// Such as *der*, *die* and *das*, or the lesson that each word is from.
    fn has_few_values(&self) -> bool {
        let is_article = |cell: &&str| ARTICLES.contains(&cell.to_lowercase().as_str());
        self.different_cells * 5 <= self.cells.len() * 3 || self.cells.iter().all(is_article)
    }
}
