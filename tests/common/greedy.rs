//! Plays the tetrominoes by the log alone, putting each piece where it leaves the best well.

use simon::Key;

use super::{Player, ms};

const COLUMNS: i32 = 10;
const FULL: u16 = 0x3FF;

type Cells = [(i32, i32); 4];

/// A bit for each filled cell, from the floor up.
#[derive(Clone, Default)]
pub struct Greedy {
    rows: Vec<u16>,
    pub cleared: u32,
}

impl Greedy {
    /// No game time passes before the drop, so it can play at any level.
    pub fn place_piece(&mut self, player: &mut Player) {
        let letter = player.last_logged("piece").unwrap();
        let mut choices = Vec::new();
        for turns in 0..4 {
            for shift in -5..=5 {
                let cells = entering(&letter, turns).map(|(column, row)| (column + shift, row));
                if let Some(landed) = self.landing(cells) {
                    choices.push((self.cost(landed), turns, shift, landed));
                }
            }
        }
        let (_, turns, shift, mut landed) = choices.into_iter().min().unwrap();

        let side = if shift < 0 { Key::Left } else { Key::Right };
        (0..turns).for_each(|_| player.type_key(Key::Up));
        (0..shift.abs()).for_each(|_| player.type_key(side));
        player.type_key(Key::Space);

        landed.sort_by_key(|&(column, row)| (row, column));
        let places = landed.map(|(column, row)| format!("{},{}", column + 1, row + 1));
        let expected = format!("{letter} {}", places.join(" "));
        assert_eq!(player.last_logged("locked").unwrap(), expected);
        if self.add(landed) > 0 {
            player.advance(ms(240));
        }
    }

    fn is_filled(&self, column: i32, row: i32) -> bool {
        let is_outside = row < 0 || !(0..COLUMNS).contains(&column);
        is_outside
            || self
                .rows
                .get(row as usize)
                .is_some_and(|bits| bits >> column & 1 == 1)
    }

    fn landing(&self, mut cells: Cells) -> Option<Cells> {
        let fits = |cells: &Cells| {
            cells
                .iter()
                .all(|&(column, row)| !self.is_filled(column, row))
        };
        let mut landed = None;
        while fits(&cells) {
            landed = Some(cells);
            cells = cells.map(|(column, row)| (column, row - 1));
        }
        landed
    }

    /// Returns how many rows that cleared.
    fn add(&mut self, cells: Cells) -> u32 {
        for (column, row) in cells {
            self.rows.resize(self.rows.len().max(row as usize + 1), 0);
            self.rows[row as usize] |= 1 << column;
        }
        let full = self.rows.iter().filter(|&&bits| bits == FULL).count() as u32;
        self.rows.retain(|&bits| bits != FULL);
        self.cleared += full;
        full
    }

    /// The features and their weights are Pierre Dellacherie's.
    fn cost(&self, cells: Cells) -> i32 {
        let mut after = self.clone();
        let cleared = after.add(cells) as i32;
        let landing_height = cells.iter().map(|(_, row)| row).sum::<i32>() / 4;
        let mut cost = landing_height - cleared;
        let top = self.rows.len() as i32 + 4;
        for column in 0..=COLUMNS {
            let mut is_covered = false;
            let mut well_depth = 0;
            for row in (0..top).rev() {
                let is_filled = after.is_filled(column, row);
                let is_left_filled = after.is_filled(column - 1, row);
                let is_well = !is_filled && is_left_filled && after.is_filled(column + 1, row);
                well_depth = if is_well { well_depth + 1 } else { 0 };
                cost += well_depth;
                cost += i32::from(is_filled != is_left_filled);
                cost += i32::from(is_filled != after.is_filled(column, row - 1));
                cost += 4 * i32::from(is_covered && !is_filled);
                is_covered |= is_filled;
            }
        }
        cost
    }
}

/// Where a piece is after it has entered and turned clockwise so many times.
fn entering(letter: &str, turns: u32) -> Cells {
    let (mut cells, side, left) = match letter {
        "I" => ([(0, 2), (1, 2), (2, 2), (3, 2)], 4, 3),
        "O" => ([(0, 0), (1, 0), (0, 1), (1, 1)], 2, 4),
        "J" => ([(0, 1), (1, 1), (2, 1), (0, 2)], 3, 3),
        "L" => ([(0, 1), (1, 1), (2, 1), (2, 2)], 3, 3),
        "S" => ([(0, 1), (1, 1), (1, 2), (2, 2)], 3, 3),
        "T" => ([(0, 1), (1, 1), (2, 1), (1, 2)], 3, 3),
        _ => ([(1, 1), (2, 1), (0, 2), (1, 2)], 3, 3),
    };
    for _ in 0..turns {
        cells = cells.map(|(column, row)| (row, side - 1 - column));
    }
    cells.map(|(column, row)| (left + column, 18 + row))
}
