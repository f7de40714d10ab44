//! Plays a recording back. It has a model of its own, and touches no best and no history.

use std::time::Duration;

use super::Round;
use super::recording::{Gesture, Recording, Step, StepInput};
use crate::host::game::clock::Clock;
use crate::host::session::event::Event;
use crate::host::{Effect, Effects, GameEvent, GameTime, Playthrough, Speed, TimeLimits};
use crate::storage::HistoryRow;
use crate::toolkit::Problem;

/// After the last step of a finished game, its lights still have to go out.
const AFTERGLOW: Duration = Duration::from_secs(2);
/// A longer think is cut to this.
const LONGEST_THINK: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(crate) enum ReplayControl {
    PauseOrResume,
    StepBack,
    StepForward,
    SetSpeed(Speed),
}

pub(crate) struct Replay {
    recording: Recording,
    /// As they were at the end.
    time_limits: TimeLimits,
    end: GameTime,
    pub playthrough: Playthrough,
    /// Those before it belong to earlier rounds.
    first_step: usize,
    next_step: usize,
    pub is_paused: bool,
    pub speed: Speed,
    clock: Clock,
}

impl Replay {
    /// `whole` has been played through and checked. `wall` is the time now.
    pub(crate) fn new(whole: Playthrough, wall: Duration) -> Result<Self, Problem> {
        let afterglow = if whole.is_over {
            AFTERGLOW
        } else {
            Duration::ZERO
        };
        let end = whole.now() + afterglow;
        let time_limits = whole.time_limits();
        let recording = whole.recording;
        let speed = recording.options.speed;
        Ok(Self {
            playthrough: Playthrough::begin(recording.beginning())?,
            recording,
            time_limits,
            end,
            first_step: 0,
            next_step: 0,
            is_paused: false,
            speed,
            clock: Clock::new(speed, GameTime::ZERO, wall),
        })
    }

    /// Only the round that gave this row of the history, in a game that has several.
    pub(crate) fn of_row(
        mut whole: Playthrough,
        row: &HistoryRow,
        wall: Duration,
    ) -> Result<Self, Problem> {
        // The history has a length in thousandths of a second.
        let gave_it = |round: &&Round| {
            round.score == row.score && (round.length.as_secs_f64() - row.seconds).abs() < 0.001
        };
        let Some(&round) = whole.rounds.iter().rfind(gave_it) else {
            return Self::new(whole, wall);
        };
        let steps = &mut whole.recording.steps;
        let is_its_result =
            |step: &Step| step.time == round.end && matches!(step.input, StepInput::Result(..));
        let result = steps.iter().position(is_its_result).unwrap_or(0);
        let is_a_press = |step: &&Step| matches!(step.input, StepInput::Act(Gesture::Press, _));
        let after_result = steps[result..]
            .iter()
            .take_while(|step| !is_a_press(step))
            .count();
        steps.truncate(result + after_result);
        let mut replay = Self::new(whole, wall)?;
        replay.end = round.end + AFTERGLOW;
        while replay.playthrough.round_start < round.start && !replay.has_ended() {
            replay.do_next();
        }
        replay.first_step = replay.next_step;
        if replay.first_step > 0 {
            replay.playthrough.take_effects();
        }
        replay.set_clock(wall);
        Ok(replay)
    }

    /// What the host told as the game began.
    pub(crate) fn add_opening_effects(&self, effects: &mut Effects) {
        let Recording { options, seed, .. } = &self.recording;
        Event::Opened(options.game.name).add_effects(effects);
        let options = options.summary(self.time_limits);
        Event::Started {
            seed: *seed,
            options,
        }
        .add_effects(effects);
    }

    /// Every log line, with its game time.
    pub(crate) fn log(mut self) -> Vec<(GameTime, String)> {
        let mut effects = Effects::default();
        self.add_opening_effects(&mut effects);
        let mut lines = Vec::new();
        loop {
            for effect in [effects.take(), self.playthrough.take_effects()].concat() {
                if let Effect::Log(line) = effect {
                    lines.push((self.playthrough.now(), line));
                }
            }
            if self.has_ended() {
                return lines;
            }
            self.do_next();
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.next_time().is_none()
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.playthrough.now() > self.playthrough.round_start || self.next_step > self.first_step
    }

    /// In wall time.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let next = self.next_time().filter(|_| !self.is_paused)?;
        Some(self.clock.wall_time(next))
    }

    /// Does what is due by wall time `now`, and says whether anything was.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        let mut has_changed = false;
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            self.do_next();
            // After a stall it goes on from here, and does not rush to catch up.
            self.set_clock(due.max(now.saturating_sub(Duration::from_millis(50))));
            has_changed = true;
        }
        has_changed
    }

    pub(crate) fn control(&mut self, control: ReplayControl, wall: Duration) {
        match control {
            ReplayControl::PauseOrResume if self.has_ended() => {
                self.jump_to(0);
                self.is_paused = false;
            }
            ReplayControl::PauseOrResume => self.is_paused = !self.is_paused,
            ReplayControl::SetSpeed(speed) => self.speed = speed,
            ReplayControl::StepForward => {
                let next_press = self.presses().find(|&index| index >= self.next_step);
                // With no press left, it goes past the last step to the end.
                self.jump_to(next_press.map_or(self.recording.steps.len() + 1, |index| index + 1));
            }
            ReplayControl::StepBack => {
                let last_press = self
                    .presses()
                    .filter(|&index| index + 1 < self.next_step)
                    .last();
                self.jump_to(last_press.map_or(0, |index| index + 1));
            }
        }
        self.set_clock(wall);
    }

    fn presses(&self) -> impl Iterator<Item = usize> {
        let steps = self.recording.steps.iter().enumerate();
        steps
            .filter(|(_, step)| matches!(step.input, StepInput::Act(Gesture::Press, _)))
            .map(|(index, _)| index)
    }

    /// Goes in silence to where so many steps have been taken, and pauses there.
    fn jump_to(&mut self, steps: usize) {
        let steps = steps.max(self.first_step);
        if (steps < self.next_step || steps == self.first_step)
            && let Ok(beginning) = Playthrough::begin(self.recording.beginning())
        {
            self.playthrough = beginning;
            self.next_step = 0;
        }
        while self.next_step < steps && !self.has_ended() {
            self.do_next();
        }
        self.playthrough.take_effects();
        self.is_paused = true;
    }

    fn next_time(&self) -> Option<GameTime> {
        let step = self
            .recording
            .steps
            .get(self.next_step)
            .map(|step| step.time);
        let wake = self.playthrough.deadline().filter(|&due| due <= self.end);
        [step, wake].into_iter().flatten().min()
    }

    fn do_next(&mut self) {
        let Some(time) = self.next_time() else {
            return;
        };
        match self.recording.steps.get(self.next_step) {
            Some(step) if step.time == time => {
                // Every step was taken once already, when the journal was checked.
                self.playthrough.take_step(step.clone()).ok();
                self.next_step += 1;
            }
            _ => self.playthrough.run_until(time),
        }
    }

    fn set_clock(&mut self, wall: Duration) {
        let mut from = self.playthrough.now();
        if let (None, Some(next)) = (self.playthrough.deadline(), self.next_time()) {
            from = from.max(next.saturating_sub(LONGEST_THINK));
        }
        self.clock = Clock::new(self.speed, from, wall);
    }
}
