//! One game from its start. It is the only way to a model, so its recording misses nothing.

use super::{
    Context, Game, GameEvent, GameTime, Model, Options, Problem, Recording, Step, StepInput,
    UnknownAction,
};

pub(crate) struct Playthrough {
    pub recording: Recording,
    pub(super) game: Game,
    context: Context,
    /// What has happened, and has not yet been taken for the listeners.
    events: Vec<GameEvent>,
    /// The player has done something in it.
    pub has_moves: bool,
    pub is_over: bool,
    /// A playback was seen too often, so it can set no best.
    pub is_spoilt: bool,
}

impl Playthrough {
    pub(crate) fn begin(options: Options, seed: u64) -> Result<Self, Problem> {
        let mut context = Context::new(seed, options.speed);
        let game = (options.game.start)(&options, &mut context)?;
        let steps = Vec::new();
        let mut playthrough = Self {
            recording: Recording {
                options,
                seed,
                steps,
            },
            game,
            context,
            events: Vec::new(),
            has_moves: false,
            is_over: false,
            is_spoilt: false,
        };
        playthrough.collect_events();
        Ok(playthrough)
    }

    pub(crate) fn options(&self) -> &Options {
        &self.recording.options
    }

    pub(crate) fn model(&self) -> &dyn Model {
        self.game.parts.model()
    }

    pub(crate) fn now(&self) -> GameTime {
        self.context.now
    }

    pub(crate) fn deadline(&self) -> Option<GameTime> {
        self.model().deadline().map(|due| due.max(self.now()))
    }

    /// Lets game time pass, and wakes the model at each deadline on the way.
    pub(crate) fn run_until(&mut self, time: GameTime) {
        while let Some(due) = self.deadline().filter(|&due| due <= time) {
            self.context.now = due;
            self.game.parts.model_mut().wake(&mut self.context);
        }
        self.context.now = self.context.now.max(time);
        self.collect_events();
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
            StepInput::Release(action) => parts.release(action, &mut self.context)?,
            StepInput::Interrupt => parts.model_mut().interrupt(&mut self.context),
        }
        self.recording.steps.push(step);
        self.collect_events();
        Ok(())
    }

    pub(crate) fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    fn collect_events(&mut self) {
        for event in self.context.take_events() {
            match event {
                GameEvent::Finished { .. } => self.is_over = true,
                GameEvent::RoundBegan => self.is_over = false,
                GameEvent::SeenTooOften => self.is_spoilt = true,
                _ => {}
            }
            self.events.push(event);
        }
    }
}
