//! One game from its start. It is the only way to a model, so its recording misses nothing.
pub(crate) mod dealing;
pub(crate) mod journal;
pub(crate) mod recording;
pub(crate) mod replay;

use std::collections::BTreeMap;
use std::time::Duration;

use self::dealing::Learner;
use self::recording::{Gesture, Recording, Step, StepInput};
use super::game::wiring::AnyAction;
use super::{
    Context, Effect, Game, GameTime, KeyRepeat, Model, Options, Speed, TimeLimits, UnknownAction,
};
use crate::storage::JournalId;
use crate::toolkit::{Binding, InputDevice, Message, Problem};

/// While a game keeps waking, its time is noted no more often than this, by the wall clock.
const BETWEEN_WAITS: Duration = Duration::from_millis(200);

pub(crate) struct Playthrough {
    pub recording: Recording,
    pub(crate) game: Game,
    pub(crate) journal: JournalState,
    context: Context,
    /// What has happened, and has not yet been taken for the listeners.
    effects: Vec<Effect>,
    /// All of it, for the tests to compare with a replay.
    #[cfg(test)]
    pub told: Vec<Effect>,
    /// As it would be with time limits.
    score_name: String,
    /// The player has done something in it.
    pub has_moves: bool,
    pub is_over: bool,
    /// It is over, but has a next round to go on to.
    has_next_round: bool,
    /// Those that have ended.
    pub(crate) rounds: Vec<Round>,
    /// The game has said that it can set no best.
    pub became_practice: bool,
    /// When the round began, and the last score in it that could be a best.
    pub round_start: GameTime,
    pub round_score: Option<u32>,
    /// How many presses of the round were made with each.
    presses: BTreeMap<InputDevice, u32>,
    next_option: Option<(&'static str, String)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub start: GameTime,
    pub end: GameTime,
    /// By the wall clock.
    pub length: Duration,
    pub score: u32,
}

/// How much of the recording its journal has been given.
#[derive(Default)]
pub(crate) struct JournalState {
    pub journal_id: JournalId,
    /// `None` before the header.
    steps_written: Option<usize>,
}

impl JournalState {
    pub(crate) fn resume_after(&mut self, steps: usize) {
        self.steps_written = Some(steps);
    }
}

impl Playthrough {
    /// `recording` has no steps yet.
    pub(crate) fn begin(recording: Recording) -> Result<Self, Problem> {
        Self::begin_for(None, recording)
    }

    pub(crate) fn begin_for(
        learner: Option<Learner>,
        mut recording: Recording,
    ) -> Result<Self, Problem> {
        let own = recording.options.own().map_err(Problem::error)?;
        let mut context = Context::new(recording.seed, recording.options.speed);
        context.has_known_seed = recording.has_known_seed;
        if let Some(wanted) = own.deal() {
            context.hand = dealing::deal(&wanted, &mut recording, learner)?;
        }
        let game = own.start(&mut context)?;
        let mut playthrough = Self {
            score_name: recording.options.score_name(),
            recording,
            game,
            journal: JournalState::default(),
            context,
            effects: Vec::new(),
            #[cfg(test)]
            told: Vec::new(),
            has_moves: false,
            is_over: false,
            has_next_round: false,
            rounds: Vec::new(),
            became_practice: false,
            round_start: GameTime::ZERO,
            round_score: None,
            presses: BTreeMap::new(),
            next_option: None,
        };
        playthrough.collect_effects();
        Ok(playthrough)
    }

    pub(crate) fn options(&self) -> &Options {
        &self.recording.options
    }

    /// Those of a new game after this one.
    pub(crate) fn next_options(&self) -> Options {
        match &self.next_option {
            Some((key, value)) => self.options().with(key, value),
            None => self.options().clone(),
        }
    }

    pub(crate) fn count_press(&mut self, gesture: Gesture, input_device: InputDevice) {
        *self.presses.entry(input_device).or_default() += u32::from(gesture == Gesture::Press);
    }

    /// What most of the round's presses in this window were made with.
    pub(crate) fn usual_input_device(&self) -> Option<InputDevice> {
        let most = self.presses.iter().max_by_key(|(_, count)| **count);
        most.map(|(input_device, _)| *input_device)
    }

    #[cfg(test)]
    pub(crate) fn journal_id(&self) -> JournalId {
        self.journal.journal_id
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

    pub(crate) fn time_limits(&self) -> TimeLimits {
        self.context.time_limits
    }

    pub(crate) fn score_name(&self) -> String {
        self.time_limits().marking(&self.score_name)
    }

    /// A known seed or another speed would make a best too easy.
    pub(crate) fn is_too_easy(&self) -> bool {
        self.recording.has_known_seed || self.options().speed != Speed::NORMAL
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.became_practice || self.is_too_easy()
    }

    pub(crate) fn now(&self) -> GameTime {
        self.context.now
    }

    pub(crate) fn deadline(&self) -> Option<GameTime> {
        self.model()
            .deadline(&self.context)
            .map(|due| due.max(self.now()))
    }

    /// There is something in it to lose.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.has_moves && !self.is_over
    }

    /// It can be continued: in a round, or with the next one.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.is_in_progress() || self.has_next_round
    }

    /// A first round that is over is no loss.
    pub(crate) fn has_progress(&self) -> bool {
        self.is_in_progress() || (self.has_next_round && self.rounds.len() > 1)
    }

    /// By the wall clock.
    pub(crate) fn round_length(&self) -> Duration {
        self.options()
            .speed
            .wall_length(self.now() - self.round_start)
    }

    /// Lets game time pass, and wakes the model at each deadline on the way.
    pub(crate) fn run_until(&mut self, time: GameTime) {
        while let Some(due) = self.deadline().filter(|&due| due <= time) {
            self.context.now = due;
            self.game.parts.model_mut().wake(&mut self.context);
            self.collect_effects();
        }
        self.context.now = self.context.now.max(time);
    }

    /// A live action. The game gets it as it is, and the recording gets it as text.
    pub(crate) fn act(
        &mut self,
        gesture: Gesture,
        action: &AnyAction,
    ) -> Result<(), UnknownAction> {
        self.game
            .parts
            .perform(gesture, action.as_ref(), &mut self.context)?;
        self.has_moves |= gesture == Gesture::Press;
        self.record(StepInput::Act(gesture, action.to_string()));
        Ok(())
    }

    pub(crate) fn interrupt(&mut self) {
        self.game.parts.model_mut().interrupt(&mut self.context);
        self.record(StepInput::Interrupt);
    }

    /// Tells the game of each setting that it plays by, if that has changed.
    pub(crate) fn follow_settings(&mut self, has_time_limits: bool, key_repeat: KeyRepeat) {
        if self.options().game.has_time_limits && has_time_limits != self.context.has_time_limits()
        {
            self.set_time_limits(has_time_limits);
        }
        if key_repeat != self.context.key_repeat {
            self.set_key_repeat(key_repeat);
        }
    }

    /// A recorded step takes the same road as it did live.
    pub(crate) fn take_step(&mut self, step: Step) -> Result<(), UnknownAction> {
        self.run_until(step.time);
        match step.input {
            StepInput::Act(gesture, text) => self.act(gesture, &self.game.parts.read(&text)?)?,
            StepInput::Interrupt => self.interrupt(),
            StepInput::TimeLimits(are_on) => self.set_time_limits(are_on),
            StepInput::KeyRepeat(repeat) => self.set_key_repeat(repeat),
            StepInput::Wait => self.record(StepInput::Wait),
            // The model has just given its own.
            StepInput::Result(..) => {}
        }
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
        if !(noted_lately && wakes_soon && self.effects.is_empty()) {
            self.record(StepInput::Wait);
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// What its journal still lacks. A game with no move and no result has no journal.
    pub(crate) fn take_journal_lines(&mut self) -> String {
        if !self.has_moves && !self.is_over {
            return String::new();
        }
        let (mut lines, written) = match self.journal.steps_written {
            Some(written) => (String::new(), written),
            None => (journal::header(&self.recording), 0),
        };
        let steps = &mut self.recording.steps;
        lines.extend(steps.iter().skip(written).map(journal::step_line));
        // The journal has them now, and a game may go on for ever. `note_time` needs the last.
        *steps = Vec::from_iter(steps.pop());
        self.journal.steps_written = Some(steps.len());
        lines
    }

    fn set_time_limits(&mut self, are_on: bool) {
        let was_played_without = self.has_moves && self.time_limits() != TimeLimits::On;
        self.context.time_limits = match are_on {
            false => TimeLimits::Off,
            true if was_played_without => TimeLimits::OnAgain,
            true => TimeLimits::On,
        };
        self.game
            .parts
            .model_mut()
            .time_limits_changed(&mut self.context);
        self.record(StepInput::TimeLimits(are_on));
    }

    fn set_key_repeat(&mut self, repeat: KeyRepeat) {
        self.context.key_repeat = repeat;
        self.record(StepInput::KeyRepeat(repeat));
    }

    fn record(&mut self, input: StepInput) {
        let time = self.now();
        self.recording.steps.push(Step { time, input });
        self.collect_effects();
    }

    fn collect_effects(&mut self) {
        for effect in self.context.effects.take() {
            match &effect {
                Effect::End(ending) => {
                    self.is_over = true;
                    self.rounds.push(Round {
                        start: self.round_start,
                        end: self.now(),
                        length: self.round_length(),
                        score: ending.score,
                    });
                    self.record(StepInput::Result(ending.outcome, ending.score));
                }
                Effect::HasNextRound => self.has_next_round = true,
                Effect::NewRound => {
                    self.is_over = false;
                    self.has_next_round = false;
                    self.round_start = self.now();
                    self.round_score = None;
                    self.presses.clear();
                }
                Effect::Score(score) => self.round_score = Some(*score),
                Effect::NextOption(key, value) => self.next_option = Some((key, value.clone())),
                Effect::BecamePractice => self.became_practice = true,
                _ => {}
            }
            #[cfg(test)]
            self.told.push(effect.clone());
            self.effects.push(effect);
        }
    }
}
