//! The seven tetrominoes, in a well of 10 by 20.

mod bag;
mod button_listener;
mod frame;
mod lock_delay;
mod model;
mod pictures;
mod rotation;
mod scoring;
mod speed;
mod summary;
#[cfg(test)]
mod tests;
mod tetromino;

use self::button_listener::ButtonListener;
use self::frame::TetrominoFrame;
pub(super) use self::model::Goal;
use self::model::Tetrominoes;
pub(super) use self::pictures::picture;
use crate::host::{Context, Game, InitialSize};
use crate::toolkit::Size;

const COLUMNS: usize = 10;
/// The rows between the walls. Pieces enter above them.
const HEIGHT: usize = 20;
/// Far more than any piece can reach.
const ALL_ROWS: usize = 2 * HEIGHT;

type Well = super::well::Well<COLUMNS, ALL_ROWS>;

pub(super) fn start(level: u32, goal: Goal, soft_drop: u32, context: &mut Context) -> Game {
    let model = Tetrominoes::new(level, goal, soft_drop, context);
    let opening = InitialSize::Window(Size::new(580, 740));
    let mut game = Game::new(model, TetrominoFrame, ButtonListener, opening);
    game.rules = Some("tetris-tetromino-rules");
    game
}
