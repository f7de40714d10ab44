//! What every game gets for free: a clock, seeds, options, pages, sound and best scores.
//!
//! The host is built as a game is: a model ([`session`]), a [`frame`], and listeners that borrow
//! the model. [`Host`] joins them to the window.

mod application;
mod bests;
mod celebration;
mod clock;
mod command;
mod context;
mod event;
mod frame;
mod game;
mod journal;
mod keys;
mod listeners;
mod option_spec;
mod options;
mod page;
mod pages;
mod playthrough;
mod problem;
mod progress;
mod random;
mod recording;
mod replay;
mod session;
mod settings;
mod voice;
mod window_listener;

pub(crate) use application::{Devices, Host};
pub(crate) use clock::{GameTime, Speed, stopwatch};
pub(crate) use command::Command;
pub(crate) use context::{Context, KeyRepeat};
pub(crate) use event::{Buzzer, CARD_TUNES, GameEvent, Outcome, Signal};
pub(crate) use game::{
    DetailTable, Game, GameEntry, Model, Opening, Report, Standing, UnknownAction, Variant,
    is_strobe, score_rules,
};
#[cfg(test)]
pub(crate) use journal::journal_text;
pub(crate) use journal::{read_journal, restore};
pub(crate) use listeners::log_lines;
pub(crate) use option_spec::{AUTOMATIC, Document, FileKind, Flag, Interest, Kind, OptionSpec};
pub(crate) use options::{Options, allowed_values, file_option, refusal};
pub(crate) use page::Page;
pub(crate) use playthrough::Playthrough;
pub(crate) use problem::{Problem, closest, printable, printable_text};
pub(crate) use random::Random;
pub(crate) use recording::{Recording, Step, StepInput};
pub(crate) use replay::{Replay, ReplayControl};
pub(crate) use session::{FIRST_TICKET, First, Launch};
pub(crate) use settings::Settings;
#[cfg(test)]
pub(crate) use settings::{SETTINGS, Values, all_bindings};
