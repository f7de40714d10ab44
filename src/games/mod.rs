//! The list of games. A new one needs its line here, and its words in `locales`.

mod arcade;
mod classic;
mod countdown;
mod custom_board;
mod light;
mod memory;
mod pads;
mod sequence;
mod span;
mod tetris;
mod turn;

use crate::host::GameEntry;
use crate::toolkit::{Canvas, Scene, Size, Theme};

/// In the order of the menu. Plain `simon` opens the first.
pub(crate) static GAMES: &[GameEntry] = &[
    classic::GAME,
    arcade::GAME,
    custom_board::GAME,
    tetris::GAME,
    memory::GAME,
    span::GAME,
];

/// The window's icon is the first game's picture.
pub(crate) fn icon() -> Scene {
    let size = Size::new(48, 48);
    let mut canvas = Canvas::new(size, &Theme::NORMAL);
    (GAMES[0].picture)(&mut canvas, size.rect().inset(2.0));
    canvas.into_scene()
}
