//! What every game gets for free: a clock, seeds, options, pages, sound and best scores.
//!
//! The host is built as a game is: a model ([`session`]), a [`frame`], and listeners that borrow
//! the model. [`Host`] joins them to the window.

mod address;
mod application;
mod audience;
mod celebration;
mod clock;
mod command;
mod context;
mod copies;
mod entry;
mod event;
mod frame;
mod game;
mod journal;
mod keys;
mod launch;
mod lock;
mod narrator;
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
pub(crate) mod report;
mod session;
mod settings;
mod speaker;
pub(crate) mod tables;
mod voice;
mod window_listener;
mod wiring;
mod workshop;

pub(crate) use application::Host;
pub(crate) use audience::{Audience, Ending, Outcome, Quote, Sayer, Speech, Tell, Tiding};
pub(crate) use clock::{GameTime, Speed, stopwatch};
use command::Command;
use context::TimeLimits;
pub(crate) use context::{Context, KeyRepeat};
pub(crate) use copies::{brought_in, not_brought_in, read_copy};
pub(crate) use entry::{
    DetailTable, GameEntry, GameOptions, Library, Report, Variant, score_rules,
};
use event::Event;
pub(crate) use game::{Game, GameCommand, Model, Opening, Standing, UnknownAction, is_strobe};
#[cfg(test)]
pub(crate) use journal::journal_text;
pub(crate) use journal::{read_journal, restore};
pub(crate) use launch::{Device, FIRST_TICKET, First, Launch, Machine};
pub(crate) use option_spec::{
    AUTOMATIC, Contents, Document, FileKind, Flag, Interest, Kind, OptionSpec,
};
pub(crate) use options::{Options, allowed_values, file_option, refusal};
use page::Page;
pub(crate) use playthrough::Playthrough;
pub(crate) use problem::{Excerpt, Level, Problem, closest, printable, printable_text};
pub(crate) use random::Random;
pub(crate) use recording::{Gesture, Recording, Step, StepInput};
pub(crate) use replay::{Replay, ReplayControl};
#[cfg(test)]
pub(crate) use settings::{SETTINGS, Values, all_bindings};
pub(crate) use settings::{SettingValues, Settings};
pub(crate) use speaker::SoundState;
use wiring::AnyAction;

pub(crate) use context::Past;
pub(crate) use option_spec::{SharedKind, Titled};
pub(crate) use pages::{form_row, titled};
pub(crate) use settings::{WEB_ADDRESS, web_address};
pub(crate) use workshop::{
    Desk, Wish, Workshop, WorkshopAction, WorkshopEntry, chosen_web_address,
};
