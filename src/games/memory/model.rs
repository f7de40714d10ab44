//! The table in time: delays, the computer's pace and the cards' motion.

use std::time::Duration;

use super::card::Paper;
use super::card_side::Showing;
use super::computer::{Computer, Strength};
use super::event::Event;
use super::grid::{Grid, Place};
use super::table::Table;
use crate::decks::{Lesson, Pair, PlayOptions, Study, Way};
use crate::games::countdown::Countdown;
use crate::host::{Context, GameTime, Model, Outcome};

const MATCH_SHOWN: Duration = Duration::from_millis(600);
const MISS_SHOWN: Duration = Duration::from_secs(1);
const COMPUTER_THINKS: Duration = Duration::from_millis(900);
const MOTION_FRAMES: u32 = 10;
const MOTION_FRAME: Duration = Duration::from_millis(16);
/// The computer sits second.
pub(super) const COMPUTER_SEAT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Players {
    One,
    /// Two to four people or teams.
    Several(usize),
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mode {
    pub players: Players,
    pub strength: Strength,
    pub matches_stay: bool,
    /// What is asked is heard and not shown.
    pub listens: bool,
    pub grows: bool,
}

impl Mode {
    pub(super) fn alone(play: PlayOptions) -> Self {
        Self {
            players: Players::One,
            strength: Strength::Sharp,
            matches_stay: play.matches_stay,
            listens: play.listens,
            grows: false,
        }
    }
}

pub(super) struct Memory {
    pub mode: Mode,
    pub table: Table,
    pub hand: Vec<Pair>,
    pub study: Study,
    /// Once a player alone has cleared the table.
    pub lesson: Option<Lesson>,
    /// It is the game of fifteen shapes, whose cards never change their names.
    pub is_plain: bool,
    /// `None` until the first card is turned.
    pub grid: Option<Grid>,
    computer: Computer,
    /// When the two cards that are up settle, or the computer flips.
    next_move: Option<GameTime>,
    /// Cards on their way to how the table already has them.
    motions: Vec<(Place, Countdown)>,
}

impl Memory {
    pub(super) fn new(
        mode: Mode,
        hand: Vec<Pair>,
        study: Study,
        is_plain: bool,
        context: &mut Context,
    ) -> Self {
        let seats = match mode.players {
            Players::One => 1,
            Players::Several(count) => count,
            Players::Computer => 2,
        };
        Self {
            mode,
            table: Table::deal(hand.len(), seats, &mut context.random),
            hand,
            study,
            lesson: None,
            is_plain,
            grid: is_plain.then_some(Grid::USUAL),
            computer: Computer::new(mode.strength),
            next_move: None,
            motions: Vec::new(),
        }
    }

    /// The seat with the most pairs, unless there is a tie.
    pub(super) fn leader(&self) -> Option<usize> {
        let pairs = &self.table.pairs;
        let most = pairs.iter().max()?;
        let leaders: Vec<usize> = (0..pairs.len())
            .filter(|&seat| pairs[seat] == *most)
            .collect();
        match leaders[..] {
            [leader] => Some(leader),
            _ => None,
        }
    }

    pub(super) fn showing(&self, place: Place) -> Showing {
        let pair = &self.hand[self.table.face(place)];
        let is_front = self.table.is_front(place);
        let side = if is_front { &pair.front } else { &pair.back };
        Showing::new(side.clone(), Paper::of(pair, is_front))
            .in_language(self.study.language(is_front))
    }

    /// How much of a card's turning or leaving is still to come, from 1 down to 0.
    pub(super) fn motion_left(&self, place: Place) -> f32 {
        let motion = self.motions.iter().find(|(moving, _)| *moving == place);
        motion.map_or(0.0, |(_, frames)| {
            frames.left as f32 / (MOTION_FRAMES + 1) as f32
        })
    }

    /// A person picks a card.
    pub(super) fn pick(&mut self, place: Place, grid: Grid, context: &mut Context) {
        self.grid.get_or_insert(grid);
        let was_face_down = self.table.is_face_down(place);
        let miss_awaits_a_press = self.table.up().len() == 2 && self.next_move.is_none();
        if miss_awaits_a_press {
            self.settle(context);
        }
        if self.is_computers_turn() || !was_face_down {
            return;
        }
        if self.mode.players == Players::One && self.table.up().len() == 2 {
            self.settle(context);
        }
        self.flip(place, context);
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
        let side = self.showing(place).side;
        context.emit(Event::Turned {
            place: self.grid.unwrap_or(Grid::USUAL).name(place),
            speech: self.study.speech(
                &side,
                self.table.is_front(place),
                self.mode.listens && self.table.is_front(place),
            ),
            side,
            is_match: self.table.is_match(),
        });
        self.computer.see(place, face);
        // Cards still on their way down snap shut, so that no third face ever shows.
        self.motions
            .retain(|(moving, _)| self.table.up().contains(moving));
        self.set_moving(place, context);
        self.plan(context);

        if self.mode.players == Players::One && self.table.face_down().is_empty() {
            context.emit(Event::AllTurned {
                flips: self.table.flips,
            });
        }
    }

    fn settle(&mut self, context: &mut Context) {
        let up = self.table.up().to_vec();
        if self.table.is_match() {
            self.computer.forget(&up);
        }
        if !self.is_computers_turn() {
            self.table.note_miss();
        }
        let turn = self.table.turn;
        self.table.settle();
        if self.table.turn != turn {
            context.emit(Event::TurnPassed);
        }
        for place in up {
            self.set_moving(place, context);
        }
        self.plan(context);
        if self.table.is_cleared() {
            let is_alone = self.mode.players == Players::One;
            self.lesson = is_alone.then(|| {
                self.study.lesson(
                    &self.hand,
                    &self.table.misses,
                    Way::FaceDown,
                    context.wall_time(),
                )
            });
            if is_alone && self.mode.grows {
                context.emit(Event::Judged {
                    pairs: self.hand.len(),
                    most: self.study.capacity,
                    tries: self.table.flips as usize / 2,
                    is_face_up: false,
                });
            }
            context.emit(self.result(context));
        }
    }

    /// Alone, the score is the flips. In a contest it is the first player's pairs.
    fn result(&self, context: &Context) -> Event {
        let outcome = match (self.mode.players, self.leader()) {
            (Players::Computer, Some(COMPUTER_SEAT)) => Outcome::Lost,
            (_, Some(_)) => Outcome::Won,
            (_, None) => Outcome::Completed,
        };
        let score = match self.mode.players {
            Players::One => self.table.flips,
            Players::Several(_) | Players::Computer => self.table.pairs[0] as u32,
        };
        let details = self
            .lesson
            .as_ref()
            .map(|lesson| lesson.details(context.has_known_seed));
        Event::Cleared {
            outcome,
            score,
            details: details.unwrap_or_default(),
        }
    }

    fn advance_motions(&mut self, now: GameTime) {
        for (place, frames) in std::mem::take(&mut self.motions) {
            let frames = if frames.next_step <= now {
                frames.stepped()
            } else {
                Some(frames)
            };
            if let Some(frames) = frames {
                self.motions.push((place, frames));
            }
        }
    }

    fn plan(&mut self, context: &Context) {
        let wait = match self.table.up() {
            [_, _] if self.table.is_match() => Some(MATCH_SHOWN),
            [_, _] => context.has_time_limits().then_some(MISS_SHOWN),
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
    fn deadline(&self, _: &Context) -> Option<GameTime> {
        let frames = self.motions.iter().map(|(_, frames)| frames.next_step);
        frames.chain(self.next_move).min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.advance_motions(context.now);
        if self.next_move.is_none_or(|due| due > context.now) {
            return;
        }
        if self.table.up().len() == 2 {
            return self.settle(context);
        }
        let first_card = self.table.up().first().copied();
        let place = self
            .computer
            .choose(first_card, &self.table.face_down(), &mut context.random);
        self.flip(place, context);
    }

    fn time_limits_changed(&mut self, context: &mut Context) {
        self.plan(context);
    }

    /// Cards that are up get their whole time again.
    fn interrupt(&mut self, context: &mut Context) {
        self.motions.clear();
        self.plan(context);
    }
}
