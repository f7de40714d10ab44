//! Several lists beside each other in one sheet, each in columns of its own.

use std::ops::Range;

use super::sheet::SheetRow;
use super::{headings, numbering, sides};

pub(super) struct Lists {
    /// The front and the back of each, from the left.
    pub columns: Vec<[usize; 2]>,
    /// Some column that is not read may hold sides.
    pub is_doubtful: bool,
}

/// Neighbouring columns that may be one list.
struct Block {
    range: Range<usize>,
    /// Those that have cells below the heading.
    filled: Vec<usize>,
}

/// One list, unless headings that come again or empty columns show that there are more.
pub(super) fn guess(heading: Option<&SheetRow>, rows: &[SheetRow]) -> Lists {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_cells = |column: &usize| rows.iter().any(|row| !row.cell(*column).is_empty());
    let filled: Vec<usize> = (0..width).filter(has_cells).collect();
    let by_headings = blocks(&starts_by_headings(heading), width, &filled);
    let by_gaps = blocks(&starts_by_gaps(heading, &filled), width, &filled);
    if let Some(lists) = [&by_headings, &by_gaps]
        .into_iter()
        .find_map(|blocks| lists_in(blocks, heading, rows))
    {
        return lists;
    }
    let sides = sides::guess(heading, rows, 0..width);
    let wide_blocks = by_gaps.iter().filter(|block| block.is_wide());
    Lists {
        columns: vec![sides.columns],
        is_doubtful: sides.is_doubtful || wide_blocks.count() > 1,
    }
}

/// As `Tier, Animal, Tier, Animal` does. That shows a heading, in whatever language.
pub(super) fn repeats_itself(row: &SheetRow) -> bool {
    let cells: Vec<&String> = row.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let repeats_after = |length: usize| cells.chunks(length).all(|own| own == &cells[..length]);
    (2..=cells.len() / 2).any(repeats_after) && cells[0] != cells[1]
}

/// A block begins at each heading that the block before it has already.
fn starts_by_headings(heading: Option<&SheetRow>) -> Vec<usize> {
    let names = heading.map_or(&[][..], |row| &row.cells);
    let mut starts = vec![0];
    let mut seen = Vec::new();
    for (column, name) in names.iter().enumerate() {
        let name = name.to_lowercase();
        if !name.is_empty() && seen.contains(&name) {
            starts.push(column);
            seen.clear();
        }
        seen.push(name);
    }
    starts
}

/// A block begins after each column that has neither cells nor a heading.
fn starts_by_gaps(heading: Option<&SheetRow>, filled: &[usize]) -> Vec<usize> {
    let is_a_gap = |column: usize| heading.is_none_or(|row| row.cell(column).is_empty());
    let mut starts = vec![0];
    for neighbours in filled.windows(2) {
        let mut between = neighbours[0] + 1..neighbours[1];
        if between.any(is_a_gap) {
            starts.push(neighbours[1]);
        }
    }
    starts
}

fn blocks(starts: &[usize], width: usize, filled: &[usize]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(width);
        let range = start..end;
        let mut filled = filled.to_vec();
        filled.retain(|column| range.contains(column));
        blocks.push(Block { range, filled });
    }
    blocks
}

/// `None` unless two or more blocks are wide enough for a list, and each of those is one.
fn lists_in(blocks: &[Block], heading: Option<&SheetRow>, rows: &[SheetRow]) -> Option<Lists> {
    let wide: Vec<&Block> = blocks.iter().filter(|block| block.is_wide()).collect();
    if wide.len() < 2 {
        return None;
    }
    let name = |column: usize| heading.map_or("", |row| row.cell(column));
    let are_named = |sides: [usize; 2]| sides.map(name).into_iter().all(headings::names_a_side);
    let first = sides::guess(heading, rows, wide[0].range.clone());
    let has_lone_column = blocks.iter().any(|block| block.filled.len() == 1);
    let mut lists = Lists {
        columns: vec![first.columns],
        is_doubtful: first.is_doubtful || has_lone_column,
    };
    for block in &wide[1..] {
        let own = sides::guess(heading, rows, block.range.clone());
        let namesakes = heading.and_then(|row| block.headed_like(first.columns, row));
        let are_both_named = are_named(first.columns) && are_named(own.columns);
        let has_no_heading = own.columns.map(name).contains(&"");
        let is_alike = has_no_heading && block.shape(rows) == wide[0].shape(rows);
        if namesakes.is_none() && !are_both_named && !is_alike {
            return None;
        }
        lists.columns.push(namesakes.unwrap_or(own.columns));
        lists.is_doubtful |= own.is_doubtful;
    }
    Some(lists)
}

impl Block {
    fn is_wide(&self) -> bool {
        self.filled.len() >= 2
    }

    /// Its columns that have the same headings as `sides`, in whichever order they stand.
    fn headed_like(&self, sides: [usize; 2], heading: &SheetRow) -> Option<[usize; 2]> {
        let name = |column: usize| heading.cell(column).to_lowercase();
        let [front, back] = sides.map(|side| {
            let mut columns = self.filled.iter().copied();
            columns.find(|&column| !name(side).is_empty() && name(column) == name(side))
        });
        Some([front?, back?])
    }

    /// Which of its columns are row numbers.
    fn shape(&self, rows: &[SheetRow]) -> Vec<bool> {
        let counts_up = |&column: &usize| {
            let mut cells: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
            cells.retain(|cell| !cell.is_empty());
            numbering::counts_up(&cells)
        };
        self.filled.iter().map(counts_up).collect()
    }
}
