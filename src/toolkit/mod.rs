//! A small AWT. It knows no game.
//!
//! Events come up from the [`window`], through [`Input`], to an [`ActionListener`].
//! Pictures go down from a [`Frame`], as a [`View`], through the [`Painter`].

mod button;
mod frame;
mod graphics;
mod input;
mod layout;
mod listener;
pub(crate) mod theme;
mod timer;
pub(crate) mod window;

pub(crate) use button::{Button, Caption, Obvious};
pub(crate) use frame::{Frame, View};
pub(crate) use graphics::*;
pub use input::Key;
pub(crate) use input::*;
pub(crate) use layout::*;
pub(crate) use listener::{ActionListener, WindowAdapter};
