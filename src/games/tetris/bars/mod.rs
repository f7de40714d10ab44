//! Flat bars that do not turn, in a well of 9 by 12.

mod bar;
mod button_listener;
mod frame;
mod model;
#[cfg(test)]
mod tests;

use self::bar::Bar;
use self::button_listener::ButtonListener;
use self::frame::BarsFrame;
use self::model::Bars;
use super::well::Cell;
use super::{KEYS, blocks};
use crate::host::{Context, Game, InitialSize};
use crate::toolkit::{Canvas, Rect, Size};

pub(super) fn start(level: u32, context: &mut Context) -> Game {
    let model = Bars::new(level, context);
    let opening = InitialSize::Window(Size::new(620, 690));
    let mut game = Game::new(model, BarsFrame, ButtonListener, opening);
    game.keys = Some(&KEYS[..4]);
    game
}

pub(super) fn picture(canvas: &mut Canvas, square: Rect) {
    let bar = |width: usize, column: i32, row: i32| Bar {
        width,
        left: Cell::new(column, row),
    };
    let bars = [
        bar(4, 0, 0),
        bar(3, 0, 1),
        bar(1, 0, 2),
        bar(2, 2, 4),
        bar(1, 4, 0),
    ];
    blocks::draw_sample(canvas, square, &bars);
}
