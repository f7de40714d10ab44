//! The Cards pages: the decks that the computer keeps, and all that is done with them.
//!
//! They are built as a game is. [`Cards`] is their model, `button_listener` turns actions into
//! calls on that, and `frame` has a file for each page.

mod answering;
mod button_listener;
mod class;
mod editing;
pub(crate) mod frame;
mod importing;
mod model;
mod page;
mod playing;
mod sending;

pub(crate) use button_listener::{Action as CardsAction, CardsListener};
pub(crate) use editing::take_photos;
pub(crate) use model::Cards;
pub(crate) use page::CardsPage;
pub(crate) use sending::chosen_web_address;

pub(crate) use importing::Preview;
