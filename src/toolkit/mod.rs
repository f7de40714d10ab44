//! A small AWT. It knows no game.
//!
//! Events come up from the [`window`], through [`Input`], to an [`ActionListener`].
//! Pictures go down from a [`Frame`], as a [`View`], through the [`Painter`].

mod button;
mod canvas;
mod colour;
mod damage;
mod event;
mod focus;
mod font;
mod frame;
mod geometry;
mod grid_layout;
mod ink;
mod input;
mod listener;
mod painter;
mod path;
mod shape;
mod stencil;
mod text;
pub(crate) mod theme;
mod timer;
pub(crate) mod window;

pub(crate) use button::{Button, Caption, Obvious};
pub(crate) use canvas::{Canvas, largest_size};
pub(crate) use colour::Colour;
pub use event::Key;
pub(crate) use event::{Event, KeyId, Keystroke, Pointer, Shortcut};
pub(crate) use font::Font;
pub(crate) use frame::{Frame, View};
pub(crate) use geometry::{Point, Rect, Size};
pub(crate) use grid_layout::GridLayout;
pub(crate) use ink::Ink;
pub(crate) use input::{ActionEvent, Input};
pub(crate) use listener::{ActionListener, WindowAdapter};
pub(crate) use painter::Painter;
pub(crate) use path::Path;
pub(crate) use shape::Picture;
pub(crate) use text::{LINE_HEIGHT, Text};
