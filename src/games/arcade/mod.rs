//! Arcade Simon, the 1978 toy: one sequence that grows, faster and faster, against the clock.

mod button_listener;
mod console;
mod frame;
mod hub;
mod model;

use self::button_listener::ButtonListener;
use self::frame::ArcadeFrame;
use self::model::Arcade;
use super::pads;
use crate::host::{Context, Game, GameEntry, Opening, Options, Problem};
use crate::storage::scores::Better;
use crate::toolkit::Size;

pub(super) const GAME: GameEntry = GameEntry {
    name: "arcade",
    id: "Arcade",
    options: &[],
    reports: &[],
    keys: &pads::KEYS,
    better: Better::Higher,
    has_time_limits: true,
    picture: console::picture,
    start,
};

fn start(_: &Options, _: &mut Context) -> Result<Game, Problem> {
    let opening = Opening::Window(Size::new(620, 690));
    Ok(Game::new(
        Arcade::new(),
        ArcadeFrame,
        ButtonListener,
        opening,
    ))
}
