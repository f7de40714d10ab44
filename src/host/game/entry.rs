//! What the host knows of a game before it has started.

use std::rc::Rc;
use std::time::Duration;

use crate::decks::{Deal, DeckStore};
use crate::host::{Context, Document, FileKind, Game, Kind, OptionSpec, Options, stopwatch};
use crate::storage::{Better, DataFolder, HistoryRow, Rules};
use crate::toolkit::{Binding, Canvas, Message, Problem, Rect, UserFiles};

/// The games, and the way to the files that they can be played with.
#[derive(Clone)]
pub(crate) struct Library {
    pub games: &'static [GameEntry],
    pub files: &'static dyn UserFiles,
    pub decks: Rc<DeckStore>,
}

impl Library {
    /// Before a window opens. Most games need no decks, and must not wait for them.
    pub(crate) fn read_decks_if(&self, is_needed: bool, data: &DataFolder) {
        if is_needed {
            self.decks.take_stored(data.decks());
        }
    }

    pub(crate) fn game_called(&self, name: &str) -> Option<&'static GameEntry> {
        self.games.iter().find(|game| game.name == name)
    }
}

/// A game's options, as a struct of its own.
pub(crate) trait GameOptions {
    /// It says why, if values that are each valid make no sense together.
    fn of(given: &Options) -> Result<Self, Message>
    where
        Self: Sized;

    fn start(&self, context: &mut Context) -> Result<Game, Problem>;

    /// The pairs that a game of cards wants. It finds them in its `Context`.
    fn deal(&self) -> Option<Deal<'_>> {
        None
    }

    /// What an option comes to, where that is not simply its value.
    fn settled(&self, _key: &str) -> Option<String> {
        None
    }

    /// The most that a number can come to, where that is less than its option allows.
    fn most(&self, _key: &str) -> Option<u32> {
        None
    }

    /// What a journal keeps of the game's file.
    fn document(&self) -> Option<Document> {
        None
    }

    /// The text for a [`Report::OfOptions`]. It adds to the list whatever is worth a warning.
    fn report(&self, _flag: &str, _files: &dyn UserFiles, _warnings: &mut Vec<Problem>) -> String {
        String::new()
    }
}

pub(crate) type OwnOptions = Result<Rc<dyn GameOptions>, Message>;

/// Draws a game for the menu, in a square.
pub(crate) type Drawing = fn(&mut Canvas, Rect);

/// A game's line in the list of games.
pub(crate) struct GameEntry {
    /// On the command line, in the score file, and at the start of its messages' ids.
    pub name: &'static str,
    /// The id of its tile in the menu.
    pub id: &'static str,
    pub options: &'static [OptionSpec],
    /// Makes its own struct of them, and hides the type.
    pub own_options: fn(&Options) -> OwnOptions,
    /// Its kinds, of which the player chooses one after its tile.
    pub variants: &'static [Variant],
    pub reports: &'static [Report],

    /// Its intents and their usual keys, in the order of its help.
    pub keys: &'static [Binding],
    /// The options that a small child begins with.
    pub for_a_small_child: &'static [(&'static str, &'static str)],
    pub better: Better,
    /// It plays differently with time limits off, and then keeps separate bests.
    pub has_time_limits: bool,
    /// With these options it deals by how well the player knows each pair.
    pub follows_the_record: fn(&Options) -> bool,
    /// Its scores are private, and never stand beside another player's.
    pub is_a_test: bool,

    pub picture: Drawing,
}

impl GameEntry {
    /// A game with no options and no keys of its own, in which a higher score is better.
    pub(crate) const fn new<Own: GameOptions + 'static>(
        name: &'static str,
        id: &'static str,
        picture: Drawing,
    ) -> Self {
        Self {
            name,
            id,
            options: &[],
            own_options: |given| Ok(Rc::new(Own::of(given)?)),
            reports: &[],

            variants: &[],
            keys: &[],
            for_a_small_child: &[],
            better: Better::Higher,
            has_time_limits: false,
            follows_the_record: |_| false,
            is_a_test: false,
            picture,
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

    pub(crate) fn takes(&self, kind: FileKind) -> bool {
        self.options
            .iter()
            .any(|spec| matches!(&spec.kind, Kind::File(file) if file.kind == kind))
    }

    pub(crate) fn report_flags(&self) -> impl Iterator<Item = &'static str> {
        self.reports.iter().filter_map(|report| match report {
            Report::OfOptions(flag) => Some(*flag),
            Report::OfHistory(_) => None,
        })
    }

    pub(crate) fn remark_on(&self, row: &HistoryRow) -> Option<Message> {
        (self.detail_table()?.remark)(&row.options, &row.details)
    }

    pub(crate) fn detail_table(&self) -> Option<&'static DetailTable> {
        self.reports.iter().find_map(|report| match report {
            Report::OfOptions(_) => None,
            Report::OfHistory(table) => Some(table),
        })
    }
}

/// A game with one option set.
pub(crate) struct Variant {
    pub key: &'static str,
    pub value: &'static str,
    pub picture: Drawing,
}

/// Something that a flag prints, with no window.
pub(crate) enum Report {
    /// The flag belongs to the game's own command.
    OfOptions(&'static str),
    /// It belongs to `simon history`.
    OfHistory(DetailTable),
}

/// Made from the `details` of a game's endings.
pub(crate) struct DetailTable {
    pub flag: &'static str,
    pub columns: &'static [&'static str],
    pub rows: fn(&str) -> Vec<Vec<String>>,
    /// A second score, from the details and the first.
    pub total: fn(&str, u32) -> u32,
    /// How a game went otherwise than its options say, from those and the details.
    pub remark: fn(&str, &str) -> Option<Message>,
}

pub(crate) fn score_rules(games: &[GameEntry]) -> Rules {
    Rules(games.iter().map(|game| (game.name, game.better)).collect())
}
