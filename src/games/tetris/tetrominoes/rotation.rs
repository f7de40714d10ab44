//! The Super Rotation System: where a turned piece goes, and which turns are T-spins.

use super::Well;
use super::tetromino::{Facing, Shape, Tetromino, Turn};
use crate::games::tetris::well::Piece;

/// Shifts to the right and up, to try in order.
type Kicks = [(i32, i32); 5];

/// For a clockwise turn from each of `Facing::CLOCKWISE`.
const KICKS: [Kicks; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const KICKS_OF_I: [Kicks; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The Super Rotation System has no half turn. Ours goes one cell at most.
const HALF_KICKS: Kicks = [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)];
const LAST_KICK: usize = 4;

/// The corners of a T's box as it enters.
const BESIDE_THE_POINT: [(i32, i32); 2] = [(0, 2), (2, 2)];
const BEHIND: [(i32, i32); 2] = [(0, 0), (2, 0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TSpin {
    Mini,
    Full,
}

/// A piece after a turn, and the T-spin that it would be if it locked there.
pub(super) struct Turned {
    pub piece: Tetromino,
    pub t_spin: Option<TSpin>,
}

/// `None` if no shift fits. An O fits where it is, and so never moves.
pub(super) fn turn(piece: Tetromino, turn: Turn, well: &Well) -> Option<Turned> {
    let facing = piece.facing.turned(turn);
    let in_place = Tetromino { facing, ..piece };
    for (kick, (right, up)) in kicks(piece, turn).into_iter().enumerate() {
        let piece = in_place.moved(right, up);
        if well.fits(piece) {
            let t_spin = t_spin(piece, kick == LAST_KICK && turn != Turn::Half, well);
            return Some(Turned { piece, t_spin });
        }
    }
    None
}

fn kicks(piece: Tetromino, turn: Turn) -> Kicks {
    let table = match piece.shape {
        Shape::I => &KICKS_OF_I,
        _ => &KICKS,
    };
    let clockwise_from = |facing: Facing| table[facing as usize];
    match turn {
        Turn::Clockwise => clockwise_from(piece.facing),
        Turn::Half => HALF_KICKS,
        // It undoes a clockwise turn, shift by shift.
        Turn::Anticlockwise => {
            clockwise_from(piece.facing.turned(turn)).map(|(right, up)| (-right, -up))
        }
    }
}

fn t_spin(piece: Tetromino, took_last_kick: bool, well: &Well) -> Option<TSpin> {
    if piece.shape != Shape::T {
        return None;
    }
    let count_filled = |corners: [(i32, i32); 2]| {
        let cells = corners.into_iter().map(|corner| piece.cell_at(corner));
        cells.filter(|&cell| !well.is_free(cell)).count()
    };
    let beside_the_point = count_filled(BESIDE_THE_POINT);
    if beside_the_point + count_filled(BEHIND) < 3 {
        None
    } else if beside_the_point == 2 || took_last_kick {
        Some(TSpin::Full)
    } else {
        Some(TSpin::Mini)
    }
}
