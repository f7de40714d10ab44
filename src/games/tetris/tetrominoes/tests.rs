//! What needs to see, or to arrange, the inside of the well.

use std::collections::BTreeSet;
use std::time::Duration;

use super::model::{Goal, Move, Phase, Tetrominoes};
use super::rotation::TSpin;
use super::scoring::Streaks;
use super::tetromino::{Facing, Shape, Tetromino, Turn};
use super::{ALL_ROWS, COLUMNS, HEIGHT, Well, rotation, speed};
use crate::games::tetris::blocks::Look;
use crate::games::tetris::well::{Cell, Piece, Side};
use crate::host::{Context, Effect, Model};
use crate::toolkit::Random;

const CLOCKWISE: Move = Move::Turn(Turn::Clockwise);
const ANTICLOCKWISE: Move = Move::Turn(Turn::Anticlockwise);
const LEFT: Move = Move::Shift(Side::Left);
const RIGHT: Move = Move::Shift(Side::Right);

struct Table {
    game: Tetrominoes,
    context: Context,
}

impl Table {
    fn new(level: u32, seed: u64) -> Self {
        let mut context = Context::seeded(seed);
        let game = Tetrominoes::new(level, Goal::Score, 20, &mut context);
        Self { game, context }
    }

    /// `rows` are drawn from the top, and end at the floor.
    fn arranged(rows: &[&str], shape: Shape) -> Self {
        let mut table = Self::new(1, 1);
        for (cells, drawn) in table.game.well.rows.iter_mut().zip(rows.iter().rev()) {
            for (cell, sign) in cells.iter_mut().zip(drawn.chars()) {
                *cell = (sign == '#').then_some(Look::GreySlash);
            }
        }
        table.game.enter(shape, &mut table.context);
        table
    }

    fn run(&mut self, milliseconds: u64) {
        let end = self.context.now + Duration::from_millis(milliseconds);
        while let Some(due) = self.game.deadline(&self.context).filter(|&due| due <= end) {
            self.context.now = self.context.now.max(due);
            self.game.wake(&mut self.context);
        }
        self.context.now = end;
    }

    fn make(&mut self, moves: &[Move]) {
        for &wanted in moves {
            self.game.make(wanted, &mut self.context);
        }
    }

    /// Taps Down until the piece rests, and takes back the points for that.
    fn land(&mut self) {
        while self.game.well.lowered(self.game.piece().unwrap()).is_some() {
            self.game.start_hurrying(&mut self.context);
            self.game.stop_hurrying(&self.context);
        }
        self.game.score = 0;
    }

    fn drop(&mut self) {
        self.game.drop(&mut self.context);
    }
}

fn cells(piece: Tetromino) -> BTreeSet<Cell> {
    piece.cells().collect()
}

/// The piece in its box, with a slash between the rows.
fn drawn(piece: Tetromino, side: i32) -> String {
    let sign = |column: i32, row: i32| match cells(piece).contains(&piece.corner.moved(column, row))
    {
        true => '#',
        false => '.',
    };
    let line = |row: i32| {
        (0..side)
            .map(|column| sign(column, row))
            .collect::<String>()
    };
    (0..side).rev().map(line).collect::<Vec<_>>().join("/")
}

#[test]
fn each_shape_turns_inside_its_box() {
    for (shape, side, states) in [
        (
            Shape::I,
            4,
            "..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..",
        ),
        (
            Shape::J,
            3,
            "#../###/... .##/.#./.#. .../###/..# .#./.#./##.",
        ),
        (
            Shape::L,
            3,
            "..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.",
        ),
        (Shape::O, 2, "##/## ##/## ##/## ##/##"),
        (
            Shape::S,
            3,
            ".##/##./... .#./.##/..# .../.##/##. #../##./.#.",
        ),
        (
            Shape::T,
            3,
            ".#./###/... .#./.##/.#. .../###/.#. .#./##./.#.",
        ),
        (
            Shape::Z,
            3,
            "##./.##/... ..#/.##/.#. .../##./.## .#./##./#..",
        ),
    ] {
        let facing = |facing| {
            drawn(
                Tetromino {
                    facing,
                    ..Tetromino::entering(shape)
                },
                side,
            )
        };
        assert_eq!(Facing::CLOCKWISE.map(facing).join(" "), states);
    }
}

/// The system's other published form: each state has five offsets, and a kick is their difference.
/// It shares no number with the tables in `rotation.rs`.
fn kicks_from_offsets(shape: Shape, from: Facing, to: Facing) -> Vec<(i32, i32)> {
    let offsets = |facing: Facing| match (shape, facing) {
        (Shape::I, Facing::Up) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        (Shape::I, Facing::Right) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        (Shape::I, Facing::Down) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        (Shape::I, Facing::Left) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
        (_, Facing::Right) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        (_, Facing::Left) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        _ => [(0, 0); 5],
    };
    let pairs = offsets(from).into_iter().zip(offsets(to));
    let kicks: Vec<(i32, i32)> = pairs.map(|(a, b)| (a.0 - b.0, a.1 - b.1)).collect();
    let first = kicks[0];
    kicks
        .iter()
        .map(|kick| (kick.0 - first.0, kick.1 - first.1))
        .collect()
}

#[test]
fn every_kick_of_every_piece_is_tried_in_order() {
    let mut checked = 0;
    for shape in Shape::ALL.into_iter().filter(|&shape| shape != Shape::O) {
        for facing in Facing::CLOCKWISE {
            for turn in [Turn::Clockwise, Turn::Anticlockwise] {
                let piece = Tetromino {
                    shape,
                    facing,
                    corner: Cell::new(3, 8),
                };
                let turned = Tetromino {
                    facing: facing.turned(turn),
                    ..piece
                };
                let kicks = kicks_from_offsets(shape, facing, turned.facing);
                // The last kick's place is opened first, and each earlier one then wins over it.
                let mut well = Well {
                    rows: [[Some(Look::GreySlash); COLUMNS]; ALL_ROWS],
                };
                assert!(rotation::turn(piece, turn, &well).is_none());
                for &(right, up) in kicks.iter().rev() {
                    let mut alone = Well {
                        rows: [[Some(Look::GreySlash); COLUMNS]; ALL_ROWS],
                    };
                    let wanted = turned.moved(right, up);
                    for cell in wanted.cells() {
                        alone.rows[cell.row as usize][cell.column as usize] = None;
                        well.rows[cell.row as usize][cell.column as usize] = None;
                    }
                    assert_eq!(rotation::turn(piece, turn, &alone).unwrap().piece, wanted);
                    let mut places = kicks.iter().map(|&(right, up)| turned.moved(right, up));
                    let first_that_fits = places.find(|&place| well.fits(place)).unwrap();
                    assert_eq!(
                        rotation::turn(piece, turn, &well).unwrap().piece,
                        first_that_fits
                    );
                    checked += 1;
                }
            }
        }
    }
    assert_eq!(checked, 6 * 8 * 5);
}

#[test]
fn an_o_never_moves() {
    let mut table = Table::arranged(&[], Shape::O);
    table.land();
    let before = cells(table.game.piece().unwrap());
    for turn in [CLOCKWISE, CLOCKWISE, ANTICLOCKWISE] {
        table.make(&[turn]);
        assert_eq!(cells(table.game.piece().unwrap()), before);
    }
}

#[test]
fn a_t_spin_triple_scores_1600() {
    let rows = [
        "##........",
        "#.........",
        "#.########",
        "#..#######",
        "#.########",
    ];
    let mut table = Table::arranged(&rows, Shape::T);
    table.land();
    table.make(&[LEFT, LEFT, CLOCKWISE]);
    table.drop();
    assert_eq!((table.game.rows, table.game.score), (3, 1600));
    assert_eq!(table.game.special.unwrap().0.t_spin, Some(TSpin::Full));
    table.run(2000);
    assert_eq!(table.game.special, None);
}

#[test]
fn a_t_spin_needs_a_turn_as_its_last_movement() {
    let rows = ["####......", "###...####", "####.#####"];
    let mut table = Table::arranged(&rows, Shape::T);
    table.make(&[CLOCKWISE]);
    table.land();
    table.make(&[CLOCKWISE]);
    table.drop();
    assert_eq!((table.game.rows, table.game.score), (2, 1200));

    // Three corners are filled here too, but the piece fell in.
    let mut table = Table::arranged(&rows, Shape::T);
    table.make(&[CLOCKWISE]);
    table.land();
    table.drop();
    assert_eq!((table.game.rows, table.game.score), (1, 100));
}

#[test]
fn a_t_spin_with_an_open_corner_beside_its_point_is_a_mini() {
    let mut table = Table::arranged(&[".#########"], Shape::T);
    table.make(&[LEFT, LEFT, LEFT]);
    table.land();
    table.make(&[CLOCKWISE]);
    table.drop();
    assert_eq!((table.game.rows, table.game.score), (1, 200));
}

#[test]
fn back_to_back_outlasts_a_piece_that_clears_nothing_and_a_combo_does_not() {
    let mut streaks = Streaks::default();
    for (rows, t_spin, points) in [
        (4, None, 800),
        (2, Some(TSpin::Full), 1800 + 50),
        (0, None, 0),
        (0, Some(TSpin::Full), 400),
        (0, Some(TSpin::Mini), 100),
        (2, Some(TSpin::Mini), 600),
        (1, None, 100 + 50),
        (2, None, 300 + 100),
        (3, None, 500 + 150),
        (1, Some(TSpin::Full), 800 + 200),
    ] {
        assert_eq!(streaks.judge(rows, t_spin).points(), points);
    }
}

#[test]
fn a_fall_quickens_up_to_level_20() {
    let micros = [1, 2, 10, 15, 20, 99].map(|level| speed::fall_time(level).as_micros());
    assert_eq!(micros, [1_000_000, 793_000, 64_151, 7_058, 455, 455]);
}

#[test]
fn a_move_restarts_the_lock_15_times_and_no_more() {
    let mut table = Table::arranged(&[], Shape::T);
    table.land();
    for side in [LEFT, RIGHT].into_iter().cycle().take(15) {
        table.run(499);
        table.make(&[side]);
    }
    table.run(499);
    table.make(&[RIGHT]);
    assert_eq!(table.game.pieces_locked, 0);
    table.run(1);
    assert_eq!(table.game.pieces_locked, 1);
}

#[test]
fn a_lower_row_gives_all_the_restarts_back() {
    let mut table = Table::arranged(&["######...."], Shape::O);
    table.land();
    table.make(&[LEFT, RIGHT].repeat(10));
    table.make(&[RIGHT, RIGHT]);
    table.run(1000);
    for side in [RIGHT, LEFT].into_iter().cycle().take(15) {
        table.run(499);
        table.make(&[side]);
    }
    assert_eq!(table.game.pieces_locked, 0);
}

#[test]
fn it_ends_when_a_piece_cannot_enter_or_locks_wholly_above_the_walls() {
    let blocked = Table::arranged(&["....#....."; HEIGHT + 1], Shape::T);
    assert!(blocked.game.is_over());
    for (height, is_over) in [(HEIGHT, true), (HEIGHT - 1, false)] {
        let mut table = Table::arranged(&vec!["#####....."; height], Shape::O);
        table.make(&[LEFT; 4]);
        table.drop();
        assert_eq!(table.game.is_over(), is_over);
    }
}

#[test]
fn moves_made_while_rows_vanish_go_to_the_next_piece() {
    let mut table = Table::arranged(&["###....###"], Shape::I);
    table.drop();
    table.make(&[LEFT, LEFT, CLOCKWISE]);
    table.drop();
    table.run(240);
    let piece = table.game.piece().unwrap();
    assert_eq!(piece.facing, Facing::Right);
    assert_eq!(
        piece.corner.column,
        Tetromino::entering(piece.shape).corner.column - 2
    );
    assert_eq!(table.game.pieces_locked, 1);
}

fn random_move(player: &mut Random) -> Move {
    [LEFT, RIGHT, CLOCKWISE, ANTICLOCKWISE][player.below(4)]
}

#[test]
fn random_games_never_overlap_lose_a_cell_or_break_a_bag() {
    let mut all_rows = 0;
    for seed in 0..400 {
        let mut table = Table::new(1 + seed as u32 % 15, seed);
        let mut player = Random::new(!seed);
        // Rows that lack only their middle let random play clear some.
        for row in &mut table.game.well.rows[..12] {
            row.fill(Some(Look::GreySlash));
            row[3..7].fill(None);
        }
        let mut dealt = Vec::new();
        let mut held_before = None;
        let mut comes_from_hold = false;
        while !table.game.is_over() {
            let side = [Side::Left, Side::Right][player.below(2)];
            match player.below(12) {
                0 => table.game.press(side, &mut table.context),
                1 | 2 => table.game.release(side, &table.context),
                3 => table.game.start_hurrying(&mut table.context),
                4 => table.game.stop_hurrying(&table.context),
                5 => table.make(&[Move::Hold]),
                6 | 7 => table.drop(),
                8 | 9 => table.make(&[random_move(&mut player)]),
                _ => table.run(player.below(400) as u64),
            }
            let game = &table.game;
            assert!(
                game.piece().is_none_or(|piece| game.well.fits(piece)),
                "seed {seed}"
            );
            let vanishing = match game.phase {
                Phase::Clearing(_) => game.well.full_rows().len(),
                _ => 0,
            };
            let present = game.well.rows.iter().flatten().flatten().count();
            let gone = COLUMNS * (game.rows as usize - vanishing);
            assert_eq!(
                present + gone,
                12 * 6 + 4 * game.pieces_locked as usize,
                "seed {seed}"
            );

            for effect in table.context.effects.take() {
                let Effect::Log(line) = effect else { continue };
                let letter = line.chars().last().unwrap();
                match line.split(' ').next().unwrap() {
                    "held" => comes_from_hold = held_before.replace(letter).is_some(),
                    "piece" if comes_from_hold => comes_from_hold = false,
                    "piece" => dealt.push(letter),
                    _ => {}
                }
            }
        }
        for bag in dealt.chunks(7) {
            assert_eq!(
                BTreeSet::from_iter(bag).len(),
                bag.len(),
                "seed {seed}: {dealt:?}"
            );
        }
        assert_eq!(table.game.deadline(&table.context), None);
        all_rows += table.game.rows;
    }
    assert!(all_rows > 50, "only {all_rows} rows were cleared");
}

#[test]
fn no_moves_or_turns_keep_a_piece_from_locking() {
    // Every row can give 16 delays, and a fall after each.
    let longest = Duration::from_millis(22 * 16 * 1500);
    for seed in 0..150 {
        let mut table = Table::new(1, seed);
        let mut player = Random::new(seed);
        for row in &mut table.game.well.rows[..14] {
            row.fill_with(|| (player.below(3) == 0).then_some(Look::GreySlash));
        }
        let pattern: Vec<Move> = (0..1 + player.below(4))
            .map(|_| random_move(&mut player))
            .collect();
        let pause = 20 + player.below(400) as u64;
        while table.game.pieces_locked == 0 {
            table.make(&pattern);
            table.run(pause);
            assert!(table.context.now < longest, "seed {seed}: {pattern:?}");
        }
    }
}
