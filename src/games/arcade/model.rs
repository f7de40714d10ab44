//! The toy's rules.

use std::time::Duration;

use crate::games::countdown::Countdown;
use crate::games::pads;
use crate::games::simon::{Pace, Pad, Simon};
use crate::host::{Buzzer, Context, GameEvent, GameTime, Model, Outcome};

const READY_SECONDS: u32 = 3;
/// Five seconds for each signal.
pub(super) const SIGNAL_TENTHS: u32 = 50;
const BETWEEN_ROUNDS: Duration = Duration::from_millis(800);
const LOSS_FLASHES: u32 = 5;
const LOSS_FLASH: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Waiting,
    Ready(Countdown),
    /// The clock runs only in the player's turn.
    Playing {
        clock: Option<Countdown>,
    },
    Over {
        loss: Loss,
        flashes: Option<Countdown>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Loss {
    WrongPad { right: Pad },
    OutOfTime,
}

pub(super) struct Arcade {
    pub simon: Simon,
    pub phase: Phase,
}

impl Arcade {
    pub(super) fn new() -> Self {
        Self {
            simon: Simon::new(pads::notes()),
            phase: Phase::Waiting,
        }
    }

    /// The longest sequence that has been repeated in full.
    pub(super) fn score(&self) -> u32 {
        self.simon.sequence().len().saturating_sub(1) as u32
    }

    pub(super) fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Ready(_) | Phase::Playing { .. })
    }

    pub(super) fn is_lit(&self, pad: Pad) -> bool {
        match self.phase {
            Phase::Over { flashes, .. } => flashes.is_some_and(|flashes| flashes.left % 2 == 1),
            _ => self.simon.is_lit(pad),
        }
    }

    pub(super) fn start(&mut self, context: &mut Context) {
        if self.phase == Phase::Waiting {
            let countdown = Countdown::start(READY_SECONDS, Duration::from_secs(1), context.now);
            self.phase = Phase::Ready(countdown);
        }
    }

    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) {
        let Some(right) = self.simon.expected() else {
            return;
        };
        if !self.simon.press(pad, context) {
            return;
        }
        if pad != right {
            return self.lose(Loss::WrongPad { right }, context);
        }
        if self.simon.is_complete() {
            let length = self.simon.sequence().len();
            context.emit(GameEvent::Scored(length as u32));
            self.simon.play_longer(pace(length + 1), context);
        }
        self.wind_clock(context);
    }

    fn wind_clock(&mut self, context: &Context) {
        let wound = Countdown::start(SIGNAL_TENTHS, Duration::from_millis(100), context.now);
        let runs = self.simon.is_listening() && context.has_time_limits;
        self.phase = Phase::Playing {
            clock: runs.then_some(wound),
        };
    }

    fn lose(&mut self, loss: Loss, context: &mut Context) {
        self.simon.fail(context);
        context.emit(GameEvent::Mistake(Buzzer::Toy));
        context.emit(GameEvent::Finished {
            outcome: Outcome::Lost,
            score: self.score(),
        });
        // A step for each light, and one for each gap between them.
        let steps = 2 * LOSS_FLASHES - 1;
        let flash = context.speed.never_faster(LOSS_FLASH);
        let flashes = Countdown::start(steps, flash, context.now);
        self.phase = Phase::Over {
            loss,
            flashes: Some(flashes),
        };
    }

    fn countdown(&self) -> Option<Countdown> {
        match self.phase {
            Phase::Waiting => None,
            Phase::Ready(countdown) => Some(countdown),
            Phase::Playing { clock: countdown }
            | Phase::Over {
                flashes: countdown, ..
            } => countdown,
        }
    }
}

fn pace(length: usize) -> Pace {
    let (lit, dark) = match length {
        ..=5 => (420, 180),
        6..=9 => (360, 140),
        10..=13 => (300, 120),
        14.. => (240, 100),
    };
    // The countdown leads in the first signal.
    let lead_in = if length == 1 {
        Duration::ZERO
    } else {
        BETWEEN_ROUNDS
    };
    Pace {
        lead_in,
        lit: Duration::from_millis(lit),
        dark: Duration::from_millis(dark),
        press: Duration::from_millis(100),
    }
}

impl Model for Arcade {
    fn time_limits_changed(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::Playing { .. }) {
            self.wind_clock(context);
        }
    }

    fn flash_period(&self) -> Option<Duration> {
        Some(pace(usize::MAX).flash_period())
    }

    fn deadline(&self) -> Option<GameTime> {
        let next_step = self.countdown().map(|countdown| countdown.next_step);
        [self.simon.deadline(), next_step]
            .into_iter()
            .flatten()
            .min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.simon.wake(context);
        if self.phase == (Phase::Playing { clock: None }) {
            self.wind_clock(context);
        }
        let Some(due) = self
            .countdown()
            .filter(|countdown| countdown.next_step <= context.now)
        else {
            return;
        };
        match (self.phase, due.stepped()) {
            (Phase::Ready(_), Some(countdown)) => self.phase = Phase::Ready(countdown),
            (Phase::Ready(_), None) => {
                self.simon.play_longer(pace(1), context);
                self.wind_clock(context);
            }
            (Phase::Over { loss, .. }, flashes) => self.phase = Phase::Over { loss, flashes },
            (_, None) => self.lose(Loss::OutOfTime, context),
            (_, clock) => self.phase = Phase::Playing { clock },
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.simon.interrupt(context);
        if let Phase::Over { flashes, .. } = &mut self.phase {
            *flashes = None;
        }
    }
}
