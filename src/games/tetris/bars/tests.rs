//! What needs to see, or to arrange, the inside of the well.

use std::time::Duration;

use super::bar::{Bar, COLUMNS, ROWS};
use super::model::{Bars, Phase};
use crate::games::tetris::well::{Cell, Piece, Side, Well};
use crate::host::{Context, Model};
use crate::toolkit::Random;

fn run(game: &mut Bars, context: &mut Context, milliseconds: u64) {
    let end = context.now + Duration::from_millis(milliseconds);
    while let Some(due) = game.deadline(context).filter(|&due| due <= end) {
        context.now = context.now.max(due);
        game.wake(context);
    }
    context.now = end;
}

fn bar(width: usize, column: usize, row: usize) -> Bar {
    let left = Cell::new(column as i32, row as i32);
    Bar { width, left }
}

fn cell_count(well: &Well<COLUMNS, ROWS>) -> usize {
    well.rows.iter().flatten().flatten().count()
}

#[test]
fn no_row_is_skipped_when_rows_shift() {
    for full in 0..ROWS {
        let mut well = Well::<COLUMNS, ROWS>::empty();
        (0..ROWS).for_each(|row| well.place(bar(1 + row % 4, row % 5, row)));
        (0..COLUMNS).for_each(|column| well.place(bar(1, column, full)));
        let before = well.rows;
        well.remove_full_rows();
        assert_eq!(well.rows[ROWS - 1], [None; COLUMNS]);
        assert_eq!(well.rows[..full], before[..full]);
        assert_eq!(well.rows[full..ROWS - 1], before[full + 1..]);
    }
}

#[test]
fn a_piece_that_slides_off_a_ledge_never_locks_in_mid_air() {
    for wait in [0, 1, 499] {
        let context = &mut Context::seeded(1);
        let mut game = Bars::new(1, context);
        let piece = game.piece().unwrap();
        game.well.place(bar(1, piece.left_column(), ROWS - 3));
        run(&mut game, context, 800 + wait);
        game.hold(Side::Right, context);
        game.let_go(Side::Right, context);
        run(&mut game, context, 800 * 10 + 500 - wait);
        assert_eq!(
            game.well.rows[0].iter().flatten().count(),
            piece.width,
            "after {wait} ms"
        );
        assert_eq!(cell_count(&game.well), 1 + piece.width);
    }
}

#[test]
fn a_repeated_move_at_the_very_moment_of_locking_lets_the_piece_fall() {
    let context = &mut Context::seeded(1);
    let mut game = Bars::new(1, context);
    let piece = game.piece().unwrap();
    game.well.place(bar(2, piece.left_column(), ROWS - 3));
    run(&mut game, context, 800 + 330);
    game.hold(Side::Right, context);
    run(&mut game, context, 170);
    assert_eq!(
        (cell_count(&game.well), game.piece().unwrap().left_column()),
        (2, piece.left_column() + 2)
    );
}

#[test]
fn each_level_falls_15_per_cent_faster_down_to_100_ms() {
    let mut game = Bars::new(1, &mut Context::seeded(1));
    let times = [0, 9, 10, 20, 120, 130, 9000].map(|rows| {
        game.rows = rows;
        game.fall_time().as_millis()
    });
    assert_eq!(times, [800, 800, 680, 578, 113, 100, 100]);
}

/// Steers to the deepest place, so that rows do get cleared.
fn steer_well(game: &mut Bars, context: &mut Context) {
    let Some(piece) = game.piece() else { return };
    let places = (0..COLUMNS)
        .map(|column| bar(piece.width, column, piece.left.row as usize))
        .filter(|&place| game.well.fits(place));
    let target = places
        .max_by_key(|&place| -game.well.landing(place).left.row)
        .unwrap()
        .left_column();
    let side = if target < piece.left_column() {
        Side::Left
    } else {
        Side::Right
    };
    for _ in 0..target.abs_diff(piece.left_column()) {
        game.hold(side, context);
        game.let_go(side, context);
    }
    game.drop(context);
}

#[test]
fn random_games_keep_every_cell_accounted_for() {
    let (mut all_rows, mut widths) = (0, [0; 4]);
    for seed in 0..3000 {
        let (context, mut player) = (&mut Context::seeded(seed), Random::new(!seed));
        let mut game = Bars::new(1, context);
        // The same stream of widths, to count what entered without asking the game.
        let mut stream = Random::new(seed);
        let (mut entered, mut score) = (0, 0);
        while game.phase != Phase::Over {
            let (before, level, side) = (
                game.rows,
                game.level(),
                [Side::Left, Side::Right][player.below(2)],
            );
            match player.below(9) {
                0 => game.hold(side, context),
                1 | 2 => game.let_go(side, context),
                3 => game.hurry(player.below(2) == 0, context),
                4 | 5 => steer_well(&mut game, context),
                _ => run(&mut game, context, player.below(500) as u64),
            }
            score += (game.rows - before) * 100 * level;
            assert_eq!(game.score, score);
            assert!(
                game.piece().is_none_or(|piece| game.well.fits(piece)),
                "seed {seed}: overlap, or outside"
            );
            let clearing = usize::from(matches!(game.phase, Phase::Clearing(_)));
            assert_eq!(game.well.full_rows().len(), clearing, "seed {seed}");

            let cleared = game.rows as usize - clearing;
            let present = cell_count(&game.well) + game.piece().map_or(0, |piece| piece.width);
            while entered < present + COLUMNS * cleared {
                let width = 1 + stream.below(4);
                entered += width;
                widths[width - 1] += 1;
            }
            assert_eq!(entered, present + COLUMNS * cleared, "seed {seed}");
        }
        assert!(
            !game.well.fits(Bar::entering(game.next_width)) && game.deadline(context).is_none()
        );
        all_rows += game.rows;
    }
    assert!(all_rows > 3000, "only {all_rows} rows were cleared");
    let quarter = f64::from(widths.iter().sum::<u32>()) / 4.0;
    assert!(
        widths
            .iter()
            .all(|&count| (f64::from(count) / quarter - 1.0).abs() < 0.05),
        "{widths:?}"
    );
}
