//! Plays Tetris well enough to clear rows, keeping its own account of the well.

use simon::Key;

use super::{Player, ms};

const FULL: u16 = 0x1FF;

/// A bit for each filled cell, from the bottom row up.
#[derive(Default)]
pub struct Stacker {
    rows: Vec<u16>,
    pub cleared: u32,
}

impl Stacker {
    /// Returns the keys that it pressed.
    pub fn place_piece(&mut self, player: &mut Player) -> Vec<Key> {
        let width: i32 = player.last_logged("piece").unwrap().parse().unwrap();
        let cells = |column: i32| ((1u16 << width) - 1) << column;
        let landing = |column: i32| {
            self.rows
                .iter()
                .rposition(|row| row & cells(column) != 0)
                .map_or(0, |row| row + 1)
        };
        let holes = |column: i32| {
            landing(column)
                .checked_sub(1)
                .map_or(0, |below| (cells(column) & !self.rows[below]).count_ones())
        };
        let column = (0..=9 - width)
            .min_by_key(|&column| landing(column) + 2 * holes(column) as usize)
            .unwrap();
        let (row, steps) = (landing(column), column - (9 - width) / 2);

        let side = if steps < 0 { Key::Left } else { Key::Right };
        let mut keys = vec![side; steps.unsigned_abs() as usize];
        keys.push(Key::Space);
        keys.iter().for_each(|&key| player.type_key(key));
        self.rows.resize(self.rows.len().max(row + 1), 0);
        self.rows[row] |= cells(column);
        if self.rows[row] == FULL {
            self.rows.remove(row);
            self.cleared += 1;
            player.advance(ms(240));
        }
        keys
    }
}
