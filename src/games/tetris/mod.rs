//! A simplified Tetris: flat bars that do not turn, in a well of 9 by 12.

mod blocks;
mod button_listener;
mod frame;
mod model;
#[cfg(test)]
mod tests;
mod well;

use self::button_listener::ButtonListener;
use self::frame::TetrisFrame;
use self::model::Tetris;
use crate::host::{Context, Game, GameEntry, Opening, Options, Problem};

use crate::toolkit::{Key, Shortcut, Size};

pub(super) const GAME: GameEntry = GameEntry {
    keys: &[
        ("left", &[Shortcut::Key(Key::Left), Shortcut::Place('a')]),
        ("right", &[Shortcut::Key(Key::Right), Shortcut::Place('d')]),
        ("down", &[Shortcut::Key(Key::Down), Shortcut::Place('s')]),
        ("drop", &[Shortcut::Key(Key::Space)]),
    ],
    has_time_limits: true,
    ..GameEntry::new("tetris", "Tetris", blocks::picture, start)
};

fn start(_: &Options, context: &mut Context) -> Result<Game, Problem> {
    let opening = Opening::Window(Size::new(620, 690));
    Ok(Game::new(
        Tetris::new(context),
        TetrisFrame,
        ButtonListener,
        opening,
    ))
}
