//! What a game gives the host.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use super::{Context, GameTime};
use crate::storage::scores::{Better, Rules};
use crate::toolkit::{ActionListener, Canvas, Frame, Rect, Size, View};

/// A game's line in the list of games.
pub(crate) struct GameEntry {
    /// On the command line and in the score file.
    pub name: &'static str,
    /// In the menu.
    pub label: &'static str,
    pub summary: &'static str,
    pub rules: &'static str,
    /// Its own keys, and what they do.
    pub keys: &'static [(&'static str, &'static str)],
    pub better: Better,
    /// Draws it for the menu, in a square.
    pub picture: fn(&mut Canvas, Rect),
    /// First arguments that the menu offers. A game that has some also takes files dropped on the window.
    pub boards: &'static [&'static str],
    pub arguments: fn(clap::Command) -> clap::Command,
    /// It adds to the list whatever is worth a warning.
    pub launch: fn(&clap::ArgMatches, &mut Vec<Problem>) -> Result<Launch, Problem>,
}

pub(crate) fn score_rules(games: &[GameEntry]) -> Rules {
    Rules(games.iter().map(|game| (game.name, game.better)).collect())
}

/// More than three flashes a second can bring on a seizure.
pub(crate) fn is_strobe(period: Duration) -> bool {
    period < Duration::from_secs(1) / 3
}

pub(crate) enum Launch {
    Play(Starter),
    /// The arguments asked for this text, and no window.
    Print(String),
}

/// Deals a game's first round, once the host has a seed for it.
pub(crate) type Starter = Box<dyn FnOnce(&mut Context) -> Box<dyn Game>>;

/// Something wrong with an argument or a file, told in two ways.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    /// Running text, for a window.
    pub summary: String,
    /// For a terminal, where it can point into a file.
    pub report: String,
}

impl Problem {
    pub(crate) fn warning(summary: String) -> Self {
        Self {
            report: format!("warning: {summary}"),
            summary,
        }
    }

    pub(crate) fn new(summary: String) -> Self {
        Self {
            report: format!("error: {summary}"),
            summary,
        }
    }
}

/// The rules of a game. A model is pure: all that it knows of the world is in its [`Context`].
pub(crate) trait Model {
    /// Starts afresh. The context has just been reseeded.
    fn new_game(&mut self, context: &mut Context);

    /// When it next needs waking. With `None` it waits for the player, at no cost.
    fn deadline(&self) -> Option<GameTime>;

    /// The deadline has come, and is `context.now` exactly.
    fn wake(&mut self, context: &mut Context);

    /// The player has looked away: let go of all that is held, and be ready to show again what was being shown.
    fn interrupt(&mut self, context: &mut Context);

    /// The shortest game time from one flash to the next, in a game that flashes.
    fn flash_period(&self) -> Option<Duration> {
        None
    }

    fn restart(&mut self, context: &mut Context) {
        context.reseed();
        self.new_game(context);
    }
}

/// The size at which a game's window opens, in logical pixels.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    Window(Size),
    /// With the bar extra.
    Board(Size),
}

/// A value of some game's own `Action` type. The host only carries it back to that game.
pub(super) type AnyAction = Rc<dyn Any>;

/// A model, its frame and its listener, with their types hidden.
pub(crate) trait Game {
    fn model(&self) -> &dyn Model;
    fn model_mut(&mut self) -> &mut dyn Model;
    fn opening(&self) -> Opening;
    fn view(&self, context: &Context, board: Size) -> View<AnyAction>;
    fn perform(&mut self, action: &AnyAction, context: &mut Context);
    fn release(&mut self, action: &AnyAction, context: &mut Context);
}

pub(crate) fn wire<M, F, L>(model: M, frame: F, listener: L, opening: Opening) -> Box<dyn Game>
where
    M: Model + 'static,
    F: Frame<M, Context, Action: Copy> + 'static,
    L: ActionListener<M, Context, Action = F::Action> + 'static,
{
    Box::new(Wiring {
        model,
        frame,
        listener,
        opening,
    })
}

struct Wiring<M, F, L> {
    model: M,
    frame: F,
    listener: L,
    opening: Opening,
}

impl<M, F, L> Game for Wiring<M, F, L>
where
    M: Model,
    F: Frame<M, Context, Action: Copy + 'static>,
    L: ActionListener<M, Context, Action = F::Action>,
{
    fn model(&self) -> &dyn Model {
        &self.model
    }

    fn model_mut(&mut self) -> &mut dyn Model {
        &mut self.model
    }

    fn opening(&self) -> Opening {
        self.opening
    }

    fn view(&self, context: &Context, board: Size) -> View<AnyAction> {
        self.frame
            .view(&self.model, context, board)
            .map(|action| Rc::new(action) as AnyAction)
    }

    fn perform(&mut self, action: &AnyAction, context: &mut Context) {
        if let Some(&action) = action.downcast_ref() {
            self.listener
                .action_performed(action, &mut self.model, context);
        }
    }

    /// A key held since another game brings that game's action, which is ignored.
    fn release(&mut self, action: &AnyAction, context: &mut Context) {
        if let Some(&action) = action.downcast_ref() {
            self.listener
                .action_released(action, &mut self.model, context);
        }
    }
}
