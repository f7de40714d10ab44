//! From shapes to pixels.
//!
//! Code draws on a [`Canvas`], which only lists shapes. The list for a whole window is a
//! [`Scene`], and the [`Painter`] repaints what differs between one scene and the next.

mod bitmap;
mod canvas;
mod colour;
mod damage;
mod font;
mod geometry;
mod ink;
mod painter;
mod path;
mod shape;
mod shaping;
mod stencil;
mod sweep;
mod text;

pub(crate) use bitmap::Bitmap;
pub(crate) use canvas::{Canvas, Icon};
pub(crate) use colour::Colour;
pub(crate) use font::{Font, PLAIN_BYTES};
pub(crate) use geometry::{PixelRect, Point, Rect, Size};
pub(crate) use ink::Ink;
pub(crate) use painter::Painter;
pub(crate) use path::Path;
pub(crate) use shape::{Mirror, Scene};
pub(crate) use shaping::{Cluster, Drawn, SYSTEM_FONTS, Shaper, han_fonts};
pub(crate) use text::Text;
