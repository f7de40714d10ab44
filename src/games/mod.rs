//! The list of games. A new one is a folder and two lines here.

mod arcade;
mod classic;
mod countdown;
mod layout;
mod memory;
mod pads;
mod simon;
mod tetris;

use crate::host::GameEntry;
use crate::toolkit::{Canvas, Scene, Size};

/// In the order of the menu. Plain `simon` opens the first.
pub(crate) static GAMES: &[GameEntry] = &[
    classic::GAME,
    arcade::GAME,
    layout::GAME,
    tetris::GAME,
    memory::GAME,
];

/// The window's icon is the first game's picture.
pub(crate) fn icon() -> Scene {
    let (mut canvas, size) = (Canvas::default(), Size::new(48, 48));
    (GAMES[0].picture)(&mut canvas, size.rect().inset(2.0));
    canvas.picture(size)
}

/// The name that `word` most likely misspells.
pub(crate) fn closest<'a>(word: &str, names: &[&'a str]) -> Option<&'a str> {
    let likeness = names
        .iter()
        .map(|&name| (name, strsim::jaro(&word.to_lowercase(), name)));
    likeness
        .filter(|&(_, likeness)| likeness > 0.75)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(name, _)| name)
}
