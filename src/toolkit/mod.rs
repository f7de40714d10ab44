//! A small AWT. It knows no game and no machine.
//!
//! Events come up from the [`window`], through [`Input`], to an [`ActionListener`].
//! A [`Frame`] returns a tree of [`Component`]s, the layout managers give each its place, and the
//! [`Painter`] makes the pixels.

pub(crate) mod codecs;
mod component;
mod environment;
mod file_error;
mod frame;
mod graphics;
pub(crate) mod icons;
mod input;
mod layout;
mod listener;
pub(crate) mod photo;
mod problem;
mod random;
mod sorting;
mod strings;
pub(crate) mod text;
mod theme;
mod user_files;
mod window;
mod worker;

pub(crate) use component::*;
pub(crate) use environment::Environment;
pub(crate) use file_error::{about, explain, is_disk_full};
pub(crate) use frame::{Frame, Prompt, View};
pub(crate) use graphics::*;
pub use input::Key;
pub(crate) use input::*;
pub(crate) use layout::*;
pub(crate) use listener::{ActionListener, WindowAdapter};
pub(crate) use photo::{Photo, PhotoCache, PhotoSource};
pub(crate) use problem::{Excerpt, Level, Problem, closest, printable, printable_text};
pub(crate) use random::Random;
pub(crate) use sorting::{distinct, sort_by_key};
pub(crate) use strings::{Message, Strings};
pub(crate) use theme::Theme;
pub(crate) use user_files::{FileType, Stream, UserFiles};
pub(crate) use window::{Application, Chosen, Request, Wanted, WindowProperties};
pub(crate) use worker::Worker;
