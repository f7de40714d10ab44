//! The table in time: delays, the computer's pace, the cards' motion, and changing who plays.

use std::time::Duration;

use super::computer::{Computer, Strength};
use super::faces::FACES;
use super::table::{Place, Table, place_name};
use crate::games::countdown::Countdown;
use crate::host::{Context, GameTime, Model};
use crate::sound::Timbre;

const MATCH_SHOWN: Duration = Duration::from_millis(600);
const MISS_SHOWN: Duration = Duration::from_secs(1);
const COMPUTER_THINKS: Duration = Duration::from_millis(900);
const MOTION_FRAMES: u32 = 10;
const MOTION_FRAME: Duration = Duration::from_millis(16);
/// The computer sits second.
const COMPUTER_SEAT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Players {
    One,
    Two,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mode {
    pub players: Players,
    pub strength: Strength,
}

pub(super) struct Memory {
    pub mode: Mode,
    pub table: Table,
    /// A change of mode that would end this game, while the player is asked about it.
    pub proposed: Option<Mode>,
    pub has_beaten_best: bool,
    computer: Computer,
    /// When the two cards that are up settle, or the computer flips.
    next_move: Option<GameTime>,
    /// Cards on their way to how the table already has them.
    motions: Vec<(Place, Countdown)>,
}

impl Memory {
    pub(super) fn new(mode: Mode, context: &mut Context) -> Self {
        let table = Table::deal(
            if mode.players == Players::One { 1 } else { 2 },
            &mut context.random,
        );
        let computer = Computer::new(mode.strength);
        Self {
            mode,
            table,
            proposed: None,
            has_beaten_best: false,
            computer,
            next_move: None,
            motions: Vec::new(),
        }
    }

    pub(super) fn player_name(&self, seat: usize) -> &'static str {
        match (self.mode.players, seat) {
            (Players::Computer, COMPUTER_SEAT) => "Computer",
            (_, 0) => "Player 1",
            _ => "Player 2",
        }
    }

    /// With 15 pairs there is no tie.
    pub(super) fn leader(&self) -> usize {
        usize::from(self.table.pairs[1] > self.table.pairs[0])
    }

    /// How much of a card's turning or leaving is still to come, from 1 down to 0.
    pub(super) fn motion_left(&self, place: Place) -> f32 {
        let motion = self.motions.iter().find(|(moving, _)| *moving == place);
        motion.map_or(0.0, |(_, frames)| {
            frames.left as f32 / (MOTION_FRAMES + 1) as f32
        })
    }

    /// A person picks a card.
    pub(super) fn pick(&mut self, place: Place, context: &mut Context) {
        if self.is_computers_turn() || !self.table.is_face_down(place) {
            return;
        }
        if self.mode.players == Players::One && self.table.up().len() == 2 {
            self.settle(context);
        }
        self.flip(place, context);
    }

    pub(super) fn propose(&mut self, mode: Mode, context: &mut Context) {
        if mode != self.mode {
            self.proposed = Some(mode);
            if self.table.flips == 0 || self.table.is_cleared() {
                self.answer(true, context);
            }
        }
    }

    pub(super) fn answer(&mut self, accepted: bool, context: &mut Context) {
        match self.proposed.take() {
            Some(mode) if accepted => {
                self.mode = mode;
                self.restart(context);
            }
            _ => self.interrupt(context),
        }
    }

    fn is_computers_turn(&self) -> bool {
        self.mode.players == Players::Computer
            && self.table.turn == COMPUTER_SEAT
            && !self.table.is_cleared()
    }

    fn flip(&mut self, place: Place, context: &mut Context) {
        let Some(face) = self.table.flip(place) else {
            return;
        };
        log::info!("flip {} {}", place_name(place), FACES[face].name);
        self.computer.see(place, face);
        // Cards still on their way down snap shut, so that no third face ever shows.
        self.motions
            .retain(|(moving, _)| self.table.up().contains(moving));
        self.set_moving(place, context);
        self.plan(context);

        let (notes, timbre): (&[u8], _) = if self.table.is_match() {
            (&[76, 83], Timbre::Bell)
        } else {
            (&[67], Timbre::Drum)
        };
        context.play_effect(notes, timbre, Duration::from_millis(130));
        if self.mode.players == Players::One && self.table.face_down().is_empty() {
            self.has_beaten_best = context.offer_best(super::NAME, self.table.flips);
        }
    }

    fn settle(&mut self, context: &mut Context) {
        let up = self.table.up().to_vec();
        if self.table.is_match() {
            self.computer.forget(&up);
        }
        self.table.settle();
        up.into_iter()
            .for_each(|place| self.set_moving(place, context));
        self.plan(context);
        if self.table.is_cleared() {
            log::info!("game over");
            context.has_ended = true;
            context.play_effect(&[72, 76, 79, 84], Timbre::Bell, Duration::from_millis(170));
        }
    }

    fn plan(&mut self, context: &Context) {
        let wait = match self.table.up() {
            [_, _] if self.table.is_match() => Some(MATCH_SHOWN),
            [_, _] => Some(MISS_SHOWN),
            _ => self.is_computers_turn().then_some(COMPUTER_THINKS),
        };
        self.next_move = wait.map(|wait| context.now + wait);
    }

    fn set_moving(&mut self, place: Place, context: &Context) {
        self.motions.retain(|(moving, _)| *moving != place);
        self.motions.push((
            place,
            Countdown::start(MOTION_FRAMES, MOTION_FRAME, context.now),
        ));
    }
}

impl Model for Memory {
    fn new_game(&mut self, context: &mut Context) {
        *self = Self::new(self.mode, context);
    }

    fn deadline(&self) -> Option<GameTime> {
        let frames = self.motions.iter().map(|(_, frames)| frames.next_step);
        frames
            .chain(self.next_move)
            .min()
            .filter(|_| self.proposed.is_none())
    }

    fn wake(&mut self, context: &mut Context) {
        self.motions.retain_mut(|(_, frames)| {
            frames.next_step > context.now
                || frames.stepped().map(|stepped| *frames = stepped).is_some()
        });
        if self.next_move.is_none_or(|due| due > context.now) {
            return;
        }
        match *self.table.up() {
            [_, _] => self.settle(context),
            ref up => {
                let place = self.computer.choose(
                    up.first().copied(),
                    &self.table.face_down(),
                    &mut context.random,
                );
                self.flip(place, context);
            }
        }
    }

    /// Cards that are up get their whole time again.
    fn interrupt(&mut self, context: &mut Context) {
        self.motions.clear();
        self.plan(context);
    }
}
