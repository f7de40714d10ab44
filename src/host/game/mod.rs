//! What a game gives the host once it has started.
pub(crate) mod clock;
pub(crate) mod context;
pub(crate) mod effects;
pub(crate) mod entry;
pub(crate) mod result_card;
pub(crate) mod wiring;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use self::wiring::{Parts, TypedParts};
use super::audio::narrator::MissingVoices;
use super::{Context, GameTime};
use crate::decks::DeckId;
use crate::toolkit::{ActionListener, Binding, Frame, Intent, Message, Shortcut, Size};

/// The rules of a game. A model is pure: its time and its random numbers come from its [`Context`].
pub(crate) trait Model {
    /// When it next needs waking. With `None` it waits for the player, at no cost.
    fn deadline(&self, context: &Context) -> Option<GameTime>;

    /// The deadline has come, and is `context.now` exactly.
    fn wake(&mut self, context: &mut Context);

    /// The player has looked away. It lets go of all that is held, and will show again what it
    /// was showing.
    fn interrupt(&mut self, context: &mut Context);

    /// `context.has_time_limits()` has changed.
    fn time_limits_changed(&mut self, _context: &mut Context) {}

    /// The shortest game time from one flash to the next, in a game that flashes.
    fn flash_period(&self) -> Option<Duration> {
        None
    }
}

/// More than three flashes a second can bring on a seizure.
pub(crate) fn is_strobe(period: Duration) -> bool {
    period < Duration::from_secs(1) / 3
}

/// What a button of a game can ask for.
#[derive(Clone)]
pub(crate) enum GameCommand<Action> {
    Play(Action),
    /// The same, for an action that only shows something, and so is no move.
    Demonstrate(Action),
    NewGame,
    /// A new game, and at once this action in it.
    PlayAgain(Action),
    /// A new game with one option changed. It asks first if that would end a game in progress.
    ChangeOption(&'static str, &'static str),
    TrySound,
    ShowCards,
    ShowMenu,
    /// The view's own `statistics`.
    ShowStatistics,
    ShowHistory,
    PrintReport,
    /// The latest homework with this deck.
    HandIn(DeckId),
}

/// A text or a value is not one of this game's actions.
#[derive(Debug)]
pub(crate) struct UnknownAction;

/// What a frame is told of the player's past with these options, and of their sound.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerStats {
    pub best: Option<u32>,
    /// The same as people read it.
    pub best_text: Option<String>,

    pub is_new_best: bool,
    /// Its best will not be saved.
    pub is_practice: bool,
    /// The latest few before this game, the oldest first.
    pub earlier_scores: Vec<u32>,
    /// The notes that the game has had the host keep, by their names.
    pub memo: BTreeMap<String, String>,
    /// There is sound, and it is not muted.
    pub is_audible: bool,
    /// What cannot be spoken, since there is no voice for it or sound is off.
    pub missing_voices: MissingVoices,
    /// Empty for the unnamed player.
    pub player: String,
    /// The date on which the game ended. Empty in a replay.
    pub ended_on: String,
}

/// The size at which a game's window opens, in logical pixels.
#[derive(Clone, Copy)]
pub(crate) enum InitialSize {
    Window(Size),
    /// With the bar extra.
    Board(Size),
}

/// A game that has been started.
pub(crate) struct Game {
    pub(crate) parts: Box<dyn Parts>,
    pub(crate) opening: InitialSize,
    /// The keys of the game's entry that these options need, if that is not all of them.
    pub keys: Option<&'static [Binding]>,
    /// The id of its rules, if they are not the usual ones.
    pub rules: Option<&'static str>,
    /// It cannot be played without sound or the voice.
    pub is_played_by_ear: bool,
    /// Keys that come with this board, and so cannot be in the game's entry.
    pub own_keys: Vec<(Shortcut, Intent)>,
    /// What is wrong or doubtful in its file, though not enough to stop it.
    pub warnings: Vec<Message>,
    /// An option and its value, for the next game with the same file.
    pub carries: Option<(&'static str, String)>,
}

impl Game {
    pub(crate) fn new<M, F, L>(model: M, frame: F, listener: L, opening: InitialSize) -> Self
    where
        M: Model + 'static,
        F: Frame<M, PlayerStats, Action = GameCommand<L::Action>> + 'static,
        L: ActionListener<M, Context, Action: Clone + Display + FromStr> + 'static,
    {
        Self {
            parts: Box::new(TypedParts {
                model,
                frame,
                listener,
            }),
            opening,
            keys: None,
            rules: None,
            is_played_by_ear: false,
            own_keys: Vec::new(),
            warnings: Vec::new(),
            carries: None,
        }
    }
}
