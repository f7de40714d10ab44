//! Tetrominoes in time: entering, moving, locking, and the end.

use super::scoring::Tally;
use std::time::Duration;

use super::bag::Bag;
use super::lock_delay::LockDelay;
use super::rotation::{self, TSpin};
use super::scoring::{Clear, HARD_DROP_POINTS, SOFT_DROP_POINTS, Streaks};
use super::tetromino::{Shape, Tetromino, Turn};
use super::{HEIGHT, Well, speed};
use crate::games::tetris::clearing::{self, Clearing};
use crate::games::tetris::event::Event;
use crate::games::tetris::steering::Steering;
use crate::games::tetris::well::{Piece, Side};
use crate::host::{Context, GameTime, Model, Outcome};

pub(super) const SPRINT_ROWS: u32 = 40;
const CLOCK_TICK: Duration = Duration::from_millis(100);
const NAMING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::tetris) enum Goal {
    Score,
    Sprint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Falling(Falling),
    Clearing(Clearing),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Falling {
    pub piece: Tetromino,
    falls_at: GameTime,
    lock_delay: LockDelay,
    /// Only while its last movement is the turn that made it one.
    t_spin: Option<TSpin>,
}

/// What a player can do to a piece, short of dropping it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    Shift(Side),
    Turn(Turn),
    Hold,
}

pub(super) struct Tetrominoes {
    pub goal: Goal,
    pub well: Well,
    pub phase: Phase,
    pub bag: Bag,
    pub held: Option<Shape>,
    pub can_hold: bool,
    pub score: u32,
    pub rows: u32,
    pub pieces_locked: u32,
    /// A sprint's clock, as of its last tick or its end.
    pub clock: Duration,
    /// A special clear, and until when it is named.
    pub special: Option<(Clear, GameTime)>,

    pub tally: Tally,
    first_level: u32,
    /// Down makes a piece fall this many times as fast.
    soft_drop: u32,
    streaks: Streaks,
    steering: Steering,
    is_hurrying: bool,
    /// Made while rows vanish. A quick player means them for the next piece.
    early_moves: Vec<Move>,
}

/// What the player does, and sees.
impl Tetrominoes {
    pub(super) fn new(first_level: u32, goal: Goal, soft_drop: u32, context: &mut Context) -> Self {
        let mut game = Self {
            goal,
            well: Well::empty(),
            phase: Phase::Over(Outcome::Lost),
            bag: Bag::default(),
            held: None,
            can_hold: true,
            score: 0,
            rows: 0,
            pieces_locked: 0,
            clock: Duration::ZERO,
            special: None,
            tally: Tally::default(),
            first_level,
            soft_drop,
            streaks: Streaks::default(),
            steering: Steering::default(),
            is_hurrying: false,
            early_moves: Vec::new(),
        };
        game.enter_next(context);
        game
    }

    pub(super) fn level(&self) -> u32 {
        clearing::level(self.first_level, self.rows)
    }

    pub(super) fn piece(&self) -> Option<Tetromino> {
        self.falling().map(|falling| falling.piece)
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub(super) fn press(&mut self, side: Side, context: &mut Context) {
        self.steering.press(side, context);
        self.make(Move::Shift(side), context);
    }

    pub(super) fn release(&mut self, side: Side, context: &Context) {
        self.steering.release(side, context);
    }

    pub(super) fn make(&mut self, wanted: Move, context: &mut Context) {
        match (self.phase, wanted) {
            (Phase::Falling(falling), Move::Shift(side)) => self.shift(falling, side, context),
            (Phase::Falling(falling), Move::Turn(turn)) => self.turn(falling, turn, context),
            (Phase::Falling(falling), Move::Hold) => self.hold(falling.piece.shape, context),
            (Phase::Clearing(_), _) => self.early_moves.push(wanted),
            (Phase::Over(_), _) => {}
        }
    }

    /// The first row comes at once, so that a tap moves the piece.
    pub(super) fn start_hurrying(&mut self, context: &mut Context) {
        self.is_hurrying = true;
        let Some(falling) = self.falling() else {
            return;
        };
        if !self.has_landed(falling) {
            self.fall(falling, context);
        } else if !context.has_time_limits() {
            self.lock(falling, false, context);
        }
    }

    pub(super) fn stop_hurrying(&mut self, context: &Context) {
        if self.is_hurrying {
            self.is_hurrying = false;
            self.restart_fall(context);
        }
    }

    pub(super) fn drop(&mut self, context: &mut Context) {
        let Some(mut falling) = self.falling() else {
            return;
        };
        while let Some(lower) = self.well.lowered(falling.piece) {
            falling.piece = lower;
            falling.t_spin = None;
            self.add_points(HARD_DROP_POINTS);
        }
        self.lock(falling, false, context);
    }
}

/// One piece, from entering to locking.
impl Tetrominoes {
    fn falling(&self) -> Option<Falling> {
        match self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn has_landed(&self, falling: Falling) -> bool {
        self.well.lowered(falling.piece).is_none()
    }

    fn fall_time(&self) -> Duration {
        let usual = speed::fall_time(self.level());
        match self.is_hurrying {
            true => usual / self.soft_drop,
            false => usual,
        }
    }

    fn enter_next(&mut self, context: &mut Context) {
        let shape = self.bag.take(&mut context.random);
        self.can_hold = true;
        self.enter(shape, context);
        for early in std::mem::take(&mut self.early_moves) {
            self.make(early, context);
        }
    }

    pub(super) fn enter(&mut self, shape: Shape, context: &mut Context) {
        let piece = Tetromino::entering(shape);
        if !self.well.fits(piece) {
            return self.end(Outcome::Lost, context);
        }
        context.emit(Event::Entered(shape.letter()));
        let piece = self.well.lowered(piece).unwrap_or(piece);
        let falling = Falling {
            piece,
            falls_at: context.now + self.fall_time(),
            lock_delay: LockDelay::at_row(piece.bottom_row()),
            t_spin: None,
        };
        self.put(falling, context);
    }

    fn hold(&mut self, shape: Shape, context: &mut Context) {
        if !self.can_hold {
            return;
        }
        self.can_hold = false;
        context.emit(Event::Held(shape.letter()));
        let other = match self.held.replace(shape) {
            Some(held) => held,
            None => self.bag.take(&mut context.random),
        };
        self.enter(other, context);
    }

    fn shift(&mut self, falling: Falling, side: Side, context: &mut Context) {
        if let Some(piece) = self.well.shifted(falling.piece, side) {
            let column = piece.left_column();
            context.emit(Event::Moved { column });
            self.move_to(piece, None, falling, context);
        }
    }

    fn turn(&mut self, mut falling: Falling, turn: Turn, context: &mut Context) {
        let Some(turned) = rotation::turn(falling.piece, turn, &self.well) else {
            return;
        };
        let is_lifted = turned.piece.corner.row > falling.piece.corner.row;
        if is_lifted && context.has_time_limits() {
            if !falling.lock_delay.has_restarts() {
                return;
            }
            falling.lock_delay.note_lift();
        }
        context.emit(Event::Turned {
            facing: turned.piece.facing.name(),
            column: turned.piece.left_column(),
        });
        self.move_to(turned.piece, turned.t_spin, falling, context);
    }

    /// The player's own move or turn.
    fn move_to(
        &mut self,
        piece: Tetromino,
        t_spin: Option<TSpin>,
        mut falling: Falling,
        context: &Context,
    ) {
        // A piece that leaves the ground has a whole fall's time before it drops.
        if self.has_landed(falling) && falling.lock_delay.has_restarts() {
            falling.falls_at = context.now + self.fall_time();
        }
        falling.piece = piece;
        falling.t_spin = t_spin;
        falling.lock_delay.note_move();
        self.put(falling, context);
    }

    fn fall(&mut self, mut falling: Falling, context: &Context) {
        if self.is_hurrying {
            self.add_points(SOFT_DROP_POINTS);
        }
        falling.piece = falling.piece.moved(0, -1);
        falling.t_spin = None;
        falling.falls_at = context.now + self.fall_time();
        self.put(falling, context);
    }

    fn restart_fall(&mut self, context: &Context) {
        let falls_at = context.now + self.fall_time();
        if let Phase::Falling(falling) = &mut self.phase {
            falling.falls_at = falls_at;
        }
    }

    fn put(&mut self, mut falling: Falling, context: &Context) {
        falling.lock_delay.note_row(falling.piece.bottom_row());
        if self.has_landed(falling) {
            falling.lock_delay.note_landing(context.now);
        }
        self.phase = Phase::Falling(falling);
    }

    fn lock(&mut self, falling: Falling, by_itself: bool, context: &mut Context) {
        let piece = falling.piece;
        self.well.place(piece);
        self.pieces_locked += 1;
        let full_rows = self.well.full_rows();
        context.emit(Event::Placed(piece.shape.letter(), piece.cells().collect()));
        context.emit(Event::Locked {
            by_itself,
            fills_row: !full_rows.is_empty(),
        });
        if piece.bottom_row() >= HEIGHT as i32 {
            return self.end(Outcome::Lost, context);
        }

        self.score_lock(full_rows.len(), falling.t_spin, context);
        if full_rows.is_empty() {
            return self.enter_next(context);
        }
        self.phase = Phase::Clearing(Clearing::start(&full_rows, HEIGHT, context));
        if self.goal == Goal::Sprint && self.rows >= SPRINT_ROWS {
            self.well.remove_full_rows();
            self.end(Outcome::Won, context);
        }
    }
}

/// The score, and the end.
impl Tetrominoes {
    fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn score_lock(&mut self, rows: usize, t_spin: Option<TSpin>, context: &mut Context) {
        let clear = self.streaks.judge(rows, t_spin);
        self.add_points(clear.points().saturating_mul(self.level()));
        self.rows += rows as u32;
        self.tally.count(clear);
        if clear.is_special() {
            self.special = Some((clear, context.now + NAMING_TIME));
            context.emit(Event::SpecialClear);
        }
        if self.goal == Goal::Score {
            context.emit(Event::Scored(self.score));
        }
    }

    /// A sprint's score is its time in milliseconds, and counts only if it was finished.
    fn end(&mut self, outcome: Outcome, context: &mut Context) {
        self.phase = Phase::Over(outcome);
        self.clock = context.now;
        self.special = None;
        let score = match self.goal {
            Goal::Score => self.score,
            Goal::Sprint => u32::try_from(context.now.as_millis()).unwrap_or(u32::MAX),
        };
        let counts = self.goal == Goal::Score || outcome == Outcome::Won;
        context.emit(Event::Over {
            outcome,
            score,
            counts,
        });
    }
}

/// What happens by itself.
impl Tetrominoes {
    fn next_step(&self, context: &Context) -> Option<GameTime> {
        match self.phase {
            Phase::Falling(falling) if self.has_landed(falling) => falling
                .lock_delay
                .locks_at()
                .filter(|_| context.has_time_limits()),
            Phase::Falling(falling) => {
                (context.has_time_limits() || self.is_hurrying).then_some(falling.falls_at)
            }
            Phase::Clearing(clearing) => Some(clearing.deadline()),
            Phase::Over(_) => None,
        }
    }

    fn next_repeat(&self) -> Option<GameTime> {
        let shifted = |side: Side| self.well.shifted(self.piece()?, side);
        self.steering.deadline(|side| shifted(side).is_some())
    }

    fn next_tick(&self) -> Option<GameTime> {
        (self.goal == Goal::Sprint).then_some(self.clock + CLOCK_TICK)
    }

    fn end_of_naming(&self) -> Option<GameTime> {
        self.special.map(|(_, until)| until)
    }

    fn repeat(&mut self, context: &mut Context) {
        if let (Some(side), Some(falling)) = (self.steering.repeat(context.now), self.falling()) {
            self.shift(falling, side, context);
        }
    }

    fn step(&mut self, context: &mut Context) {
        match self.phase {
            Phase::Falling(falling) if self.has_landed(falling) => {
                self.lock(falling, true, context)
            }
            Phase::Falling(falling) => self.fall(falling, context),
            Phase::Clearing(clearing) => match clearing.stepped() {
                Some(clearing) => self.phase = Phase::Clearing(clearing),
                None => {
                    self.well.remove_full_rows();
                    self.enter_next(context);
                }
            },
            Phase::Over(_) => {}
        }
    }
}

impl Model for Tetrominoes {
    fn deadline(&self, context: &Context) -> Option<GameTime> {
        if self.is_over() {
            return None;
        }
        let deadlines = [
            self.next_repeat(),
            self.next_step(context),
            self.next_tick(),
            self.end_of_naming(),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn wake(&mut self, context: &mut Context) {
        let now = context.now;
        let is_due = |deadline: Option<GameTime>| deadline.is_some_and(|due| due <= now);
        if is_due(self.next_repeat()) {
            self.repeat(context);
        } else if is_due(self.next_step(context)) {
            self.step(context);
        } else if is_due(self.next_tick()) {
            self.clock = now;
        } else {
            self.special = None;
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.steering.release_all();
        self.stop_hurrying(context);
    }

    fn time_limits_changed(&mut self, context: &mut Context) {
        if let Some(mut falling) = self.falling() {
            falling.lock_delay = LockDelay::at_row(falling.piece.bottom_row());
            self.put(falling, context);
            self.restart_fall(context);
        }
    }
}
