//! Bars in time: falling, sliding, locking and scoring.

use std::time::Duration;

use super::bar::{Bar, COLUMNS, ROWS, WIDEST};
use crate::games::tetris::clearing::{self, Clearing};
use crate::games::tetris::event::Event;
use crate::games::tetris::steering::Steering;
use crate::games::tetris::well::{Piece, Side, Well};
use crate::host::{Context, GameTime, Model, Outcome};

const FIRST_FALL: Duration = Duration::from_millis(800);
const FASTEST_FALL: Duration = Duration::from_millis(100);
const HURRIED_FALL: Duration = Duration::from_millis(50);
const SLIDE_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Falling(Falling),
    Clearing(Clearing),
    Over,
}

/// Both times belong to the row, so that sliding on and off a ledge buys no more time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Falling {
    pub piece: Bar,
    falls_at: GameTime,
    /// Set when it first touches down.
    locks_at: Option<GameTime>,
}

pub(super) struct Bars {
    pub well: Well<COLUMNS, ROWS>,
    pub phase: Phase,
    pub next_width: usize,
    pub score: u32,
    pub rows: u32,

    first_level: u32,
    steering: Steering,
    /// It ends with the piece, so that a held key does not drive the next one too.
    hurrying: bool,
}

impl Bars {
    pub(super) fn new(first_level: u32, context: &mut Context) -> Self {
        let mut game = Self {
            well: Well::empty(),
            phase: Phase::Over,
            next_width: random_width(context),
            score: 0,
            rows: 0,
            first_level,
            steering: Steering::default(),
            hurrying: false,
        };
        game.enter_next(context);
        game
    }

    pub(super) fn level(&self) -> u32 {
        clearing::level(self.first_level, self.rows)
    }

    pub(super) fn piece(&self) -> Option<Bar> {
        match self.phase {
            Phase::Falling(falling) => Some(falling.piece),
            _ => None,
        }
    }

    pub(super) fn hold(&mut self, side: Side, context: &mut Context) {
        self.steering.press(side, context);
        self.shift(side, context);
    }

    /// Letting go of either side starts the delay again.
    pub(super) fn let_go(&mut self, side: Side, context: &Context) {
        if self.steering.is_held(side) {
            self.steering.release(side, context);
            self.steering.restart_delay(context);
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
            (None, _) if hurrying && !context.has_time_limits() => self.lock(piece, false, context),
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
            context.emit(Event::Moved {
                column: piece.left_column(),
            });
            self.put(Falling { piece, ..falling }, context);
        }
    }

    fn reach_row(&mut self, piece: Bar, context: &Context) {
        let falling = Falling {
            piece,
            falls_at: context.now + self.fall_time(),
            locks_at: None,
        };
        self.put(falling, context);
    }

    fn put(&mut self, mut falling: Falling, context: &Context) {
        if self.well.lowered(falling.piece).is_none() {
            falling.locks_at.get_or_insert(context.now + SLIDE_TIME);
        }
        self.phase = Phase::Falling(falling);
    }

    fn lock(&mut self, piece: Bar, by_itself: bool, context: &mut Context) {
        self.well.place(piece);
        self.hurrying = false;
        let full_rows = self.well.full_rows();
        let fills_row = !full_rows.is_empty();
        context.emit(Event::Locked {
            by_itself,
            fills_row,
        });
        if !fills_row {
            return self.enter_next(context);
        }
        self.score = self.score.saturating_add(100 * self.level());
        self.rows += 1;
        self.phase = Phase::Clearing(Clearing::start(&full_rows, ROWS, context));
        context.emit(Event::Scored(self.score));
    }

    fn enter_next(&mut self, context: &mut Context) {
        let piece = Bar::entering(self.next_width);
        if self.well.fits(piece) {
            context.emit(Event::BarEntered {
                width: piece.width,
                column: piece.left_column(),
            });
            self.next_width = random_width(context);
            self.reach_row(piece, context);
        } else {
            context.emit(Event::Over {
                outcome: Outcome::Lost,
                score: self.score,
                counts: false,
            });
            self.phase = Phase::Over;
            self.steering.release_all();
        }
    }

    fn next_repeat(&self) -> Option<GameTime> {
        let shifted = |side: Side| self.well.shifted(self.piece()?, side);
        self.steering.deadline(|side| shifted(side).is_some())
    }

    /// Whether the piece falls or locks is decided by where it is now, never by where it was.
    fn next_step(&self, context: &Context) -> Option<GameTime> {
        match self.phase {
            Phase::Falling(falling) if self.well.lowered(falling.piece).is_some() => {
                (context.has_time_limits() || self.hurrying).then_some(falling.falls_at)
            }
            Phase::Falling(falling) => falling.locks_at.filter(|_| context.has_time_limits()),
            Phase::Clearing(clearing) => Some(clearing.deadline()),
            Phase::Over => None,
        }
    }
}

fn random_width(context: &mut Context) -> usize {
    1 + context.random.below(WIDEST)
}

impl Model for Bars {
    fn deadline(&self, context: &Context) -> Option<GameTime> {
        [self.next_step(context), self.next_repeat()]
            .into_iter()
            .flatten()
            .min()
    }

    fn wake(&mut self, context: &mut Context) {
        if self.next_repeat().is_some_and(|due| due <= context.now)
            && let Some(side) = self.steering.repeat(context.now)
        {
            return self.shift(side, context);
        }
        match self.phase {
            Phase::Falling(Falling { piece, .. }) => match self.well.lowered(piece) {
                Some(lower) => self.reach_row(lower, context),
                None => self.lock(piece, true, context),
            },
            Phase::Clearing(clearing) => match clearing.stepped() {
                Some(clearing) => self.phase = Phase::Clearing(clearing),
                None => {
                    self.well.remove_full_rows();
                    self.enter_next(context);
                }
            },
            Phase::Over => {}
        }
    }

    fn time_limits_changed(&mut self, context: &mut Context) {
        if let Some(piece) = self.piece() {
            self.reach_row(piece, context);
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.steering.release_all();
        self.hurry(false, context);
    }
}
