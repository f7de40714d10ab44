//! The computer's play, over more games than a window could show.

use super::computer::{Computer, Strength};
use super::grid::Grid;
use super::model::{Memory, Mode, Players};
use crate::decks::Pair;
use crate::host::{Context, Model};

fn mode_of(players: Players, strength: Strength) -> Mode {
    Mode {
        players,
        strength,
        ..Mode::alone(Default::default())
    }
}

/// Plays the person's part with a computer of its own, which sees each card that turns up and no other.
fn play(mode: Mode, person: Strength, seed: u64) -> Memory {
    let context = &mut Context::seeded(seed);
    let twins = |face| Pair::twins(super::built_in::shape(face));
    let mut game = Memory::new(
        mode,
        (0..15).map(twins).collect(),
        Default::default(),
        true,
        context,
    );
    let mut brain = Computer::new(person);
    while !game.table.is_cleared() {
        assert!(game.table.flips < 5000, "seed {seed} does not end");
        let flips = game.table.flips;
        match game.deadline(context) {
            Some(due) => {
                context.now = due;
                game.wake(context);
            }
            None => {
                let place = brain.choose(
                    game.table.up().first().copied(),
                    &game.table.face_down(),
                    &mut context.random,
                );
                game.pick(place, Grid::USUAL, context);
            }
        }
        if let Some(&place) = game.table.up().last().filter(|_| game.table.flips > flips) {
            brain.see(place, game.table.face(place));
        }
        if game.table.is_match() {
            brain.forget(game.table.up());
        }
    }
    game
}

/// Velleman and Warrington, American Mathematical Monthly 120(9).
#[test]
fn a_perfect_memory_averages_the_moves_of_the_literature() {
    let (deals, ln2) = (20_000, std::f64::consts::LN_2);
    let expected = (3.0 - 2.0 * ln2) * 15.0 + 7.0 / 8.0 - 2.0 * ln2;
    let mode = mode_of(Players::One, Strength::Perfect);
    let flips: u32 = (0..deals)
        .map(|seed| play(mode, Strength::Perfect, seed).table.flips)
        .sum();
    let moves = f64::from(flips) / 2.0 / deals as f64;
    assert!(
        (moves - expected).abs() < 0.05,
        "{moves} moves, against {expected}"
    );
}

#[test]
fn each_strength_beats_the_one_below_from_either_seat_and_every_game_ends() {
    let games = 1000;
    let wins = |first: Strength, strength: Strength, seat: usize| {
        let mode = mode_of(Players::Computer, strength);
        let leaders = (0..games).map(|seed| play(mode, first, seed).leader());
        leaders.filter(|&leader| leader == Some(seat)).count()
    };
    for pair in [Strength::Forgetful, Strength::Sharp, Strength::Perfect].windows(2) {
        let (weak, strong) = (pair[0], pair[1]);
        let counts = [wins(weak, strong, 1), wins(strong, weak, 0)];
        assert!(
            counts.iter().all(|&count| count > 650),
            "{strong:?} won {counts:?} of {games}"
        );
    }
    assert!((400..600).contains(&wins(Strength::Forgetful, Strength::Forgetful, 1)));
}
