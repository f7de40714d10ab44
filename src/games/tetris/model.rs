//! Pieces in time: falling, sliding, locking and scoring.

use std::time::Duration;

use super::well::{Piece, Side, WIDEST, Well};
use crate::games::countdown::Countdown;
use crate::host::{Context, GameEvent, GameTime, Model, Outcome};

const FIRST_FALL: Duration = Duration::from_millis(800);
const FASTEST_FALL: Duration = Duration::from_millis(100);
const HURRIED_FALL: Duration = Duration::from_millis(50);
const SLIDE_TIME: Duration = Duration::from_millis(500);
/// The system's key repeat starts too late, and stops when another key is tapped.
const REPEAT_DELAY: Duration = Duration::from_millis(170);
const REPEAT: Duration = Duration::from_millis(50);
pub(super) const CLEAR_STEPS: u32 = 6;
const CLEAR_STEP: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Falling(Falling),
    /// A piece is one cell high, so it can fill only its own row.
    Clearing {
        row: usize,
        steps: Countdown,
    },
    Over,
}

/// Both times belong to the row, so that sliding on and off a ledge buys no more time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Falling {
    pub piece: Piece,
    falls_at: GameTime,
    /// Set when it first touches down.
    locks_at: Option<GameTime>,
}

pub(super) struct Tetris {
    pub well: Well,
    pub phase: Phase,
    pub next_width: usize,
    pub score: u32,
    pub rows: u32,

    /// The last one repeats.
    held_sides: Vec<Side>,
    repeats_at: GameTime,
    /// It ends with the piece, so that a held key does not drive the next one too.
    hurrying: bool,
    has_time_limits: bool,
}

impl Tetris {
    pub(super) fn new(context: &mut Context) -> Self {
        let mut game = Self {
            well: Well::default(),
            phase: Phase::Over,
            next_width: random_width(context),
            score: 0,
            rows: 0,
            held_sides: Vec::new(),
            repeats_at: GameTime::ZERO,
            hurrying: false,
            has_time_limits: true,
        };
        game.enter_next(context);
        game
    }

    pub(super) fn level(&self) -> u32 {
        1 + self.rows / 10
    }

    pub(super) fn piece(&self) -> Option<Piece> {
        match self.phase {
            Phase::Falling(falling) => Some(falling.piece),
            _ => None,
        }
    }

    pub(super) fn hold(&mut self, side: Side, context: &mut Context) {
        self.held_sides.push(side);
        self.repeats_at = context.now + REPEAT_DELAY;
        self.shift(side, context);
    }

    pub(super) fn let_go(&mut self, side: Side, context: &Context) {
        if let Some(index) = self.held_sides.iter().position(|&held| held == side) {
            self.held_sides.remove(index);
            self.repeats_at = context.now + REPEAT_DELAY;
        }
    }

    pub(super) fn hurry(&mut self, hurrying: bool, context: &mut Context) {
        let Some(piece) = self.piece() else {
            return;
        };
        if hurrying == self.hurrying {
            return;
        }
        self.hurrying = hurrying;
        let falls_at = context.now + self.fall_time();
        match (self.well.lowered(piece), &mut self.phase) {
            (Some(lower), _) if hurrying => self.reach_row(lower, context),
            (None, _) if hurrying && !self.has_time_limits => self.lock(piece, false, context),
            (_, Phase::Falling(falling)) => falling.falls_at = falls_at,
            _ => {}
        }
    }

    pub(super) fn drop(&mut self, context: &mut Context) {
        if let Some(piece) = self.piece() {
            self.lock(self.well.landing(piece), false, context);
        }
    }

    pub(super) fn fall_time(&self) -> Duration {
        if self.hurrying {
            return HURRIED_FALL;
        }
        // Multiplied out, since `powi` may differ between machines and a seed must not.
        let mut time = FIRST_FALL;
        for _ in 1..self.level().min(20) {
            time = time * 85 / 100;
        }
        time.max(FASTEST_FALL)
    }

    fn shift(&mut self, side: Side, context: &mut Context) {
        if let Phase::Falling(falling) = self.phase
            && let Some(piece) = self.well.shifted(falling.piece, side)
        {
            context.emit(GameEvent::PieceMoved {
                column: piece.column,
            });
            self.put(Falling { piece, ..falling }, context);
        }
    }

    fn reach_row(&mut self, piece: Piece, context: &Context) {
        self.put(
            Falling {
                piece,
                falls_at: context.now + self.fall_time(),
                locks_at: None,
            },
            context,
        );
    }

    fn put(&mut self, mut falling: Falling, context: &Context) {
        if self.well.lowered(falling.piece).is_none() {
            falling.locks_at.get_or_insert(context.now + SLIDE_TIME);
        }
        self.phase = Phase::Falling(falling);
    }

    fn lock(&mut self, piece: Piece, by_itself: bool, context: &mut Context) {
        self.well.place(piece);
        self.hurrying = false;
        let fills_row = self.well.is_full(piece.row);
        context.emit(GameEvent::PieceLocked {
            by_itself,
            fills_row,
        });
        if !fills_row {
            return self.enter_next(context);
        }
        self.score = self.score.saturating_add(100 * self.level());
        self.rows += 1;
        context.emit(GameEvent::RowCleared(piece.row));
        context.emit(GameEvent::Scored(self.score));
        self.phase = Phase::Clearing {
            row: piece.row,
            steps: Countdown::start(CLEAR_STEPS, CLEAR_STEP, context.now),
        };
    }

    fn enter_next(&mut self, context: &mut Context) {
        let piece = Piece::entering(self.next_width);
        if self.well.fits(piece) {
            context.emit(GameEvent::BarEntered {
                width: piece.width,
                column: piece.column,
            });
            self.next_width = random_width(context);
            self.reach_row(piece, context);
        } else {
            context.emit(GameEvent::WellFilled);
            context.emit(GameEvent::Finished {
                outcome: Outcome::Lost,
                score: self.score,
            });
            self.phase = Phase::Over;
            self.held_sides.clear();
        }
    }

    /// Whether the piece falls or locks is decided by where it is now, never by where it was.
    fn next_step(&self) -> Option<GameTime> {
        match self.phase {
            Phase::Falling(falling) if self.well.lowered(falling.piece).is_some() => {
                (self.has_time_limits || self.hurrying).then_some(falling.falls_at)
            }
            Phase::Falling(falling) => falling.locks_at.filter(|_| self.has_time_limits),
            Phase::Clearing { steps, .. } => Some(steps.next_step),
            Phase::Over => None,
        }
    }
}

fn random_width(context: &mut Context) -> usize {
    1 + context.random.below(WIDEST)
}

impl Model for Tetris {
    fn deadline(&self) -> Option<GameTime> {
        let next_repeat = self.held_sides.last().map(|_| self.repeats_at);
        [self.next_step(), next_repeat].into_iter().flatten().min()
    }

    fn wake(&mut self, context: &mut Context) {
        if let Some(&side) = self
            .held_sides
            .last()
            .filter(|_| self.repeats_at <= context.now)
        {
            self.repeats_at = context.now + REPEAT;
            return self.shift(side, context);
        }
        match self.phase {
            Phase::Falling(Falling { piece, .. }) => match self.well.lowered(piece) {
                Some(lower) => self.reach_row(lower, context),
                None => self.lock(piece, true, context),
            },
            Phase::Clearing { row, steps } => match steps.stepped() {
                Some(steps) => self.phase = Phase::Clearing { row, steps },
                None => {
                    self.well.collapse(row);
                    self.enter_next(context);
                }
            },
            Phase::Over => {}
        }
    }

    fn time_limits_changed(&mut self, context: &mut Context) {
        self.has_time_limits = context.has_time_limits;
        if let Some(piece) = self.piece() {
            self.reach_row(piece, context);
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.held_sides.clear();
        self.hurry(false, context);
    }
}
