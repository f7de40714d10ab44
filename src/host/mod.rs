//! What every game gets for free: a clock, seeds, options, pages, sound and best scores.
//!
//! The host is built as a game is: a model ([`session`]), a [`frame`] with its [`pages`], and
//! [`listeners`] that borrow the model. [`Host`] joins them to the window.

mod application;
mod audio;
mod frame;
mod game;
mod listeners;
mod options;
mod pages;
mod playthrough;
pub(crate) mod report;
mod session;
mod settings;

pub(crate) use application::Host;
pub(crate) use application::launch::{Device, FIRST_JOURNAL, First, Launch, Machine};
pub(crate) use audio::speaker::SoundState;
pub(crate) use game::clock::{GameTime, Speed, stopwatch};
pub(crate) use game::context::{Context, KeyRepeat};
pub(crate) use game::effects::{
    Effect, Effects, Ending, GameEvent, Outcome, Quote, Speech, SpokenBy,
};
pub(crate) use game::entry::{
    DetailTable, GameEntry, GameOptions, Library, Report, Variant, score_rules,
};
pub(crate) use game::result_card::{Figure, ResultCard, ResultPicture};
pub(crate) use game::{
    Game, GameCommand, InitialSize, Model, PlayerStats, UnknownAction, is_strobe,
};
pub(crate) use listeners::copies::{brought_in, copy_refused, read_copy};
pub(crate) use options::spec::{
    AUTOMATIC, Document, FileKind, FileOption, Flag, HOMEWORK, Kind, OptionSpec,
};
pub(crate) use options::{Options, allowed_values, file_option, refusal};
pub(crate) use pages::cards::chosen_web_address;
pub(crate) use playthrough::Playthrough;
#[cfg(test)]
pub(crate) use playthrough::journal::journal_text;
pub(crate) use playthrough::journal::{read_journal, restore};
pub(crate) use playthrough::replay::Replay;
#[cfg(test)]
pub(crate) use settings::{SETTINGS, Values, all_bindings};
pub(crate) use settings::{SettingValues, Settings, WEB_ADDRESS};

#[cfg(test)]
pub(crate) use playthrough::recording::Recording;

use self::game::context::TimeLimits;
use self::listeners::command::Command;
use self::options::file_source::FileSource;
use self::pages::cards::{CardsAction, CardsPage};
use self::session::{Services, Session, page::Page, question::Question};
