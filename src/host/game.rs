//! What a game gives the host.

use std::str::FromStr;
use std::time::Duration;

use super::{Command, Context, GameTime, OptionSpec, Options, Problem, stopwatch};
use crate::storage::scores::{Better, Rules};
use crate::toolkit::{
    ActionListener, Binding, Canvas, Environment, Frame, Intent, Message, Rect, Shortcut, Size,
    View,
};

type Start = fn(&Options, &mut Context) -> Result<Game, Problem>;

/// A game's line in the list of games.
pub(crate) struct GameEntry {
    /// On the command line, in the score file, and at the start of its messages' ids.
    pub name: &'static str,
    /// The id of its tile in the menu.
    pub id: &'static str,
    pub options: &'static [OptionSpec],
    /// Says why options that are each valid make no sense together.
    pub check: fn(&Options) -> Result<(), Message>,
    /// What an option comes to, where that is not simply its value.
    pub settle: fn(&Options, &str) -> Option<String>,
    /// Whether an option means anything with the others, and so is on the Options page.
    pub offers: fn(&Options, &str) -> bool,
    /// What was wrong with its file, though not enough to stop the game.
    pub warnings: fn(&Options) -> Vec<Message>,
    /// Guesses about its file that may be wrong. The window shows them.
    pub doubts: fn(&Options) -> Vec<Message>,
    /// Other ways to play it, which the menu offers beside its tile.
    pub variants: &'static [Variant],
    pub reports: &'static [Report],
    /// Its intents and their usual keys, in the order of its help.
    pub keys: &'static [Binding],
    pub better: Better,
    /// It plays differently with time limits off, and then keeps separate bests.
    pub has_time_limits: bool,
    /// It repeats held keys itself, as the settings say.
    pub repeats_keys: bool,
    /// Its last page shows the player's earlier scores, which are then read from the history.
    pub shows_earlier_scores: bool,
    pub detail_table: Option<DetailTable>,
    /// Draws it for the menu, in a square.
    pub picture: fn(&mut Canvas, Rect),
    pub start: Start,
}

impl GameEntry {
    /// A game with no options and no keys of its own, in which a higher score is better.
    pub(crate) const fn new(
        name: &'static str,
        id: &'static str,
        picture: fn(&mut Canvas, Rect),
        start: Start,
    ) -> Self {
        Self {
            name,
            id,
            options: &[],
            check: |_| Ok(()),
            settle: |_, _| None,
            offers: |_, _| true,
            warnings: |_| Vec::new(),
            doubts: |_| Vec::new(),
            reports: &[],
            variants: &[],
            keys: &[],
            better: Better::Higher,
            has_time_limits: false,
            repeats_keys: false,
            shows_earlier_scores: false,
            detail_table: None,
            picture,
            start,
        }
    }

    /// The message `NAME-part`. Every game has a `label`, a `summary` and `rules`.
    pub(crate) fn message(&self, part: &str) -> Message {
        Message::new(format!("{}-{part}", self.name))
    }

    /// A score as people read it. `options` are those that it was made with, as `key=value`.
    pub(crate) fn score_text(&self, score: u32, options: &str) -> String {
        match self.better.is_timed(options) {
            true => stopwatch(Duration::from_millis(score.into())),
            false => score.to_string(),
        }
    }
}

/// A game with one option set.
pub(crate) struct Variant {
    pub key: &'static str,
    pub value: &'static str,
    pub picture: fn(&mut Canvas, Rect),
}

/// A flag of `simon history`, which prints what the game's `Details` events said.
pub(crate) struct DetailTable {
    pub flag: &'static str,
    pub columns: &'static [&'static str],
    pub rows: fn(&str) -> Vec<Vec<String>>,
}

/// A flag that prints something about the options, and opens no window.
pub(crate) struct Report {
    pub flag: &'static str,
    /// It adds to the list whatever is worth a warning.
    pub print: fn(&Options, &mut Vec<Problem>) -> Result<String, Problem>,
}

pub(crate) fn score_rules(games: &[GameEntry]) -> Rules {
    Rules(games.iter().map(|game| (game.name, game.better)).collect())
}

/// More than three flashes a second can bring on a seizure.
pub(crate) fn is_strobe(period: Duration) -> bool {
    period < Duration::from_secs(1) / 3
}

/// The rules of a game. A model is pure: all that it knows of the world is in its [`Context`].
pub(crate) trait Model {
    /// When it next needs waking. With `None` it waits for the player, at no cost.
    fn deadline(&self) -> Option<GameTime>;

    /// The deadline has come, and is `context.now` exactly.
    fn wake(&mut self, context: &mut Context);

    /// The player has looked away. It lets go of all that is held, and will show again what it
    /// was showing.
    fn interrupt(&mut self, context: &mut Context);

    /// `context.has_time_limits` has changed.
    fn time_limits_changed(&mut self, _context: &mut Context) {}

    /// The shortest game time from one flash to the next, in a game that flashes.
    fn flash_period(&self) -> Option<Duration> {
        None
    }
}

/// What a frame is told of the player's past with these options, and of their sound.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub best: Option<u32>,
    /// The same as people read it.
    pub best_text: Option<String>,
    /// Of the last game that was played to its end in this window.
    pub last: Option<u32>,
    pub is_new_best: bool,
    /// Its best will not be saved.
    pub is_practice: bool,
    /// The latest few before this game, the oldest first.
    pub earlier_scores: Vec<u32>,
    pub last_sequence: Vec<usize>,
    pub longest_sequence: Vec<usize>,
    /// There is sound, and it is not muted.
    pub is_audible: bool,
}

/// The size at which a game's window opens, in logical pixels.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    Window(Size),
    /// With the bar extra.
    Board(Size),
}

/// A game that has been started.
pub(crate) struct Game {
    pub(super) parts: Box<dyn Parts>,
    pub(super) opening: Opening,
    /// The keys of the game's entry that these options need, if that is not all of them.
    pub keys: Option<&'static [Binding]>,
    /// The id of its rules, if they are not the usual ones.
    pub rules: Option<&'static str>,
    /// Keys that come with this board, and so cannot be in the game's entry.
    pub own_keys: Vec<(Shortcut, Intent)>,
    /// What came to light as it was set up.
    pub warnings: Vec<Message>,
    /// What its journal keeps in place of the file's own text.
    pub saved_file: Option<String>,
    /// An option and its value, for the next game in this window with the same file.
    pub carries: Option<(&'static str, String)>,
}

impl Game {
    pub(crate) fn new<M, F, L>(model: M, frame: F, listener: L, opening: Opening) -> Self
    where
        M: Model + 'static,
        F: Frame<M, Standing, Action = Command> + 'static,
        L: ActionListener<M, Context, Action: FromStr> + 'static,
    {
        Self {
            parts: Box::new(Wiring {
                model,
                frame,
                listener,
            }),
            opening,
            keys: None,
            rules: None,
            own_keys: Vec::new(),
            warnings: Vec::new(),
            saved_file: None,
            carries: None,
        }
    }
}

/// A model, its frame and its listener, with their types hidden. Actions come as text.
pub(super) trait Parts {
    fn model(&self) -> &dyn Model;
    fn model_mut(&mut self) -> &mut dyn Model;
    fn view(&self, standing: &Standing, env: &Environment) -> View<Command>;
    fn perform(&mut self, action: &str, context: &mut Context) -> Result<(), UnknownAction>;
    fn release(&mut self, action: &str, context: &mut Context) -> Result<(), UnknownAction>;
}

/// The text is not one of this game's actions.
#[derive(Debug)]
pub(crate) struct UnknownAction;

struct Wiring<M, F, L> {
    model: M,
    frame: F,
    listener: L,
}

impl<M, F, L> Parts for Wiring<M, F, L>
where
    M: Model,
    F: Frame<M, Standing, Action = Command>,
    L: ActionListener<M, Context, Action: FromStr>,
{
    fn model(&self) -> &dyn Model {
        &self.model
    }

    fn model_mut(&mut self) -> &mut dyn Model {
        &mut self.model
    }

    fn view(&self, standing: &Standing, env: &Environment) -> View<Command> {
        self.frame.view(&self.model, standing, env)
    }

    fn perform(&mut self, action: &str, context: &mut Context) -> Result<(), UnknownAction> {
        let action = action.parse().map_err(|_| UnknownAction)?;
        self.listener
            .action_performed(action, &mut self.model, context);
        Ok(())
    }

    fn release(&mut self, action: &str, context: &mut Context) -> Result<(), UnknownAction> {
        let action = action.parse().map_err(|_| UnknownAction)?;
        self.listener
            .action_released(action, &mut self.model, context);
        Ok(())
    }
}
