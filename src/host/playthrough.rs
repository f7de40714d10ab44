//! One game from its start. It is the only way to a model, so its recording misses nothing.

use std::time::Duration;

use super::{
    Context, Game, GameEvent, GameTime, KeyRepeat, Model, Options, Problem, Recording, Step,
    StepInput, UnknownAction, journal,
};
use crate::storage::Ticket;
use crate::toolkit::{Binding, Message};

/// While a game keeps waking, its time is noted no more often than this, by the wall clock.
const BETWEEN_WAITS: Duration = Duration::from_millis(200);

pub(crate) struct Playthrough {
    pub recording: Recording,
    pub(super) game: Game,
    pub(super) journal: JournalState,
    context: Context,
    /// What has happened, and has not yet been taken for the listeners.
    events: Vec<GameEvent>,
    /// The player has done something in it.
    pub has_moves: bool,
    pub is_over: bool,
    pub has_time_limits: bool,
    /// A playback was seen too often, so it can set no best.
    pub is_spoilt: bool,
    /// When the round began, and the last score in it that could be a best.
    pub round_start: GameTime,
    pub round_score: Option<u32>,
    pub details: String,
}

/// How much of the recording its journal has been given.
#[derive(Default)]
pub(super) struct JournalState {
    pub ticket: Ticket,
    /// `None` before the header.
    steps_written: Option<usize>,
}

impl JournalState {
    pub(super) fn resume_after(&mut self, steps: usize) {
        self.steps_written = Some(steps);
    }
}

impl Playthrough {
    /// `recording` has no steps yet.
    pub(crate) fn begin(mut recording: Recording) -> Result<Self, Problem> {
        let options = &recording.options;
        options.check().map_err(Problem::error)?;
        let mut context = Context::new(recording.seed, options.speed);
        context.setup = recording.setup.take();
        let game = (options.game.start)(options, &mut context)?;
        recording.setup = context.setup.take();
        let mut playthrough = Self {
            recording,
            game,
            journal: JournalState::default(),
            context,
            events: Vec::new(),
            has_moves: false,
            is_over: false,
            has_time_limits: true,
            is_spoilt: false,
            round_start: GameTime::ZERO,
            round_score: None,
            details: String::new(),
        };
        playthrough.collect_events();
        Ok(playthrough)
    }

    pub(crate) fn options(&self) -> &Options {
        &self.recording.options
    }

    #[cfg(test)]
    pub(crate) fn ticket(&self) -> Ticket {
        self.journal.ticket
    }

    pub(crate) fn model(&self) -> &dyn Model {
        self.game.parts.model()
    }

    pub(crate) fn keys(&self) -> &'static [Binding] {
        self.game.keys.unwrap_or(self.options().game.keys)
    }

    pub(crate) fn rules(&self) -> Message {
        match self.game.rules {
            Some(id) => Message::new(id),
            None => self.options().game.message("rules"),
        }
    }

    pub(crate) fn key_repeat(&self) -> KeyRepeat {
        self.context.key_repeat
    }

    pub(crate) fn now(&self) -> GameTime {
        self.context.now
    }

    pub(crate) fn deadline(&self) -> Option<GameTime> {
        self.model().deadline().map(|due| due.max(self.now()))
    }

    /// There is something in it to lose.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.has_moves && !self.is_over
    }

    /// Lets game time pass, and wakes the model at each deadline on the way.
    pub(crate) fn run_until(&mut self, time: GameTime) {
        while let Some(due) = self.deadline().filter(|&due| due <= time) {
            self.context.now = due;
            self.game.parts.model_mut().wake(&mut self.context);
            self.collect_events();
        }
        self.context.now = self.context.now.max(time);
    }

    /// Live play and replays both come through here, so they cannot differ.
    pub(crate) fn take_step(&mut self, step: Step) -> Result<(), UnknownAction> {
        self.run_until(step.time);
        let parts = &mut self.game.parts;
        match &step.input {
            StepInput::Press(action) => {
                parts.perform(action, &mut self.context)?;
                self.has_moves = true;
            }
            StepInput::Demonstrate(action) => parts.perform(action, &mut self.context)?,
            StepInput::Release(action) => parts.release(action, &mut self.context)?,
            StepInput::Interrupt => parts.model_mut().interrupt(&mut self.context),
            &StepInput::TimeLimits(are_on) => {
                self.has_time_limits = are_on;
                self.context.has_time_limits = are_on;
                parts.model_mut().time_limits_changed(&mut self.context);
                // Once it has been played without them, it stays a game without them.
                let options = &mut self.recording.options;
                options.is_untimed = !are_on || (options.is_untimed && self.has_moves);
            }
            &StepInput::KeyRepeat(repeat) => self.context.key_repeat = repeat,
            StepInput::Wait => {}
            // The model has just given its own.
            StepInput::Result(..) => return Ok(()),
        }
        self.recording.steps.push(step);
        self.collect_events();
        Ok(())
    }

    /// Records that the game has run by itself, unless it did so a moment ago and soon will again.
    pub(crate) fn note_time(&mut self) {
        let time = self.now();
        let moment = self.options().speed.game_length(BETWEEN_WAITS);
        let noted_lately = self
            .recording
            .steps
            .last()
            .is_some_and(|step| time < step.time + moment);
        let wakes_soon = self.deadline().is_some_and(|due| due < time + moment);
        if !(noted_lately && wakes_soon && self.events.is_empty()) {
            let input = StepInput::Wait;
            self.recording.steps.push(Step { time, input });
        }
    }

    pub(crate) fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// What its journal still lacks. A game with no move and no result has no journal.
    pub(super) fn take_journal_lines(&mut self) -> String {
        if !self.has_moves && !self.is_over {
            return String::new();
        }
        let (mut lines, written) = match self.journal.steps_written {
            Some(written) => (String::new(), written),
            None => (
                journal::header(&self.recording, self.game.saved_file.as_deref()),
                0,
            ),
        };
        let steps = &mut self.recording.steps;
        lines.extend(steps.iter().skip(written).map(journal::step_line));
        // The journal has them now, and a game may go on for ever. `note_time` needs the last.
        *steps = Vec::from_iter(steps.pop());
        self.journal.steps_written = Some(steps.len());
        lines
    }

    fn collect_events(&mut self) {
        let time = self.now();
        for event in self.context.take_events() {
            match event {
                GameEvent::Finished { outcome, score } => {
                    self.is_over = true;
                    let input = StepInput::Result(outcome, score);
                    self.recording.steps.push(Step { time, input });
                }
                GameEvent::RoundBegan => {
                    self.is_over = false;
                    self.round_start = time;
                    self.round_score = None;
                }
                GameEvent::Scored(score) => self.round_score = Some(score),
                GameEvent::Details(ref details) => self.details = details.clone(),
                GameEvent::SeenTooOften => self.is_spoilt = true,
                _ => {}
            }
            self.events.push(event);
        }
    }
}
