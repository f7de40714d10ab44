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
pub mod theme;
mod timer;
pub mod window;

pub use button::{Button, Caption, Obvious};
pub use canvas::{Canvas, largest_size};
pub use colour::Colour;
pub use event::{Event, Key, KeyId, Keystroke, Pointer, Shortcut};
pub use font::Font;
pub use frame::{Frame, View};
pub use geometry::{Point, Rect, Size};
pub use grid_layout::GridLayout;
pub use ink::Ink;
pub use input::{ActionEvent, Input};
pub use listener::{ActionListener, WindowAdapter};
pub use painter::Painter;
pub use path::Path;
pub use shape::Picture;
pub use text::{LINE_HEIGHT, Text};
