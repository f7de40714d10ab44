//! The toy's rules.

use std::time::Duration;

use super::event::Event;
use super::rules::{Rules, Variant};
use crate::games::countdown::Countdown;
use crate::games::pads;
use crate::games::pads::PADS;
use crate::games::sequence::{Pace, Pad, Simon};
use crate::host::{Context, GameTime, Model, Outcome};

const READY_SECONDS: u32 = 3;
/// Five seconds for each signal.
pub(super) const SIGNAL_TENTHS: u32 = 50;
const BETWEEN_ROUNDS: Duration = Duration::from_millis(800);
/// The buzz for a colour that is out must be over before the next sequence.
const AFTER_OUT: Duration = Duration::from_millis(2300);
const PRESS: Duration = Duration::from_millis(100);
const LOSS_FLASHES: u32 = 5;
const VICTORY_SIGNALS: usize = 6;
/// For a loss and for a victory: two and a half flashes a second, at any speed.
const END_FLASH: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Waiting,
    Ready(Countdown),
    /// The clock runs only in the player's turn.
    Playing {
        clock: Option<Countdown>,
    },
    Over {
        ending: Ending,
        flashes: Option<Countdown>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    WrongPad { right: Pad },
    OutOfTime,
    ReachedGoal,
    LastColourLeft(Pad),
}

pub(super) struct Arcade {
    pub rules: Rules,
    pub simon: Simon,
    pub phase: Phase,
    /// The longest sequence that has been repeated in full.
    pub score: u32,
    /// In Player Adds: whose turn it is, from 0, and whether they are to add a signal now.
    pub player: usize,
    pub is_adding: bool,
    /// In Choose Your Colour, these dwindle.
    pub colours_left: Vec<Pad>,
}

/// Looking.
impl Arcade {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            simon: Simon::new(pads::notes()).backwards(rules.is_reversed),
            phase: Phase::Waiting,
            score: 0,
            player: 0,
            is_adding: false,
            colours_left: (0..PADS.len()).collect(),
        }
    }

    pub(super) fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Ready(_) | Phase::Playing { .. })
    }

    pub(super) fn wants_a_press(&self) -> bool {
        self.simon.is_listening() || self.is_adding
    }

    /// Whether the pad shows a signal or a press.
    pub(super) fn is_signalling(&self, pad: Pad) -> bool {
        match self.rules.is_sound_only && self.is_on() {
            true => self.simon.is_pressed(pad),
            false => self.simon.is_lit(pad),
        }
    }

    /// Whether all the pads are lit, as they are five times after a loss.
    pub(super) fn is_flashing_all(&self) -> bool {
        matches!(self.phase, Phase::Over { flashes: Some(flashes), .. } if flashes.left % 2 == 1)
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

/// Playing.
impl Arcade {
    pub(super) fn start(&mut self, context: &mut Context) {
        if self.phase == Phase::Waiting {
            self.simon.stop(context);
            let countdown = Countdown::start(READY_SECONDS, Duration::from_secs(1), context.now);
            self.phase = Phase::Ready(countdown);
        }
    }

    /// Shows a sequence between games.
    pub(super) fn play_back(&mut self, sequence: Vec<Pad>, context: &mut Context) {
        if !self.is_on() {
            self.end_flashes();
            let pace = pace(sequence.len(), BETWEEN_ROUNDS);
            self.simon.show(sequence, pace, context);
        }
    }

    pub(super) fn press(&mut self, pad: Pad, context: &mut Context) {
        if !self.colours_left.contains(&pad) {
            return;
        }
        if self.is_adding {
            return self.add(pad, context);
        }
        let Some(right) = self.simon.expected() else {
            return;
        };
        self.simon.press(pad, context);
        if pad != right {
            self.slip(pad, Ending::WrongPad { right }, context);
        } else if self.simon.is_complete() {
            self.complete_round(context);
        } else {
            self.wind_clock(context);
        }
    }

    fn complete_round(&mut self, context: &mut Context) {
        let sequence = self.simon.sequence().to_vec();
        self.score = self.score.max(sequence.len() as u32);
        context.emit(Event::Repeated {
            sequence: sequence.clone(),
            score: self.score,
        });
        if Some(sequence.len()) == self.rules.goal() {
            return self.win(Ending::ReachedGoal, sequence[sequence.len() - 1], context);
        }
        if self.rules.variant == Variant::PlayerAdds {
            self.is_adding = true;
            context.emit(Event::TurnPassed);
            return self.wind_clock(context);
        }
        self.play_one_more(sequence, BETWEEN_ROUNDS, context);
    }

    /// The player's own signal lengthens the sequence, which is then to be entered with no playback.
    fn add(&mut self, pad: Pad, context: &mut Context) {
        let longer = [self.simon.sequence(), &[pad]].concat();
        self.simon.listen_for(longer, Vec::new());
        let signal = self.simon.glow(pad, context.now);
        context.emit(Event::Added(signal));
        self.is_adding = false;
        self.player = (self.player + 1) % self.rules.players;
        context.emit(Event::TurnPassed);
        self.wind_clock(context);
    }

    fn play_one_more(&mut self, mut sequence: Vec<Pad>, lead_in: Duration, context: &mut Context) {
        let choice = context.random.below(self.colours_left.len());
        sequence.push(self.colours_left[choice]);
        let pace = pace(sequence.len(), lead_in);
        self.simon.play(sequence, pace, context);
        self.wind_clock(context);
    }

    fn wind_clock(&mut self, context: &Context) {
        let wound = Countdown::start(SIGNAL_TENTHS, Duration::from_millis(100), context.now);
        let runs = self.wants_a_press() && context.has_time_limits();
        self.phase = Phase::Playing {
            clock: runs.then_some(wound),
        };
    }

    /// A wrong press or a time-out. `colour` is the one to blame.
    fn slip(&mut self, colour: Pad, ending: Ending, context: &mut Context) {
        self.simon.fail(context);
        self.is_adding = false;
        if self.rules.variant != Variant::ChooseYourColour {
            return self.lose(ending, context);
        }
        self.colours_left.retain(|&other| other != colour);
        context.emit(Event::ColourOut(colour));
        match self.colours_left[..] {
            [winner] => self.win(Ending::LastColourLeft(winner), winner, context),
            _ => {
                context.emit(Event::Slipped);
                self.play_one_more(Vec::new(), AFTER_OUT, context);
            }
        }
    }

    fn lose(&mut self, ending: Ending, context: &mut Context) {
        context.emit(Event::Slipped);
        self.finish(Outcome::Lost, context);
        // A step for each light, and one for each gap between them.
        let steps = 2 * LOSS_FLASHES - 1;
        let flashes = Countdown::start(steps, context.speed.never_faster(END_FLASH), context.now);
        self.phase = Phase::Over {
            ending,
            flashes: Some(flashes),
        };
    }

    fn win(&mut self, ending: Ending, colour: Pad, context: &mut Context) {
        self.finish(Outcome::Won, context);
        self.phase = Phase::Over {
            ending,
            flashes: None,
        };
        let flash = context.speed.never_faster(END_FLASH);
        let pace = Pace {
            lead_in: BETWEEN_ROUNDS,
            lit: flash,
            dark: flash,
            press: PRESS,
        };
        self.simon
            .show(vec![colour; VICTORY_SIGNALS], pace, context);
    }

    fn finish(&mut self, outcome: Outcome, context: &mut Context) {
        let (sequence, score) = (self.simon.sequence().to_vec(), self.score);
        context.emit(Event::Over {
            outcome,
            sequence,
            score,
        });
    }

    fn end_flashes(&mut self) {
        if let Phase::Over { flashes, .. } = &mut self.phase {
            *flashes = None;
        }
    }
}

fn pace(length: usize, lead_in: Duration) -> Pace {
    let (lit, dark) = match length {
        ..=5 => (420, 180),
        6..=9 => (360, 140),
        10..=13 => (300, 120),
        14.. => (240, 100),
    };
    Pace {
        lead_in,
        lit: Duration::from_millis(lit),
        dark: Duration::from_millis(dark),
        press: PRESS,
    }
}

impl Model for Arcade {
    fn deadline(&self, _: &Context) -> Option<GameTime> {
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
            // The countdown has led in the first signal.
            (Phase::Ready(_), None) => self.play_one_more(Vec::new(), Duration::ZERO, context),
            (Phase::Over { ending, .. }, flashes) => self.phase = Phase::Over { ending, flashes },
            (_, None) => self.slip(
                self.simon.expected().unwrap_or(0),
                Ending::OutOfTime,
                context,
            ),
            (_, clock) => self.phase = Phase::Playing { clock },
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.simon.interrupt(context);
        self.end_flashes();
    }

    fn time_limits_changed(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::Playing { .. }) {
            self.wind_clock(context);
        }
    }

    fn flash_period(&self) -> Option<Duration> {
        let longest = self.rules.goal().unwrap_or(usize::MAX);
        Some(pace(longest, Duration::ZERO).flash_period())
    }
}
