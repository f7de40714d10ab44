//! A small AWT. It knows no game and no machine.
//!
//! Events come up from the [`window`], through [`Input`], to an [`ActionListener`].
//! A [`Frame`] returns a tree of [`Component`]s, the layout managers give each its place, and the
//! [`Painter`] makes the pixels.

mod component;
mod environment;
mod frame;
mod graphics;
pub(crate) mod icons;
mod input;
mod layout;
mod listener;
pub(crate) mod photo;
pub(crate) mod readers;
mod strings;
mod theme;
mod unicode;
mod user_files;
pub(crate) mod window;
mod worker;

pub(crate) use component::*;
pub(crate) use environment::Environment;
pub(crate) use frame::{Frame, Prompt, View};
pub(crate) use graphics::*;
pub use input::Key;
pub(crate) use input::*;
pub(crate) use layout::*;
pub(crate) use listener::{ActionListener, WindowAdapter};
pub(crate) use strings::{Message, Strings};
pub(crate) use theme::Theme;
pub(crate) use unicode::Unicode;
pub(crate) use user_files::{FileType, Stream, UserFiles};
pub(crate) use worker::Worker;
